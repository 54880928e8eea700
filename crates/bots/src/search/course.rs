//! Where a character is heading, and what for.

use std::rc::Rc;

use smallvec::SmallVec;
use twister_rules::{Ability, Figure, Seat, Square, Terrain};

use crate::board::{Board, Distances};

/// The AP of a detour that one more point is worth.
const DETOUR: f32 = 2.0;
/// What reaching the Grail is worth, with the way home still to go.
const QUEST: f32 = 1.4;
/// What reaching a prey is worth to a hunter, to a runner with no way out, and to one with no way
/// to the Grail. The last two must be better off once a way opens.
const HUNT: f32 = 0.5;
const PASTIME: f32 = 0.2;
const PASTIME_ON_A_QUEST: f32 = 0.08;

pub(super) struct Course {
    pub(super) distances: Rc<Distances>,
    pub(super) goal: Goal,
    /// What getting there is worth. At an exit it is the points scored.
    pub(super) prize: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Exit,
    Grail,
    Prey,
}

impl Course {
    /// An exit if it scores there and can get there, or else the Grail, or else something to do.
    pub(super) fn of(board: &Board, figure: &Figure) -> Option<Self> {
        let seat = figure.owner.filter(|_| figure.character.speed() > 0)?;
        let exits = SmallVec::<[_; 4]>::from_iter(board.sandbox.exits(figure));
        let best = exits.iter().map(|&(_, points)| points).max().unwrap_or_default();
        let (course, instead) = if best > 0 {
            let squares = exits.iter().flat_map(|&(line, points)| {
                line.squares().map(move |at| (at, DETOUR * f32::from(best - points)))
            });
            let squares: SmallVec<[_; 32]> = squares.collect();
            (Self::to(board, figure, &squares, Goal::Exit, best.into()), PASTIME)
        } else if let Some(squares) = grail(board, seat) {
            let quest = || Self::to(board, figure, &squares, Goal::Grail, QUEST);
            ((!figure.is(Ability::CarriesNothing)).then(quest).flatten(), PASTIME_ON_A_QUEST)
        } else {
            (None, HUNT)
        };
        course.or_else(|| Self::to_prey(board, figure, instead))
    }

    /// The course of one that stays to fight, though it could score by leaving.
    pub(super) fn of_hunter(board: &Board, figure: &Figure) -> Option<Self> {
        Self::to_prey(board, figure, HUNT)
    }

    pub(super) fn scores(&self) -> bool {
        self.goal == Goal::Exit
    }

    /// To enemies, face-down rooms, and gears that turn a twin.
    fn to_prey(board: &Board, figure: &Figure, prize: f32) -> Option<Self> {
        // The prey of an opponent on this board would change with every move that is tried.
        if figure.owner != Some(board.seat) && board.seats().any(|seat| seat == board.seat) {
            return None;
        }
        let prey = board.figures().filter(|other| other.owner != figure.owner);
        let landmarks = board.map().landmarks();
        let rooms = landmarks.map(|(at, room)| (at, if room.face.is_none() { 2.0 } else { 6.0 }));
        let squares = Vec::from_iter(prey.map(|enemy| (enemy.at, 0.0)).chain(rooms));
        Self::to(board, figure, &squares, Goal::Prey, prize)
    }

    /// To the nearest of `squares`, each with the AP still to spend there; none if there is no way.
    fn to(
        board: &Board,
        figure: &Figure,
        squares: &[(Square, f32)],
        goal: Goal,
        prize: f32,
    ) -> Option<Self> {
        let distances = board.layout.distances(&board.gait(figure), squares);
        let is_open = board.layout.maze.distance(&distances, figure.at).is_finite();
        is_open.then_some(Self { distances, goal, prize })
    }
}

/// Where `seat` goes for the Grail, if there is one. While it is carried, the others wait for it at
/// the hole: if they had no goal then, a bearer would gain more by keeping it than by scoring.
fn grail(board: &Board, seat: Seat) -> Option<SmallVec<[(Square, f32); 2]>> {
    let grail = board.elevation.tokens.iter().find(|token| token.piece.has(Ability::Returns))?;
    let hole = board.elevation.changed.iter().find(|it| it.terrain == Terrain::GrailSquare);
    let bearer = board.actor_at(grail.at).map(|it| &it.figure).filter(|it| !it.wounded);
    let squares = match bearer {
        None => [Some(grail.at), None],
        Some(bearer) => {
            let gives_chase = seat == board.seat && bearer.owner != Some(seat);
            [hole.map(|hole| hole.at), gives_chase.then_some(bearer.at)]
        }
    };
    Some(squares.into_iter().flatten().map(|at| (at, 0.0)).collect())
}
