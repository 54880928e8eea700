//! The state of one client: its account, and what it watches and follows. It parses each message
//! and routes it. Replies come through the outbox.

use std::{
    collections::{BTreeMap, HashMap},
    net::IpAddr,
    sync::Arc,
    time::Duration,
};

use futures_util::future::BoxFuture;
use serde::Deserialize;
use tokio::time::sleep;
use twister_protocol::{
    Account, AccountId, Channel, ClientMessage, LobbyId, Request, ServerMessage, SocketError,
    Status, TableId, TableInfo, TableQuery,
};
use twister_rules::PromptId;
use twister_server_core::socket::{self, NewSocket};

use crate::{
    accounts::{self, blocks, permissions},
    api::{
        limits::{ClientKey, RepeatableAction, SocketPermits, concurrency::Permit},
        table_access,
    },
    app::App,
    config::Limits,
    error::{Result, request_error},
    language::find_or_english,
    lobby::{self, presence::PresenceGuard},
    pubsub::{
        Subscription, Topic,
        frame::Frame,
        outbox::{Outbox, outbox},
    },
    store::{Listing, Place, TableMeta},
    table::{self, SocketHandle, TableHandle},
    tournament,
};

pub(crate) struct Session {
    app: Arc<App>,
    outbox: Outbox,
    greeted: bool,
    address: IpAddr,
    client: ClientKey,
    account: Option<Arc<Account>>,
    /// Counts it among its account's sockets.
    permit: Option<Permit<AccountId>>,
    watched: BTreeMap<TableId, TableHandle>,
    /// The tournaments' tables among them at which it has no seat.
    spectating: HashMap<TableId, Subscription>,
    subscriptions: HashMap<Topic, Subscription>,
    presence_guards: HashMap<LobbyId, PresenceGuard>,
}

/// The fields that an error repeats, even from a message that cannot be parsed whole.
#[derive(Default, Deserialize)]
struct PartialMessage {
    #[serde(rename = "type")]
    request: Option<Request>,
    table: Option<TableId>,
    prompt: Option<PromptId>,
    tag: Option<u32>,
}

impl socket::Session for Session {
    fn limits(&self) -> &Limits {
        &self.app.limits
    }

    fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    fn has_greeted(&self) -> bool {
        self.greeted
    }

    fn read<'a>(&'a mut self, text: &'a str) -> BoxFuture<'a, ()> {
        Box::pin(self.answer(text))
    }

    fn close(self: Box<Self>) -> BoxFuture<'static, ()> {
        Box::pin(async move {
            for (&table, handle) in &self.watched {
                handle.send(self.socket_handle(), ClientMessage::Unwatch { table }).await.ok();
            }
        })
    }
}

impl Session {
    pub(crate) fn open(app: Arc<App>, address: IpAddr, permits: SocketPermits) -> NewSocket {
        let (outbox, backlog) =
            outbox(app.limits.backlog_bytes.get() as usize, &app.limiters.backlogs);
        let session = Self {
            subscriptions: [(Topic::Node, app.pubsub.subscribe(Topic::Node, &outbox))].into(),
            app,
            outbox,
            greeted: false,
            address,
            client: ClientKey::Address(address),
            account: None,
            permit: None,
            watched: BTreeMap::new(),
            spectating: HashMap::new(),
            presence_guards: HashMap::new(),
        };
        NewSocket { session: Box::new(session), backlog, permits: Box::new(permits) }
    }

    async fn answer(&mut self, text: &str) {
        let handled = match self.app.limiters.requests.check(self.client) {
            Ok(()) => self.handle(text).await,
            Err(error) => {
                // A flood waits in its sender's buffers, and leaves the processor to others.
                sleep(Duration::from_millis(1)).await;
                Err(error)
            }
        };
        if let Err(error) = handled {
            let PartialMessage { request, table, prompt, tag } =
                serde_json::from_str(text).unwrap_or_default();
            self.outbox.send(Frame::refusal(&error, &|error| {
                let refusal = SocketError::builder().error(error).maybe_request(request);
                ServerMessage::Error(
                    refusal.maybe_table(table).maybe_prompt(prompt).maybe_tag(tag).build(),
                )
            }));
        }
    }

