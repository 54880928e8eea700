//! What a seat's characters are worth for where they can get to, and for what they hold.

use std::rc::Rc;

use smallvec::SmallVec;
use twister_rules::{Ability, Piece, Power, Seat, Square};

use super::{
    routes::Distances,
    stage::{Actor, Stage},
};
use crate::board::figure::Figure;

/// The share of its points that a character at the exit is worth, and how fast that falls by AP.
const AT_THE_EXIT: f32 = 0.72;
const FALL: f32 = 0.13;
/// What points count for beyond those that the seat needs.
const SURPLUS: f32 = 0.4;
/// What a standing character is worth wherever it is: so much, and so much for each strength.
const PRESENCE: f32 = 0.05;
const MIGHT: f32 = 0.03;
/// The share of its bounty that a wounded character is as good as lost for.
const WOUNDED: f32 = 0.35;
/// The share of a wound that is made good by a healer at hand.
const CURE: f32 = 0.6;
/// The AP that it takes to get past an enemy, and for each strength that the runner lacks.
const GUARD: f32 = 2.0;
const STRONG_GUARD: f32 = 0.7;
/// The share of an object's use that counts before it is picked up.
const ERRAND: f32 = 0.6;
/// What being able to reach the target in one turn is worth, to the seat that is next and to another.
const MATCH_POINT: f32 = 1.5;
const LATER_MATCH_POINT: f32 = 0.4;
const SPEED_POTION: f32 = 0.3;
const WAND: f32 = 0.3;
/// What reaching the Grail is worth, with the way home still to go, and reaching a prey.
const QUEST: f32 = 0.5;
const HUNT: f32 = 0.5;
/// What a runner with no way out makes of hunting.
const PASTIME: f32 = 0.2;

/// Where a character is heading.
pub(super) struct Course {
    pub(super) distances: Rc<Distances>,
    prize: f32,
    /// The prize is points, and not just a step towards some.
    scores: bool,
}

/// One character's prospects.
struct Run {
    actor: usize,
    course: Option<Course>,
    ap: f32,
}

/// The share of a prize that counts while it is `ap` away.
fn nearness(ap: f32) -> f32 {
    // The last move takes a whole AP, however short it is.
    AT_THE_EXIT * (-FALL * (0.6 * ap + 0.4 * (ap - 0.01).ceil())).exp()
}

/// Gives each character of `seat` its worth, and returns the seat's.
pub(super) fn appraise(stage: &mut Stage, seat: Seat) -> f32 {
    let own =
        (0..stage.actors.len()).filter(|&index| stage.actors[index].figure.owner == Some(seat));
    let mut runs: SmallVec<[Run; 12]> = own.map(|actor| run(stage, actor)).collect();
    runs.sort_by(|one, other| one.ap.total_cmp(&other.ap));

    let (mut needed, mut sum) = (stage.needed(seat).max(0.0), 0.0);
    for run in &runs {
        let actor = &stage.actors[run.actor];
        let figure = &actor.figure;
        let prize = run.course.as_ref().map_or(0.0, |course| course.prize);
        let counted = prize.min(needed) + SURPLUS * (prize - needed).max(0.0);
        let standing = counted * nearness(run.ap)
            + PRESENCE
            + MIGHT * f32::from(figure.character.strength())
            + figure.loads.iter().map(|load| load_worth(figure, load.piece, run.ap)).sum::<f32>();
        let fallen = -WOUNDED * stage.bounty(figure);
        let wounded = fallen + cure(stage, actor) * (standing - fallen);
        let worth = if figure.wounded { wounded } else { standing };
        needed = (needed - if figure.wounded { 0.0 } else { prize }).max(0.0);
        sum += worth;
        (stage.actors[run.actor].worth, stage.actors[run.actor].worth_wounded) = (worth, wounded);
    }
    sum + errands(stage, &runs) + match_point(stage, seat, &runs)
}

