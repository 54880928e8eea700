//! When a game begins: once its table is full and, in a tournament, once its players have come or
//! their time to do so is up.

use twister_protocol::Status;
use twister_rules::Seat;

use crate::{
    error::{Result, request_error},
    store::{Cause, Change, StoreError},
    table::state::{
        Table,
        running_game::{FREE_UNDOS, RunningGame, Stage},
    },
    util::time::seconds,
};

impl Table {
    /// Notes that a seat's player is watching.
    pub(crate) fn arrive(&mut self, seat: Seat) -> Result<()> {
        if self.awaited().any(|awaited| awaited == seat) {
            self.meta.arrived.push(seat);
            self.save_meta();
            self.start_if_ready()?;
        }
        Ok(())
    }

    pub(crate) fn start_if_ready(&mut self) -> Result<()> {
        let ready = self.meta.status == Status::Open
            && self.meta.is_full()
            && !self.is_paused()
            && self.awaited().next().is_none();
        if ready { self.start() } else { Ok(()) }
    }

    /// Starts a full table without those who have not come, and closes any other.
    pub(crate) fn stop_waiting(&mut self) -> Result<()> {
        if !self.meta.is_full() {
            return self.cancel();
        }
        self.meta.absent.extend(self.awaited().collect::<Vec<_>>());
        self.start()
    }

    /// Closes the table without a game.
    pub(super) fn cancel(&mut self) -> Result<()> {
        if self.seq() > 0 {
            return Err(request_error!(NotOpen, "table-closed-late"));
        }
        self.resume();
        self.meta.status = Status::Finished;
        self.save_meta();
        Ok(())
    }

    pub(crate) fn deal(&mut self) -> Result<()> {
        let game = self.deal.game().map_err(StoreError::record)?;
        let limit = self.meta.fixture.and_then(|fixture| fixture.time_limit_seconds);
        let mut running = RunningGame::start(game, self.meta.clock, self.now);
        running.bookkeeping.ends_at = limit.map(|limit| self.now + seconds(limit));
        running.bookkeeping.free_undos = self.meta.is_solo().then_some(FREE_UNDOS);
        self.stage = Stage::Playing(Box::new(running));
        self.meta.status = Status::Playing;
        self.save_meta();
        Change::end_searches(&self.meta).into_iter().for_each(|change| self.save(Ok(change)));
        self.log((Cause::Deal, Vec::new()));
        self.review_vacations();
        tracing::info!(table = %self.meta.id, scenario = self.meta.scenario, "a game began");
        Ok(())
    }

    /// Makes a seat forfeit, if it is still in a game.
    pub(crate) fn forfeit_if_playing(&mut self, seat: Seat) -> Result<()> {
        if self.running().is_some_and(|running| !running.game.has_left(seat)) {
            let now = self.now;
            let done = self.running_mut()?.forfeit(seat, now)?;
            self.log(done);
        }
        Ok(())
    }

    fn start(&mut self) -> Result<()> {
        self.deal()?;
        let (absent, setup) = (self.meta.absent.clone(), &self.deal.setup);
        let short_handed = |seat| absent.iter().any(|&gone| setup.team(gone) == setup.team(seat));
        if self.meta.seats().all(short_handed) {
            let events = self.running_mut()?.game.abandon()?;
            self.log((Cause::Abandonment, events));
        }
        absent.into_iter().try_for_each(|seat| self.forfeit_if_playing(seat))
    }

    /// The seats that a tournament's table is waiting for.
    pub(crate) fn awaited(&self) -> impl Iterator<Item = Seat> {
        let meta = &self.meta;
        let waits = meta.status == Status::Open && meta.fixture.is_some();
        meta.seats().filter(move |&seat| {
            let known = meta.arrived.contains(&seat) || meta.absent.contains(&seat);
            waits && !known && meta.bot(seat).is_none()
        })
    }
}
