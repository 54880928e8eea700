//! Swiss rounds: like scores meet, and nobody meets twice or sits out twice if it can be helped.

mod duels;
mod foresight;
mod groups;

use crate::{
    ledger::Ledger,
    round::{Entrant, Round},
    seating::Seating,
};

/// Pairs a round after which `to_come` more will be played.
pub(crate) fn pair(
    ledger: &Ledger,
    seating: Seating,
    present: &[Entrant],
    to_come: usize,
) -> Round {
    let ranked = ledger.ranked(present);
    if seating == Seating::DUELS {
        duels::pair(ledger, &ranked, to_come)
    } else {
        groups::pair(ledger, seating, ranked)
    }
}
