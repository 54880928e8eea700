//! The bot that takes whichever option looks best now.
//!
//! It gives each character a worth, in points, for where it stands: that of the best thing that it
//! could go and do, less the AP to get there. An action is worth what it adds to that. Since only
//! gains are taken, no chain of free actions goes round in a circle.

mod field;
mod fight;
mod goals;
mod opening;
mod placing;
mod position;
mod powers;
mod team;
mod turn;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use twister_rules::{Command, Game, PromptKind, Seat, Setup, View};

use self::position::Position;
use crate::{bot::Bot, choice, weights::Weights};

/// How far a setup and a team may stray from the best, so that no two are alike.
const SETUP_NOISE: f32 = 0.3;
const TEAM_NOISE: f32 = 0.6;
/// How far a Combat card may stray from the best, so that it cannot be read.
const CARD_NOISE: f32 = 0.06;

pub(crate) struct Greedy {
    rng: ChaCha8Rng,
    /// It reads only those for picking a team and setting up.
    weights: Weights,
}

impl Greedy {
    pub(crate) fn new(seed: u64) -> Self {
        Self::with_weights(seed, Weights::STANDARD)
    }

    pub(crate) fn with_weights(seed: u64, weights: Weights) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), weights }
    }

    /// Its answer; none where it has no opinion.
    fn decide(
        &mut self,
        setup: &Setup,
        seat: Seat,
        view: &View,
        options: &[Command],
    ) -> Option<Command> {
        let kind = view.seats.get(seat.index())?.deciding?;
        let weights = self.weights;
        let merit = |option: &Command| team::merit(view, seat, &weights, option);
        if let PromptKind::PickRooms | PromptKind::PickPiece = kind {
            return self.best(options, TEAM_NOISE, |option| Some(merit(option)));
        }
        if kind == PromptKind::Handicap {
            let is_own = setup.settings().handicaps.iter().any(|h| h.seat == seat && !h.banned);
            let sign = if is_own { -1.0 } else { 1.0 };
            return choice::best(options, |option| Some(sign * merit(option)));
        }
        // A sandbox tells only of what is face up, so any guess at the rest will do.
        let sandbox = Game::sample(setup, seat, view, 0).ok()?.sandbox(seat);
        let position = &Position::new(view, seat, sandbox)?;
        let noise = match kind {
            PromptKind::Put => return placing::choose(position, options),
            PromptKind::LineUp | PromptKind::Hide => {
                let board = &position.board;
                return self.best(options, SETUP_NOISE, |it| opening::worth(board, &weights, it));
            }
            PromptKind::CombatCard => CARD_NOISE,
            _ => 0.0,
        };
        let best = self.best(options, noise, |option| turn::worth(position, option));
        best.or_else(|| self.shake_up(position, options))
    }

    /// The option that is worth most, give or take `noise`.
    fn best(
        &mut self,
        options: &[Command],
        noise: f32,
        mut worth: impl FnMut(&Command) -> Option<f32>,
    ) -> Option<Command> {
        choice::best(options, |option| Some(worth(option)? + noise * self.rng.random::<f32>()))
    }

    /// With nothing to gain in a game that is stuck, it turns a room to see what comes of it.
    fn shake_up(&mut self, position: &Position, options: &[Command]) -> Option<Command> {
        let rotations = options.iter().filter(|option| matches!(option, Command::Rotate { .. }));
        let dares = self.rng.random::<f32>() < position.restlessness;
        rotations.choose(&mut self.rng).filter(|_| dares).cloned()
    }
}

impl Bot for Greedy {
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command {
        self.decide(setup, seat, view, options).unwrap_or_else(|| {
            let nothing = options.iter().find(|option| choice::declines(option));
            nothing.or(options.first()).cloned().unwrap_or(Command::Pass {})
        })
    }
}
