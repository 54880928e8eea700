//! Getting past walls.

use super::aim;
use crate::{catalog::Edge, command::Use, play::movement, refusal::Refusal, state::Elevation};

pub(super) fn walk_through(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((_, from), to) = (here.on_board(order.by)?, aim::square(here, order)?);
    let side = here.board.square(from).side_facing(here.board.square(to));
    let border = here.board.border(from, side.ok_or(Refusal::NotNextSquare)?)?;
    border.edges().try_for_each(|edge| match edge {
        Edge::Wall => Ok(()),
        Edge::Portcullis => Err(Refusal::Portcullis),
    })?;
    Refusal::NoWall.when(border.edges().next().is_none())?;
    movement::step_through(here, order.by, to)
}
