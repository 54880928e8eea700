//! What makes a room good to play in. A room that falls short still loads.

use std::{collections::BTreeSet, ops::RangeInclusive};

use super::drawing::Drawing;
use crate::{
    catalog::{Edge, GameBox, Terrain},
    geometry::{Direction, Orientation, Rotation, Square},
};

/// About a third of the 40 inner edges.
const INNER_WALLS: RangeInclusive<usize> = 10..=17;
/// An expansion's terrain does part of the walls' work.
const INNER_WALLS_AMONG_TERRAIN: RangeInclusive<usize> = 4..=17;
/// Up to a ring around one square, which is about a third of the room.
const OBSTACLES: RangeInclusive<usize> = 1..=8;
/// About a third of the 20 edges on the rim.
const RIM_WALLS: RangeInclusive<usize> = 5..=9;
const FEWEST_OPENINGS: usize = 2;

/// A way in which a room is likely to play badly. Squares are those of the unturned drawing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DesignWarning {
    #[error("{what}: {found}, where {} to {} play best", .usual.start(), .usual.end())]
    Count { what: &'static str, found: usize, usual: RangeInclusive<usize> },
    #[error("the portcullis {side} of {square} is on the rim")]
    PortcullisOnRim { square: Square, side: Direction },
    #[error("the {0} side has fewer than {FEWEST_OPENINGS} openings that can be walked through")]
    FewOpenings(Direction),
    #[error("the gear cannot be reached on foot from the rim")]
    GearOutOfReach,
    #[error("the square at {0} is walled in for good")]
    WalledIn(Square),
    #[error("the mirror at {0} needs exactly two walls, which meet in a corner")]
    MirrorOutOfCorner(Square),
    #[error("a quarter turn does not change which sides are joined on foot")]
    TurningChangesNothing,
    #[error("its twin has the same layout")]
    SameAsTwin,
}

impl Drawing {
    /// The ways in which this room, beside its `twin` if that is known, is likely to play badly.
    pub fn warnings(&self, twin: Option<&Self>) -> Vec<DesignWarning> {
        let same_as = |twin: &Self| Orientation::ALL.iter().any(|&o| twin.turned(o) == self.cells);
        let mut warnings: Vec<_> = odd_counts(self).chain(faults_of_the_rim(self)).collect();
        warnings.extend(gear_is_out_of_reach(self).then_some(DesignWarning::GearOutOfReach));
        warnings.extend(first_walled_in(self).map(DesignWarning::WalledIn));
        warnings.extend(mirrors_out_of_corners(self).map(DesignWarning::MirrorOutOfCorner));
        warnings.extend((!turning_matters(self)).then_some(DesignWarning::TurningChangesNothing));
        warnings.extend(twin.is_some_and(same_as).then_some(DesignWarning::SameAsTwin));
        warnings
    }
}

fn odd_counts(room: &Drawing) -> impl Iterator<Item = DesignWarning> {
    let (obstacles, usual_obstacles, usual_portcullises, usual_walls) = match room.game_box {
        GameBox::Base => ("pits", 1..=3, 1..=3, INNER_WALLS),
        _ => ("obstacles", OBSTACLES, 0..=3, INNER_WALLS_AMONG_TERRAIN),
    };
    let in_the_way = Square::of_room().filter(|&at| room.cell(at).terrain.is_obstacle()).count();
    let edge = |(at, side): (Square, Direction)| room.cell(at).edge(side);
    let is_wall = |edge: &Edge| Edge::WALLS.contains(edge);
    let edges = inner_edges().chain(rim()).filter_map(edge);
    let portcullises = edges.filter(|&edge| edge == Edge::Portcullis).count();
    [
        (obstacles, in_the_way, usual_obstacles),
        ("portcullises", portcullises, usual_portcullises),
        ("inner walls", inner_edges().filter_map(edge).filter(is_wall).count(), usual_walls),
        ("walls on the rim", rim().filter_map(edge).filter(is_wall).count(), RIM_WALLS),
    ]
    .into_iter()
    .filter(|(_, found, usual)| !usual.contains(found))
    .map(|(what, found, usual)| DesignWarning::Count { what, found, usual })
}

fn faults_of_the_rim(room: &Drawing) -> impl Iterator<Item = DesignWarning> {
    let portcullises = rim()
        .filter(|&(square, side)| room.cell(square).edge(side) == Some(Edge::Portcullis))
        .map(|(square, side)| DesignWarning::PortcullisOnRim { square, side });
    let closed = Direction::ALL
        .into_iter()
        .filter(|&side| Visitor::OnFoot.ways_in(room, side).count() < FEWEST_OPENINGS)
        .map(DesignWarning::FewOpenings);
    portcullises.chain(closed)
}

