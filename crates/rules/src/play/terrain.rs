//! What a square counts as now: its printed terrain, under whatever has happened to it since.

use std::cmp::Ordering;

use super::form::is_heavy;
use crate::{
    catalog::{Class, Marker, Terrain},
    room::Cell,
    state::{Elevation, Spot, Token},
};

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
#[inline(always)]
pub(crate) fn ground(here: &Elevation, spot: Spot) -> Ground {
    let (board, cell) = (&here.board, here.board.cell(spot));
    let is_bare = cell.terrain != Terrain::RemoteTrap
        && spot.room().is_none_or(|room| board.rooms[room].level == 0)
        && board.markers_on(spot).next().is_none();
    if is_bare { Ground::printed(&cell) } else { layered(here, spot, None) }
}

/// A quick first test: whether nothing could have changed any square of a room.
pub(crate) fn is_as_printed(here: &Elevation, room: usize) -> bool {
    let board = &here.board;
    board.rooms[room].level == 0
        && board.markers.iter().all(|laid| laid.side.is_some() || laid.spot.room() != Some(room))
        && !board.room_has(room, Terrain::RemoteTrap)
}

/// What lies under the ice marker on a square, if one is in effect there.
pub(super) fn under_ice(here: &Elevation, spot: Spot) -> Option<Class> {
    let is_iced =
        here.board.has_marker(Marker::Ice, spot) && terrain(here, spot) == Terrain::SnowyGround;
    is_iced.then(|| layered(here, spot, Some(Marker::Ice)).class)
}

fn layered(here: &Elevation, spot: Spot, without: Option<Marker>) -> Ground {
    let cell = here.board.cell(spot);
    let mut ground = Ground::printed(&cell);
    if cell.terrain == Terrain::RemoteTrap && is_released(here, cell.symbol) {
        ground = Ground::of(Terrain::PitTrap);
    }
    let markers =
        || here.board.markers_on(spot).map(|laid| laid.kind).filter(|&kind| Some(kind) != without);
    let level = spot.room().map_or(0, |room| here.board.rooms[room].level);
    let ground =
        at_level(markers().fold(ground, |ground, marker| damaged(ground, &cell, marker)), level);
    markers().fold(ground, |ground, marker| covered(ground, marker, level < 0))
}

fn damaged(ground: Ground, cell: &Cell, marker: Marker) -> Ground {
    match marker {
        Marker::BrokenBridge => Ground::of(cell.under.unwrap_or(Terrain::Rift)),
        Marker::MeltedBridge => Ground::of(Terrain::Rift),
        Marker::Stump | Marker::ClearedRocks => {
            Ground { class: Class::Ground, ..Ground::of(Terrain::Floor) }
        }
        Marker::Corridor => Ground::of(Terrain::Floor),
        Marker::ClearedMist if ground.terrain == Terrain::Mist => Ground::of(Terrain::Floor),
        Marker::ClearedMist => Ground { mist: false, ..ground },
        _ => ground,
    }
}

fn at_level(ground: Ground, level: i8) -> Ground {
    match (level.cmp(&0), ground.terrain) {
        (Ordering::Greater, Terrain::Water) if ground.mist => Ground::of(Terrain::Mist),
        (Ordering::Greater, Terrain::Water | Terrain::Lava) => Ground::of(Terrain::Floor),
        (Ordering::Greater, Terrain::Waterfall) => Ground::of(Terrain::Rift),
        (Ordering::Less, Terrain::RotationGear | Terrain::Water | Terrain::Tree) => ground,
        (Ordering::Less, terrain) if !ground.class.is_filled() => {
            Ground { mist: terrain == Terrain::Lava, ..Ground::of(Terrain::Water) }
        }
        _ => ground,
    }
}

fn covered(ground: Ground, marker: Marker, flooded: bool) -> Ground {
    match marker {
        Marker::FalsePit if !flooded => Ground::of(Terrain::PitTrap),
        Marker::Ice if !flooded => Ground::of(Terrain::SnowyGround),
        Marker::TrapForm if !flooded => Ground::of(Terrain::PitTrap),
        Marker::Rubble | Marker::Undergrowth => Ground { class: Class::Block, ..ground },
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

/// Whether the spot's whole room is under water.
pub(super) fn is_flooded(here: &Elevation, spot: Spot) -> bool {
    spot.room().is_some_and(|room| here.board.rooms[room].level < 0)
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

/// No token and no marker is on the square; ice, corridors and markers on its edges do not count.
pub(super) fn is_empty(here: &Elevation, spot: Spot) -> bool {
    here.tokens_at(spot).next().is_none()
        && here.board.markers_on(spot).all(|laid| laid.kind.is_flat())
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

/// Whether a square is an obstacle to this character in particular.
pub(super) fn is_obstacle_for(here: &Elevation, character: &Token, spot: Spot) -> bool {
    let class = class(here, spot);
    class.is_obstacle() && (class != Class::SmallBridge || is_heavy(here, character))
}

pub(super) fn is_snowy(here: &Elevation, spot: Spot) -> bool {
    matches!(terrain(here, spot), Terrain::SnowyGround | Terrain::IceMirror)
}

/// Whether the spot is part of the Sacred Tomb.
pub(super) fn is_sacred(here: &Elevation, spot: Spot) -> bool {
    matches!(terrain(here, spot), Terrain::SacredTomb | Terrain::Sarcophagus)
}
