//! A table in memory: how it is loaded, and how its changes are gathered for the store.

use std::mem;

use twister_protocol::{AccountId, ApiError, ErrorCode, Progress, Status, TableInfo};
use twister_rules::{Game, Scene, Seat, Viewer};

use super::play::{Conduct, Done, Play};
use crate::{
    clock::{Millis, seconds},
    node::wall_time,
    record::{Cause, Deal, Deed, Remark, Sheet},
    store::{Change, Head, LogRow, Reader, StoreError, StoredTable},
};

pub(super) struct Table {
    pub(super) sheet: Sheet,
    pub(super) deal: Deal,
    pub(super) stage: Stage,
    /// Step `n` is at `n - 1`.
    pub(super) deeds: Vec<Deed>,
    pub(super) remarks: Vec<Remark>,
    /// How long it waits to be filled.
    pub(super) open_for: Millis,
    /// The time on its clocks, as of the request in hand. It counts from the opening.
    pub(super) now: Millis,
    node_time: Millis,
    /// The deadline on disk, in the table's own time.
    saved_deadline: Option<Millis>,
    unpacked: bool,
    sheet_is_news: bool,
    epoch: i64,
    saved_seq: u32,
    clock_shift: Millis,
    /// What memory has and the disk has not.
    unsaved: Vec<Result<Change, StoreError>>,
}

pub(super) enum Stage {
    /// Open, or closed before the start.
    Undealt,
    Playing(Box<Play>),
    Over(Box<Scene>),
}

pub(crate) fn unknown_table() -> ApiError {
    ErrorCode::UnknownTable.because("There is no such table.")
}

impl Table {
    pub(super) async fn load(store: Reader<'_>, stored: StoredTable) -> Result<Self, ApiError> {
        let StoredTable { sheet, seq, epoch, deadline, clock_shift, .. } = stored;
        let id = sheet.id;
        let deal = store.deal(id).await?.ok_or_else(unknown_table)?;
        let mut remarks = store.remarks(id).await?;
        remarks.sort_by_key(|remark| remark.line.at);
        let mut table = Self {
            unpacked: sheet.status == Status::Finished && seq > 0 && deadline.is_some(),
            sheet,
            deal,
            stage: Stage::Undealt,
            deeds: Vec::new(),
            remarks,
            open_for: Millis::from(u32::MAX),
            now: 0,
            node_time: 0,
            saved_deadline: deadline.map(|deadline| deadline - clock_shift),
            sheet_is_news: false,
            epoch,
            saved_seq: seq,
            clock_shift,
            unsaved: Vec::new(),
        };
        match table.sheet.status {
            Status::Open => {}
            Status::Playing => {
                table.deeds = store.deeds(id).await?;
                // A commit that was given up on may land between the two reads.
                table.deeds.truncate(seq as usize);
                table.stage = Stage::Playing(Box::new(table.load_play(store).await?));
            }
            Status::Finished => {
                for step in store.steps(id).await? {
                    table.deeds.push(step.deed);
                    table.stage = Stage::Over(Box::new(step.scene));
                }
            }
        }
        Ok(table)
    }

    async fn load_play(&self, store: Reader<'_>) -> Result<Play, StoreError> {
        let load = async |seq| {
            let (game, conduct) = store.snapshot::<Conduct>(self.sheet.id, seq).await?;
            let game = Game::load(self.deal.setup.clone(), &game).map_err(StoreError::record)?;
            Ok::<_, StoreError>((game, conduct))
        };
        let (game, conduct) = load(self.seq()).await?;
        let mut earlier = Vec::new();
        for &(_, seq) in &conduct.undoable {
            earlier.push(load(seq).await?.0);
        }
        Ok(Play::resume(game, conduct, earlier))
    }

    /// Sets the table's time from its node's.
    pub(super) fn set_time(&mut self, node_time: Millis) {
        self.node_time = node_time;
        self.now = self.sheet.paused_at.unwrap_or(node_time - self.clock_shift);
    }

    pub(super) const fn is_paused(&self) -> bool {
        self.sheet.paused_at.is_some()
    }

    pub(super) fn pause(&mut self) {
        if self.sheet.paused_at.replace(self.now).is_none() {
            self.save_sheet();
        }
    }

    pub(super) fn resume(&mut self) {
        if self.sheet.paused_at.take().is_some() {
            self.clock_shift = self.node_time - self.now;
            self.save_sheet();
        }
    }

    pub(super) const fn seq(&self) -> u32 {
        self.deeds.len() as u32
    }

    pub(super) fn info(&self) -> TableInfo {
        self.sheet.info(self.seq())
    }

