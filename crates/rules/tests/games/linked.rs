//! Two elevations in one game. Their rulings are in `cases/base/linked.case`; here are the prompt
//! ids, which a case does not see.

use twister_rules::{Command, Event, Game, PromptKind, RoomId, Seat, Viewer};

use crate::{record::Act, run::check_steps, tables::setup};

/// Both boards at their first Action card.
fn started() -> Game {
    let mut game = Game::new(setup("two-storeys", "{}"), [1; 32]);
    while let Some(prompt) = game.prompts().find(|prompt| prompt.kind != PromptKind::ActionCard) {
        let command = game.default_command(prompt.seat).expect("a default");
        game.apply(prompt.seat, &command).expect("a legal default");
    }
    game
}

fn active_seats(game: &Game) -> [Seat; 2] {
    let seats: Vec<_> = game.prompts().map(|prompt| prompt.seat).collect();
    seats.try_into().expect("one prompt on each elevation")
}

fn elevation_of(game: &Game, room: RoomId) -> Option<usize> {
    let boards = game.view(Viewer::Spectator).elevations;
    boards.iter().position(|board| board.rooms.iter().any(|here| here.id == room))
}

#[test]
fn one_elevation_plays_many_turns_while_the_other_keeps_its_prompt() {
    let mut game = started();
    let [_, upstairs] = active_seats(&game);
    let waiting = game.prompt(upstairs);
    for _ in 0..10 {
        let [seat, _] = active_seats(&game);
        game.apply(seat, &game.default_command(seat).unwrap()).unwrap();
    }
    let boards = game.view(Viewer::Spectator).elevations;
    let turns: Vec<_> = boards.iter().map(|board| board.turn.unwrap().number).collect();
    assert_eq!(turns, [6, 1]);
    assert_eq!(game.prompt(upstairs), waiting);
}

#[test]
fn a_mini_line_has_dots_on_all_but_its_middle_square() {
    let game = Game::new(setup("two-storeys", "{}"), [1; 32]);
    let dots = game.options(Seat(0)).into_iter().filter_map(|option| match option {
        Command::LineUp { at, .. } => Some(at.x),
        _ => None,
    });
    assert_eq!(dots.collect::<std::collections::BTreeSet<_>>(), [0, 1, 3, 4].into());
}

#[test]
fn every_pair_has_one_room_on_each_elevation() {
    let game = started();
    let mut pairs = [Vec::new(), Vec::new()];
    for secret in game.view(Viewer::Referee).secrets {
        if let twister_rules::Secret::Room { room, drawing, .. } = secret {
            let pair = game.setup().drawing(&drawing).unwrap().pair;
            pairs[elevation_of(&game, room).unwrap()].push(pair);
        }
    }
    pairs.iter_mut().for_each(|pairs| pairs.sort_unstable());
    assert_eq!((pairs[0].len(), &pairs[0]), (2, &pairs[1]));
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
            let theirs = Some(usize::from(before.setup().elevation(was.seat)));
            let is_disturbed = has_turned && elevation_of(before, room) == theirs;
            assert_eq!(moment.after.prompt(was.seat).unwrap().id != was.id, is_disturbed);
            seen += usize::from(is_disturbed);
        }
    });
    assert!(seen > 0, "no random game turned a room of the other elevation");
}
