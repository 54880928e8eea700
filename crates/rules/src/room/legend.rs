//! The signs of a drawing. Reading and writing both go by these two tables.

use crate::catalog::{Edge, Terrain};

/// The code of a kind of square, or `None` if no room holds it. A code has one to three
/// characters, and differs from every other by more than letter case.
pub(super) const fn code(terrain: Terrain) -> Option<&'static str> {
    match terrain {
        Terrain::Floor => Some("."),
        Terrain::RotationGear => Some("@"),
        Terrain::PitTrap => Some("O"),
        Terrain::StartingLine => None,
    }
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

/// The kind of square that `text` stands for.
pub(super) fn terrain(text: &str) -> Result<Terrain, String> {
    let legend = Terrain::ALL.iter().filter_map(|&terrain| Some((code(terrain)?, terrain)));
    look_up("a square", text.trim(), legend)
}

/// The edge that `text` stands for, or `None` for an opening.
pub(super) fn edge(text: &str, lie: Lie) -> Result<Option<Edge>, String> {
    if text == sign(None, lie) {
        return Ok(None);
    }
    look_up("an edge", text, Edge::ALL.iter().map(|&edge| (sign(Some(edge), lie), edge))).map(Some)
}

fn look_up<T: ToString>(
    what: &str,
    text: &str,
    legend: impl Iterator<Item = (&'static str, T)> + Clone,
) -> Result<T, String> {
    let found = legend.clone().find(|(sign, _)| sign.eq_ignore_ascii_case(text));
    found.map(|(_, meaning)| meaning).ok_or_else(|| {
        let known: Vec<_> = legend.map(|(sign, id)| format!("{sign} {}", id.to_string())).collect();
        let found = if text.is_empty() { "nothing".into() } else { format!("{text:?}") };
        format!("expected {what} ({}), found {found}", known.join(", "))
    })
}
