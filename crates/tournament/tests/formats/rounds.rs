//! Rounds written out in full, and read back.

use twister_tournament::{Entrant, Finish, Round, Seating, Table};

pub(crate) fn seating(smallest: usize, largest: usize) -> Seating {
    Seating::new(smallest, largest).expect("sizes from 2 to 4")
}

/// A finished game, from each entrant's rank and victory points. Rank 0 is a no-show.
pub(crate) fn game(seats: &[(Entrant, u8, u8)]) -> Table {
    let finish = |&(_, rank, victory_points): &(Entrant, u8, u8)| match rank {
        0 => Finish::Absent,
        _ => Finish::Placed { rank, victory_points },
    };
    let entrants = seats.iter().map(|seat| seat.0).collect();
    Table::new(entrants).with_result(Some(seats.iter().map(finish).collect()))
}

/// A round of duels, each won 5 to 0 by the first named.
pub(crate) fn wins(duels: &[[Entrant; 2]], byes: &[Entrant]) -> Round {
    let tables = duels.iter().map(|&[winner, loser]| game(&[(winner, 1, 5), (loser, 2, 0)]));
    Round::new(tables.collect(), byes.to_vec())
}

/// Who sits together, whoever starts.
pub(crate) fn groups(round: &Round) -> Vec<Vec<Entrant>> {
    round.tables.iter().map(|table| sorted(table.entrants.iter().copied())).collect()
}

pub(crate) fn sorted(entrants: impl IntoIterator<Item = Entrant>) -> Vec<Entrant> {
    let mut entrants: Vec<_> = entrants.into_iter().collect();
    entrants.sort_unstable();
    entrants
}
