//! The Prophet's look at a face-down room. It is free, so it is taken before any plan is made.

use twister_rules::{Command, Orientation, Power, Secret, View};

use super::{judge::Judge, race, stage::Stage};
use crate::choice::best;

/// A look at the room that the seat's characters will come to first, of those that it has not seen.
pub(super) fn look(judge: &mut Judge, view: &View, options: &[Command]) -> Option<Command> {
    let board = judge.board(view)?;
    let is_seen =
        |id| view.secrets.iter().any(|it| matches!(*it, Secret::Room { room, .. } if room == id));
    best(options, |option| {
        let Command::Use(order) = option else { return None };
        let id = order.room.filter(|&id| order.power == Power::Prophesy && !is_seen(id))?;
        let room = judge.chart(board).map.room(id)?;
        let friends = board.tokens.iter().filter(|token| token.owner == Some(judge.seat));
        let steps = friends.flat_map(|friend| {
            room.squares().map(|at| at.x.abs_diff(friend.at.x) + at.y.abs_diff(friend.at.y))
        });
        Some(-f32::from(steps.min()?))
    })
}

/// Lays the room as suits the seat's routes best, and the others' worst.
pub(super) fn lay(judge: &mut Judge, view: &View, options: &[Command]) -> Option<Command> {
    let board = judge.board(view)?;
    best(options, |option| {
        let Command::Use(order) = option else { return None };
        let drawing = view.secrets.iter().find_map(|secret| match secret {
            Secret::Room { room, drawing, .. } if Some(*room) == order.room => Some(drawing),
            _ => None,
        });
        let mut map = judge.chart(board).map.clone();
        let orientation = Orientation::from(order.number?.unsigned_abs());
        map.show(map.room(order.room?)?, judge.setup.drawing(drawing?)?, orientation);
        let mut stage = judge.stage_on(view, board, map);
        let worth =
            |stage: &mut Stage, seat| stage.weight(Some(seat)) * race::appraise(stage, seat);
        Some(stage.seats().map(|seat| worth(&mut stage, seat)).sum())
    })
}