    async fn handle(&mut self, text: &str) -> Result<()> {
        let message = socket::parse(text, self.app.limits.nesting)?;
        // First, so that a refusal of the hello itself is in its language.
        if let ClientMessage::Hello { language: Some(tag), .. } = &message {
            self.outbox.set_language(find_or_english(Some(tag)));
        }
        if !matches!(message, ClientMessage::Ping | ClientMessage::Unwatch { .. }) {
            self.app.node.check_ready()?;
        }
        if let ClientMessage::Act { table, .. } = &message
            && let Some(handle) = self.watched.get(table)
        {
            return handle.send(self.socket_handle(), message).await;
        }
        // Boxed, so that an action does not allocate the room that a database's answers need.
        Box::pin(self.dispatch(message)).await
    }

    async fn dispatch(&mut self, message: ClientMessage) -> Result<()> {
        match (&message, message.table()) {
            (ClientMessage::Hello { token, .. }, _) => self.hello(token.as_deref()).await?,
            _ if !self.greeted => return Err(request_error!(HelloFirst, "socket-hello-first")),
            (&ClientMessage::FollowTournament { tournament }, _) => {
                let topic = Topic::Tournament(tournament);
                self.subscribe(topic)?;
                let notice = tournament::notice(&self.app, tournament).await;
                let notice = notice.inspect_err(|_| self.unsubscribe(topic))?;
                self.outbox.send(ServerMessage::Tournament(notice));
            }
            (&ClientMessage::UnfollowTournament { tournament }, _) => {
                self.unsubscribe(Topic::Tournament(tournament));
            }
            (&ClientMessage::FollowLobby { lobby }, _) => self.follow_lobby(lobby).await?,
            (&ClientMessage::UnfollowLobby { lobby }, _) => self.unfollow_lobby(lobby),
            (ClientMessage::FollowGames, _) => {
                let nameless = || request_error!(Unauthorized, "socket-games-need-token");
                self.subscribe(Topic::Games(self.account_id().ok_or_else(nameless)?))?;
                self.outbox.send(ServerMessage::GamesChanged);
            }
            (_, Some(table)) => self.forward(table, message).await?,
            (_, None) => self.outbox.send(ServerMessage::Pong),
        }
        Ok(())
    }

    /// A socket whose token is refused is a spectator's, and may try another until it watches.
    async fn hello(&mut self, token: Option<&str>) -> Result<()> {
        if self.account.is_some() || !self.watched.is_empty() {
            return Err(request_error!(BadRequest, "socket-hello-twice"));
        }
        self.greeted = true;
        let Some(token) = token else {
            self.outbox.send(ServerMessage::Welcome { account: None });
            return Ok(());
        };
        let lookups = &self.app.limiters.token_lookups;
        let account = lookups.run(&self.app.store, token, self.address).await?.account;
        self.permit = Some(self.app.limiters.socket_of(account.id)?);
        // Queued before any of the account's notifications, but not written until this has
        // returned.
        self.outbox.send(ServerMessage::Welcome { account: Some(account.clone()) });
        let topic = Topic::Account(account.id);
        if let Err(error) = self.sign_in(token, account).await {
            self.unsubscribe(topic);
            self.outbox.force_reconnect(Frame::reconnect(&error.text));
        }
        Ok(())
    }

    async fn sign_in(&mut self, token: &str, account: Account) -> Result<()> {
        self.subscribe(Topic::Account(account.id))?;
        // Checked again, in case the token was revoked just before the subscription.
        accounts::bearer(&self.app.store, token).await?;
        if let Some(filter) = blocks::chat_filter(&self.app.store, account.id).await? {
            self.outbox.set_chat_filter(Arc::new(filter));
        }
        for table in self.fixtures_of(&account).await? {
            self.outbox.send(Frame::seated(&table));
        }
        self.client = ClientKey::Account(account.id);
        self.account = Some(Arc::new(account));
        Ok(())
    }

    /// The tournament games that may have opened for an account while it was offline.
    async fn fixtures_of(&self, account: &Account) -> Result<Vec<TableInfo>> {
        let mut tables = Vec::new();
        for status in [Status::Open, Status::Playing] {
            let page = TableQuery::default().with_status(Some(status)).with_limit(Some(200));
            tables.extend(self.app.store.read().list(Listing::Member(account.id), page).await?);
        }
        tables.retain(|table| {
            let mut players = table.players.iter().flatten();
            let seated = players.any(|player| player.account == Some(account.id));
            seated && table.fixture.is_some()
        });
        Ok(tables)
    }

