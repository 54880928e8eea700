//! What only the table of a slow game keeps: its players' standing answers, and their vacations.

mod standing_answers;
mod vacation;

use twister_protocol::{AccountId, StandingAnswers, Status};
use twister_rules::Seat;

use super::Table;
use crate::{
    store::{Reader, StoreError, TableMeta},
    util::time::Millis,
};

/// Its lists go by account, so that nothing passes to whoever is given the seat.
pub(super) struct SlowGame {
    standing_answers: Vec<(AccountId, StandingAnswers)>,
    /// When each member's latest vacation ends or ended, in milliseconds since 1970.
    vacations: Vec<(AccountId, Millis)>,
    /// Whether `vacations` must be read again.
    is_outdated: bool,
}

impl SlowGame {
    /// None unless the game is slow and unfinished.
    pub(super) async fn load(
        store: Reader<'_>,
        meta: &TableMeta,
    ) -> Result<Option<Box<Self>>, StoreError> {
        if !meta.clock.is_slow() || meta.status == Status::Finished {
            return Ok(None);
        }
        let standing_answers = store.standing_answers(meta.id).await?;
        Ok(Some(Box::new(Self { standing_answers, vacations: Vec::new(), is_outdated: true })))
    }
}

impl Table {
    /// The entry of the account that holds `seat`.
    fn entry_of<'a, T>(&self, seat: Seat, list: &'a [(AccountId, T)]) -> Option<&'a T> {
        let account = self.meta.player(seat)?.account?;
        list.iter().find(|(owner, _)| *owner == account).map(|(_, entry)| entry)
    }
}
