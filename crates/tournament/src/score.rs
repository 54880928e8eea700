//! Exact tournament points.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Sub};

/// Points are shared among up to three opponents, which makes sixths, and a tie-break takes the
/// mean of up to three such totals.
const PARTS: i64 = 36;

/// A number of points, held exactly: three thirds tie with one whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i64);

impl Score {
    /// Nothing.
    pub const ZERO: Self = Self(0);
    /// What outranking every opponent earns, at a table of any size.
    pub const WIN: Self = Self::whole(2);

    /// A whole number of points.
    pub const fn whole(points: i32) -> Self {
        Self(points as i64 * PARTS)
    }

    /// The nearest float, for showing. Equal scores give equal floats.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / PARTS as f64
    }

    /// The mean of up to three scores, each a whole number of sixths. Zero if there are none.
    pub(crate) fn mean(scores: impl Iterator<Item = Self>) -> Self {
        let (sum, count) = scores.fold((0, 0), |(sum, count), score| (sum + score.0, count + 1));
        Self(sum / count.max(1))
    }

    /// How far apart two totals of points are, in sixths.
    pub(crate) fn gap(self, other: Self) -> u64 {
        self.0.abs_diff(other.0) / 6
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Score {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Score {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::ZERO, Add::add)
    }
}
