//! The server process: start-up and shutdown, background jobs, and the [`App`] state that all
//! requests share.
//!
//! It builds every other part, so it may call them all. They use only `App` from here.

pub(crate) mod backup;
mod jobs;
pub(crate) mod server;
mod test_clock;

use std::sync::Arc;

use twister_protocol::{AccountId, LobbyId, SeasonId};
use twister_rules::Library;

use crate::{
    api::limits::{ClientKey, Limiters},
    cluster::node::Node,
    config::Limits,
    content::{LobbyContent, PrivacyText},
    lobby::presence::LobbyPresence,
    mail::Mailer,
    pubsub::{PubSub, Topic, frame::Frame},
    season::CachedSeason,
    store::{Store, StoreError, TableMeta},
    study::{analysis::Analyses, finished_game::RecordQueue},
    table::TableRegistry,
    tournament::cache::TournamentCache,
    util::{keyed_semaphore::KeyedSemaphore, lru::Lru, workers},
};

pub(crate) struct App {
    pub(crate) limits: Limits,
    pub(crate) library: Library,
    pub(crate) privacy_page: PrivacyText,
    pub(crate) store: Store,
    pub(crate) node: Arc<Node>,
    pub(crate) pubsub: Arc<PubSub>,
    pub(crate) tables: Arc<TableRegistry>,
    pub(crate) tournament_cache: TournamentCache,
    pub(crate) seasons: Lru<SeasonId, CachedSeason>,
    pub(crate) limiters: Limiters,
    /// None on a server that sends no mail.
    pub(crate) mailer: Option<Mailer>,
    /// An account's tables are opened one at a time, so that none slips past its limit.
    pub(crate) openings: KeyedSemaphore<AccountId>,
    /// The same for its seasons, announcements, and saved teams and terms.
    pub(crate) saves: KeyedSemaphore<AccountId>,
    /// An account's spreadsheets are read one at a time.
    pub(crate) imports: KeyedSemaphore<AccountId>,
    attempts: KeyedSemaphore<ClientKey>,
    pub(crate) records: RecordQueue,
    pub(crate) analyses: Analyses,
    pub(crate) presence: LobbyPresence,
    /// By lobby and revision, so that none is ever out of date.
    pub(crate) lobby_content: Lru<(LobbyId, u32), LobbyContent>,
}

impl App {
    pub(crate) fn new(limits: Limits, library: Library, store: Store, node: Node) -> Self {
        let node = Arc::new(node);
        let pubsub = Arc::new(PubSub::new(Arc::clone(&node)));
        let tables = Arc::new(TableRegistry::new(
            store.clone(),
            Arc::clone(&node),
            Arc::clone(&pubsub),
            limits,
        ));
        Self {
            limits,
            library,
            privacy_page: PrivacyText::default(),
            store,
            node,
            pubsub,
            tables,
            tournament_cache: TournamentCache::default(),
            seasons: Lru::default(),
            limiters: Limiters::new(&limits),
            mailer: None,
            openings: KeyedSemaphore::new(1),
            saves: KeyedSemaphore::new(1),
            imports: KeyedSemaphore::new(1),
            attempts: KeyedSemaphore::new(1),
            records: RecordQueue::default(),
            analyses: Analyses::default(),
            presence: LobbyPresence::default(),
            lobby_content: Lru::default(),
        }
    }

    /// How many more tables `host` may open.
    pub(crate) async fn tables_left(&self, host: AccountId) -> Result<usize, StoreError> {
        let hosted = self.store.read().tables_hosted(host).await?;
        Ok((self.limits.tables_per_account.get() as usize).saturating_sub(hosted as usize))
    }

    /// Plays an attempt at an exercise, or a trial of teams. A client's flood waits behind itself.
    pub(crate) async fn run_attempt<T: Send + 'static>(
        &self,
        client: ClientKey,
        play: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StoreError> {
        let permit = self.attempts.acquire(client).await;
        let played = workers::EXERCISES.run(move || {
            let _permit = permit;
            play()
        });
        played.await.map_err(StoreError::record)
    }

    /// Tells the players of a table that has just been opened for them, and loads it.
    pub(crate) fn notify_players(&self, meta: &TableMeta) {
        self.tables.wake(meta.id);
        for account in meta.players.iter().flatten().filter_map(|player| player.account) {
            self.pubsub.publish(Topic::Account(account), Frame::seated(&meta.info(0)));
        }
    }
}
