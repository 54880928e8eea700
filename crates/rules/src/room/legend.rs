//! The signs of a drawing. Reading and writing both go by these two tables.

use super::drawing::Cell;
use crate::catalog::{Edge, Terrain, Terrain::*};

/// Every kind of square that a room can hold. A code has one to three characters, and differs
/// from every other by more than letter case.
const SQUARES: &[(&str, Cell)] = &[
    (".", plain(Floor)),
    ("@", plain(RotationGear)),
    ("O", plain(PitTrap)),
    ("*", plain(Mist)),
    ("X", plain(Rift)),
    ("FR", plain(FallingRocks)),
    ("FY", plain(FountainOfYouth)),
    ("PE", plain(Pentacle)),
    ("~", plain(Water)),
    ("~*", misty(Water)),
    ("^", plain(Lava)),
    ("=~", bridge(Water)),
    ("=^", bridge(Lava)),
    ("=X", bridge(Rift)),
    ("ST", plain(Stairs)),
    ("AM", plain(AntiMagicArtifact)),
    ("LI", plain(Library)),
    ("AR", plain(Armoury)),
    ("FO", plain(Forge)),
    ("R1", linked(TrapRelease, 1)),
    ("R2", linked(TrapRelease, 2)),
    ("R3", linked(TrapRelease, 3)),
    ("T1", linked(RemoteTrap, 1)),
    ("T2", linked(RemoteTrap, 2)),
    ("T3", linked(RemoteTrap, 3)),
    ("UG", plain(UltraGravityPit)),
    ("CO", plain(Column)),
    ("PD", plain(Pedestal)),
    ("LB", plain(LargeBridge)),
    ("WF", plain(Waterfall)),
];

const fn plain(terrain: Terrain) -> Cell {
    Cell::open(terrain)
}

const fn misty(terrain: Terrain) -> Cell {
    Cell { mist: true, ..plain(terrain) }
}

const fn bridge(over: Terrain) -> Cell {
    Cell { under: Some(over), ..plain(SmallBridge) }
}

const fn linked(terrain: Terrain, symbol: u8) -> Cell {
    Cell { symbol: Some(symbol), ..plain(terrain) }
}

/// The code of a square, or `None` if no room holds such a one.
pub(super) fn code(cell: Cell) -> Option<&'static str> {
    let bare = Cell { edges: [None; 4], ..cell };
    SQUARES.iter().find(|(_, known)| *known == bare).map(|&(code, _)| code)
}

/// The sign of an edge that lies the given way.
pub(super) const fn sign(edge: Option<Edge>, lie: Lie) -> &'static str {
    let (across, upright) = match edge {
        None => ("   ", " "),
        Some(Edge::Wall) => ("---", "|"),
        Some(Edge::Portcullis) => ("###", "#"),
    };
    match lie {
        Lie::Across => across,
        Lie::Upright => upright,
    }
}

/// The way that an edge lies on the page.
#[derive(Clone, Copy)]
pub(super) enum Lie {
    /// North or south of a square.
    Across,
    /// East or west of a square.
    Upright,
}

/// The square that `text` stands for, with nothing on its edges.
pub(crate) fn square(text: &str) -> Result<Cell, String> {
    let text = text.trim();
    let found = SQUARES.iter().find(|(code, _)| code.eq_ignore_ascii_case(text));
    found.map(|&(_, cell)| cell).ok_or_else(|| {
        unknown("a square", text, SQUARES.iter().map(|&(code, cell)| (code, cell.terrain)))
    })
}

/// The edge that `text` stands for, or `None` for an opening.
pub(super) fn edge(text: &str, lie: Lie) -> Result<Option<Edge>, String> {
    if text == sign(None, lie) {
        return Ok(None);
    }
    let legend = Edge::ALL.iter().map(|&edge| (sign(Some(edge), lie), edge));
    let found = legend.clone().find(|(sign, _)| sign.eq_ignore_ascii_case(text));
    found.map(|(_, edge)| Some(edge)).ok_or_else(|| unknown("an edge", text, legend))
}

fn unknown(
    what: &str,
    text: &str,
    legend: impl Iterator<Item = (&'static str, impl ToString)>,
) -> String {
    let known: Vec<_> = legend.map(|(sign, id)| format!("{sign} {}", id.to_string())).collect();
    let found = if text.is_empty() { "nothing".into() } else { format!("{text:?}") };
    format!("expected {what} ({}), found {found}", known.join(", "))
}
