//! The kinds of tournament.

use crate::{error::Error, score::Score, seating::Seating};

/// How rounds are paired, and when they end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Entrants meet others on a like score, whom they have not met. A bye is worth a win.
    Swiss {
        /// How many rounds are played.
        rounds: usize,
    },
    /// Everyone meets everyone once, at tables of two. A bye is a rest, and earns nothing.
    /// A late entry or a changed pairing adds the rounds that the missing games need.
    RoundRobin,
    /// Single elimination: [`Table::winner`](crate::Table::winner) goes on from each table.
    /// Nobody joins after the first round, and once a round is paired, amending an earlier one
    /// changes points but not who plays on.
    Knockout,
}

impl Format {
    /// Refuses tables at which this format makes no sense.
    pub fn check(self, seating: Seating) -> Result<(), Error> {
        match self {
            Self::RoundRobin if seating != Seating::DUELS => Err(Error::RoundRobinNeedsDuels),
            _ => Ok(()),
        }
    }

    /// How many rounds a field of `entrants` plays if nobody joins or leaves.
    pub fn rounds(self, entrants: usize, seating: Seating) -> usize {
        match self {
            Self::Swiss { rounds } => rounds,
            _ if entrants < 2 => 0,
            Self::RoundRobin => entrants - 1 + entrants % 2,
            Self::Knockout => {
                let after = |&left: &usize| {
                    let sizes = seating.sizes(left.max(seating.smallest()));
                    Some(sizes.len() + left.saturating_sub(sizes.iter().sum()))
                };
                std::iter::successors(Some(entrants), after).take_while(|&left| left > 1).count()
            }
        }
    }

    /// What a bye earns.
    pub fn bye(self) -> Score {
        match self {
            Self::RoundRobin => Score::ZERO,
            Self::Swiss { .. } | Self::Knockout => Score::WIN,
        }
    }
}
