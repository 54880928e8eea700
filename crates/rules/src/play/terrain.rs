//! What a square counts as now: its printed terrain, under whatever has happened to it since.

use crate::{
    catalog::{Class, Marker, Terrain},
    room::Cell,
    state::{Elevation, Spot, Token},
};

/// The heaviest printed strength that a small bridge bears.
const LIGHT: u8 = 3;

/// A square's effective properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ground {
    pub(crate) terrain: Terrain,
    pub(crate) class: Class,
    pub(crate) mist: bool,
}

impl Ground {
    const fn of(terrain: Terrain) -> Self {
        Self { terrain, class: terrain.class(), mist: matches!(terrain, Terrain::Mist) }
    }

    pub(crate) const fn printed(cell: &Cell) -> Self {
        let ground = Self::of(cell.terrain);
        Self { mist: ground.mist || cell.mist, ..ground }
    }
}

/// The layers of a square, from the drawing up. Rules ask here, never the drawing.
pub(crate) fn ground(here: &Elevation, spot: Spot) -> Ground {
    let cell = here.board.cell(spot);
    let mut ground = Ground::printed(&cell);
    if cell.terrain == Terrain::RemoteTrap && is_released(here, cell.symbol) {
        ground = Ground::of(Terrain::PitTrap);
    }
    here.board.markers_on(spot).fold(ground, |ground, laid| match laid.kind {
        Marker::FalsePit => Ground::of(Terrain::PitTrap),
        Marker::Rubble => Ground { class: Class::Block, ..ground },
        Marker::BrokenBridge => Ground::of(cell.under.unwrap_or(Terrain::Rift)),
        Marker::OpenPortcullis | Marker::BrokenPortcullis | Marker::BrokenWall | Marker::Used => {
            ground
        }
    })
}

pub(crate) fn terrain(here: &Elevation, spot: Spot) -> Terrain {
    ground(here, spot).terrain
}

pub(super) fn class(here: &Elevation, spot: Spot) -> Class {
    ground(here, spot).class
}

/// Whether a character is on a trap release with this symbol.
pub(super) fn is_released(here: &Elevation, symbol: Option<u8>) -> bool {
    here.characters().any(|(_, spot)| {
        let cell = here.board.cell(spot);
        cell.symbol == symbol
            && cell.terrain == Terrain::TrapRelease
            && terrain(here, spot) == cell.terrain
    })
}

/// No token and no marker is on the square; markers on its edges do not count.
pub(super) fn is_empty(here: &Elevation, spot: Spot) -> bool {
    here.tokens_at(spot).next().is_none() && here.board.markers_on(spot).next().is_none()
}

pub(super) fn is_empty_floor(here: &Elevation, spot: Spot) -> bool {
    class(here, spot) == Class::Floor && is_empty(here, spot)
}

/// An illusion does not fool the one who made it.
pub(super) fn is_own_illusion(here: &Elevation, character: &Token, spot: Spot) -> bool {
    let mut own = here.board.markers_on(spot).filter(|laid| laid.maker == Some(character.id));
    own.any(|laid| matches!(laid.kind, Marker::FalsePit | Marker::Rubble))
}

/// Whether a character breaks a small bridge. The wounded weigh nothing.
pub(super) fn is_heavy(character: &Token) -> bool {
    !character.wounded && character.piece.entry().strength > LIGHT
}

/// Whether a square is an obstacle to this character in particular.
pub(super) fn is_obstacle_for(here: &Elevation, character: &Token, spot: Spot) -> bool {
    let class = class(here, spot);
    class.is_obstacle() && (class != Class::SmallBridge || is_heavy(character))
}