fn run(stage: &Stage, index: usize) -> Run {
    let actor = &stage.actors[index];
    let (figure, gait) = (&actor.figure, stage.gait(&actor.figure));
    let toll = |square| {
        let guard =
            stage.actor_at(square).filter(|on| on.is_upright() && on.figure.owner != figure.owner);
        let guard = guard.filter(|_| !gait.passes_guard(&stage.chart.map.tile(square)));
        guard.map_or(0.0, |guard| {
            let lack =
                guard.figure.character.strength().saturating_sub(figure.character.strength());
            GUARD + STRONG_GUARD * f32::from(lack)
        })
    };
    let (course, routes) = (course(stage, figure), &stage.chart.routes);
    let ap = course.as_ref().map_or(f32::INFINITY, |course| match course.scores {
        true => {
            let guards = stage
                .actors
                .iter()
                .filter(|other| other.is_upright() && other.figure.owner != figure.owner);
            let guards = guards.map(|guard| (guard.figure.at, guard.figure.character));
            stage.chart.tolled(gait, &course.distances, figure.at, guards, toll)
        }
        false => routes.distance(&course.distances, figure.at),
    });
    let delay = f32::from(!figure.wounded && !actor.is_able());
    Run { actor: index, course, ap: ap + delay }
}

/// An exit if it scores there and can get there, or else the Grail, or else something to do.
pub(super) fn course(stage: &Stage, figure: &Figure) -> Option<Course> {
    let seat = figure.owner.filter(|_| figure.speed() > 0)?;
    let (aims, gait, has_grail) =
        (stage.aims(seat), stage.gait(figure), figure.can(Ability::Returns));
    let to = |goals: &[(Square, f32)], prize, scores| {
        let distances = stage.chart.distances(gait, goals);
        let is_open = stage.chart.routes.distance(&distances, figure.at).is_finite();
        is_open.then_some(Course { distances, prize, scores })
    };
    let exit = || {
        let lines = stage.board.lines.iter().filter(|line| has_grail || line.seat != seat);
        // The Grail scores one more at home, which is worth a longer way.
        let detour = |owner| if has_grail && owner != seat { 2.0 } else { 0.0 };
        let goals = lines.flat_map(|line| line.squares().map(move |at| (at, detour(line.seat))));
        let prize = figure.prize() + if has_grail { 3.0 } else { 0.0 };
        let scores = has_grail || (aims.runs && !figure.can(Ability::Worthless));
        scores.then(|| to(&goals.collect::<SmallVec<[_; 32]>>(), prize, true))?
    };
    let grail = || {
        let grail = stage.board.tokens.iter().find(|token| token.piece.has(Ability::Returns))?;
        let is_ours =
            stage.actor_at(grail.at).is_some_and(|on| on.figure.owner == Some(stage.seat));
        (!is_ours && !figure.can(Ability::CarriesNothing))
            .then(|| to(&[(grail.at, 0.0)], QUEST, false))?
    };
    // Only for the judging seat: another's goals would change with every move that is tried.
    let pastime = || {
        (seat == stage.seat)
            .then(|| to(&pastimes(stage), if aims.runs { PASTIME } else { HUNT }, false))?
    };
    exit().or_else(grail).or_else(pastime)
}

/// Enemies, face-down rooms, and gears that turn a twin.
fn pastimes(stage: &Stage) -> Vec<(Square, f32)> {
    let map = &stage.chart.map;
    let enemies = stage.actors.iter().filter(|actor| !stage.is_ours(actor.figure.owner));
    let mut goals: Vec<_> = enemies.map(|enemy| (enemy.figure.at, 0.0)).collect();
    for room in &map.rooms {
        let is_gear = |&at: &Square| map.tile(at).is_gear();
        match room.turns {
            None => goals.extend(room.squares().map(|at| (at, 2.0))),
            Some(_) if room.has_twin => {
                goals.extend(room.squares().filter(is_gear).map(|at| (at, 6.0)))
            }
            Some(_) => {}
        }
    }
    goals
}

