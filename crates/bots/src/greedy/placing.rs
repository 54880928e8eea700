//! Where the tokens of a revealed room go: friends near their goals, enemies far from theirs.

use twister_rules::{Character, Command, Piece, Setup, ShownToken, Square, TokenId, View};

use super::{field::Field, fight, goals, position::Position};
use crate::{
    board::{figure::Figure, gait::Gait},
    choice::{next_to_put, square_for},
};

/// Picks the token to place next, and gives the worth of each option that places it.
pub(super) fn judge<'a>(
    setup: &Setup,
    view: &'a View,
    position: &'a Position,
    options: &[Command],
) -> Option<impl Fn(&Command) -> Option<f32> + use<'a>> {
    let token = next_to_put(position.board, position.seat, options)?;
    let worth = worth(setup, view, position, token)?;
    Some(move |option: &Command| square_for(token.id, option).map(&worth))
}

fn worth<'a>(
    setup: &Setup,
    view: &'a View,
    position: &'a Position,
    token: ShownToken,
) -> Option<Box<dyn Fn(Square) -> f32 + 'a>> {
    let maze = position.maze();
    let Piece::Character(character) = token.piece else {
        let (friends, enemies) = (reach(position, true), reach(position, false));
        return Some(Box::new(move |at| friends.at(maze, at) - enemies.at(maze, at)));
    };
    let placed = move |at| Figure::new(token.id, character, token.owner, at);
    let anywhere = placed(Square::new(0, 0));
    if token.owner == Some(position.seat) {
        let field = goals::prospects(position, &anywhere);
        return Some(Box::new(move |at| field.at(maze, at)));
    }
    let theirs = Position::new(setup, view, token.owner.unwrap_or(position.seat))?;
    let field = goals::prospects(&theirs, &anywhere);
    Some(Box::new(move |at| ambush(position, &placed(at)) - field.at(theirs.maze(), at)))
}

/// What it is worth to attack `enemy` at once, with a friend that stands beside it.
fn ambush(position: &Position, enemy: &Figure) -> f32 {
    (position.friends())
        .filter(|friend| !friend.wounded && position.map.are_adjacent(friend.at, enemy.at))
        .filter_map(|friend| fight::attack_worth(position, friend, enemy))
        .fold(0.0, f32::max)
}

/// How near each square is to the standing friends, or to the standing enemies.
fn reach(position: &Position, friendly: bool) -> Field {
    let starts: Vec<_> = (position.figures.iter())
        .filter(|figure| !figure.wounded && position.is_friend(figure) == friendly)
        .flat_map(|figure| position.map.adjacent(figure.at))
        .map(|square| (square, 1.0))
        .collect();
    let anyone = Figure::new(TokenId(0), Character::Cleric, None, Square::new(0, 0));
    Field::new(position.maze(), Gait::of(&anyone, 1), &starts)
}