fn gear_is_out_of_reach(room: &Drawing) -> bool {
    let reached = Visitor::Light.reach(room, &Direction::ALL);
    !reached.into_iter().any(|at| room.cell(at).terrain == Terrain::RotationGear)
}

fn first_walled_in(room: &Drawing) -> Option<Square> {
    let reached = Visitor::Equipped.reach(room, &Direction::ALL);
    Square::of_room().find(|at| room.cell(*at).terrain.is_walkable() && !reached.contains(at))
}

fn mirrors_out_of_corners(room: &Drawing) -> impl Iterator<Item = Square> {
    Square::of_room().filter(|&at| {
        let cell = room.cell(at);
        let is_walled = |side| cell.edge(side).is_some_and(|edge| Edge::WALLS.contains(&edge));
        let in_corner =
            Direction::ALL.into_iter().all(|side| is_walled(side) != is_walled(side.opposite()));
        cell.terrain == Terrain::IceMirror && !in_corner
    })
}

fn turning_matters(room: &Drawing) -> bool {
    let mut joined = BTreeSet::new();
    for from in Direction::ALL {
        let reached = Visitor::OnFoot.reach(room, &[from]);
        let leads_to = |&to: &Direction| {
            to != from && Visitor::OnFoot.ways_in(room, to).any(|at| reached.contains(&at))
        };
        joined.extend(Direction::ALL.into_iter().filter(leads_to).map(|to| (from, to)));
    }
    let quarter = Orientation::default().turned(Rotation::Clockwise);
    joined.iter().any(|&(from, to)| !joined.contains(&(quarter.side(from), quarter.side(to))))
}

/// Someone who tries to get about in a room.
#[derive(Clone, Copy, PartialEq)]
enum Visitor {
    /// With no ability or card, whatever its strength and load.
    OnFoot,
    /// On foot too, but able to swim and to use small bridges.
    Light,
    /// Able to open portcullises and to cross obstacles.
    Equipped,
}

impl Visitor {
    /// Whether it can come onto `square` over the given side of that square.
    fn enters(self, room: &Drawing, square: Square, side: Direction) -> bool {
        let cell = room.cell(square);
        let passes = match cell.edge(side) {
            None => true,
            Some(Edge::Portcullis) => self == Self::Equipped,
            // A slope shows only in the square at its top, so this step would be uphill.
            Some(Edge::IceSlope) => false,
            Some(Edge::Wall | Edge::ArrowSlit | Edge::SecretPassage | Edge::WallSconce) => false,
        };
        let crosses = match self {
            Self::OnFoot => false,
            Self::Light => matches!(cell.terrain, Terrain::Water | Terrain::SmallBridge),
            Self::Equipped => cell.terrain.is_obstacle(),
        };
        passes && (cell.terrain.is_walkable() || crosses)
    }

    /// The squares that it can come onto from outside, over one side of the room.
    fn ways_in(self, room: &Drawing, side: Direction) -> impl Iterator<Item = Square> {
        Square::of_room()
            .filter(move |&at| !at.step(side).is_in_room() && self.enters(room, at, side))
    }

    /// The squares that it can get to when it comes in over any of `sides`.
    fn reach(self, room: &Drawing, sides: &[Direction]) -> BTreeSet<Square> {
        let mut ahead: Vec<_> = sides.iter().flat_map(|&side| self.ways_in(room, side)).collect();
        let mut reached = BTreeSet::new();
        while let Some(square) = ahead.pop() {
            if reached.insert(square) {
                ahead.extend(Direction::ALL.into_iter().filter_map(|side| {
                    let next = square.step(side);
                    (next.is_in_room() && self.enters(room, next, side.opposite())).then_some(next)
                }));
            }
        }
        reached
    }
}

fn sides_of_squares() -> impl Iterator<Item = (Square, Direction)> {
    Square::of_room().flat_map(|square| Direction::ALL.map(|side| (square, side)))
}

fn rim() -> impl Iterator<Item = (Square, Direction)> {
    sides_of_squares().filter(|&(square, side)| !square.step(side).is_in_room())
}

/// Each inner edge once, from the first of its two squares.
fn inner_edges() -> impl Iterator<Item = (Square, Direction)> {
    sides_of_squares().filter(|&(at, side)| at.step(side).is_in_room() && at < at.step(side))
}