/// What a load is worth beyond the points and the routes that it gives.
fn load_worth(figure: &Figure, load: Piece, ap: f32) -> f32 {
    let gives = |power| load.powers().contains(&power);
    match load {
        // One who is carried out cannot be killed for a point.
        Piece::Character(_) => -WOUNDED * (1.0 - 0.5 * nearness(ap)),
        _ if load.has(Ability::Cursed) => -0.15,
        _ if gives(Power::DrinkSpeed) => SPEED_POTION * f32::from(figure.speed().min(4)) / 4.0,
        _ if gives(Power::Fireball) && figure.can(Ability::WandBearer) => WAND,
        _ if gives(Power::Charm) && figure.can(Ability::Spellcaster) => 0.25,
        _ if gives(Power::Teleport) || load.has(Ability::Strides) => 0.2,
        _ if gives(Power::DrinkLife) || gives(Power::DrinkStrength) || gives(Power::Shoot) => 0.12,
        _ => 0.04 + 0.03 * f32::from(load.attack_bonus() + load.defence_bonus()),
    }
}

/// The share of a wound that `patient` can expect to recover from.
fn cure(stage: &Stage, patient: &Actor) -> f32 {
    let figure = &patient.figure;
    if figure.knows(Power::Regenerate) || figure.knows(Power::DrinkLife) {
        return CURE;
    }
    let friends = figure.owner.into_iter().flat_map(|seat| stage.actors_of(seat));
    let healers = friends.filter(|friend| {
        friend.is_able() && friend.figure.id != figure.id && friend.figure.knows(Power::Heal)
    });
    let visits = healers.flat_map(|healer| {
        stage.chart.map.adjacent(figure.at).filter_map(|beside| stage.moves_to(healer, beside))
    });
    CURE * 0.75_f32.powf(visits.fold(f32::INFINITY, f32::min))
}

/// What the objects that lie about are worth, each to the character that would gain most by it.
fn errands(stage: &Stage, runs: &[Run]) -> f32 {
    let gain = |run: &Run, at: Square, object: Piece| {
        let (actor, figure) = (&stage.actors[run.actor], &stage.actors[run.actor].figure);
        let there = stage.reach(actor, at);
        if there.is_infinite() || !actor.is_able() || figure.can(Ability::CarriesNothing) {
            return 0.0;
        }
        let given_up =
            figure.loads.first().filter(|_| !figure.has_free_hand()).map(|load| load.piece);
        let course = run.course.as_ref().filter(|course| course.scores);
        let points = course.map_or(0.0, |course| {
            let is_prized = |piece: Piece| f32::from(piece.has(Ability::Prized));
            let prize = course.prize + is_prized(object) - given_up.map_or(0.0, is_prized);
            let onwards = stage.chart.routes.distance(&course.distances, at);
            prize * nearness((there + onwards).max(run.ap)) - course.prize * nearness(run.ap)
        });
        let worth = |load| load_worth(figure, load, run.ap);
        points + (worth(object) - given_up.map_or(0.0, worth)) * 0.85_f32.powf(there)
    };
    let best = |(at, object)| runs.iter().map(|run| gain(run, at, object)).fold(0.0, f32::max);
    ERRAND * stage.loose().map(best).sum::<f32>()
}

/// A bonus if the seat could lead out enough characters to reach the target in its next turn.
fn match_point(stage: &Stage, seat: Seat, runs: &[Run]) -> f32 {
    let tempo = stage.tempo(seat);
    // The most points for each number of AP.
    let mut points: SmallVec<[f32; 6]> = SmallVec::from_elem(0.0, usize::from(tempo.ap) + 1);
    for run in runs.iter().filter(|run| stage.actors[run.actor].is_able() && run.ap.is_finite()) {
        let Some(course) = run.course.as_ref().filter(|course| course.scores) else { continue };
        let actor = &stage.actors[run.actor];
        let mut ap = (run.ap - 0.21).ceil().max(1.0) as usize;
        if actor.figure.knows(Power::DrinkSpeed) {
            ap = ap.saturating_sub(3).max(1);
        } else if seat != stage.seat {
            ap = ap.saturating_sub(actor.own_ap().into());
        }
        for spent in (ap..points.len()).rev() {
            points[spent] = points[spent].max(points[spent - ap] + course.prize);
        }
    }
    match (points[usize::from(tempo.ap)] >= stage.needed(seat), tempo.is_next) {
        (true, true) => MATCH_POINT,
        (true, false) => LATER_MATCH_POINT,
        (false, _) => 0.0,
    }
}