    async fn forward(&mut self, table: TableId, message: ClientMessage) -> Result<()> {
        let handle = match (self.watched.get(&table), &message) {
            (Some(handle), _) => handle.clone(),
            (None, ClientMessage::Watch { .. }) => self.begin_watching(table).await?,
            (None, ClientMessage::Chat { .. }) => self.open_table(table).await?.0,
            (None, _) => self.app.tables.find(table).await?,
        };
        match message {
            ClientMessage::Unwatch { .. } => {
                self.watched.remove(&table);
                self.spectating.remove(&table);
            }
            ClientMessage::Chat { channel, .. } => self.may_chat(table, channel).await?,
            ClientMessage::OfferRematch { .. } => self.may_rematch(table).await?,
            _ => {}
        }
        handle.send(self.socket_handle(), message).await
    }

    async fn begin_watching(&mut self, table: TableId) -> Result<TableHandle> {
        let most = self.app.limits.watches_per_socket.get() as usize;
        if self.watched.len() >= most {
            return Err(request_error!(LimitReached, "socket-watches", most));
        }
        // Subscribed before the check, so that no new restriction is missed between the two.
        let subscription = self.app.pubsub.subscribe(Topic::Spectators(table), &self.outbox);
        let (handle, meta) = self.open_table(table).await?;
        let seat = self.account.as_ref().and_then(|account| meta.seat_of(account.id));
        if meta.fixture.is_some() && seat.is_none() {
            self.spectating.insert(table, subscription);
        }
        self.watched.insert(table, handle.clone());
        Ok(handle)
    }

    async fn open_table(&self, table: TableId) -> Result<(TableHandle, TableMeta)> {
        let stored = table::stored(self.app.store.read(), table).await?;
        table_access::check(&self.app, &stored.meta, self.account_id()).await?;
        tournament::may_watch(&self.app, &stored.meta, self.account_id()).await?;
        Ok((self.app.tables.reach_stored(&stored)?, stored.meta))
    }

    /// The table refuses a socket without an account.
    async fn may_chat(&self, table: TableId, channel: Option<Channel>) -> Result<()> {
        self.app.limiters.chat(self.client)?;
        let Some(speaker) = &self.account else { return Ok(()) };
        let meta = table::stored(self.app.store.read(), table).await?.meta;
        let places = [
            // The table's host may be an opponent, who must not keep a team from planning.
            (channel != Some(Channel::Team)).then_some(Place::Table(table)),
            meta.lobby.map(Place::Lobby),
            meta.fixture.map(|fixture| Place::Tournament(fixture.tournament)),
        ];
        permissions::may_chat(&self.app, speaker, places).await
    }

    async fn may_rematch(&self, table: TableId) -> Result<()> {
        let stored = table::stored(self.app.store.read(), table).await?;
        lobby::admit_to_rematch(&self.app, &stored.meta, self.account_id()).await?;
        let Some(account) = &self.account else { return Ok(()) };
        permissions::may_rematch(&self.app, account, &stored.meta).await
    }

    async fn follow_lobby(&mut self, id: LobbyId) -> Result<()> {
        let nameless = || request_error!(Unauthorized, "socket-lobby-needs-token");
        let account = Account::clone(self.account.as_deref().ok_or_else(nameless)?);
        self.app.limiters.repeat(account.id, RepeatableAction::FollowLobby(id))?;
        self.unfollow_lobby(id);
        // Checked before subscribing, so that nothing leaks, and after, so that no removal is
        // missed.
        lobby::admit(&self.app, id, Some(account.id)).await?;
        self.subscribe(Topic::Lobby(id))?;
        let admitted = lobby::admit(&self.app, id, Some(account.id)).await;
        let admitted = admitted.inspect_err(|_| self.unfollow_lobby(id))?;
        self.outbox.send(lobby::info(&self.app, &admitted).await?.frame());
        self.presence_guards.insert(id, self.app.presence.enter(id, account, self.outbox.clone()));
        Ok(())
    }

    fn unfollow_lobby(&mut self, id: LobbyId) {
        self.unsubscribe(Topic::Lobby(id));
        self.presence_guards.remove(&id);
    }

    fn subscribe(&mut self, topic: Topic) -> Result<()> {
        const MOST: usize = 100;
        if !self.subscriptions.contains_key(&topic) {
            if self.subscriptions.len() >= MOST {
                return Err(request_error!(LimitReached, "socket-follows"));
            }
            self.subscriptions.insert(topic, self.app.pubsub.subscribe(topic, &self.outbox));
        }
        Ok(())
    }

    fn unsubscribe(&mut self, topic: Topic) {
        self.subscriptions.remove(&topic);
    }

    fn account_id(&self) -> Option<AccountId> {
        self.account.as_ref().map(|account| account.id)
    }

    fn socket_handle(&self) -> SocketHandle {
        SocketHandle::at_socket(self.account.clone(), self.outbox.clone())
    }
}
