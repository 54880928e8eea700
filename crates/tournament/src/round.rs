//! The history of a tournament: who sat where, and how it went.

use std::cmp::Ordering;

use crate::{error::Error, score::Score};

/// A player or a team, numbered from 0 in order of seeding: 0 is the best seed.
pub type Entrant = usize;

/// The largest field. Pairing takes time in the cube of its size.
pub const MAX_ENTRANTS: usize = 1024;

/// The longest history.
pub const MAX_ROUNDS: usize = 1024;

/// One round. Whoever is in neither list missed it, and earns nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The tables: leaders first, or in a knockout from the top of the bracket down.
    pub tables: Vec<Table>,
    /// Those who were present and got no table.
    pub byes: Vec<Entrant>,
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// Two to four entrants. The first of them starts.
    pub entrants: Vec<Entrant>,
    /// How each finished, in the same order. `None` while the game goes on.
    pub result: Option<Vec<Finish>>,
}

/// How one entrant's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// The entrant came to play.
    Placed {
        /// Lower is better, and equals are tied.
        rank: u8,
        /// The score in the game itself.
        victory_points: u8,
    },
    /// A no-show: outranked by all who came, and tied with nobody.
    Absent,
}

impl Round {
    /// A round with these tables and byes.
    pub fn new(tables: Vec<Table>, byes: Vec<Entrant>) -> Self {
        Self { tables, byes }
    }

    /// Everyone who has a table or a bye.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> {
        self.tables.iter().flat_map(|table| &table.entrants).chain(&self.byes).copied()
    }

    /// Whether every table has its result.
    pub fn is_finished(&self) -> bool {
        self.tables.iter().all(|table| table.result.is_some())
    }

    fn fault(&self) -> Option<&'static str> {
        let mut entrants: Vec<_> = self.entrants().collect();
        entrants.sort_unstable();
        let misfit = |t: &Table| t.result.as_ref().is_some_and(|r| r.len() != t.entrants.len());
        if entrants.windows(2).any(|pair| pair[0] == pair[1]) {
            Some("has an entrant in two places")
        } else if self.tables.iter().any(|table| !(2..=4).contains(&table.entrants.len())) {
            Some("has a table that does not seat 2 to 4")
        } else if self.tables.iter().any(misfit) {
            Some("has a result that does not place each entrant of its table")
        } else {
            None
        }
    }
}

impl Table {
    /// A game yet to be played.
    pub fn new(entrants: Vec<Entrant>) -> Self {
        Self { entrants, result: None }
    }

    /// The same table with its [`result`](Self::result) set or cleared.
    #[must_use]
    pub fn with_result(self, result: Option<Vec<Finish>>) -> Self {
        Self { result, ..self }
    }

    /// What `entrant` earned here: 2 for each opponent outranked and 1 for each tie, divided by the
    /// number of opponents. Nothing for a no-show, or before the result.
    pub fn points(&self, entrant: Entrant) -> Score {
        let Some(own) = self.placing(entrant) else { return Score::ZERO };
        Score::mean(self.opponents(entrant).map(|opponent| {
            match self.placing(opponent).map_or(Ordering::Less, |other| own.rank.cmp(&other.rank)) {
                Ordering::Less => Score::WIN,
                Ordering::Equal => Score::whole(1),
                Ordering::Greater => Score::ZERO,
            }
        }))
    }

    /// Who goes on in a knockout: the best rank, then the most victory points, then the better
    /// seed. Nobody before the result, or if nobody came.
    pub fn winner(&self) -> Option<Entrant> {
        self.order().first().copied()
    }

    /// Those who came, from the winner down.
    pub(crate) fn order(&self) -> Vec<Entrant> {
        let mut came: Vec<_> =
            self.entrants.iter().filter_map(|&e| Some((self.placing(e)?, e))).collect();
        came.sort_by_key(|&(placing, seed)| (placing.rank, -placing.victory_points, seed));
        came.into_iter().map(|(_, entrant)| entrant).collect()
    }

    pub(crate) fn opponents(&self, entrant: Entrant) -> impl Iterator<Item = Entrant> {
        self.entrants.iter().copied().filter(move |&other| other != entrant)
    }

    /// `None` for a no-show, and before the result.
    pub(crate) fn placing(&self, entrant: Entrant) -> Option<Placing> {
        let seat = self.entrants.iter().position(|&seated| seated == entrant)?;
        match *self.result.as_ref()?.get(seat)? {
            Finish::Placed { rank, victory_points } => {
                Some(Placing { rank, victory_points: victory_points.into() })
            }
            Finish::Absent => None,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Placing {
    pub(crate) rank: u8,
    pub(crate) victory_points: i32,
}

/// Refuses a history that the rest of the crate could not index or score.
pub(crate) fn validate(field: usize, history: &[Round]) -> Result<(), Error> {
    if field > MAX_ENTRANTS {
        return Err(Error::NoSuchEntrant { entrant: field - 1, field: MAX_ENTRANTS });
    }
    if history.len() > MAX_ROUNDS {
        return Err(Error::TooManyRounds(MAX_ROUNDS));
    }
    for (number, round) in (1..).zip(history) {
        if let Some(entrant) = round.entrants().find(|&entrant| entrant >= field) {
            return Err(Error::NoSuchEntrant { entrant, field });
        }
        if let Some(fault) = round.fault() {
            return Err(Error::Malformed { round: number, fault });
        }
    }
    Ok(())
}
