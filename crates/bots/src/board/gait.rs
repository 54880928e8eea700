//! What a character can cross, and at what price. Terrain and edges that are not named here are
//! taken to stop everyone, unless the rules call them walkable or an obstacle.

use std::hash::Hash;

use twister_rules::{Ability, Edge, Power, Terrain};

use super::{figure::Figure, map::Tile, maze::Passage};

/// The price of spending a Jump card, in AP.
const JUMP_CARD: f32 = 1.0;
/// The price of using up one of the walls that a character may break.
const WALL_BREAK: f32 = 1.0;
/// An action on the way takes 1 AP, and stopping for it wastes part of a move.
const STOP: f32 = 1.2;
/// How many steps it takes, on average, to get one square further through an unknown room.
const WINDING: f32 = 1.7;
/// The AP that it takes to get an enemy out of the way, before its strength is counted.
const FIGHT: f32 = 3.0;
/// The greatest strength that a small bridge or a tree bears.
const LIGHT: u8 = 3;

/// How far a character can trust a square without a Rope of its own, a jump or flight.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Stands,
    /// It may stay there, but entering takes a whole move.
    Swims,
    /// It may cross, but not stop.
    Passes,
    None,
}

/// How a character gets about.
#[derive(Clone, Copy)]
pub(crate) struct Gait<'a> {
    figure: &'a Figure,
    /// The AP that a step takes.
    step: f32,
    /// It holds something that cannot be taken into water or lava.
    laden: bool,
    /// What a jump costs beyond its AP, if it can jump.
    pub(crate) jump: Option<f32>,
    /// What it takes to open a portcullis, if it can.
    portcullis: Option<f32>,
    /// What it takes to break a wall, if it can.
    wall: Option<f32>,
    passes_walls: bool,
    passes_all: bool,
}

impl<'a> Gait<'a> {
    /// The gait of `figure`, whose seat holds `jumps` Jump cards.
    pub(crate) fn of(figure: &'a Figure, jumps: u8) -> Self {
        let card = (jumps > 0).then_some(JUMP_CARD);
        let opens = figure.knows(Power::OpenPortcullis) || figure.knows(Power::BreakPortcullis);
        Self {
            figure,
            step: 1.0 / f32::from(figure.speed()),
            laden: !figure.loads.is_empty(),
            jump: if figure.can(Ability::Acrobatic) { Some(0.0) } else { card },
            portcullis: opens.then_some(STOP),
            wall: figure.knows(Power::BreakWall).then_some(STOP + WALL_BREAK),
            passes_walls: figure.knows(Power::ThroughTheWall),
            passes_all: figure.can(Ability::Incorporeal),
        }
    }

    /// Two characters with the same key cross everything at the same price.
    pub(crate) fn key(&self) -> impl Hash + use<> {
        let aids = [Ability::Rope, Ability::Shield, Ability::ElfSight].map(|aid| self.can(aid));
        let ways = [self.jump, self.portcullis, self.wall].map(|price| price.is_some());
        (self.figure.character, self.figure.speed(), self.laden, aids, ways)
    }

    /// The same gait with empty hands.
    pub(crate) fn unladen(self) -> Self {
        Self { laden: false, ..self }
    }

    /// Whether an enemy on `tile` does not stop it.
    pub(crate) fn passes_guard(&self, tile: &Tile) -> bool {
        self.passes_all || self.flies_over(tile)
    }

    /// The same gait with something in hand.
    pub(crate) fn laden(self) -> Self {
        Self { laden: true, ..self }
    }

    /// The AP that it takes to go `from` one tile `to` another, if it can be done.
    pub(crate) fn cost(&self, passage: Passage, from: &Tile, to: &Tile) -> Option<f32> {
        match passage {
            Passage::Clear => Some(self.step),
            Passage::Turn { with_arrow } => {
                (with_arrow || self.can(Ability::TurnsEitherWay)).then_some(STOP)
            }
            Passage::Step(_) if self.passes_all && !to.is_hidden() && !self.is_barred_from(to) => {
                Some(self.step)
            }
            Passage::Step(edges) => {
                let border = self.border(edges, from, to)?;
                let reveal = f32::from(to.is_hidden() && from.room != to.room);
                Some(border + self.ground(from, to)? + self.guard(to) + reveal)
            }
        }
    }

    /// Whether it may end a move on `tile`, and live.
    pub(crate) fn stands_on(&self, tile: &Tile) -> bool {
        matches!(self.footing(tile), Footing::Stands | Footing::Swims)
    }

