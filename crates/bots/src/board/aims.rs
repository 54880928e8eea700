//! What the scenario gives points for.

use twister_rules::{Ability, Seat, Setup, Variant};

use super::{figure::Figure, map::Tile};

/// What the Grail adds to an escape by an opponent's line, and by one's own.
const GRAIL: (f32, f32) = (2.0, 3.0);

/// The ways in which one seat scores.
#[derive(Clone, Copy)]
pub(crate) struct Aims {
    /// It scores by killing.
    pub(crate) hunts: bool,
    /// It scores by leaving, with or without the Grail.
    pub(crate) runs: bool,
}

impl Aims {
    pub(crate) fn of(setup: &Setup, seat: Seat) -> Self {
        let scenario = setup.scenario();
        let blocks = scenario.blockers.contains(&seat);
        Self {
            hunts: blocks || scenario.blockers.is_empty(),
            runs: !blocks && !scenario.rules.contains(&Variant::Grail),
        }
    }

    /// The points that `figure` scores by stepping on `tile`; none if it stays in the game.
    pub(crate) fn escape(self, figure: &Figure, tile: &Tile) -> Option<f32> {
        match (figure.can(Ability::Returns), tile.exit) {
            (true, true) => Some(figure.prize() + GRAIL.0),
            (true, false) => tile.home.then(|| figure.prize() + GRAIL.1),
            (false, true) => Some(if self.runs { figure.prize() } else { 0.0 }),
            (false, false) => None,
        }
    }
}
