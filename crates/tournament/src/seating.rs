//! How a field divides into tables.

use crate::error::Error;

/// The sizes of table that a round allows, counted in entrants: two teams of two are a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    smallest: usize,
    largest: usize,
}

impl Seating {
    /// Tables of two.
    pub const DUELS: Self = Self { smallest: 2, largest: 2 };

    /// Tables of `largest`, and as small as `smallest` where that saves a bye.
    pub fn new(smallest: usize, largest: usize) -> Result<Self, Error> {
        if 2 <= smallest && smallest <= largest && largest <= 4 {
            Ok(Self { smallest, largest })
        } else {
            Err(Error::TableSize { smallest, largest })
        }
    }

    /// The fewest entrants that make a table.
    pub fn smallest(self) -> usize {
        self.smallest
    }

    /// The size of each table, largest first. Those whom the sizes leave over get byes.
    ///
    /// ```
    /// # use twister_tournament::Seating;
    /// assert_eq!(Seating::new(3, 4)?.sizes(10), [4, 3, 3]);
    /// assert_eq!(Seating::new(4, 4)?.sizes(10), [4, 4]);
    /// # Ok::<(), twister_tournament::Error>(())
    /// ```
    pub fn sizes(self, entrants: usize) -> Vec<usize> {
        let tables = entrants.div_ceil(self.largest);
        if tables * self.smallest > entrants {
            return vec![self.largest; entrants / self.largest];
        }
        (0..tables).map(|table| (entrants - table).div_ceil(tables)).collect()
    }
}
