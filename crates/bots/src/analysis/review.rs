//! What a turn cost, and what would have been better.

use twister_rules::{Command, ElevationView, Power, Seat, Setup};

use super::{
    chances::{Model, chance_with, features, features_in},
    turns::{Action, Turn},
};
use crate::{
    board::elevation_of,
    search::{Judge, Plan, compare},
    weights::Weights,
};

/// The budget of each of a plan's two searches.
const NODES: u32 = 2000;
/// A turn is planned anew after each fight or reveal, but only this often.
const MOST_PLANS: usize = 6;
/// The least cost for which a turn is marked, and the most marks for one seat.
const WORTH_MARKING: f32 = 0.1;
const MOST_MARKS: usize = 3;

/// What the analysis makes of one [`Turn`].
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The turn's `step`.
    pub step: u32,
    /// The turn's `number`.
    pub number: u32,
    /// Whose turn it was.
    pub seat: Seat,
    /// For each seat, its team's chance to win at the start of the turn.
    pub chances: Vec<f32>,
    /// The chance that the seat's actions gave away, luck apart.
    pub cost: f32,
    /// What would have saved most of it.
    pub better: Option<BetterLine>,
}

/// Other actions than those that were played.
#[derive(Clone, Debug, PartialEq)]
pub struct BetterLine {
    /// The step at which it parts from the game.
    pub step: u32,
    /// Each action, with the board before it. They go on from a fight's likeliest result, and stop
    /// at a random draw. A room that they reveal stays face down.
    pub actions: Vec<(Command, ElevationView)>,
}

impl Turn {
    /// The same turn always gets the same review. None if no game can be sampled from its view.
    pub fn review(&self, setup: &Setup) -> Option<Review> {
        let &Self { step, number, seat, ref view, .. } = self;
        let teams = Model::FITTED.chances(&features(setup, seat, view)?);
        let chances = view.seats.iter().map(|seat| teams[usize::from(seat.team)]).collect();
        let mut review = Review { step, number, seat, chances, cost: 0.0, better: None };

        let (mut rest, mut worst) = (self.actions.as_slice(), 0.0);
        for _ in 0..MOST_PLANS {
            let Some((count, cost, better)) = judge_plan(setup, seat, rest) else { break };
            if cost > worst {
                (worst, review.better) = (cost, better);
            }
            review.cost = (review.cost + cost).min(1.0);
            rest = &rest[count..];
        }
        Some(review)
    }
}

/// Judges the first of the `actions`, up to one that told their player something new. Gives their
/// number, their cost and a better line.
fn judge_plan(
    setup: &Setup,
    seat: Seat,
    actions: &[Action],
) -> Option<(usize, f32, Option<BetterLine>)> {
    let Action { view, .. } = actions.first()?;
    let mut judge = Judge::new(setup, seat, Weights::STANDARD, 0);
    let mut game = judge.sample(view)?;
    let (count, played, best) = compare(&mut judge, game.clone(), actions, NODES)?;

    let commands = best.actions().into_iter().zip(&actions[..count]);
    let agreed = commands.take_while(|((best, _), played)| *best == played.command).count();
    if agreed == count {
        return Some((count, 0.0, None));
    }
    // A plan's worth is that at the end of the turn, so it is set against ending the turn at once.
    game.apply(seat, &Command::EndTurn {}).ok()?;
    let (teams, idle) = (features_in(&game), judge.verdict(game).stop);
    let chance = |worth: f32| chance_with(worth - idle, &teams, setup, seat);
    let better = BetterLine { step: actions[agreed].step, actions: shown(&best, agreed, seat) };
    Some((count, (chance(best.worth()) - chance(played)).max(0.0), Some(better)))
}

fn shown(plan: &Plan, agreed: usize, seat: Seat) -> Vec<(Command, ElevationView)> {
    let mut shown = Vec::new();
    for (command, before) in plan.actions().into_iter().skip(agreed) {
        let is_draw = matches!(command, Command::Use(order) if order.power == Power::Search);
        shown.extend(elevation_of(&before.view, seat).map(|board| (command, board.clone())));
        if is_draw {
            break;
        }
    }
    shown
}

/// Leaves a better line only in each seat's few costliest turns.
pub fn mark_costliest(reviews: &mut [Review]) {
    let mut by_cost: Vec<_> = reviews.iter_mut().collect();
    by_cost.sort_by(|one, other| one.seat.cmp(&other.seat).then(other.cost.total_cmp(&one.cost)));
    for of_one_seat in by_cost.chunk_by_mut(|one, other| one.seat == other.seat) {
        for (rank, review) in of_one_seat.iter_mut().enumerate() {
            review.better.take_if(|_| rank >= MOST_MARKS || review.cost < WORTH_MARKING);
        }
    }
}