    fn can(&self, ability: Ability) -> bool {
        self.figure.can(ability)
    }

    fn footing(&self, tile: &Tile) -> Footing {
        let Some(terrain) = tile.terrain else { return Footing::None };
        match terrain {
            Terrain::SacredTomb if self.can(Ability::Undead) => Footing::None,
            _ if terrain.is_walkable() || tile.roped => Footing::Stands,
            Terrain::Darkness if self.can(Ability::AtHomeInDark) || self.passes_all => {
                Footing::Stands
            }
            Terrain::Tree if self.figure.character.strength() <= LIGHT => Footing::Swims,
            Terrain::PitTrap if self.can(Ability::PitStander) => Footing::Stands,
            Terrain::PitTrap if self.can(Ability::PitRunner) => Footing::Passes,
            Terrain::SmallBridge if self.figure.character.strength() <= LIGHT => Footing::Stands,
            Terrain::FallingRocks if self.can(Ability::Shield) => Footing::Passes,
            Terrain::GrailSquare => Footing::Passes,
            _ if self.laden => Footing::None,
            Terrain::Water | Terrain::Waterfall if self.can(Ability::Aquatic) => Footing::Stands,
            Terrain::Water if !self.can(Ability::DiesInWater) => Footing::Swims,
            Terrain::Lava | Terrain::Forge if self.can(Ability::AtHomeInLava) => Footing::Stands,
            _ => Footing::None,
        }
    }

    fn is_barred_from(&self, tile: &Tile) -> bool {
        self.can(Ability::Undead)
            && matches!(tile.terrain, Some(Terrain::SacredTomb | Terrain::Sarcophagus))
    }

    fn flies_over(&self, tile: &Tile) -> bool {
        let has_flight = self.can(Ability::Flight) || self.can(Ability::MagicFlight);
        has_flight
            && !tile.grounds
            && !matches!(tile.terrain, Some(Terrain::Column | Terrain::Library | Terrain::Darkness))
            && !self.is_barred_from(tile)
    }

    fn border(&self, edges: [Option<Edge>; 2], from: &Tile, to: &Tile) -> Option<f32> {
        // A slope shows on the square at its top, so the far half leads up it.
        let climbs = || self.can(Ability::ClimbsSlopes) || self.flies_over(to);
        let knows_passages = || self.can(Ability::Elf) || self.can(Ability::ElfSight);
        let is_open = |edge, downhill: bool| match edge {
            Edge::IceSlope => downhill || climbs(),
            Edge::SecretPassage => knows_passages(),
            _ => false,
        };
        let [near, far] = edges;
        let edges =
            [near.filter(|&edge| !is_open(edge, true)), far.filter(|&edge| !is_open(edge, false))];
        let is_solid = |edge| {
            matches!(edge, Edge::Wall | Edge::ArrowSlit | Edge::SecretPassage | Edge::WallSconce)
        };
        let price = |edge| match edge {
            None => Some(0.0),
            Some(Edge::Portcullis) => self.portcullis,
            Some(edge) if is_solid(edge) => self.wall,
            Some(_) => None,
        };
        let is_wall = |edge: &Option<Edge>| edge.is_none_or(is_solid);
        let ap = match edges {
            [None, None] => return Some(0.0),
            _ if self.passes_walls && edges.iter().all(is_wall) => {
                (self.stands_on(to) && to.guard.is_none()).then_some(STOP)?
            }
            [near, far] => price(near)? + price(far)?,
        };
        self.stands_on(from).then_some(ap)
    }

    fn ground(&self, from: &Tile, to: &Tile) -> Option<f32> {
        let Some(terrain) = to.terrain else {
            return to.is_hidden().then_some(self.step * WINDING);
        };
        // Neither a Rope nor a jump clears two obstacles in a row.
        let can_clear = terrain.is_obstacle() && self.stands_on(from);
        let can_tie = || can_clear && self.can(Ability::Rope) && terrain != Terrain::FallingRocks;
        match self.footing(to) {
            Footing::Stands | Footing::Passes => Some(self.step),
            _ if can_tie() || self.flies_over(to) => Some(self.step),
            Footing::Swims => Some(STOP + self.step),
            Footing::None => self.jump.filter(|_| can_clear).map(|card| STOP + card),
        }
    }

    fn guard(&self, to: &Tile) -> f32 {
        let Some(strength) = to.guard.filter(|_| !self.flies_over(to)) else { return 0.0 };
        let shortfall = (strength + 1).saturating_sub(self.figure.character.strength());
        FIGHT + 2.0 * f32::from(shortfall)
    }
}
