//! Tunes the weights by self-play, all at once.
//!
//! In each duel one side has every weight a step above or below its value, at random, and the other
//! side has the opposite. So every game tells a little about every weight, and each weight moves
//! towards the side that won. This is simultaneous perturbation stochastic approximation (SPSA).

use std::env;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_bots::{Weights, with_weights};
use twister_rules::{Game, Library, Settings, Setup, Viewer};

/// The smallest budget with which a bot searches, for the most games.
const NODES: u32 = 150;
/// How many steps a weight moves for each point by which a game is won.
const RATE: f32 = 0.008;
/// What a win counts for, beyond the lead in points.
const WIN: f32 = 1.5;

/// A weight, and the step by which it is varied.
type Dial = (fn(&mut Weights) -> &mut f32, f32);

const DIALS: [Dial; 30] = [
    (|it| &mut it.at_the_exit, 0.12),
    (|it| &mut it.fall, 0.04),
    (|it| &mut it.surplus, 0.2),
    (|it| &mut it.presence, 0.08),
    (|it| &mut it.might, 0.025),
    (|it| &mut it.wounded, 0.2),
    (|it| &mut it.guard, 0.9),
    (|it| &mut it.objects, 0.5),
    (|it| &mut it.errand, 0.25),
    (|it| &mut it.match_point, 0.7),
    (|it| &mut it.rivalry, 0.3),
    (|it| &mut it.jump_card, 0.05),
    (|it| &mut it.combat_cards, 0.5),
    (|it| &mut it.kept_ap, 0.06),
    (|it| &mut it.next_threat, 0.25),
    (|it| &mut it.later_threat, 0.17),
    (|it| &mut it.distant_threat, 0.15),
    (|it| &mut it.opportunity, 0.25),
    (|it| &mut it.disclosure, 0.25),
    (|it| &mut it.discovery, 0.12),
    (|it| &mut it.placement, 0.05),
    (|it| &mut it.early_reveal, 0.02),
    (|it| &mut it.line_strength, 0.3),
    (|it| &mut it.line_speed, 0.3),
    (|it| &mut it.line_agility, 0.5),
    (|it| &mut it.line_prize, 0.8),
    (|it| &mut it.character_depth, 1.5),
    (|it| &mut it.prize_depth, 1.2),
    (|it| &mut it.object_depth, 2.5),
    (|it| &mut it.character_haste, 0.9),
];

/// Takes the first seed and the number of games, and goes on from the weights in use.
fn main() {
    let mut numbers = env::args().filter_map(|argument| argument.parse::<u64>().ok());
    let (first, games) = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(1000));
    let duel = Library::builtin().setup("duel", Settings::default()).expect("a built-in scenario");
    let mut weights = Weights::TUNED;
    for played in 1..=games {
        let rng = &mut ChaCha8Rng::seed_from_u64(first + played);
        let signs = DIALS.map(|_| if rng.random() { 1.0 } else { -1.0 });
        let lead = lead(&duel, [1.0, -1.0].map(|steps| moved(weights, &signs, steps)), rng);
        weights = moved(weights, &signs, RATE * lead);
        if played % 50 == 0 || played == games {
            println!("After {played} games: {weights:.3?}");
        }
    }
}

fn moved(mut weights: Weights, signs: &[f32], steps: f32) -> Weights {
    for ((weight, step), sign) in DIALS.iter().zip(signs) {
        *weight(&mut weights) += sign * steps * step;
    }
    weights
}

/// Plays a duel, and says by how much the first side won.
fn lead(duel: &Setup, sides: [Weights; 2], rng: &mut ChaCha8Rng) -> f32 {
    let mut game = Game::new(duel.clone(), rng.random());
    while let Some(seat) = game.prompts().next().map(|prompt| prompt.seat) {
        let mut bot = with_weights(sides[seat.index()], rng.random(), NODES);
        let command = bot.choose(duel, seat, &game.view(Viewer::Seat(seat)), &game.options(seat));
        game.apply(seat, &command).expect("an option is accepted");
    }
    let scores = &game.outcome().expect("nobody is asked").scores;
    f32::from(scores[0]) - f32::from(scores[1]) + WIN * f32::from(scores[0].cmp(&scores[1]) as i8)
}
