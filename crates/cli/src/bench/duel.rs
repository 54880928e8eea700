//! Two random players at one table after another, with one action under way at a time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use backon::{ConstantBuilder, Retryable};
use tokio::{sync::watch, time::timeout};
use twister_client::{
    Client, Error,
    protocol::{ClientMessage, Join, NewTable, Status, TableId},
};

use super::{
    glance::{Glance, Style},
    line::Line,
    tally::Action,
};

const PATIENCE: Duration = Duration::from_secs(60);
/// How many games may end short of `--skip` before it is taken to be out of reach.
const SHORT_GAMES: u32 = 100;

/// Where duels are played, and on what terms.
pub(super) struct Club {
    pub(super) url: String,
    pub(super) terms: NewTable,
    pub(super) style: Style,
}

pub(super) struct Duel {
    club: Arc<Club>,
    clients: [Client; 2],
    seats: [Player; 2],
    table: watch::Sender<TableId>,
    /// How many actions the current game has had.
    played: u32,
}

struct Player {
    line: Line,
    style: Style,
    table: TableId,
    seq: u32,
    finished: bool,
    answer: Option<String>,
    heard_at: Instant,
    bytes: usize,
}

impl Duel {
    pub(super) async fn open(club: Arc<Club>, clients: [Client; 2]) -> anyhow::Result<Self> {
        let (table, seats) = sit_down(&club, &clients).await?;
        Ok(Self { club, clients, seats, table: watch::Sender::new(table), played: 0 })
    }

    /// Where the game is, for spectators to follow.
    pub(super) fn table(&self) -> watch::Receiver<TableId> {
        self.table.subscribe()
    }

    /// Plays until one game has had so many actions.
    pub(super) async fn advance_to(&mut self, actions: u32) -> anyhow::Result<()> {
        let mut short_games = 0;
        while self.played < actions {
            short_games += u32::from(self.act().await?.ended_game);
            ensure!(short_games < SHORT_GAMES, "random duels end before action {actions}");
        }
        Ok(())
    }

    /// Plays one action, and opens the next game if it was the last.
    pub(super) async fn act(&mut self) -> anyhow::Result<Action> {
        let [first, second] = &mut self.seats;
        let (actor, opponent) =
            if first.answer.is_some() { (first, second) } else { (second, first) };
        let answer = actor.answer.take().context("neither seat has a prompt")?;
        let (seq, sent) = (actor.seq.max(opponent.seq) + 1, Instant::now());
        actor.line.send(answer).await?;
        let both = timeout(PATIENCE, async {
            tokio::try_join!(biased; opponent.reach(seq), actor.reach(seq))
        });
        both.await.context("an action was not answered")??;
        let latency = opponent.heard_at - sent;

        self.played += 1;
        let bytes = std::mem::take(&mut actor.bytes) + std::mem::take(&mut opponent.bytes);
        let ended_game = actor.finished;
        if ended_game {
            Box::pin(self.move_on()).await?;
        }
        Ok(Action { latency, bytes, ended_game })
    }

    /// Reads both sockets meanwhile, which answers their pings.
    pub(super) async fn listen_during<T>(
        &mut self,
        wait: impl Future<Output = T>,
    ) -> anyhow::Result<T> {
        let [first, second] = &mut self.seats;
        tokio::select! {
            biased;
            done = wait => Ok(done),
            Err(error) = first.reach(u32::MAX) => Err(error),
            Err(error) = second.reach(u32::MAX) => Err(error),
        }
    }

    /// Leaves a game that has met an error to its clocks, and takes new sockets to a new one.
    pub(super) async fn start_afresh(&mut self) -> anyhow::Result<()> {
        let (table, seats) = Box::pin(sit_down(&self.club, &self.clients)).await?;
        (self.seats, self.played) = (seats, 0);
        self.table.send_replace(table);
        Ok(())
    }

    async fn move_on(&mut self) -> anyhow::Result<()> {
        let table = deal(&self.club.terms, &self.clients).await?;
        for player in &mut self.seats {
            player.line.say(&ClientMessage::Unwatch { table: player.table }).await?;
            player.watch(table).await?;
        }
        self.played = 0;
        self.table.send_replace(table);
        Ok(())
    }
}

impl Player {
    async fn watch(&mut self, table: TableId) -> anyhow::Result<()> {
        (self.table, self.seq) = (table, 0);
        self.line.say(&ClientMessage::Watch { table, since: None }).await?;
        timeout(PATIENCE, self.reach(1)).await.context("a table was not shown")?
    }

    /// Reads until it has seen step `seq`.
    async fn reach(&mut self, seq: u32) -> anyhow::Result<()> {
        while self.seq < seq {
            let message = self.line.hear().await?;
            (self.heard_at, self.bytes) = (Instant::now(), self.bytes + message.len());
            if let Some(update) = Glance::at(&message).filter(|it| it.table == self.table) {
                (self.seq, self.finished) = (update.seq, update.status == Status::Finished);
                self.answer = update.answer(self.style);
            }
        }
        Ok(())
    }
}

async fn sit_down(club: &Club, clients: &[Client; 2]) -> anyhow::Result<(TableId, [Player; 2])> {
    let table = deal(&club.terms, clients).await?;
    let sit = async |client: &Client| {
        let line = Line::open(&club.url, client.token()).await?;
        let mut player = Player {
            line,
            style: club.style,
            table,
            seq: 0,
            finished: false,
            answer: None,
            heard_at: Instant::now(),
            bytes: 0,
        };
        player.watch(table).await.map(|()| player)
    };
    Ok((table, [sit(&clients[0]).await?, sit(&clients[1]).await?]))
}

async fn deal(terms: &NewTable, [host, guest]: &[Client; 2]) -> Result<TableId, Error> {
    let table = patiently(|| host.create_table(terms)).await?.id;
    let any_seat = Join::default();
    patiently(|| guest.join(table, &any_seat)).await?;
    Ok(table)
}

/// Waits out a rate limit or a short outage.
pub(super) async fn patiently<T, F>(call: impl FnMut() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    let each_second = ConstantBuilder::new().with_max_times(PATIENCE.as_secs() as usize);
    call.retry(each_second).when(|error| matches!(error, Error::Refused(it) if it.retryable)).await
}
