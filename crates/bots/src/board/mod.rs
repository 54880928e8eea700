//! A view read as a board to find one's way on.

pub(crate) mod aims;
pub(crate) mod figure;
pub(crate) mod frame;
pub(crate) mod gait;
pub(crate) mod map;
pub(crate) mod maze;

use twister_rules::{ElevationView, Seat, View};

/// The elevation that `seat` plays on; none for a seat that is not in the game.
pub(crate) fn board_of(view: &View, seat: Seat) -> Option<&ElevationView> {
    view.elevations.get(usize::from(view.seats.get(seat.index())?.elevation))
}
