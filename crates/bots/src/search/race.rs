//! What a seat's characters are worth for where they can get to, and for what they hold.

use std::rc::Rc;

use smallvec::SmallVec;
use twister_rules::{Ability, Figure, Load, Mark, Piece, Power, Seat, Square};

use super::{
    aims::Aims,
    course::{Course, Goal},
    tempo::Tempo,
};
use crate::{
    board::{Actor, Board, Layout, prize, restlessness},
    choice::usefulness,
    weights::Weights,
};

/// The share of a wound that is made good by a healer at hand.
const CURE: f32 = 0.6;
/// The AP that it takes to get past an enemy, for each strength that the runner lacks.
const STRONG_GUARD: f32 = 0.7;
/// What being one turn from the target is worth to a seat that is not next.
const LATER_MATCH_POINT: f32 = 0.4;
/// Only one character can take the Grail. Each counts for this share of the one ahead of it, down
/// to the least share.
const FOLLOWER: f32 = 0.5;
const LAST_FOLLOWER: f32 = 0.2;
/// What it is worth to hold the Grail, even with no way out.
const BEARING: f32 = 0.3;

/// One character's prospects.
struct Run<'a> {
    actor: &'a Actor,
    course: Option<Course>,
    ap: f32,
}

/// The share of a prize that counts while it is `ap` away.
fn nearness(weights: &Weights, ap: f32) -> f32 {
    // The last move takes a whole AP, however short it is.
    weights.at_the_exit * (-weights.fall * (0.6 * ap + 0.4 * (ap - 0.01).ceil())).exp()
}

/// Gives each character of `seat` its worth, and returns the seat's.
pub(super) fn appraise(board: &Board, aims: &Aims, seat: Seat) -> f32 {
    let own = board.actors.iter().filter(|actor| actor.figure.owner == Some(seat));
    let mut runs: SmallVec<[Run; 12]> = own.map(|actor| run(board, aims, actor)).collect();
    runs.sort_by(|one, other| one.ap.total_cmp(&other.ap));

    let weights = &aims.weights;
    let (mut needed, mut quest_share, mut sum) = (board.needed(seat).max(0.0), 1.0, 0.0);
    for run in &runs {
        let figure = &run.actor.figure;
        let counted = match run.course {
            Some(Course { goal: Goal::Grail, prize, .. }) => {
                let counted = quest_share * prize;
                if !figure.wounded {
                    quest_share = (FOLLOWER * quest_share).max(LAST_FOLLOWER);
                }
                counted
            }
            Some(Course { prize, .. }) => {
                let counted = prize.min(needed) + weights.surplus * (prize - needed).max(0.0);
                if !figure.wounded {
                    needed = (needed - prize).max(0.0);
                }
                counted
            }
            None => 0.0,
        };
        let standing = counted * nearness(weights, run.ap) + presence(board, aims, run);
        let fallen = -weights.wounded * f32::from(board.sandbox.bounty(figure.id));
        let wounded = fallen + cure(board, figure) * (standing - fallen);
        let worth = if figure.wounded { wounded } else { standing };
        sum += worth;
        run.actor.worth.set((worth, wounded));
    }
    sum + errands(board, weights, &runs) + match_point(board, weights, seat, &runs)
}

/// What a standing character is worth apart from its course.
fn presence(board: &Board, aims: &Aims, run: &Run) -> f32 {
    let (weights, figure) = (&aims.weights, &run.actor.figure);
    let loads = figure.loads.iter().map(|load| load_worth(weights, figure, load.piece, run.ap));
    // A hunter's escape counts as made, so that it gains nothing by leaving, until the game is stuck.
    let escape = match aims.hunters.contains(&figure.id) {
        true => prize(&board.sandbox, figure) * (1.0 - restlessness(board.elevation)),
        false => 0.0,
    };
    weights.presence
        + weights.might * f32::from(figure.character.strength())
        + loads.sum::<f32>()
        + escape
}

