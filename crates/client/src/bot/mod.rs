//! A function that plays tables, challenges and tournaments.

mod decision;
mod game;
mod http_calls;
mod shared_socket;

use std::{collections::HashMap, convert::Infallible, fmt, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use tokio::{
    sync::watch,
    task::{AbortHandle, JoinSet},
    time::timeout,
};
use twister_protocol::{
    AccountId, Challenge, ChallengeId, ChallengeStatus, ClientMessage, RoundsQuery, Status,
    TableId, TableInfo, TournamentId, TournamentInfo,
};
use twister_rules::{Command, Outcome};

use self::{
    game::{Chooser, Game, OnFault},
    http_calls::retry_call,
    shared_socket::SharedSocket,
};
use crate::{
    client::Client,
    error::{Error, Result},
};

pub use self::decision::Decision;

/// The server's notifications are best effort, so a bot also polls this often.
const POLL_INTERVAL: Duration = Duration::from_secs(15);

/// An account whose prompts a function answers, at any number of tables on one socket.
///
/// The function is called once for each prompt, on a blocking thread, so it may think for long.
/// A bot waits out broken connections, restarts, outages and pauses however long they last, and
/// tells of them through `tracing`. Clones share the socket, which closes with the last of them.
#[derive(Clone)]
pub struct Bot {
    client: Client,
    account: AccountId,
    chooser_for: Arc<dyn Fn(TableId) -> Chooser + Send + Sync>,
    shared_socket: Arc<SharedSocket>,
}

impl Bot {
    /// Connects as the client's account. Each table gets its own clone of `choose`.
    pub async fn new<F>(client: &Client, choose: F) -> Result<Self>
    where
        F: FnMut(Decision<'_>) -> Command + Clone + Send + Sync + 'static,
    {
        Self::per_table(client, move |_| choose.clone()).await
    }

    /// Connects as the client's account. `make` is called for each table, and gives its function.
    pub async fn per_table<F>(
        client: &Client,
        make: impl Fn(TableId) -> F + Send + Sync + 'static,
    ) -> Result<Self>
    where
        F: FnMut(Decision<'_>) -> Command + Send + 'static,
    {
        let client = client.clone().with_patience(Duration::MAX);
        let account = client.me().await?.id;
        let shared_socket = Arc::new(SharedSocket::start(client.connect().await?));
        let chooser_for = Arc::new(move |table| Box::new(make(table)) as Chooser);
        Ok(Self { client, account, chooser_for, shared_socket })
    }

    /// Plays the account's seat at `table` until the game is over, after waiting for it to begin.
    ///
    /// # Errors
    /// The account has no seat there, the table is closed, or the function panics or chooses an
    /// illegal command. The seat is kept and the other tables go on.
    pub async fn play(&self, table: TableId) -> Result<Outcome> {
        self.play_table(table, OnFault::Stop).await
    }

    /// Waits for a challenge to be accepted, and [plays](Self::play) its game.
    pub async fn play_challenge(&self, challenge: ChallengeId) -> Result<Outcome> {
        let mut changes = self.shared_socket.changes();
        loop {
            match retry_call(|| self.client.challenge(challenge)).await? {
                Challenge { table: Some(table), .. } => return self.play(table).await,
                Challenge { status: ChallengeStatus::Pending, .. } => {
                    self.wait(&mut changes).await?
                }
                Challenge { status, .. } => return Err(Error::NotAccepted(status)),
            }
        }
    }

    /// Enters a tournament, checks in, plays each of its games, and returns it once it is over.
    ///
    /// A panic or an illegal command is logged, and that prompt is passed or gets its first option.
    pub async fn play_tournament(&self, tournament: TournamentId) -> Result<TournamentInfo> {
        self.play_rounds(tournament).await
    }

    fn play_rounds(&self, tournament: TournamentId) -> BoxFuture<'_, Result<TournamentInfo>> {
        Box::pin(async move {
            let (all, none) =
                (RoundsQuery::default(), RoundsQuery::default().with_from_round(Some(u32::MAX)));
            let is_over = || async {
                let info = retry_call(|| self.client.tournament(tournament, &none)).await?;
                Ok::<_, Error>(info.status == Status::Finished)
            };
            if !is_over().await? {
                http_calls::enter(&self.client, tournament).await?;
                let (mut changes, mut games) = (self.shared_socket.changes(), Games::default());
                self.shared_socket.send(ClientMessage::FollowTournament { tournament });
                while !is_over().await? {
                    let mut tables = http_calls::seats(&self.client, self.account).await?;
                    tables
                        .retain(|table| table.fixture.is_some_and(|f| f.tournament == tournament));
                    games.start_missing(self, tables);
                    self.wait(&mut changes).await?;
                }
                self.shared_socket.send(ClientMessage::UnfollowTournament { tournament });
            }
            retry_call(|| self.client.tournament(tournament, &all)).await
        })
    }

    /// Accepts the challenges that `accepts` likes and declines the others, and plays at every
    /// table where the account has or gets a seat. Faults are treated as in a tournament.
    ///
    /// # Errors
    /// It returns only when the account is shut out, or the server cannot be understood.
    pub async fn serve(&self, mut accepts: impl FnMut(&Challenge) -> bool) -> Result<Infallible> {
        let (mut changes, mut games) = (self.shared_socket.changes(), Games::default());
        loop {
            for challenge in http_calls::challenges(&self.client, self.account).await? {
                let answered = if accepts(&challenge) {
                    retry_call(|| self.client.accept_challenge(challenge.id)).await
                } else {
                    retry_call(|| self.client.decline_challenge(challenge.id)).await
                };
                let from = challenge.from.name;
                match answered {
                    Ok(Challenge { status, .. }) => tracing::info!(from, "challenge {status}"),
                    Err(error) => tracing::warn!(from, "challenge not answered: {error}"),
                }
            }
            games.start_missing(self, http_calls::seats(&self.client, self.account).await?);
            self.wait(&mut changes).await?;
        }
    }

    fn play_table(&self, table: TableId, on_fault: OnFault) -> BoxFuture<'_, Result<Outcome>> {
        Box::pin(async move {
            let setup = retry_call(|| self.client.setup(table)).await?;
            let chooser = (self.chooser_for)(table);
            Game::new(&self.shared_socket, table, setup, chooser, on_fault).play().await
        })
    }

    async fn wait(&self, changes: &mut watch::Receiver<()>) -> Result<()> {
        let incoming = timeout(POLL_INTERVAL, changes.changed()).await.unwrap_or(Ok(()));
        incoming.map_err(|_| self.shared_socket.failure())
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot").field("account", &self.account).finish_non_exhaustive()
    }
}

/// The games that a bot plays by itself. They stop when this is dropped.
#[derive(Default)]
struct Games {
    tasks: JoinSet<()>,
    running: HashMap<TableId, AbortHandle>,
}

impl Games {
    /// Plays at those of `tables` where it is not playing yet.
    fn start_missing(&mut self, bot: &Bot, tables: Vec<TableInfo>) {
        while self.tasks.try_join_next().is_some() {}
        self.running.retain(|_, task| !task.is_finished());
        for TableInfo { id: table, .. } in tables {
            let bot = bot.clone();
            let playing = async move {
                match bot.play_table(table, OnFault::PlayOn).await {
                    Ok(Outcome { scores, reason, .. }) => {
                        tracing::info!(%table, ?scores, %reason, "a game ended");
                    }
                    Err(error) => tracing::warn!(%table, "{error}"),
                }
            };
            self.running.entry(table).or_insert_with(|| self.tasks.spawn(playing));
        }
    }
}
