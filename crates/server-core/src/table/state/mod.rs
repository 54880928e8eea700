//! A table in memory: its game, clocks, seats and chat.
//!
//! Its methods either refuse and change nothing, or change it and note what must be written. It
//! calls the rules and `table::create`, holds no socket and does no I/O, except that `Table::load`
//! reads the `store`. A standing answer may call a bot.

pub(super) mod actions;
pub(crate) mod clock;
mod deadlines;
mod event_log;
mod history;
mod load;
pub(super) mod missed_turns;
pub(super) mod picture;
mod practice;
mod round_overview;
pub(super) mod running_game;
mod setup_cache;
mod slow;
mod summary;

use std::{
    mem,
    sync::{Arc, OnceLock},
};

use twister_protocol::{AccountId, AccountKind, ErrorCode, Status, TableInfo};
use twister_rules::{Outcome, Scene, Seat};
use twister_text::text;
use uuid::Uuid;

use self::{
    history::History,
    load::LoadedGame,
    running_game::{RunningGame, Stage, StepOutcome},
    slow::SlowGame,
    summary::TurnState,
};
use crate::{
    error::RequestError,
    store::{
        Change, ChatMessage, Deal, Reader, StepEvents, StepRow, StoreError, StoredStep,
        StoredTable, TableMeta, TableRowUpdate,
    },
    table::lookup,
    util::{
        json::Encoded,
        time::{Millis, wall_time},
    },
};

/// A scene whose boards and seats are encoded once, for every viewer and for the log.
pub(super) type EncodedScene = Scene<Arc<Encoded>, Arc<Encoded>>;

fn encode_scene(scene: Scene) -> EncodedScene {
    scene.map(|boards| Encoded::new(&boards).into(), |seats| Encoded::new(&seats).into())
}

pub(super) struct Table {
    pub(super) meta: TableMeta,
    pub(super) deal: Deal,
    stage: Stage,
    pub(super) history: History,
    /// The next row of the log is compressed against it.
    last_step: StoredStep,
    /// A running game's latest scene, cached from a step until its updates have been sent.
    scene: OnceLock<Box<EncodedScene>>,
    pub(super) chat: Vec<ChatMessage>,
    slow: Option<Box<SlowGame>>,
    /// How long it waits to be filled.
    pub(super) open_for: Millis,
    /// How long a game without clocks waits for a player before the others may close it.
    pub(super) deserted_after: Millis,
    /// The time on its clocks, as of the request being handled. It counts from the opening.
    pub(super) now: Millis,
    node_time: Millis,
    /// The deadline on disk, in the table's own time. It may be early, but never late.
    saved_deadline: Option<Millis>,
    /// Whether its game is over, and its log is yet to be packed.
    pub(super) unpacked: bool,
    meta_changed: bool,
    /// As its players' lists last heard of it.
    announced: TurnState,
    owner: Uuid,
    epoch: i64,
    saved_seq: u32,
    /// How far its time is behind its node's.
    pub(super) clock_shift: Millis,
    saved_shift: Millis,
    /// Where its clocks are stopped while a seat is unreachable. The game can still be played.
    pub(super) stopped_at: Option<Millis>,
    /// The changes that are not yet committed.
    unsaved: Vec<Result<Change, StoreError>>,
}

impl Table {
    pub(super) async fn load(
        store: Reader<'_>,
        stored: StoredTable,
        owner: Uuid,
    ) -> Result<Self, RequestError> {
        let StoredTable { meta, seq, saved_seq, epoch, deadline, clock_shift, .. } = stored;
        let (id, status) = (meta.id, meta.status);
        let mut deal = lookup::stored_deal(store, id).await?;
        deal.setup = setup_cache::share(deal.setup);
        let chat = store.chat(&meta).await?;
        let LoadedGame { stage, history, last_step } = if seq == 0 {
            LoadedGame::default()
        } else {
            let setup = deal.setup.clone();
            store.steps(id, move |steps| LoadedGame::read(steps, seq, status, &setup)).await?
        };
        let slow = SlowGame::load(store, &meta).await?;
        let last = history.seq();
        let repair = (last < seq).then_some(Ok(Change::Truncate { table: id, last }));
        let mut table = Self {
            unpacked: status == Status::Finished && seq > 0 && deadline.is_some(),
            meta,
            deal,
            stage,
            history,
            last_step,
            scene: OnceLock::new(),
            chat,
            slow,
            open_for: Millis::from(u32::MAX),
            deserted_after: Millis::from(u32::MAX),
            now: 0,
            node_time: 0,
            saved_deadline: deadline.map(|deadline| deadline - clock_shift),
            meta_changed: false,
            announced: TurnState::default(),
            owner,
            epoch,
            saved_seq,
            clock_shift,
            saved_shift: clock_shift,
            stopped_at: None,
            unsaved: Vec::from_iter(repair),
        };
        table.take_turn_changed();
        // A rematch copies its players, who may have registered since they first sat down.
        if status == Status::Open && table.meta.is_full() && table.meta.fixture.is_none() {
            let guests = table.meta.accounts_of(AccountKind::Guest);
            for guest in Vec::from_iter(guests) {
                if let Some(account) = store.account_by_id(guest).await? {
                    table.refresh_player(&account);
                }
            }
        }
        Ok(table)
    }

    pub(super) const fn seq(&self) -> u32 {
        self.history.seq()
    }

