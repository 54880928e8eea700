//! Positions in which a seat on each board is about to act.

use std::sync::LazyLock;

use twister_rules::{Command, Ending, Game, RoomId, Seat, Viewer};

use crate::harness::Rehearsal;

pub(super) const SCENARIO: &str = "those-who-die";
const BLOCKERS: [Seat; 2] = [Seat(1), Seat(3)];

/// A seat with a command that it is about to send.
pub(super) type Ready = (Seat, Command);
/// A position, with what is ready on the lower elevation and on the upper.
pub(super) type Position = (Rehearsal, [Ready; 2]);

pub(super) static COMBAT: LazyLock<Position> =
    LazyLock::new(|| rotation_against(|command| matches!(command, Command::Attack { .. })));
pub(super) static REVEAL: LazyLock<Position> =
    LazyLock::new(|| rotation_against(|command| matches!(command, Command::Reveal { .. })));
pub(super) static MOVE: LazyLock<Position> =
    LazyLock::new(|| rotation_against(|command| matches!(command, Command::Move(_))));

/// Both teams' Runners are one move from winning.
pub(super) static LAST_POINT: LazyLock<Position> = LazyLock::new(|| {
    let winning = |game: &Game, seat: Seat, options: &[Command]| {
        let wins = |command: &&Command| {
            let mut game = game.clone();
            game.apply(seat, command).unwrap();
            game.outcome().is_some_and(|end| end.reason == Ending::Target)
        };
        let is_close = !BLOCKERS.contains(&seat) && score(game, seat) >= 3;
        options.iter().filter(|_| is_close).find(wins).cloned()
    };
    Rehearsal::find(SCENARIO, 4, |play| {
        let lower = play.play_until(0, &BLOCKERS, winning)?;
        let upper = play.play_until(1, &BLOCKERS, winning)?;
        winning(&play.game, lower.0, std::slice::from_ref(&lower.1))?;
        Some([lower, upper])
    })
});

fn score(game: &Game, seat: Seat) -> u8 {
    game.view(Viewer::Spectator).seats[seat.index()].score
}

/// A seat below can turn a room above, where the active seat has a command of this kind and AP
/// to follow it with.
fn rotation_against(kind: fn(&Command) -> bool) -> Position {
    let above = |game: &Game| game.view(Viewer::Spectator).elevations.swap_remove(1);
    Rehearsal::find(SCENARIO, 4, |play| {
        let upper = play.play_until(1, &[], |game, _, options| {
            let board = above(game);
            let face_up = board.rooms.iter().filter(|room| room.face.is_some()).count();
            let is_ripe = face_up >= 3 && board.turn?.ap >= 2;
            options.iter().find(|command| is_ripe && kind(command)).cloned()
        })?;
        let rooms: Vec<RoomId> = above(&play.game).rooms.iter().map(|room| room.id).collect();
        let lower = play.play_until(0, &[], |_, _, options| {
            let is_remote =
                |command: &&Command| matches!(command, Command::Rotate { room, .. } if rooms.contains(room));
            options.iter().find(is_remote).cloned()
        })?;
        play.game.options(upper.0).contains(&upper.1).then_some([lower, upper])
    })
}