fn run<'a>(board: &Board, aims: &Aims, actor: &'a Actor) -> Run<'a> {
    let (figure, Layout { maze, detours, .. }) = (&actor.figure, &*board.layout);
    let course = if aims.hunters.contains(&figure.id) { Course::of_hunter } else { Course::of };
    let Some(course) = course(board, figure) else {
        return Run { actor, course: None, ap: f32::INFINITY };
    };
    let guards = board.figures().filter(|other| {
        let is_upright = !other.wounded && !other.marks.contains(&Mark::TrapForm);
        course.scores() && is_upright && other.owner != figure.owner
    });
    let guards: SmallVec<[_; 24]> = guards.map(|it| (it.at, it.character.strength())).collect();
    let ap = detours.get((Rc::as_ptr(&course.distances), figure.at, &guards), || {
        let gait = board.gait(figure);
        maze.tolled(&gait, &course.distances, figure.at, |square| {
            let stops = |at| at == square && !gait.passes_guard(&board.map().tile(square));
            guards.iter().find(|&&(at, _)| stops(at)).map_or(0.0, |(_, strength)| {
                aims.weights.guard
                    + STRONG_GUARD * f32::from(strength.saturating_sub(figure.character.strength()))
            })
        })
    });
    let delay = f32::from(!figure.wounded && !actor.is_able());
    Run { actor, course: Some(course), ap: ap + delay }
}

/// What a load is worth beyond the points and the routes that it gives.
fn load_worth(weights: &Weights, figure: &Figure, load: Piece, ap: f32) -> f32 {
    match load {
        // One who is carried out cannot be killed for a point.
        Piece::Character(_) => -weights.wounded * (1.0 - 0.5 * nearness(weights, ap)),
        _ if load.has(Ability::Returns) => BEARING,
        Piece::Object(_) => weights.objects * usefulness(figure, load),
    }
}

/// The share of a wound that `figure` can expect to recover from.
fn cure(board: &Board, figure: &Figure) -> f32 {
    if figure.knows(Power::Regenerate) || figure.knows(Power::DrinkLife) {
        return CURE;
    }
    let healers = board.actors.iter().filter(|it| {
        let is_friend = it.figure.owner == figure.owner && it.figure.id != figure.id;
        is_friend && it.is_able() && it.figure.knows(Power::Heal)
    });
    let visits = healers.flat_map(|healer| {
        board.sandbox.adjacent(figure.at).filter_map(|beside| board.moves_to(healer, beside))
    });
    CURE * 0.75_f32.powf(visits.fold(f32::INFINITY, f32::min))
}

/// What the objects that lie about are worth, each to the character that would gain most by it.
fn errands(board: &Board, weights: &Weights, runs: &[Run]) -> f32 {
    let gain = |run: &Run, at: Square, object: Load| {
        let (actor, figure) = (run.actor, &run.actor.figure);
        let there = board.reach(actor, at);
        if there.is_infinite() || !actor.is_able() || figure.is(Ability::CarriesNothing) {
            return 0.0;
        }
        let given_up = figure.loads.first().filter(|_| !figure.has_free_hand()).copied();
        let course = run.course.as_ref().filter(|course| course.scores());
        let points = course.map_or(0.0, |course| {
            let mut laden = figure.without(given_up.map(|load| load.id));
            laden.loads.push(object);
            let prize = prize(&board.sandbox, &laden);
            let onwards = board.layout.maze.distance(&course.distances, at);
            prize * nearness(weights, (there + onwards).max(run.ap))
                - course.prize * nearness(weights, run.ap)
        });
        let worth = |load: Load| load_worth(weights, figure, load.piece, run.ap);
        points + (worth(object) - given_up.map_or(0.0, worth)) * 0.85_f32.powf(there)
    };
    let best = |&(at, object): &_| runs.iter().map(|run| gain(run, at, object)).fold(0.0, f32::max);
    weights.errand * board.loose.iter().map(best).sum::<f32>()
}

/// A bonus if the seat could lead out enough characters to reach the target in its next turn.
fn match_point(board: &Board, weights: &Weights, seat: Seat, runs: &[Run]) -> f32 {
    let tempo = Tempo::of(board, seat);
    // The most points for each number of AP.
    let mut points: SmallVec<[f32; 6]> = SmallVec::from_elem(0.0, usize::from(tempo.ap) + 1);
    for run in runs.iter().filter(|run| run.actor.is_able() && run.ap.is_finite()) {
        let Some(course) = run.course.as_ref().filter(|course| course.scores()) else { continue };
        let actor = run.actor;
        let mut ap = (run.ap - 0.21).ceil().max(1.0) as usize;
        if actor.figure.knows(Power::DrinkSpeed) {
            ap = ap.saturating_sub(3).max(1);
        } else if seat != board.seat {
            ap = ap.saturating_sub(actor.own_ap().into());
        }
        for spent in (ap..points.len()).rev() {
            points[spent] = points[spent].max(points[spent - ap] + course.prize);
        }
    }
    match (points[usize::from(tempo.ap)] >= board.needed(seat), tempo.is_next) {
        (true, true) => weights.match_point,
        (true, false) => LATER_MATCH_POINT,
        (false, _) => 0.0,
    }
}
