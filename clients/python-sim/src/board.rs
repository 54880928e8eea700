//! Questions about one elevation, which the rules' sandbox answers.

use pyo3::prelude::*;
use twister_rules::{
    Barrier, Blow, Figure, Game, Line, RoomView, Sandbox, Seat, Square, TokenId, Viewer,
};

use crate::convert::{Json, invalid, to_json};

type Pair = (i8, i8);
/// The terrain, whether it is plain, and the barrier on each side.
type Footing = (&'static str, bool, Vec<Option<&'static str>>);
/// The id, piece, owner, square, wound, speed, strength and loads.
type Character = (u16, &'static str, Option<u8>, Pair, bool, u8, u8, Vec<String>);

#[pyclass(frozen, module = "twister_sim._engine")]
pub(crate) struct Board {
    sandbox: Sandbox,
    game: Game,
    seat: Seat,
}

#[pymethods]
impl Board {
    fn squares(&self) -> Vec<Pair> {
        let view = self.game.view(Viewer::Spectator);
        let board = &view.elevations[usize::from(self.game.setup().elevation(self.seat))];
        let mut squares: Vec<_> = board.rooms.iter().flat_map(RoomView::squares).collect();
        squares.extend(board.changed.iter().map(|square| square.at));
        // A case file lays the lines that it does not name far away.
        let is_near = |at: Square| squares.iter().any(|&other| other.steps_to(at) == 1);
        let lines: Vec<_> = board.lines.iter().filter(|line| line.squares().any(is_near)).collect();
        squares.extend(lines.into_iter().flat_map(Line::squares));
        squares.sort_unstable();
        squares.dedup();
        squares.into_iter().filter(|&at| self.sandbox.footing(at).is_some()).map(pair).collect()
    }

    fn tile(&self, at: [i64; 2]) -> Option<Footing> {
        let footing = self.sandbox.footing(square(at)?)?;
        let barriers = footing.barriers.map(|barrier| barrier.map(name)).to_vec();
        Some((footing.terrain.into(), footing.is_plain, barriers))
    }

    fn characters(&self) -> Vec<Character> {
        let describe = |Figure { id, character, owner, at, wounded, loads, .. }| {
            let loads = loads.iter().map(|load| load.piece.to_string()).collect();
            let (speed, strength) = (character.speed(), character.strength());
            let owner = owner.map(|seat| seat.0);
            (id.0, character.into(), owner, pair(at), wounded, speed, strength, loads)
        };
        self.sandbox.figures().map(describe).collect()
    }

    fn adjacent(&self, at: [i64; 2]) -> Vec<Pair> {
        square(at).into_iter().flat_map(|at| self.sandbox.adjacent(at)).map(pair).collect()
    }

    fn sight(&self, token: i64) -> PyResult<Vec<Pair>> {
        Ok(self.sandbox.in_sight(self.figure(token, None)?.id).map(pair).collect())
    }

    fn distances(&self, token: i64, start: Option<[i64; 2]>) -> PyResult<Vec<(Pair, u32)>> {
        let steps = self.sandbox.walker(&self.figure(token, start)?).distances();
        Ok(steps.into_iter().map(|(at, steps)| (pair(at), steps)).collect())
    }

    fn exits(&self, token: i64) -> PyResult<Vec<(Pair, u8)>> {
        let lines = self.sandbox.exits(&self.figure(token, None)?);
        Ok(lines
            .flat_map(|(line, points)| line.squares().map(move |at| (pair(at), points)))
            .collect())
    }

    fn fight(&self, attacker: i64, target: i64, at: Option<[i64; 2]>) -> PyResult<Option<Json>> {
        let (attacker, target) = (self.figure(attacker, at)?, self.figure(target, None)?);
        let is_taken =
            self.sandbox.figures().any(|it| it.at == attacker.at && it.id != attacker.id);
        let seat = attacker.owner.unwrap_or(self.seat);
        match self.sandbox.attack(seat, &attacker, target.id, None) {
            Some(Blow::Combat(matchup)) if !attacker.wounded && (at.is_none() || !is_taken) => {
                to_json(&matchup.combat).map(Some)
            }
            _ => Ok(None),
        }
    }
}

impl Board {
    pub(crate) fn new(game: &Game, seat: Seat) -> Self {
        Self { sandbox: game.sandbox(seat), game: game.clone(), seat }
    }

    /// A character where it stands, or as if it stood `at`.
    fn figure(&self, token: i64, at: Option<[i64; 2]>) -> PyResult<Figure> {
        let id = u16::try_from(token).ok().map(TokenId);
        let figure = self.sandbox.figures().find(|it| Some(it.id) == id).ok_or_else(|| {
            invalid(format!("Token {token} is not one of this board's characters."))
        })?;
        let Some(at) = at else { return Ok(figure) };
        let face_up = square(at).filter(|&at| self.sandbox.footing(at).is_some());
        let face_up = face_up.ok_or_else(|| invalid(format!("{at:?} is not a face-up square.")))?;
        Ok(figure.moved(face_up))
    }
}

fn square([x, y]: [i64; 2]) -> Option<Square> {
    Some(Square::new(x.try_into().ok()?, y.try_into().ok()?))
}

const fn pair(square: Square) -> Pair {
    (square.x, square.y)
}

const fn name(barrier: Barrier) -> &'static str {
    match barrier {
        Barrier::Portcullis => "portcullis",
        Barrier::ArrowSlit => "arrow-slit",
        Barrier::SecretPassage => "secret-passage",
        Barrier::Downhill => "downhill",
        Barrier::Uphill => "uphill",
        Barrier::Web => "web",
        _ => "wall",
    }
}
