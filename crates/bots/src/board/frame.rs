//! Numbers for the squares of a board.

use twister_rules::Square;

/// The smallest rectangle around a board, with its squares numbered row by row.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    origin: Square,
    width: usize,
    height: usize,
}

impl Frame {
    pub(crate) fn around(squares: &[Square]) -> Self {
        let span = |axis: fn(&Square) -> i8| {
            let low = squares.iter().map(axis).min().unwrap_or_default();
            let high = squares.iter().map(axis).max().unwrap_or_default();
            (low, usize::from(high.abs_diff(low)) + 1)
        };
        let ((west, width), (north, height)) = (span(|square| square.x), span(|square| square.y));
        Self { origin: Square::new(west, north), width, height }
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn index(self, square: Square) -> Option<usize> {
        let x = usize::try_from(i16::from(square.x) - i16::from(self.origin.x)).ok()?;
        let y = usize::try_from(i16::from(square.y) - i16::from(self.origin.y)).ok()?;
        (x < self.width && y < self.height).then_some(y * self.width + x)
    }

    /// Its squares, in the order of their numbers.
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let along = |start: i8, count| (start..=i8::MAX).take(count);
        along(self.origin.y, self.height)
            .flat_map(move |y| along(self.origin.x, self.width).map(move |x| Square::new(x, y)))
    }
}
