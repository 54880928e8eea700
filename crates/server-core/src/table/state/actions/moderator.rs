//! What an administrator can do to a table. The caller has checked the right to.

use twister_protocol::{AccountId, Status, Unrated};

use crate::{
    error::{Result, request_error},
    store::Change,
    table::state::Table,
};

impl Table {
    pub(crate) fn abort(&mut self) -> Result<()> {
        if self.meta.fixture.is_some() {
            return Err(request_error!(NotOpen, "moderation-tournament-table"));
        }
        match self.meta.status {
            Status::Open => self.cancel(),
            Status::Playing => {
                self.meta.unrate(Unrated::Moderator);
                self.adjudicate(&[])
            }
            Status::Finished => Err(request_error!(NotOpen, "moderation-table-over")),
        }
    }

    /// A game that is not over goes on unrated.
    pub(crate) fn annul(&mut self) -> Result<()> {
        if !self.meta.is_rated() {
            return Err(request_error!(BadRequest, "moderation-unrated"));
        }
        self.meta.unrate(Unrated::Moderator);
        self.save_meta();
        self.save(Ok(Change::Annul(self.meta.id)));
        Ok(())
    }

    /// A banned player forfeits, so that nobody waits for them. The game becomes unrated, so that
    /// no partner loses by it. A game without other accounts is left to its clock.
    pub(crate) fn expel(&mut self, account: AccountId) -> Result<()> {
        let seat = self.seat_of(Some(account))?;
        let has_others = (self.meta.players.iter().flatten())
            .any(|player| player.account.is_some_and(|other| other != account));
        let is_playing = self.running().is_some_and(|running| !running.game.has_left(seat));
        if is_playing && has_others {
            self.meta.unrate(Unrated::Moderator);
            self.save_meta();
            self.forfeit_if_playing(seat)?;
        }
        Ok(())
    }
}
