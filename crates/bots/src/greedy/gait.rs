//! What a character can cross, and at what price. All that the bot knows of terrain is here.

use twister_rules::{Ability, Edge, Power, Terrain};

use super::{figure::Figure, map::Tile, maze::Passage};

/// The price of spending a Jump card, in AP.
pub(super) const JUMP_CARD: f32 = 1.0;
/// An action on the way takes 1 AP, and stopping for it wastes part of a move.
const STOP: f32 = 1.2;
/// How many steps it takes, on average, to get one square further through an unknown room.
const WINDING: f32 = 1.7;
/// The AP that it takes to get an enemy out of the way, before its strength is counted.
const FIGHT: f32 = 3.0;

/// How a character gets about.
#[derive(Clone, Copy)]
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

    /// The AP that it takes to go `from` one tile `to` another, if it can be done.
    pub(super) fn cost(&self, passage: Passage, from: &Tile, to: &Tile) -> Option<f32> {
        match passage {
            Passage::Clear => Some(self.step),
            Passage::Turn { with_arrow } => (with_arrow || self.turns_either_way).then_some(STOP),
            Passage::Step(edge) => {
                let border = edge.map_or(Some(0.0), |edge| self.border(edge, from, to))?;
                let reveal = f32::from(to.is_hidden() && from.room != to.room);
                Some(border + self.ground(from, to)? + self.guard(to) + reveal)
            }
        }
    }

    /// Whether it may end a move on `tile`, and live.
    pub(super) fn stands_on(&self, tile: &Tile) -> bool {
        match tile.terrain {
            Some(Terrain::PitTrap) if self.crosses_pits => true,
            Some(terrain) => terrain.is_walkable() || tile.roped,
            None => false,
        }
    }

    fn border(&self, edge: Edge, from: &Tile, to: &Tile) -> Option<f32> {
        let passes = match edge {
            Edge::Portcullis => self.opens_portcullises,
            Edge::Wall => self.passes_walls && self.stands_on(to) && to.guard.is_none(),
            _ => false,
        };
        (passes && self.stands_on(from)).then_some(STOP)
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
        if self.has_rope { Some(self.step) } else { self.can_jump.then_some(STOP + JUMP_CARD) }
    }

    fn guard(&self, to: &Tile) -> f32 {
        match to.guard {
            Some(_) if self.flies => 0.0,
            Some(strength) => FIGHT + 2.0 * f32::from((strength + 1).saturating_sub(self.strength)),
            None => 0.0,
        }
    }
}
