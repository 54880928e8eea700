//! What a character can cross, and at what price. All that the bot knows of terrain is here.

use twister_rules::{Ability, Direction, Edge, Power, Rotation, Terrain};

use super::{figure::Figure, map::Tile};

/// The price of spending a Jump card, in AP.
pub(super) const JUMP_CARD: f32 = 1.0;
/// How many steps it takes, on average, to get one square further through an unknown room.
const WINDING: f32 = 1.7;
/// The AP that it takes to get an enemy out of the way, before its strength is counted.
const FIGHT: f32 = 3.0;

/// How a character gets about. Two characters with one gait take the same routes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Gait {
    /// The AP that a step takes.
    step: f32,
    strength: u8,
    flies: bool,
    crosses_pits: bool,
    has_rope: bool,
    can_jump: bool,
    opens_portcullises: bool,
    passes_walls: bool,
    turns_either_way: bool,
}

impl Gait {
    /// Anyone of middling speed and no special skill.
    pub(super) const WALK: Self = Self {
        step: 0.25,
        strength: 2,
        flies: false,
        crosses_pits: false,
        has_rope: false,
        can_jump: true,
        opens_portcullises: false,
        passes_walls: false,
        turns_either_way: false,
    };

    /// The gait of `figure`, whose seat holds `jumps` Jump cards.
    pub(super) fn of(figure: &Figure, jumps: u8) -> Self {
        Self {
            step: 1.0 / f32::from(figure.character.speed()),
            strength: figure.character.strength(),
            flies: figure.can(Ability::MagicFlight),
            crosses_pits: figure.can(Ability::PitStander),
            has_rope: figure.can(Ability::Rope),
            can_jump: jumps > 0,
            opens_portcullises: figure.knows(Power::OpenPortcullis)
                || figure.knows(Power::BreakPortcullis),
            passes_walls: figure.knows(Power::ThroughTheWall),
            turns_either_way: figure.can(Ability::TurnsEitherWay),
        }
    }

    /// The AP that it takes to leave `from` by `side` and enter `to`, if it can be done.
    pub(super) fn cost(&self, from: &Tile, side: Direction, to: &Tile) -> Option<f32> {
        let reveal = f32::from(to.is_hidden() && from.room != to.room);
        Some(self.border(from, side, to)? + self.ground(from, to)? + self.guard(to) + reveal)
    }

    /// The ways that it can turn a room whose arrow points `arrow`.
    pub(super) fn turns(&self, arrow: Rotation) -> impl Iterator<Item = Rotation> {
        Rotation::ALL.into_iter().filter(move |&way| way == arrow || self.turns_either_way)
    }

    /// Whether it may end a move on `tile`, and live.
    pub(super) fn stands_on(&self, tile: &Tile) -> bool {
        match tile.terrain {
            Some(Terrain::PitTrap) if self.crosses_pits => true,
            Some(terrain) => terrain.is_walkable() || tile.roped,
            None => false,
        }
    }

    fn border(&self, from: &Tile, side: Direction, to: &Tile) -> Option<f32> {
        let can_land = self.stands_on(from) && self.stands_on(to) && to.guard.is_none();
        match from.edge(side).or(to.edge(side.opposite())) {
            None => Some(0.0),
            Some(Edge::Portcullis) => self.opens_portcullises.then_some(1.3),
            Some(Edge::Wall) => (self.passes_walls && can_land).then_some(1.1),
            Some(_) => None,
        }
    }

    fn ground(&self, from: &Tile, to: &Tile) -> Option<f32> {
        let Some(terrain) = to.terrain else {
            return to.is_hidden().then_some(self.step * WINDING);
        };
        if self.stands_on(to) || (self.flies && terrain.is_obstacle()) {
            return Some(self.step);
        }
        // Neither a Rope nor a jump clears two obstacles in a row.
        if !terrain.is_obstacle() || !self.stands_on(from) {
            return None;
        }
        if self.has_rope { Some(self.step) } else { self.can_jump.then_some(1.2 + JUMP_CARD) }
    }

    fn guard(&self, to: &Tile) -> f32 {
        match to.guard {
            Some(_) if self.flies => 0.0,
            Some(strength) => FIGHT + 2.0 * f32::from((strength + 1).saturating_sub(self.strength)),
            None => 0.0,
        }
    }
}
