//! A table in memory: how it is loaded, and how its changes are gathered for the store.

use std::mem;

use twister_protocol::{AccountId, ApiError, ErrorCode, Status, TableInfo};
use twister_rules::{Game, Scene, Seat};

use super::play::{Conduct, Done, Play};
use crate::{
    clock::Millis,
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
    pub(super) node_time: Millis,
    /// The deadline on disk, in the table's own time.
    saved_deadline: Option<Millis>,
    /// Whether its game is over, and its log is yet to be packed.
    pub(super) unpacked: bool,
    sheet_is_news: bool,
    epoch: i64,
    saved_seq: u32,
    /// How far its time is behind its node's.
    pub(super) clock_shift: Millis,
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
        } else if self.has_progressed() {
            self.save_sheet();
        }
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
}
