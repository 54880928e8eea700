//! What an administrator can do to a table. The caller has checked the right to.

use twister_protocol::{AccountId, Unrated};

use crate::{error::Result, table::state::Table};

impl Table {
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
