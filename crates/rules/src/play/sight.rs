//! Lines of sight.

use super::{
    magic::is_null,
    terrain::{ground, is_own_illusion},
};
use crate::{
    catalog::{Class, Edge, Terrain},
    geometry::Direction,
    state::{Elevation, Spot, Token},
};

/// Every square that a character sees, along rows and columns.
pub(super) fn in_sight(here: &Elevation, viewer: &Token) -> Vec<Spot> {
    look(here, viewer, |_| false)
}

/// Every square that a character's magic reaches: its line must avoid null squares.
pub(super) fn in_magic_sight(here: &Elevation, viewer: &Token) -> Vec<Spot> {
    look(here, viewer, |spot| is_null(here, spot))
}

fn look(here: &Elevation, viewer: &Token, is_closed: impl Fn(Spot) -> bool) -> Vec<Spot> {
    let mut seen = Vec::new();
    let Some(eye) = viewer.spot() else { return seen };
    for direction in Direction::ALL {
        let mut at = eye;
        while let Ok(border) = here.board.border(at, direction)
            && border.edges().all(is_see_through)
            && !is_hidden(here, border.to)
            && !is_closed(border.to)
        {
            at = border.to;
            seen.push(at);
            if blocks_sight(here, viewer, at) {
                break;
            }
        }
    }
    seen
}

/// Whether nothing on the spot can be seen or targeted.
pub(super) fn is_hidden(here: &Elevation, spot: Spot) -> bool {
    ground(here, spot).mist
}

fn is_see_through(edge: Edge) -> bool {
    match edge {
        Edge::Wall | Edge::Portcullis => false,
    }
}

/// Whether a line of sight that reaches the spot goes no further.
fn blocks_sight(here: &Elevation, viewer: &Token, spot: Spot) -> bool {
    let ground = ground(here, spot);
    let by_terrain = match ground.class {
        Class::Ground => ground.terrain == Terrain::Stairs,
        Class::Solid | Class::Block => !is_own_illusion(here, viewer, spot),
        Class::Floor
        | Class::Hole
        | Class::Waterfall
        | Class::Pit
        | Class::Rift
        | Class::Water
        | Class::Lava
        | Class::SmallBridge
        | Class::FallingRocks => false,
    };
    by_terrain || here.character_at(spot).is_some()
}
