//! Getting past walls.

use super::aim;
use crate::{
    catalog::{Edge, Mark, Marker},
    command::Use,
    event::Mode,
    play::movement,
    refusal::Refusal,
    state::Elevation,
};

const BREAKS_A_GAME: u8 = 3;

pub(super) fn walk_through(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((_, from), to) = (here.on_board(order.by)?, aim::square(here, order)?);
    let side = here.board.square(from).side_facing(here.board.square(to));
    let border = here.board.border(from, side.ok_or(Refusal::NotNextSquare)?)?;
    border.edges().try_for_each(|edge| match edge {
        Edge::Wall => Ok(()),
        Edge::Portcullis => Err(Refusal::Portcullis),
    })?;
    Refusal::NoWall.when(border.edges().next().is_none())?;
    movement::transport(here, order.by, to, Mode::Incorporeal)
}

/// A double wall takes two breaks, the near half first.
pub(super) fn smash(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (spot, side) = aim::edge(here, order)?;
    Refusal::NoWall
        .unless(here.board.edge(spot, side).is_some_and(|edge| Edge::WALLS.contains(&edge)))?;
    Refusal::NoneLeft.when(here.count(order.by, Mark::WallBroken) >= BREAKS_A_GAME)?;
    here.mark(order.by, Mark::WallBroken);
    here.lay(here.board.on_edge(Marker::BrokenWall, spot, side));
    Ok(())
}
