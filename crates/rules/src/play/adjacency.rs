//! Which squares touch. Nothing is ever diagonal.

use crate::{
    geometry::Direction,
    state::{Elevation, Spot},
};

/// The face-up square beyond `side`, if nothing stands between the two.
pub(super) fn adjacent_towards(here: &Elevation, spot: Spot, side: Direction) -> Option<Spot> {
    let border = here.board.border(spot, side).ok()?;
    border.is_open().then_some(border.to)
}

pub(super) fn adjacent(here: &Elevation, spot: Spot) -> impl Iterator<Item = Spot> {
    Direction::ALL.into_iter().filter_map(move |side| adjacent_towards(here, spot, side))
}

pub(super) fn are_adjacent(here: &Elevation, one: Spot, other: Spot) -> bool {
    let side = here.board.square(one).side_facing(here.board.square(other));
    side.is_some_and(|side| adjacent_towards(here, one, side).is_some())
}
