//! Two elevations in one game. Their rulings are in `cases/base/linked.case`; here are the prompt
//! ids, which a case does not see.

use twister_rules::{Command, Event, Game, PromptKind, Seat, Viewer};

use crate::{
    player::{game_at, time_out},
    record::Act,
    referee::elevation_of,
    run::check_steps,
    tables::setup,
};

fn started() -> Game {
    game_at(PromptKind::ActionCard, setup("two-storeys", "{}"), 1)
}

fn active_seats(game: &Game) -> [Seat; 2] {
    let seats: Vec<_> = game.prompts().map(|prompt| prompt.seat).collect();
    seats.try_into().expect("one prompt on each elevation")
}

#[test]
fn one_elevation_plays_many_turns_while_the_other_keeps_its_prompt() {
    let mut game = started();
    let [_, upstairs] = active_seats(&game);
    let waiting = game.prompt(upstairs);
    for _ in 0..10 {
        let [seat, _] = active_seats(&game);
        time_out(&mut game, seat);
    }
    let boards = game.view(Viewer::Spectator).elevations;
    let turns: Vec<_> = boards.iter().map(|board| board.turn.unwrap().number).collect();
    assert_eq!(turns, [6, 1]);
    assert_eq!(game.prompt(upstairs), waiting);
}

#[test]
fn an_undo_restores_one_elevation_and_leaves_the_other_its_progress_and_prompt() {
    let mut game = started();
    let [downstairs, upstairs] = active_seats(&game);
    let earlier = game.clone();
    game.apply(downstairs, &Command::ActionCard { card: 2 }).unwrap();
    game.apply(upstairs, &Command::ActionCard { card: 2 }).unwrap();
    let later = game.clone();
    game.undo(downstairs, &earlier).unwrap();

    let board = |game: &Game, index: usize| game.view(Viewer::Referee).elevations[index].clone();
    assert_eq!(board(&game, 0), board(&earlier, 0));
    assert_eq!(board(&game, 1), board(&later, 1));
    assert_eq!(game.prompt(upstairs), later.prompt(upstairs));
    assert_ne!(game.prompt(downstairs), earlier.prompt(downstairs));
}

#[test]
fn a_rotation_from_the_other_elevation_makes_the_action_prompt_there_stale() {
    let mut seen = 0;
    check_steps(1, |moment, _| {
        let (before, step) = (moment.before, moment.step);
        let Act::Command(Command::Rotate { room, .. }) = step.act else { return };
        let has_turned = step.events.iter().any(|event| matches!(event, Event::Rotated { .. }));
        let others =
            before.prompts().filter(|p| p.seat != step.seat && p.kind == PromptKind::Action);
        for was in others.filter(|_| moment.after.outcome().is_none()) {
            let theirs = usize::from(before.setup().elevation(was.seat));
            let is_disturbed = has_turned && elevation_of(before, room) == theirs;
            assert_eq!(moment.after.prompt(was.seat).unwrap().id != was.id, is_disturbed);
            seen += usize::from(is_disturbed);
        }
    });
    assert!(seen > 0, "no random game turned a room of the other elevation");
}
