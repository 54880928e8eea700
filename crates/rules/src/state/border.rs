//! The edges between squares, and the markers that change them.

use super::{
    board::{Board, Laid},
    spot::Spot,
};
use crate::{
    catalog::{Edge, Marker},
    geometry::{Direction, Orientation},
    refusal::Refusal,
    room::Drawing,
};

/// The way from one square to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Border {
    pub(crate) to: Spot,
    /// What is in the way, the near half first. Between two rooms, each has its own.
    halves: [Option<Barrier>; 2],
}

/// An edge as it meets someone who comes to it from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Barrier {
    Wall,
    Portcullis,
    ArrowSlit,
    SecretPassage,
    Downhill,
    Uphill,
    Web,
}

/// The four sides of a spot. What they have in common is looked up once.
#[derive(Clone, Copy)]
pub(crate) struct Sides<'a> {
    board: &'a Board,
    from: Spot,
    drawing: Option<&'a Drawing>,
    /// Turns a side on the board into a side as drawn.
    back: Orientation,
    /// As drawn.
    printed: [Option<Edge>; 4],
    /// Whether a marker may lie on one of them.
    is_marked: bool,
}

impl Border {
    pub(crate) const fn open(to: Spot) -> Self {
        Self { to, halves: [None; 2] }
    }

    pub(crate) fn barriers(&self) -> impl Iterator<Item = Barrier> + use<> {
        let [near, far] = self.halves;
        near.into_iter().chain(far)
    }

    pub(crate) fn is_open(&self) -> bool {
        matches!(self.halves, [None, None])
    }
}

impl Barrier {
    /// Every one, in order.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// What it is to someone who comes from the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        match self {
            Self::Downhill => Self::Uphill,
            Self::Uphill => Self::Downhill,
            other => other,
        }
    }

    pub(crate) const fn is_wall(self) -> bool {
        matches!(self, Self::Wall | Self::ArrowSlit | Self::SecretPassage)
    }

    const fn of(edge: Edge) -> Self {
        match edge {
            Edge::Wall | Edge::WallSconce => Self::Wall,
            Edge::Portcullis => Self::Portcullis,
            Edge::ArrowSlit => Self::ArrowSlit,
            Edge::SecretPassage => Self::SecretPassage,
            Edge::IceSlope => Self::Downhill,
        }
    }
}

impl Sides<'_> {
    /// What meets someone who leaves through `side`, on the near half of the border.
    #[inline(always)]
    pub(crate) fn barrier(&self, side: Direction) -> Option<Barrier> {
        match self.is_marked {
            true => self.board.marked_barrier(self.from, side),
            false => self.printed[self.back.side(side) as usize].map(Barrier::of),
        }
    }

    /// The way out through `side`, if a face-up square lies there.
    #[inline(always)]
    pub(crate) fn border(&self, side: Direction) -> Result<Border, Refusal> {
        let (near, drawn) = (self.barrier(side), self.back.side(side));
        let inner = self.from.square.step(drawn);
        let Some(drawing) = self.drawing.filter(|_| inner.is_in_room()) else {
            return self.board.outer_border(self.from, side, near);
        };
        let climbs = drawing.cell(inner).edge(drawn.opposite()) == Some(Edge::IceSlope);
        Ok(Border { to: self.from.with(inner), halves: [near, climbs.then_some(Barrier::Uphill)] })
    }
}

impl Board {
    #[inline(always)]
    pub(crate) fn sides(&self, from: Spot) -> Sides<'_> {
        let drawing = from.room().map(|room| self.drawing(room));
        let is_near = |laid: &Laid| {
            laid.spot.room() == from.room() && laid.spot.square.steps_to(from.square) <= 1
        };
        Sides {
            board: self,
            from,
            drawing,
            back: self.orientation(from).inverse(),
            printed: drawing.map_or([None; 4], |drawing| drawing.cell(from.square).edges),
            is_marked: self.markers.iter().any(|laid| laid.side.is_some() && is_near(laid)),
        }
    }

    /// The way out of `from` through `side`, if a face-up square lies there.
    pub(crate) fn border(&self, from: Spot, side: Direction) -> Result<Border, Refusal> {
        self.sides(from).border(side)
    }

    /// The face-up square through `side`, if it is not in the same room as `from`.
    pub(crate) fn beyond_room(&self, from: Spot, side: Direction) -> Option<Spot> {
        let stays =
            from.room().is_some() && from.square.step(self.drawn_side(from, side)).is_in_room();
        if stays { None } else { self.spot(self.square(from).step(side)).ok() }
    }

    /// What meets someone who leaves a spot, on its own half of a border.
    pub(crate) fn barrier(&self, spot: Spot, side: Direction) -> Option<Barrier> {
        self.sides(spot).barrier(side)
    }

    /// The printed edge on one side of a spot, unless it has been opened or broken.
    #[inline]
    pub(crate) fn edge(&self, spot: Spot, side: Direction) -> Option<Edge> {
        use Marker::{BrokenPortcullis, BrokenWall, OpenPortcullis};
        let clears = |laid: &Laid| {
            matches!(laid.kind, OpenPortcullis | BrokenPortcullis | BrokenWall)
                && self.lies_on(laid, spot, side)
        };
        self.printed_edge(spot, side).filter(|_| !self.markers.iter().any(clears))
    }

    #[inline]
    pub(crate) fn printed_edge(&self, spot: Spot, side: Direction) -> Option<Edge> {
        self.drawing(spot.room()?).cell(spot.square).edge(self.drawn_side(spot, side))
    }

    #[inline]
    pub(crate) fn edge_marker(&self, kind: Marker, spot: Spot, side: Direction) -> Option<Laid> {
        self.markers
            .iter()
            .find(|laid| laid.kind == kind && self.lies_on(laid, spot, side))
            .copied()
    }

    /// A marker for one side of a spot.
    pub(crate) fn on_edge(&self, kind: Marker, spot: Spot, side: Direction) -> Laid {
        let (spot, side) = self.half_edge(spot, side);
        Laid { side: Some(side), ..Laid::on_square(kind, spot) }
    }

    /// A border that does not lie within one room.
    fn outer_border(
        &self,
        from: Spot,
        side: Direction,
        near: Option<Barrier>,
    ) -> Result<Border, Refusal> {
        let to = self.spot(self.square(from).step(side))?;
        Ok(Border { to, halves: [near, self.barrier(to, side.opposite()).map(Barrier::reversed)] })
    }

    fn marked_barrier(&self, spot: Spot, side: Direction) -> Option<Barrier> {
        match self.edge_marker(Marker::Web, spot, side) {
            Some(_) => Some(Barrier::Web),
            None => self.edge(spot, side).map(Barrier::of),
        }
    }

    fn lies_on(&self, laid: &Laid, spot: Spot, side: Direction) -> bool {
        laid.spot.room() == spot.room()
            && laid.side.is_some_and(|on| (laid.spot, on) == self.half_edge(spot, side))
    }

    /// One name for an edge, from whichever of its two squares it is asked for.
    fn half_edge(&self, spot: Spot, side: Direction) -> (Spot, Direction) {
        let drawn = self.drawn_side(spot, side);
        let other = spot.square.step(drawn);
        match spot.room() {
            Some(room) if other.is_in_room() && other < spot.square => {
                (Spot::in_room(room, other), drawn.opposite())
            }
            _ => (spot, drawn),
        }
    }

    fn drawn_side(&self, spot: Spot, side: Direction) -> Direction {
        self.orientation(spot).inverse().side(side)
    }
}
