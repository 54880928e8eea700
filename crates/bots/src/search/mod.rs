//! The bot that plans whole turns.
//!
//! It samples a game from its view, and tries commands in it. Positions are judged from its own
//! view of the sample, so a guess about a secret counts only once a command would bring it out.

mod aims;
mod combat;
mod course;
mod finish;
mod judge;
mod line;
mod matrix;
mod odds;
mod plan;
mod prophecy;
mod race;
mod reply;
mod sequel;
mod shortlist;
mod tempo;
mod threats;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{Command, Game, PromptKind, Seat, Setup, View};

pub(crate) use self::{
    aims::Aims,
    judge::Judge,
    plan::{Plan, compare},
};
use crate::{
    board::elevation_of,
    bot::Bot,
    choice::{best, best_square, next_to_put},
    greedy::Greedy,
    weights::Weights,
};

/// With fewer nodes it could not look at each option once.
pub(crate) const FEWEST_NODES: u32 = 150;
/// No plan takes this many actions, so free ones must be going round in a circle.
const MOST_ACTIONS: u8 = 24;

/// How well a bot searches.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    pub(crate) weights: Weights,
    /// The budget for planning its own turn.
    pub(crate) nodes: u32,
    /// The budget for each search of the opponent's reply, if it makes any.
    pub(crate) reply_nodes: Option<u32>,
}

impl Skill {
    pub(crate) fn new(weights: Weights, nodes: u32) -> Self {
        Self { weights, nodes, reply_nodes: None }
    }
}

pub(crate) struct Search {
    rng: ChaCha8Rng,
    skill: Skill,
}

impl Search {
    pub(crate) fn new(seed: u64, skill: Skill) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), skill }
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
        if let [only] = options {
            return Some(only.clone());
        }
        let Skill { weights, nodes, .. } = self.skill;
        if nodes < FEWEST_NODES || matches!(kind, PromptKind::LineUp | PromptKind::Hide) {
            return None;
        }
        let judge = &mut Judge::new(setup, seat, weights, self.rng.random());
        let game = judge.sample(view)?;
        judge.focus(&game, view);
        match kind {
            PromptKind::ActionCard => action_card(judge, game, options, nodes),
            PromptKind::Action
                if judge.has_won(view) || judge.turn(view)?.actions >= MOST_ACTIONS =>
            {
                Some(Command::EndTurn {})
            }
            PromptKind::Action => finish::sure_win(judge, game.clone())
                .or_else(|| prophecy::look(seat, view, options))
                .or_else(|| Some(action(judge, game, self.skill))),
            PromptKind::Orient => prophecy::lay(judge, &game, view, options),
            PromptKind::CombatCard => combat::choose_card(judge, &game, view),
            PromptKind::Put => put(judge, &game, view, options),
            _ => best(options, |option| sequel::worth(judge, &game, option)),
        }
    }
}

impl Bot for Search {
    fn choose(&mut self, setup: &Setup, seat: Seat, view: &View, options: &[Command]) -> Command {
        let chosen = self.decide(setup, seat, view, options).filter(|it| options.contains(it));
        chosen.unwrap_or_else(|| {
            Greedy::with_weights(self.rng.random(), self.skill.weights)
                .choose(setup, seat, view, options)
        })
    }
}

fn action(judge: &mut Judge, game: Game, skill: Skill) -> Command {
    let plan = plan::search(judge, game, skill.nodes);
    let guarded = skill.reply_nodes.and_then(|nodes| reply::best_action(judge, &plan, nodes));
    guarded.unwrap_or_else(|| plan.actions().swap_remove(0).0)
}

/// One search with the highest card shows what each of the others could do.
fn action_card(judge: &mut Judge, game: Game, options: &[Command], nodes: u32) -> Option<Command> {
    let highest = options.iter().filter_map(sequel::action_card).max()?;
    let (begun, _) = sequel::of(judge, &game, &Command::ActionCard { card: highest })?;
    let plan = plan::search(judge, begun, nodes / 2);
    best(options, |option| {
        let card = sequel::action_card(option)?;
        Some(plan.worth_leaving(highest - card) - judge.aims.weights.kept_ap * f32::from(card))
    })
}

fn put(judge: &mut Judge, game: &Game, view: &View, options: &[Command]) -> Option<Command> {
    let next = next_to_put(elevation_of(view, judge.seat)?, judge.seat, options)?;
    best_square(next.id, options, |at| {
        let mut placed = game.clone();
        placed.apply(judge.seat, &Command::Put { token: next.id, at }).ok()?;
        Some(judge.verdict(placed).go_on)
    })
}
