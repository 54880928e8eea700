//! Why a round cannot be paired, or a history cannot be read.

/// A refusal, worded for the organiser. Rounds are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The sizes given to [`Seating::new`](crate::Seating::new) make no table.
    #[error("a table seats 2 to 4 entrants, not {smallest} to {largest}")]
    #[non_exhaustive]
    TableSize {
        /// The smallest size asked for.
        smallest: usize,
        /// The largest.
        largest: usize,
    },
    /// For most fields, no schedule at larger tables has everyone meet exactly once.
    #[error("a round robin is played at tables of two; for larger tables, choose Swiss")]
    RoundRobinNeedsDuels,
    /// Not even one table can be filled.
    #[error("a table needs {needed} entrants, and there are {present}")]
    #[non_exhaustive]
    TooFew {
        /// How many could be seated.
        present: usize,
        /// The smallest table.
        needed: usize,
    },
    /// An entrant's number is not below the size of the field.
    #[error("entrant {entrant} is outside a field of {field}")]
    #[non_exhaustive]
    NoSuchEntrant {
        /// The number.
        entrant: usize,
        /// The size of the field, or [`MAX_ENTRANTS`](crate::MAX_ENTRANTS).
        field: usize,
    },
    /// The history has more than [`MAX_ROUNDS`](crate::MAX_ROUNDS) rounds.
    #[error("a tournament has at most {0} rounds")]
    TooManyRounds(usize),
    /// A table of the history has no result yet.
    #[error("round {0} is still being played")]
    Unfinished(usize),
    /// A round of the history contradicts itself.
    #[error("round {round} {fault}")]
    #[non_exhaustive]
    Malformed {
        /// Which round.
        round: usize,
        /// What is wrong with it.
        fault: &'static str,
    },
}
