//! What a table tells lists, and when it stores that.

use twister_protocol::{NewTable, TimeControl};
use twister_rules::{Command, Edge, PromptKind, Seat, Viewer};

use super::fixture::{Fixture, SECOND};
use crate::{
    store::Change,
    table::{OrganiserCommand, state::picture::picture},
};

fn turns_of(seconds: u32) -> NewTable {
    NewTable::default().with_clock(TimeControl::turns_of(seconds))
}

/// Plays on, revealing a room where it can.
fn explore(f: &mut Fixture) {
    let (seat, prompt, _) = f.asked();
    let options = f.seen_by(seat).prompt.unwrap().options;
    match options.iter().find(|option| matches!(option, Command::Reveal { .. })) {
        Some(reveal) => drop(f.table.act(seat, prompt, reveal).unwrap()),
        None => f.play_default(),
    }
}

#[tokio::test]
async fn only_a_slow_game_stores_a_summary_with_its_steps_and_a_live_one_not_even_when_asked() {
    let untimed = NewTable::default().with_clock(TimeControl::OFF);
    let cases = [(turns_of(600), 0, 0), (untimed, 0, 1), (turns_of(3600), 40, 1)];
    for (terms, with_steps, when_asked) in cases {
        let mut f = Fixture::start(terms).await;
        f.table.take_unsaved().unwrap();
        let stored = |f: &mut Fixture| {
            let changes = f.table.take_unsaved().unwrap();
            changes.iter().filter(|change| matches!(change, Change::Summary(_))).count()
        };
        let play = |_| {
            explore(&mut f);
            stored(&mut f)
        };
        assert_eq!((0..40).map(play).sum::<usize>(), with_steps);
        f.table.summarise();
        assert_eq!(stored(&mut f), when_asked);
    }
}

#[tokio::test]
async fn twin_games_have_the_same_picture() {
    let mut f = Fixture::start(NewTable::default()).await;
    for step in 0..60 {
        let game = &f.table.running().unwrap().game;
        assert_eq!(picture(game), picture(&game.twin(Viewer::Spectator, [step; 32])));
        explore(&mut f);
    }
    let rooms = &f.table.summarise().picture[0].rooms;
    assert!(rooms.iter().any(|it| it.walls.is_some()) && rooms.iter().any(|it| it.walls.is_none()));
}

#[tokio::test]
async fn a_picture_has_the_walls_of_a_room_as_it_lies() {
    let mut f = Fixture::start(NewTable::default()).await;
    (0..60).for_each(|_| explore(&mut f));
    let game = &f.table.running().unwrap().game;
    let (view, mut turned) = (game.view(Viewer::Spectator), 0);
    for (room, shown) in view.elevations[0].rooms.iter().zip(&picture(game)[0].rooms) {
        let Some(face) = &room.face else { continue };
        let drawn = game.setup().drawing(&face.drawing).unwrap().cells;
        let mut walls = drawn.map(|row| row.map(|it| it.edges.map(|it| it == Some(Edge::Wall))));
        for _ in 0..u8::from(face.orientation) {
            walls = std::array::from_fn(|y| std::array::from_fn(|x| walls[4 - x][y]));
            walls.as_flattened_mut().iter_mut().for_each(|sides| sides.rotate_right(1));
            turned += 1;
        }
        let digit = |sides: &[bool; 4]| sides.iter().rfold(0, |sum, &it| 2 * sum + u8::from(it));
        let expected = walls.as_flattened().iter().map(|sides| format!("{:x}", digit(sides)));
        assert_eq!(shown.walls, Some(expected.collect()));
    }
    assert!(turned > 0);
}

#[tokio::test]
async fn a_tournaments_table_waits_for_those_who_have_not_come_and_for_nobody_in_a_pause() {
    let mut f = Fixture::paired(turns_of(120)).await;
    let turns = |f: &mut Fixture| {
        Vec::from_iter(f.table.summarise().turns.iter().map(|turn| (turn.account, turn.deadline)))
    };
    f.table.arrive(Seat(0)).unwrap();
    assert_eq!(turns(&mut f), [(f.players[1].id, Some(60 * SECOND))]);
    f.table.arrive(Seat(1)).unwrap();
    let active = f.play_until(PromptKind::ActionCard);
    assert_eq!(turns(&mut f), [(f.players[active.index()].id, Some(120 * SECOND))]);
    f.table.apply_command(&OrganiserCommand::Pause).unwrap();
    assert_eq!(turns(&mut f), []);
}
