//! A table in memory: how it is loaded, and how its changes are gathered for the store.

use std::mem;

use twister_protocol::{AccountId, ApiError, ErrorCode, Status, TableId, TableInfo};
use twister_rules::{Game, Scene, Seat};
use uuid::Uuid;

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
    /// The node that holds it in memory.
    pub(super) node: Uuid,
    /// The time on its clocks, as of the request in hand.
    pub(super) now: Millis,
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
    pub(super) async fn load(store: Reader<'_>, id: TableId, node: Uuid) -> Result<Self, ApiError> {
        let StoredTable { sheet, seq, owner, epoch, clock_shift } =
            store.table(id).await?.ok_or_else(unknown_table)?;
        if owner.is_some_and(|owner| owner != node) {
            return Err(ErrorCode::Unavailable.because("Another server has taken over this table."));
        }
        let deal = store.deal(id).await?.ok_or_else(unknown_table)?;
        let mut remarks = store.remarks(id).await?;
        remarks.sort_by_key(|remark| remark.line.at);
        let mut table = Self {
            sheet,
            deal,
            stage: Stage::Undealt,
            deeds: Vec::new(),
            remarks,
            node,
            now: 0,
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
    pub(super) const fn set_time(&mut self, node_time: Millis) {
        self.now = node_time - self.clock_shift;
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
            self.save_sheet();
        } else if departure && !self.sheet.offers.is_empty() {
            // A draw among fewer seats is another bargain.
            self.sheet.offers.clear();
            self.save_sheet();
        }
    }

    pub(super) fn save_sheet(&mut self) {
        self.save(Change::sheet(&self.sheet));
    }

    pub(super) fn save(&mut self, change: Result<Change, StoreError>) {
        self.unsaved.push(change);
    }

    /// What must be committed before anyone hears of it. Empty if nothing has changed.
    pub(super) fn take_unsaved(&mut self) -> Result<Vec<Change>, StoreError> {
        if !self.unsaved.is_empty() {
            let deadline = self.next_business().map(|time| time + self.clock_shift);
            let (table, epoch, seq) = (self.sheet.id, self.epoch, self.seq());
            let saved_seq = mem::replace(&mut self.saved_seq, seq);
            let head = Head { table, epoch, saved_seq, seq, deadline };
            self.unsaved.push(Ok(Change::Head(head)));
        }
        mem::take(&mut self.unsaved).into_iter().collect()
    }

    /// The table's time as its node counts it.
    pub(super) const fn node_time(&self) -> Millis {
        self.now + self.clock_shift
    }

    /// When the table must be in memory although nobody calls on it.
    fn next_business(&self) -> Option<Millis> {
        let play = self.play()?;
        let bot_to_move = play.game.prompts().any(|prompt| self.sheet.bot(prompt.seat).is_some());
        if bot_to_move { Some(self.now) } else { play.deadline().map(|(time, _)| time) }
    }
}
