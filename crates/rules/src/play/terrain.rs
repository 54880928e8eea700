//! What a square counts as now: its printed terrain, under whatever has happened to it since.

use std::cmp::Ordering;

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

/// The layers of a square, from the drawing up: lasting damage, the room's water level, then
/// what lies on top. Rules ask here, never the drawing.
pub(crate) fn ground(here: &Elevation, spot: Spot) -> Ground {
    let cell = here.board.cell(spot);
    let mut ground = Ground::printed(&cell);
    if cell.terrain == Terrain::RemoteTrap && is_released(here, cell.symbol) {
        ground = Ground::of(Terrain::PitTrap);
    }
    let markers = || here.board.markers_on(spot).map(|laid| laid.kind);
    let level = spot.room().map_or(0, |room| here.board.rooms[room].level);
    let ground =
        at_level(markers().fold(ground, |ground, marker| damaged(ground, &cell, marker)), level);
    markers().fold(ground, |ground, marker| covered(ground, marker, level < 0))
}

fn damaged(ground: Ground, cell: &Cell, marker: Marker) -> Ground {
    match marker {
        Marker::BrokenBridge => Ground::of(cell.under.unwrap_or(Terrain::Rift)),
        _ => ground,
    }
}

fn at_level(ground: Ground, level: i8) -> Ground {
    match (level.cmp(&0), ground.terrain) {
        (Ordering::Greater, Terrain::Water) if ground.mist => Ground::of(Terrain::Mist),
        (Ordering::Greater, Terrain::Water | Terrain::Lava) => Ground::of(Terrain::Floor),
        (Ordering::Greater, Terrain::Waterfall) => Ground::of(Terrain::Rift),
        (Ordering::Less, Terrain::RotationGear | Terrain::Water) => ground,
        (Ordering::Less, terrain) if !ground.class.is_filled() => {
            Ground { mist: terrain == Terrain::Lava, ..Ground::of(Terrain::Water) }
        }
        _ => ground,
    }
}

fn covered(ground: Ground, marker: Marker, flooded: bool) -> Ground {
    match marker {
        Marker::FalsePit if !flooded => Ground::of(Terrain::PitTrap),
        Marker::Rubble => Ground { class: Class::Block, ..ground },
        Marker::Flood if ground.class == Class::Floor => Ground::of(Terrain::Water),
        Marker::LavaFlood if ground.class == Class::Floor => Ground::of(Terrain::Lava),
        _ => ground,
    }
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
    own.any(|laid| {
        laid.kind == Marker::Rubble
            || (laid.kind == Marker::FalsePit && class(here, spot) == Class::Pit)
    })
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
