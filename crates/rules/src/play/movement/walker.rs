//! What one character can cross, for those who plan routes.

use std::collections::VecDeque;

use smallvec::smallvec;

use super::{
    crossing::needs_flight,
    flight::{Flight, flight},
    jump::{can_be_jumped, needs_card},
    step::{can_stop, step_across, survives},
};
use crate::{
    catalog::{Ability, Power},
    event::Mode,
    geometry::{Direction, Square},
    play::{footing::survives_on, load::Loads, powers::walls, sandbox::Figure, scoring::is_exit},
    state::{Barrier, Border, Elevation, Halt, Mover, Spot},
};

/// A character about to set out from firm ground.
#[derive(Clone, Debug)]
pub struct Walker {
    here: Elevation,
    figure: Figure,
    mover: Mover,
}

/// What a square is to a [`Walker`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Crossing {
    /// How it steps onto the square and lives, if it can.
    pub mode: Option<Mode>,
    /// Whether that step ends its move, as a swim or a climb does.
    pub ends_move: bool,
    /// Whether it may stay there, without a Rope of its own.
    pub may_stay: bool,
    /// Whether a jump clears the square.
    pub may_jump: bool,
}

/// How a [`Walker`] gets past a barrier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Way {
    /// In an ordinary move.
    Open,
    /// In a move, if it can fly over the square beyond.
    Flown,
    /// With an action.
    Power(Power),
}

impl Walker {
    pub(in crate::play) fn new(here: Elevation, figure: Figure, loads: Loads) -> Self {
        let start = here.board.lines.first().map_or(figure.at, |line| line.at);
        let mover = Mover::new(figure.token(), Spot::outside(start), loads, here.turn.seat);
        Self { here, figure, mover }
    }

    /// The steps that 1 AP buys.
    pub fn speed(&self) -> u8 {
        self.mover.speed(&self.here)
    }

    /// The Jump cards that a jump takes; none if it cannot jump.
    pub fn jump_cards(&self) -> Option<u8> {
        let cards = u8::from(needs_card(&self.mover.token));
        (self.here[self.figure.owner?].jumps >= cards).then_some(cards)
    }

    /// What a square is to it.
    pub fn crossing(&self, at: Square) -> Crossing {
        let Self { here, mover, .. } = self;
        let Ok(to) = here.board.spot(at) else { return Crossing::default() };
        let may_stay = survives_on(here, &mover.token, to)
            && can_stop(here, &Mover { at: to, ..mover.clone() }).is_ok();
        let step = step_across(here, mover, Border::open(to)).ok();
        let step =
            step.filter(|step| step.halt == Halt::No || (step.halt == Halt::Ends && may_stay));
        Crossing {
            mode: step.map(|step| step.mode),
            ends_move: step.is_some_and(|step| step.halt == Halt::Ends),
            may_stay,
            may_jump: can_be_jumped(here, &mover.token, to),
        }
    }

    /// The squares on which it could stop, each with the steps that it takes to get there by moves
    /// alone. The nearest come first.
    pub fn distances(&self) -> Vec<(Square, u32)> {
        let (here, mut found) = (&self.here, vec![(self.figure.at, 0)]);
        let start = here.board.spot(self.figure.at).ok().filter(|_| self.speed() > 0);
        let mut seen = Vec::from_iter(start);
        let mut queue =
            VecDeque::from_iter(start.map(|at| (Mover { at, ..self.mover.clone() }, 0)));
        while let Some((mover, steps)) = queue.pop_front() {
            for side in Direction::ALL {
                let border = here.board.border(mover.at, side).ok();
                let border = border.filter(|border| !seen.contains(&border.to));
                let step = border.and_then(|border| step_across(here, &mover, border).ok());
                let Some(step) = step.filter(|it| matches!(it.halt, Halt::No | Halt::Ends)) else {
                    continue;
                };
                seen.push(step.to);
                let next = Mover { at: step.to, trail: smallvec![mover.at], ..mover.clone() };
                let may_stop = survives(here, &next) && can_stop(here, &next).is_ok();
                if may_stop {
                    found.push((here.board.square(step.to), steps + 1));
                }
                if (may_stop || step.halt == Halt::No) && !is_exit(here, &next.token, step.to) {
                    // Where it may stop it may begin a new move, which a swim must be.
                    queue.push_back((Mover { steps: u8::from(!may_stop), ..next }, steps + 1));
                }
            }
        }
        found
    }

    /// Whether it passes over or through whatever is on a square, an enemy included.
    pub fn passes_over(&self, at: Square) -> bool {
        let flies = |to| flight(&self.here, &self.mover, to) == Flight::Holds;
        self.figure.is(Ability::Incorporeal) || self.here.board.spot(at).is_ok_and(flies)
    }

    /// How it gets past a barrier, if it can.
    pub fn way(&self, barrier: Barrier) -> Option<Way> {
        let powers: &[Power] = match needs_flight(&self.here, &self.mover, [barrier]) {
            _ if self.figure.is(Ability::Incorporeal) => return Some(Way::Open),
            Ok(flown) => return Some(if flown { Way::Flown } else { Way::Open }),
            Err(_) if barrier.is_wall() => &[Power::ThroughTheWall, Power::BreakWall],
            Err(_) if barrier == Barrier::Portcullis => {
                &[Power::OpenPortcullis, Power::BreakPortcullis]
            }
            Err(_) => &[],
        };
        let is_left =
            |power| power != Power::BreakWall || walls::may_break(&self.here, self.figure.id);
        powers
            .iter()
            .copied()
            .find(|&power| self.figure.knows(power) && is_left(power))
            .map(Way::Power)
    }
}
