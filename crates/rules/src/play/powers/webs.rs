//! Spinning and burning webs.

use super::aim;
use crate::{
    catalog::{Mark, Marker},
    command::Use,
    geometry::Direction,
    play::usage,
    refusal::Refusal,
    state::{Elevation, Laid, Spot},
};

const WEBS_A_GAME: u8 = 3;

/// A web belongs to one room. It may replace what is broken, but not an open portcullis.
pub(super) fn spin(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let ((spot, side), board) = (aim::edge(here, order)?, &here.board);
    let beyond = board.locate(board.square(spot).step(side)).ok_or(Refusal::EdgeTaken)?;
    let far = board.spot(board.square(beyond)).ok().map(|beyond| (beyond, side.opposite()));
    let is_clear = |(spot, side)| {
        board.barrier(spot, side).is_none()
            && board.edge_marker(Marker::OpenPortcullis, spot, side).is_none()
    };
    Refusal::EdgeTaken
        .unless(spot.room().is_some() && is_clear((spot, side)) && far.is_none_or(is_clear))?;
    usage::take_from_stock(here, order.by, Mark::WebSpun, WEBS_A_GAME)?;
    here.lay(here.board.on_edge(Marker::Web, spot, side));
    Ok(())
}

pub(super) fn burn(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let (spot, side) = aim::edge(here, order)?;
    here.lift_marker(here.board.edge_marker(Marker::Web, spot, side).ok_or(Refusal::NoSuchMarker)?);
    Ok(())
}

/// The nearer web on the border that lies on one side of a spot.
pub(super) fn web_beyond(here: &Elevation, spot: Spot, side: Direction) -> Option<Laid> {
    let far = || {
        here.board.edge_marker(Marker::Web, here.board.border(spot, side).ok()?.to, side.opposite())
    };
    here.board.edge_marker(Marker::Web, spot, side).or_else(far)
}
