//! Which of a position's actions are worth a node.

use foldhash::HashMap;
use rand::seq::SliceRandom;
use twister_rules::{Ability, Command, Handling, Move, Power, Square, Use};

use super::{
    course::Course,
    judge::{Judge, Verdict},
};
use crate::board::{Board, restlessness};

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
    pub(super) fn shortlist(&self, judge: &mut Judge, position: &Verdict) -> Vec<Command> {
        let mut options = position.game.options(judge.seat);
        let Some(board) = judge.board(&position.game, &position.view) else { return options };
        options.retain(|option| match option {
            Command::Move(order) => !is_wasteful(&board, order),
            Command::Use(order) => order.power != Power::Prophesy,
            other => *other != Command::EndTurn {},
        });
        let aims = if self.0.is_empty() { AIMS.0 } else { AIMS.1 };
        let (mut list, mut tried) = (Vec::new(), Vec::new());
        for option in narrow_aims(judge, &board, options, aims) {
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
fn is_wasteful(board: &Board, order: &Move) -> bool {
    let [drop] = order.exchanges[..] else { return false };
    let is_good = board.elevation.tokens.iter().any(|load| {
        let piece = load.piece;
        load.id == drop.token && piece.object().is_some() && !piece.has(Ability::Cursed)
    });
    let is_plain = |&square: &Square| board.map().tile(square).is_clear();
    let start = board.actor(order.by);
    drop.action == Handling::Drop
        && is_good
        && restlessness(board.elevation) == 0.0
        && order.path.iter().chain(start.map(|actor| &actor.figure.at)).all(is_plain)
        && board.loose.iter().all(|(at, _)| Some(at) != order.path.last())
}

/// Keeps the likeliest few aims of each power that is aimed at squares or rooms.
fn narrow_aims(
    judge: &mut Judge,
    board: &Board,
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
            let promise = promise(board, alike[0]);
            alike.sort_by_cached_key(|order| order.at.map(|at| (-100.0 * promise(at)) as i32));
        }
        kept.extend(alike.iter().take(keep).copied().map(Command::Use));
    }
    kept
}

/// A rough rank for the squares that a power could be aimed at.
fn promise<'a>(board: &'a Board, order: Use) -> Box<dyn Fn(Square) -> f32 + 'a> {
    let maze = &board.layout.maze;
    let own_course = board.actor(order.by).and_then(|user| Course::of(board, &user.figure));
    match (order.power, own_course) {
        (Power::Teleport | Power::ThroughTheWall, Some(course)) => {
            Box::new(move |at| -maze.distance(&course.distances, at))
        }
        (Power::Telekinesis, _) => Box::new(move |at| {
            let beside = board.sandbox.adjacent(at).chain([at]);
            beside.filter(|&at| board.friends().any(|friend| friend.at == at)).count() as f32
        }),
        // What is left mostly puts something in the way: best where the nearest enemies pass.
        _ => {
            let mut traffic: HashMap<Square, f32> = HashMap::default();
            for enemy in board.enemies() {
                let Some(course) = Course::of(board, enemy) else { continue };
                let urgency = 1.0 / (1.0 + maze.distance(&course.distances, enemy.at));
                for square in maze.way(&course.distances, enemy.at) {
                    *traffic.entry(square).or_default() += urgency;
                }
            }
            Box::new(move |at| traffic.get(&at).copied().unwrap_or_default())
        }
    }
}
