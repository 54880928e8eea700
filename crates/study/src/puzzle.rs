//! "Score this many points this turn."

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{Command, Game, GameBox, Seat, TokenId, Viewer, Walkthrough};

use crate::{
    attempt::{Attempt, Verdict},
    exercise::{Exercise, Goal, LEARNER, score},
    solver::Solver,
};

/// The commands that may be tried to prove one puzzle.
pub(crate) const PROOF_BUDGET: u32 = 5_000;
/// `greedy` picks its cards with some noise, so it gets several tries.
const GREEDY_TRIES: u64 = 3;

/// A turn from a game, in which the learner can be sure to score.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The position and the solution.
    pub exercise: Exercise,
    /// The box that its game was dealt from.
    pub game_box: GameBox,
    /// The points to gain.
    pub points: u8,
}

impl Puzzle {
    pub(crate) fn new(case: Walkthrough, game_box: GameBox) -> Self {
        let goal = score(&case.end);
        let points = goal.saturating_sub(score(&case.start));
        let id = format!("puzzle-{}", case.name);
        Self { exercise: Exercise { id, goal: Goal::Score(goal), case }, game_box, points }
    }

    /// From 1, easy, to 3, hard: by how many actions, characters and ideas its solution takes.
    pub fn grade(&self) -> u8 {
        let actors = Vec::from_iter(self.exercise.solution().filter_map(actor));
        match actors.len() + BTreeSet::from_iter(&actors).len() + self.ideas().len() {
            ..=6 => 1,
            7..=8 => 2,
            _ => 3,
        }
    }

    /// What its solution takes besides plain moves, such as `jump` or a power's id.
    pub fn ideas(&self) -> BTreeSet<String> {
        let idea = |command: &Command| match command {
            Command::Move(order) if order.with.is_some() => Some("ride".into()),
            Command::Move(order) if !order.exchanges.is_empty() => Some("carry".into()),
            Command::Rotate { .. } => Some("rotate".into()),
            Command::Jump { .. } => Some("jump".into()),
            Command::Attack { .. } => Some("attack".into()),
            Command::Use(order) => Some(order.power.to_string()),
            _ => None,
        };
        self.exercise.solution().filter_map(idea).collect()
    }

    /// Whether its solution's actions score whatever the opponent answers, and without luck.
    pub fn is_sure(&self) -> bool {
        let (start, plan) = (self.exercise.start(), self.exercise.solution().cloned());
        Solver::new(start, score(start) + self.points, PROOF_BUDGET)
            .wins(start, &Vec::from_iter(plan))
    }

    /// Whether the bot `greedy` fails at it.
    pub fn is_missed_by_greedy(&self) -> bool {
        (0..GREEDY_TRIES).all(|seed| {
            let (mut attempt, mut seeds) =
                (Attempt::new(&self.exercise), ChaCha8Rng::seed_from_u64(seed));
            while let Some(command) = ask("greedy", attempt.game(), LEARNER, seeds.random())
                && attempt.play(&command).is_ok()
            {}
            attempt.verdict() != Verdict::Solved
        })
    }
}

/// What the built-in bot `name` would answer, if `seat` is being asked.
pub(crate) fn ask(name: &str, game: &Game, seat: Seat, seed: u64) -> Option<Command> {
    game.prompt(seat)?;
    let (view, options) = (game.view(Viewer::Seat(seat)), game.options(seat));
    Some(twister_bots::named(name, seed)?.choose(game.setup(), seat, &view, &options))
}

/// The character that acts.
pub(crate) const fn actor(command: &Command) -> Option<TokenId> {
    match *command {
        Command::Rotate { by, .. } | Command::Jump { by, .. } | Command::Attack { by, .. } => {
            Some(by)
        }
        Command::Move(ref order) => Some(order.by),
        Command::Use(order) => Some(order.by),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KILL: &str = "blue: warrior attacks thief\n cards +0 v +0";

    /// A Warrior, of strength 3, stands beside a wounded Thief.
    fn puzzle(lines: &str, solution: &str) -> Puzzle {
        let text =
            format!("case: x\n blue warrior 0,0\n yellow thief 1,0 wounded\n{lines}\n{solution}");
        Puzzle::new(Walkthrough::read_all(&text).unwrap().remove(0), GameBox::Base)
    }

    #[test]
    fn a_kill_is_sure_only_if_it_beats_every_card() {
        let with = |cards| puzzle(&format!("ap 1\n combat-cards blue {cards}"), KILL).is_sure();
        assert!(with("+0 +4"));
        assert!(!with("+0 +3"), "the +6 ties");
    }

    #[test]
    fn a_line_through_a_face_down_room_is_not_sure() {
        let rooms = "room A\n room B 0,5 face-down\n line yellow 0,10\n blue cleric 0,4";
        let reveal = "blue: cleric reveals B\n blue: cleric moves 0,5 0,6 0,7 0,8";
        let run = format!("{reveal}\n blue: cleric moves 0,9 0,10");
        let puzzle = puzzle(&format!("{rooms}\n combat-cards blue +0\n ap 3"), &run);
        assert_eq!((puzzle.points, puzzle.is_sure()), (1, false));
    }

    #[test]
    fn the_opponent_keeps_its_best_card_for_the_combat_that_matters() {
        let hands = "combat-cards blue +0 +2\n combat-cards yellow +0 +6";
        let puzzle = puzzle(&format!("blue goblin 0,4\n yellow cleric 1,4\n ap 2\n {hands}"), KILL);
        let mut attempt = Attempt::new(&puzzle.exercise);
        // The +6 would wound the Goblin, and leave the Thief to die.
        attempt.play(&Command::Attack { by: TokenId(2), target: TokenId(3) }).unwrap();
        attempt.play(&Command::CombatCard { card: 2 }).unwrap();
        assert_eq!(attempt.game().position().elevations[0].players[1].combat_cards[..], [0, 6]);
    }
}