    pub(super) fn play(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Playing(play) => Some(play),
            Stage::Undealt | Stage::Over(_) => None,
        }
    }

    pub(super) fn play_mut(&mut self) -> Result<&mut Play, ApiError> {
        match &mut self.stage {
            Stage::Playing(play) => Ok(play),
            Stage::Undealt => Err(ErrorCode::NotPlaying.because("The game has not started.")),
            Stage::Over(_) => Err(ErrorCode::NotPlaying.because("The game is over.")),
        }
    }

    pub(super) fn seat_of(&self, account: Option<AccountId>) -> Result<Seat, ApiError> {
        let seat = account.and_then(|account| self.sheet.seat_of(account));
        seat.ok_or_else(|| ErrorCode::NotSeated.because("You have no seat at this table."))
    }

    /// Logs the step that the game has just taken, with the result if it was the last.
    pub(super) fn log(&mut self, (cause, events): Done) {
        let Stage::Playing(play) = &self.stage else { return };
        let departure = matches!(cause, Cause::Resignation { .. } | Cause::Forfeit { .. });
        let (deed, scene) = (Deed { at: wall_time(), cause, events }, play.game.scene());
        let key = (self.sheet.id, self.seq() + 1);
        let row = LogRow::new(key, &deed, &scene, &play.game, &play.conduct);
        self.unsaved.push(row.map(Change::Log));
        self.deeds.push(deed);
        if let Some(outcome) = play.game.outcome() {
            let (table, seq) = key;
            tracing::info!(%table, seq, reason = %outcome.reason, "a game ended");
            self.sheet.result = Some(outcome.clone());
            self.sheet.status = Status::Finished;
            self.sheet.offers.clear();
            self.stage = Stage::Over(Box::new(scene));
            self.unpacked = true;
            self.resume();
            self.save_sheet();
            self.save(Ok(Change::Conclude(Box::new(self.sheet.clone()))));
        } else if departure && !self.sheet.offers.is_empty() {
            // A draw among fewer seats is another bargain.
            self.sheet.offers.clear();
            self.save_sheet();
        } else if glance(&self.progress()) != glance(&self.sheet.progress) {
            self.save_sheet();
        }
    }

    /// Kept for a tournament's games alone, since it costs a write each turn.
    fn progress(&self) -> Option<Progress> {
        let play = self.play().filter(|_| self.sheet.fixture.is_some())?;
        let view = play.game.view(Viewer::Spectator);
        let turns = view.elevations.iter().filter_map(|elevation| Some(elevation.turn?.number));
        let score = |team| {
            let mates = view.seats.iter().filter(|seat| seat.team == team);
            mates.map(|seat| seat.score).fold(0, u8::saturating_add)
        };
        let ends_at = play.conduct.ends_at.filter(|_| !self.is_paused());
        Some(Progress {
            turn: turns.max().unwrap_or(0),
            scores: view.seats.iter().map(|seat| score(seat.team)).collect(),
            ends_at: ends_at.map(|time| wall_time() + time - self.now),
        })
    }

    pub(super) fn save_sheet(&mut self) {
        self.sheet_is_news = true;
        self.sheet.progress = self.progress();
        self.save(Change::sheet(&self.sheet));
    }

    /// Whether the sheet has changed since this was last asked.
    pub(super) fn take_sheet_news(&mut self) -> bool {
        mem::take(&mut self.sheet_is_news)
    }

    pub(super) const fn awaits_packing(&self) -> bool {
        self.unpacked
    }

    pub(super) fn pack(&mut self, record: Result<Change, StoreError>) {
        self.unpacked = false;
        self.save(record);
    }

    pub(super) fn save(&mut self, change: Result<Change, StoreError>) {
        self.unsaved.push(change);
    }

    /// What must be committed before anyone hears of it. Empty if nothing has changed.
    pub(super) fn take_unsaved(&mut self) -> Result<Vec<Change>, StoreError> {
        let due = self.next_business();
        let overdue = |time: Option<Millis>| time.is_some_and(|time| time <= self.now);
        // A new table is due at once, and would be woken for ever unless it said otherwise.
        if !self.unsaved.is_empty() || (overdue(self.saved_deadline) && !overdue(due)) {
            self.saved_deadline = due;
            let (deadline, clock_shift) = (due.map(|at| at + self.clock_shift), self.clock_shift);
            let (table, epoch, seq) = (self.sheet.id, self.epoch, self.seq());
            let saved_seq = mem::replace(&mut self.saved_seq, seq);
            let head = Head { table, epoch, saved_seq, seq, deadline, clock_shift };
            self.unsaved.push(Ok(Change::Head(head)));
        }
        mem::take(&mut self.unsaved).into_iter().collect()
    }

    /// When time alone next changes the table.
    pub(super) fn deadline(&self) -> Option<Millis> {
        match &self.stage {
            _ if self.is_paused() => None,
            Stage::Playing(play) => {
                play.deadline().map(|(time, _)| time).into_iter().chain(play.time_limit()).min()
            }
            _ => (self.sheet.status == Status::Open).then(|| self.waits_until()),
        }
    }

    /// When an open table stops waiting for its players.
    pub(super) fn waits_until(&self) -> Millis {
        self.sheet.fixture.map_or(self.open_for, |fixture| seconds(fixture.show_up_seconds))
    }

    /// When the table must be in memory although nobody calls on it.
    fn next_business(&self) -> Option<Millis> {
        let mut asked = self.play().into_iter().flat_map(|play| play.game.prompts());
        let bot_to_move = !self.is_paused() && asked.any(|to| self.sheet.bot(to.seat).is_some());
        if bot_to_move || self.unpacked { Some(self.now) } else { self.deadline() }
    }
}

/// What changes with play, and not with the passing of time.
fn glance(progress: &Option<Progress>) -> Option<(u32, &[u8])> {
    progress.as_ref().map(|progress| (progress.turn, progress.scores.as_slice()))
}
