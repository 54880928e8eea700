//! Lines of sight, and who may be targeted.

use super::{
    load,
    magic::is_null,
    terrain::{class, ground, is_own_illusion},
};
use crate::{
    catalog::{Ability, Class, Edge, Terrain},
    geometry::Direction,
    state::{Barrier, Border, Elevation, Spot, Token},
};

/// What a character sees.
#[derive(Default)]
pub(super) struct Sight {
    pub(super) spots: Vec<Spot>,
    /// Where a line ends on a web: the last square, and its side.
    pub(super) webs: Vec<(Spot, Direction)>,
}

/// Every square that a character sees, along rows and columns and round mirrors.
pub(super) fn in_sight(here: &Elevation, viewer: &Token) -> Vec<Spot> {
    look(here, viewer, false).spots
}

/// Whether a character sees a spot or, `by_magic`, reaches it along a line with no null square.
pub(super) fn sees(here: &Elevation, viewer: &Token, spot: Spot, by_magic: bool) -> bool {
    let Some(eye) = viewer.spot() else { return false };
    let (from, to) = (here.board.square(eye), here.board.square(spot));
    let mut sight = Sight::default();
    // Only a mirror shows it along any other line than the straight one, so that goes first.
    let straight = Direction::ALL.into_iter().min_by_key(|&side| from.step(side).steps_to(to));
    let others = Direction::ALL.into_iter().filter(|&side| Some(side) != straight);
    straight.into_iter().chain(others).any(|heading| {
        sight.follow(here, viewer, heading, by_magic);
        sight.spots.contains(&spot)
    })
}

pub(super) fn look(here: &Elevation, viewer: &Token, by_magic: bool) -> Sight {
    let mut sight = Sight::default();
    Direction::ALL.into_iter().for_each(|heading| sight.follow(here, viewer, heading, by_magic));
    sight
}

impl Sight {
    /// Adds what lies along one line.
    fn follow(&mut self, here: &Elevation, viewer: &Token, mut heading: Direction, by_magic: bool) {
        let Some(eye) = viewer.spot() else { return };
        let mut at = eye;
        // Mirrors turn a line one to one, so one that repeats itself comes back to the eye first.
        while let Ok(border) = here.board.border(at, heading) {
            match obstruction(border, at == eye) {
                Some(Barrier::Web) => self.webs.push((at, heading)),
                None if border.to != eye
                    && !is_hidden(here, border.to)
                    && !(by_magic && is_null(here, border.to)) =>
                {
                    at = border.to;
                    if !self.spots.contains(&at) {
                        self.spots.push(at);
                    }
                    heading = reflected(here, at, heading);
                    if !blocks_sight(here, viewer, eye, at) {
                        continue;
                    }
                }
                _ => {}
            }
            break;
        }
    }
}

/// Whether nothing on the spot can be seen or targeted.
pub(super) fn is_hidden(here: &Elevation, spot: Spot) -> bool {
    let ground = ground(here, spot);
    ground.mist || ground.class == Class::Darkness
}

/// Whether a character on a spot may be fired at, shot, pushed or enchanted by `viewer`, sight
/// apart. An elf in a tree, even a wounded one, is invisible to all but its own kind.
pub(super) fn can_target(here: &Elevation, viewer: &Token, target: &Token, spot: Spot) -> bool {
    let is_concealed = target.is(Ability::Elf) && class(here, spot) == Class::Tree;
    let sees_elves = || viewer.can(Ability::Elf) || load::holds(here, viewer, Ability::ElfSight);
    !is_hidden(here, spot) && (!is_concealed || sees_elves())
}

/// The first thing on a border that stops a line. An arrow-slit serves only whoever stands at it.
fn obstruction(border: Border, is_beside_eye: bool) -> Option<Barrier> {
    border.barriers().find(|barrier| match barrier {
        Barrier::Wall | Barrier::Portcullis | Barrier::SecretPassage | Barrier::Web => true,
        Barrier::ArrowSlit => !is_beside_eye,
        Barrier::Downhill | Barrier::Uphill => false,
    })
}

/// A mirror stands between two walls that meet, and goes when either is broken. A line that
/// comes in by one open side leaves by the other.
fn reflected(here: &Elevation, spot: Spot, heading: Direction) -> Direction {
    if here.board.cell(spot).terrain != Terrain::IceMirror {
        return heading;
    }
    let is_wall = |edge: Option<Edge>| edge.is_some_and(|edge| Edge::WALLS.contains(&edge));
    let mut walls =
        Direction::ALL.into_iter().filter(|&side| is_wall(here.board.printed_edge(spot, side)));
    let stands = walls.clone().count() == 2
        && walls.clone().all(|side| is_wall(here.board.edge(spot, side)));
    let is_struck = stands && walls.clone().any(|side| side == heading);
    let other = walls.find(|&side| side != heading && side != heading.opposite());
    other.filter(|_| is_struck).map_or(heading, Direction::opposite)
}

/// Whether a line of sight that reaches the spot goes no further. From a tree, it passes over
/// all but blocks.
fn blocks_sight(here: &Elevation, viewer: &Token, eye: Spot, spot: Spot) -> bool {
    let ground = ground(here, spot);
    let is_tall = match ground.class {
        Class::Block => return !is_own_illusion(here, viewer, spot),
        Class::Solid | Class::Tree | Class::Darkness => true,
        Class::Ground => matches!(ground.terrain, Terrain::Stairs | Terrain::Vines),
        Class::Floor
        | Class::Hole
        | Class::Pit
        | Class::Rift
        | Class::Water
        | Class::Waterfall
        | Class::Lava
        | Class::SmallBridge
        | Class::FallingRocks => false,
    };
    (is_tall || here.character_at(spot).is_some()) && class(here, eye) != Class::Tree
}