    pub(super) fn info(&self) -> TableInfo {
        self.meta.info(self.seq())
    }

    pub(super) fn running(&self) -> Option<&RunningGame> {
        match &self.stage {
            Stage::Playing(running) => Some(running),
            Stage::NotStarted | Stage::Over(_) => None,
        }
    }

    fn running_mut(&mut self) -> Result<&mut RunningGame, RequestError> {
        match &mut self.stage {
            Stage::Playing(running) => Ok(running),
            Stage::NotStarted => {
                Err(RequestError::new(ErrorCode::NotPlaying, text!("game-not-started")))
            }
            Stage::Over(_) => Err(RequestError::new(ErrorCode::NotPlaying, text!("game-over"))),
        }
    }

    pub(super) fn seat_of(&self, account: Option<AccountId>) -> Result<Seat, RequestError> {
        let seat = account.and_then(|account| self.meta.seat_of(account));
        seat.ok_or_else(|| RequestError::new(ErrorCode::NotSeated, text!("game-not-seated")))
    }

    /// Logs the step that the game has just taken, with the result if it was the last.
    fn log(&mut self, (cause, events): StepOutcome) {
        let Stage::Playing(running) = &self.stage else { return };
        let (entry, scene) =
            (StepEvents { at: wall_time(), cause, events }, encode_scene(running.game.scene()));
        let step = StoredStep::new(&entry, &scene, &running.bookkeeping, &running.game);
        let (table, seq) = (self.meta.id, self.seq() + 1);
        let row = StepRow::new(self.owner, table, seq, &step, &self.last_step);
        self.unsaved.push(Ok(Change::Log(row)));
        self.history.add(&entry);
        self.last_step = step;
        if let Some(outcome) = running.game.outcome() {
            return self.conclude(outcome.clone(), scene);
        }
        self.scene = Box::new(scene).into();
        if self.review_offers(&entry) || self.has_progressed() {
            self.save_meta();
        }
        self.play_standing_answers();
    }

    fn conclude(&mut self, outcome: Outcome, last: EncodedScene) {
        let (table, seq) = (self.meta.id, self.seq());
        tracing::info!(%table, seq, reason = %outcome.reason, "a game ended");
        let missed_turns = &self.history.missed_turns;
        self.meta.unplayed = !self.meta.seats().all(|seat| missed_turns.has_played_a_turn(seat));
        self.meta.result = Some(outcome);
        self.meta.status = Status::Finished;
        self.forget_offers();
        self.forget_standing_answers();
        self.stage = Stage::Over(Box::new(last));
        self.unpacked = true;
        self.resume();
        self.set_queued(false);
        self.save_meta();
        self.save(Ok(Change::Conclude(Box::new(self.meta.clone()))));
    }

    /// None before the deal.
    pub(super) fn scene(&self) -> Option<&EncodedScene> {
        match &self.stage {
            Stage::NotStarted => None,
            Stage::Playing(running) => {
                Some(self.scene.get_or_init(|| encode_scene(running.game.scene()).into()))
            }
            Stage::Over(scene) => Some(scene),
        }
    }

    /// Frees the cached scene, which is needed only while updates are sent.
    pub(super) fn drop_scene(&mut self) {
        self.scene.take();
    }

    fn save_meta(&mut self) {
        self.meta_changed = true;
        self.meta.progress = self.progress();
        self.save(Change::meta(&self.meta));
    }

    /// Whether `meta` has changed since this was last asked.
    pub(super) fn take_meta_changed(&mut self) -> bool {
        mem::take(&mut self.meta_changed)
    }

    pub(super) fn pack(&mut self, record: Result<Change, StoreError>) {
        self.unpacked = false;
        self.save(record);
    }

    pub(super) fn save(&mut self, change: Result<Change, StoreError>) {
        self.unsaved.push(change);
    }

    pub(super) const fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The stored deadline, if nothing will be due by then, so that it must be moved later.
    fn stale_deadline(&self) -> Option<Millis> {
        let due = self.next_wakeup();
        self.saved_deadline.filter(|&saved| due.is_none_or(|due| due > saved.max(self.now)))
    }

    /// What must be committed before anyone hears of it. Empty if nothing has changed.
    ///
    /// Most steps only put the deadline off, and are a row of the log and nothing else.
    pub(super) fn take_unsaved(&mut self) -> Result<Vec<Change>, StoreError> {
        self.keep_summary_current();
        let due = self.next_wakeup();
        let is_sooner = due.is_some_and(|due| self.saved_deadline.is_none_or(|saved| due < saved));
        let is_stale = self.stale_deadline().is_some_and(|time| time <= self.now);
        let only_steps = self.unsaved.iter().all(|change| matches!(change, Ok(Change::Log(_))));
        let is_shifted = mem::replace(&mut self.saved_shift, self.clock_shift) != self.clock_shift;
        if is_sooner || is_stale || is_shifted || !only_steps {
            self.saved_deadline = due;
            let (deadline, clock_shift) = (due.map(|at| at + self.clock_shift), self.clock_shift);
            let (table, epoch, seq) = (self.meta.id, self.epoch, self.seq());
            let saved_seq = mem::replace(&mut self.saved_seq, seq);
            let row_update = TableRowUpdate { table, epoch, saved_seq, seq, deadline, clock_shift };
            self.unsaved.push(Ok(Change::TableRow(row_update)));
        }
        mem::take(&mut self.unsaved).into_iter().collect()
    }
}
