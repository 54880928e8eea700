//! Which of a position's actions are worth a node.

use foldhash::HashMap;
use rand::seq::SliceRandom;
use twister_rules::{Ability, Command, Handling, Move, Power, Square, Use, View};

use super::{judge::Judge, race, stage::Stage};

/// How many of the actions that have been tried elsewhere in the search are tried again.
const REPEATS: usize = 10;
/// How many aims are tried for a power that has many, at the root and further on.
const AIMS: (usize, usize) = (5, 2);

/// What each action gained where it was last tried. One character's move seldom changes what
/// another's is worth, so this is a good guess at what it gains elsewhere.
#[derive(Default)]
pub(super) struct History(HashMap<Command, f32>);

impl History {
    pub(super) fn record(&mut self, action: Command, gain: f32) {
        self.0.insert(action, gain);
    }

    /// The options to try: all that are new, all blows, and the best of the rest.
    pub(super) fn shortlist(
        &self,
        judge: &mut Judge,
        view: &View,
        mut options: Vec<Command>,
    ) -> Vec<Command> {
        let Some(board) = judge.board(view) else { return options };
        let stage = judge.stage(view, board);
        options.retain(|option| match option {
            Command::Move(order) => !is_wasteful(&stage, order),
            Command::Use(order) => order.power != Power::Prophesy,
            other => *other != Command::EndTurn {},
        });
        let aims = if self.0.is_empty() { AIMS.0 } else { AIMS.1 };
        let (mut list, mut tried) = (Vec::new(), Vec::new());
        for option in narrow_aims(judge, &stage, options, aims) {
            match self.0.get(&option).filter(|_| !depends_on_company(&option)) {
                Some(&gain) => tried.push((option, gain)),
                None => list.push(option),
            }
        }
        tried.sort_by(|one, other| other.1.total_cmp(&one.1));
        list.extend(tried.into_iter().take(REPEATS).map(|(option, _)| option));
        // Moves are many, and are the ones to leave out if the nodes run short.
        list.sort_by_key(|option| matches!(option, Command::Move(_)));
        list
    }
}

fn depends_on_company(action: &Command) -> bool {
    match action {
        Command::Attack { .. } | Command::Reveal { .. } | Command::Rotate { .. } => true,
        Command::Use(order) => order.at.is_none() && order.room.is_none(),
        _ => false,
    }
}

/// Whether a move leaves a good object behind, with nothing to take or to cross in its place.
fn is_wasteful(stage: &Stage, order: &Move) -> bool {
    let [drop] = order.exchanges[..] else { return false };
    let is_good = stage.board.tokens.iter().any(|load| {
        let piece = load.piece;
        load.id == drop.token && piece.object().is_some() && !piece.has(Ability::Cursed)
    });
    let is_plain = |&square: &Square| stage.chart.map.tile(square).is_clear();
    let start = stage.actors.iter().find(|actor| actor.figure.id == order.by);
    drop.action == Handling::Drop
        && is_good
        && stage.restlessness() == 0.0
        && order.path.iter().chain(start.map(|actor| &actor.figure.at)).all(is_plain)
        && stage.loose().all(|(at, _)| Some(&at) != order.path.last())
}

/// Keeps the likeliest few aims of each power that is aimed at squares or rooms.
fn narrow_aims(
    judge: &mut Judge,
    stage: &Stage,
    options: Vec<Command>,
    keep: usize,
) -> Vec<Command> {
    let (mut kept, mut aimed) = (Vec::new(), Vec::new());
    for option in options {
        match option {
            Command::Use(order) if order.at.is_some() || order.room.is_some() => aimed.push(order),
            other => kept.push(other),
        }
    }
    for alike in aimed.chunk_by_mut(|one, other| (one.by, one.power) == (other.by, other.power)) {
        if alike.len() > keep {
            alike.shuffle(&mut judge.rng);
            let promise = promise(stage, alike[0]);
            alike.sort_by_cached_key(|order| order.at.map(|at| (-100.0 * promise(at)) as i32));
        }
        kept.extend(alike.iter().take(keep).copied().map(Command::Use));
    }
    kept
}

/// A rough rank for the squares that a power could be aimed at.
fn promise<'a>(stage: &'a Stage, order: Use) -> Box<dyn Fn(Square) -> f32 + 'a> {
    let routes = &stage.chart.routes;
    let user = stage.actors.iter().find(|actor| actor.figure.id == order.by);
    let own_course = user.and_then(|user| race::course(stage, &user.figure));
    match (order.power, own_course) {
        (Power::Teleport | Power::ThroughTheWall, Some(course)) => {
            Box::new(move |at| -routes.distance(&course.distances, at))
        }
        (Power::Telekinesis, _) => Box::new(move |at| {
            let beside =
                stage.chart.map.adjacent(at).chain([at]).filter_map(|at| stage.actor_at(at));
            beside.filter(|actor| stage.is_ours(actor.figure.owner)).count() as f32
        }),
        // What is left mostly puts something in the way: best where the nearest enemies pass.
        _ => {
            let mut traffic: HashMap<Square, f32> = HashMap::default();
            for enemy in stage.actors.iter().filter(|actor| !stage.is_ours(actor.figure.owner)) {
                let Some(course) = race::course(stage, &enemy.figure) else { continue };
                let urgency = 1.0 / (1.0 + routes.distance(&course.distances, enemy.figure.at));
                for square in routes.way(&course.distances, enemy.figure.at) {
                    *traffic.entry(square).or_default() += urgency;
                }
            }
            Box::new(move |at| traffic.get(&at).copied().unwrap_or_default())
        }
    }
}
