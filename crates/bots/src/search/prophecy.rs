//! The Prophet's look at a face-down room. It is free, so it is taken before any plan is made.

use twister_rules::{Command, Game, Orientation, Power, Seat, Secret, View};

use super::{judge::Judge, race};
use crate::{
    board::{Board, Layout, Map, elevation_of},
    choice::best,
};

/// A look at the room that the seat's characters will come to first, of those that it has not seen.
pub(super) fn look(seat: Seat, view: &View, options: &[Command]) -> Option<Command> {
    let elevation = elevation_of(view, seat)?;
    let is_seen =
        |id| view.secrets.iter().any(|it| matches!(*it, Secret::Room { room, .. } if room == id));
    best(options, |option| {
        let Command::Use(order) = option else { return None };
        let id = order.room.filter(|&id| order.power == Power::Prophesy && !is_seen(id))?;
        let room = elevation.rooms.iter().find(|room| room.id == id)?;
        let friends = elevation.tokens.iter().filter(|token| token.owner == Some(seat));
        let steps = friends.flat_map(|friend| room.squares().map(|at| at.steps_to(friend.at)));
        Some(-f32::from(steps.min()?))
    })
}

/// Lays the room as suits the seat's routes best, and the others' worst.
pub(super) fn lay(judge: &Judge, game: &Game, view: &View, options: &[Command]) -> Option<Command> {
    let (seat, aims) = (judge.seat, &judge.aims);
    let elevation = elevation_of(view, seat)?;
    best(options, |option| {
        let Command::Use(order) = option else { return None };
        let mut sandbox = game.sandbox(seat);
        sandbox.lay_room(order.room?, Orientation::from(order.number?.unsigned_abs()));
        let layout = Layout::new(Map::new(&sandbox, elevation));
        let board = Board::new(sandbox, seat, view, elevation, layout);
        Some(board.seats().map(|it| aims.weight(Some(it)) * race::appraise(&board, aims, it)).sum())
    })
}
