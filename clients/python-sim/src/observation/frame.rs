//! The rectangle that the planes cover.

use twister_rules::{Setup, Square};

/// The smallest one around every board of a setup.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    origin: Square,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Frame {
    pub(crate) fn around(setup: &Setup) -> Self {
        let (mut low, mut high) = (Square::new(i8::MAX, i8::MAX), Square::new(i8::MIN, i8::MIN));
        for layout in setup.scenario().layouts(setup.seats()) {
            let rooms = layout.rooms.iter().flat_map(|slot| slot.squares());
            for at in rooms.chain(layout.lines.iter().flat_map(|line| line.squares())) {
                low = Square::new(low.x.min(at.x), low.y.min(at.y));
                high = Square::new(high.x.max(at.x), high.y.max(at.y));
            }
        }
        let span = |low: i8, high: i8| usize::from(high.abs_diff(low)) + 1;
        Self { origin: low, width: span(low.x, high.x), height: span(low.y, high.y) }
    }

    /// The column and row of a square within it.
    pub(super) fn place(&self, at: Square) -> Option<(usize, usize)> {
        let along = |at: i8, origin: i8, size| {
            usize::try_from(i16::from(at) - i16::from(origin)).ok().filter(|&it| it < size)
        };
        along(at.x, self.origin.x, self.width).zip(along(at.y, self.origin.y, self.height))
    }
}
