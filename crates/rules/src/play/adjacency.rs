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

/// North first, then clockwise.
pub(super) fn adjacent(here: &Elevation, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
    let (sides, mut spots, mut count) = (here.board.sides(spot), [spot; 4], 0);
    for side in Direction::ALL {
        if sides.barrier(side).is_none()
            && let Ok(border) = sides.border(side)
            && border.is_open()
        {
            spots[count] = border.to;
            count += 1;
        }
    }
    spots.into_iter().take(count)
}

pub(super) fn are_adjacent(here: &Elevation, one: Spot, other: Spot) -> bool {
    let side = here.board.square(one).side_facing(here.board.square(other));
    side.is_some_and(|side| adjacent_towards(here, one, side).is_some())
}
