//! A seat's view and options as arrays of signed bytes, for those who train on them.

pub(crate) mod features;
mod frame;
pub(crate) mod planes;
pub(crate) mod status;

use pyo3::{prelude::*, types::PyByteArray};
use twister_rules::{
    Character, Command, ElevationView, Piece, Seat, Secret, TokenId, TokenView, View,
};

pub(crate) use self::frame::Frame;
use crate::{convert::invalid, setup::Setup};

/// The planes, the status, and a row of features for each option.
pub(crate) type Arrays<'py> = [Bound<'py, PyByteArray>; 3];

/// There is room for the `most` options, and any more are left out.
pub(crate) fn arrays<'py>(
    py: Python<'py>,
    setup: &Setup,
    seat: Seat,
    view: &View,
    options: &[Command],
    most: usize,
) -> PyResult<Arrays<'py>> {
    let board = view.elevations.get(usize::from(setup.rules.elevation(seat)));
    let board = board.ok_or_else(|| invalid("The view lacks this seat's board."))?;
    let known = Known { setup, seat, view, board };
    let array = |size, fill: &dyn Fn(&mut [u8])| {
        PyByteArray::new_with(py, size, |bytes| {
            fill(bytes);
            Ok(())
        })
    };
    Ok([
        array(setup.frame.height * setup.frame.width * planes::COUNT, &|it| {
            planes::fill(&known, it)
        })?,
        array(status::COUNT, &|it| status::fill(&known, it))?,
        array(most * features::COUNT, &|it| features::fill(&known, options, it))?,
    ])
}

/// All that an observation is made from.
struct Known<'a> {
    setup: &'a Setup,
    seat: Seat,
    view: &'a View,
    /// The one that the seat plays on.
    board: &'a ElevationView,
}

impl<'a> Known<'a> {
    fn token(&self, id: TokenId) -> Option<&'a TokenView> {
        self.board.tokens.iter().find(|token| token.id == id)
    }

    /// 1 for the seat's own colour, and on clockwise. A neutral token comes after the last seat.
    fn colour(&self, owner: Option<Seat>) -> u8 {
        let seats = self.setup.rules.seats();
        1 + owner.map_or(seats, |owner| (owner.0 % seats + seats - self.seat.0) % seats)
    }

    /// What a face-down token is, if the seat knows.
    fn secret(&self, id: TokenId) -> Option<Piece> {
        self.view.secrets.iter().find_map(|secret| match *secret {
            Secret::Token { token, piece } if token == id => Some(piece),
            _ => None,
        })
    }
}

/// From 1, with the characters first.
fn piece_number(piece: Piece) -> u8 {
    match piece {
        Piece::Character(character) => 1 + character as u8,
        Piece::Object(object) => 1 + Character::ALL.len() as u8 + object as u8,
    }
}

/// The nearest value that a signed byte holds.
fn byte(value: impl Into<i64>) -> u8 {
    (value.into().clamp(i8::MIN.into(), i8::MAX.into()) as i8).cast_unsigned()
}
