//! Positions: from scenes, to and from case text, and altered.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IteratorRandom};
use serde_json::{Value, json};
use twister_rules::{
    Command, Event, Game, Position, PositionError, PromptKind, SampleError, Scene, Seat, Setup,
    Square, TokenId, Viewer,
    position::{Pending, Place},
    run_cases,
};

use crate::{
    forgery::mutate,
    player::{choose, game_at},
    record::Act,
    run::check_steps,
    tables::{LIBRARY, setup},
};

/// The boards of a position, less what has no bearing on play.
fn boards(position: &Position) -> Value {
    let mut boards = position.clone().restarted([0; 32]).elevations;
    for here in &mut boards {
        here.marks.sort();
        here.looks.retain(|look| !here.board.rooms[look.room].face_up);
        here.looks.sort_by_key(|look| look.room);
    }
    json!(boards)
}

/// The same, less what no scene shows.
fn as_in_a_scene(position: &Position, setup: &Setup) -> Value {
    let mut position = position.clone();
    let rooms = position.elevations.iter().flat_map(|here| &here.board.rooms);
    let is_dealt_twice =
        BTreeSet::from_iter(rooms.clone().map(|it| it.drawing)).len() < rooms.count();
    for here in &mut position.elevations {
        here.tokens.retain(|token| token.place != Place::Rooted(None));
        for token in here.tokens.iter_mut().filter(|it| matches!(it.place, Place::Gone(_))) {
            token.wounded = false;
        }
        here.board.rooms.iter_mut().filter(|_| is_dealt_twice).for_each(|room| room.twin = None);
        // The other elevation may be anywhere in its turn.
        if setup.scenario().layouts(setup.seats()).count() > 1 && here.turn.card.is_some() {
            here.turn.extra_minutes = 0;
            here.pending.retain(|pending| !matches!(pending, Pending::Move(_)));
        }
    }
    boards(&position)
}

fn assert_same_options(one: &Game, other: &Game) {
    for seat in Seat::all(one.setup().seats()) {
        assert_eq!(one.options(seat), other.options(seat));
    }
}

#[test]
fn a_stored_scene_gives_a_game_that_looks_the_same_and_the_true_position_as_a_turn_begins() {
    let mut scenarios = BTreeSet::new();
    check_steps(1, |moment, rng| {
        let (real, setup) = (moment.after, moment.after.setup());
        let begins_turn = moment.step.events.iter().any(|it| matches!(it, Event::TurnBegan { .. }));
        if !begins_turn && !rng.random_ratio(1, 4) {
            return;
        }
        let scene: Scene = serde_json::from_value(json!(real.scene())).unwrap();
        let position = match Position::from_scene(setup, &scene, rng.random()) {
            Err(SampleError::Over) => return assert!(real.outcome().is_some()),
            Err(SampleError::NotDealt) => {
                return assert!(scene.public().elevations[0].turn.is_none());
            }
            position => position.unwrap(),
        };
        let game = Game::from_position(setup.clone(), position).unwrap();
        assert_eq!(game.scene(), scene);
        assert_same_options(&game, real);
        if begins_turn {
            assert_eq!(
                as_in_a_scene(game.position(), setup),
                as_in_a_scene(real.position(), setup)
            );
            scenarios.insert(setup.scenario().id.clone());
        }
    });
    assert!(LIBRARY.scenarios().all(|it| scenarios.contains(&it.id)), "only {scenarios:?}");
}

#[test]
fn a_position_between_actions_reads_back_from_its_case_text() {
    // A case draws its own rooms, and has no setup to play.
    let as_in_a_case = |position: &Position| {
        let mut position = position.clone();
        let rooms = position.elevations.iter_mut().flat_map(|here| &mut here.board.rooms);
        rooms.for_each(|room| (room.drawing, room.limit) = (0, 0));
        boards(&position)
    };
    let mut printed = 0;
    check_steps(8, |moment, _| {
        let real = moment.before;
        let text = real.position().to_case(real.setup());
        let mut boards = real.position().elevations.iter();
        if boards.any(|here| here.turn.number == 0 || !here.pending.is_empty()) {
            return assert_eq!(text, Err(PositionError::NotBetweenActions));
        }
        let text = text.unwrap();
        let (setup, position) =
            Position::from_case(&text).unwrap_or_else(|e| panic!("{e} in {text}"));
        assert_eq!(as_in_a_case(&position), as_in_a_case(real.position()));
        assert_eq!(position.to_case(&setup).as_ref(), Ok(&text));
        assert_eq!(run_cases(&text).unwrap()[0].failure, None);

        // A table stores the two, and a bot samples the game.
        let (setup, position) = serde_json::from_value(json!((setup, position))).unwrap();
        let (game, seat) = (Game::from_position(setup, position).unwrap(), moment.step.seat);
        assert_same_options(&game, real);
        Game::sample(game.setup(), seat, &game.view(Viewer::Seat(seat)), 0).expect(&text);
        printed += 1;
    });
    assert!(printed > 100);
}

#[test]
fn a_command_written_in_a_case_is_played_there() {
    let mut kinds = BTreeSet::new();
    check_steps(8, |moment, _| {
        let (games, steps) = (&moment.record.games, &moment.record.steps);
        let is_quiet = |game: &Game| {
            let mut boards = game.position().elevations.iter();
            boards.all(|here| here.turn.number > 0 && here.pending.is_empty())
        };
        let Some(start) = games[..=moment.index].iter().rposition(is_quiet) else { return };
        let commands = steps[start..=moment.index].iter().map(|step| match &step.act {
            Act::Command(command) => Some((step.seat, command.clone())),
            _ => None,
        });
        let Some(commands) = commands.collect::<Option<Vec<_>>>() else { return };
        let text = games[start].to_case(&commands).unwrap();
        assert_eq!(run_cases(&text).unwrap()[0].failure, None);
        // Only a random draw can make a later command impossible.
        let dice = |game: &Game| json!(game.position().elevations)[0]["dice"].clone();
        if games[start].position().elevations.len() == 1
            && dice(&games[start]) == dice(moment.before)
        {
            assert!(!text.contains("  # "), "{text}");
            kinds.extend(commands.iter().map(|it| json!(it.1)["type"].to_string()));
        }
    });
    assert!(kinds.len() >= 11, "only {kinds:?}");
}

#[test]
fn an_altered_position_is_refused_or_makes_a_game_that_goes_on() {
    let (mut refused, mut played) = (0, 0);
    check_steps(3, |moment, rng| {
        let mut wire = json!(moment.before.position());
        let parts = ["", "/board", "/tokens", "/players", "/turn", "/pending", "/pending"];
        let part = parts.map(|part| format!("/elevations/0{part}")).into_iter().chain(["".into()]);
        let part = part.choose(rng).unwrap();
        (0..rng.random_range(1..3)).for_each(|_| mutate(wire.pointer_mut(&part).unwrap(), rng));
        let Ok(position) = serde_json::from_value::<Position>(wire) else { return };
        let setup = moment.before.setup();
        let Ok(mut game) = Game::from_position(setup.clone(), position) else {
            return refused += 1;
        };
        game.position().to_case(setup).ok();
        for _ in 0..6 {
            game.scene();
            let Some(prompt) = game.prompts().choose(rng) else { break };
            game.apply(prompt.seat, &choose(&game, prompt.seat, |_| false, rng)).unwrap();
            game = Game::from_position(setup.clone(), game.position().clone()).unwrap();
        }
        played += 1;
    });
    assert!(refused > 100 && played > 100, "{refused} refused, {played} played");
}

#[test]
fn an_impossible_position_is_refused_with_the_cause() {
    use PositionError::*;
    let game = game_at(PromptKind::ActionCard, setup("duel", "{}"), 1);
    let here = &game.position().elevations[0];
    let at = game.view(Viewer::Spectator).elevations[0].tokens[0].at;
    let (room, lull) = (here.board.rooms[0].id, json!([{"Lull": []}]));
    for (path, value, cause) in [
        ("/index", json!(1), WrongSetup),
        ("/board/rooms/0/level", json!(2), Room(room)),
        ("/board/loose", json!([[at, "floor"]]), LooseSquare(at)),
        ("/turn/number", json!(0), Phase(0)),
        ("/turn/seat", json!(2), NoSuchSeat(Seat(2))),
        ("/turn/actions", json!(255), TooHigh { field: "actions", found: 255, most: 99 }),
        ("/turn/running", json!(false), NobodyAsked),
        ("/players/0/action_cards", json!([2, 5]), ActionCards(Seat(0))),
        ("/players/1/combat_cards", json!([1]), CombatCards(Seat(1))),
        ("/players/1/left", json!("resigned"), OneSideLeft),
        ("/tokens/0/id", json!(7), OutOfOrder(TokenId(7))),
        ("/tokens/0/place", json!({"Hidden": 8}), Misplaced(TokenId(0))),
        ("/tokens/1/place", json!(here.tokens[0].place), TwoStanding(at)),
        ("/marks", json!([[99, "haste"]]), NoSuchToken(TokenId(99))),
        ("/pending", json!([{"Homecoming": 99}]), Pending(0)),
        ("/pending", lull, NobodyAsked),
    ] {
        let mut wire = json!(game.position());
        *wire["elevations"][0].pointer_mut(path).unwrap() = value;
        let position = serde_json::from_value(wire).unwrap();
        assert_eq!(
            Game::from_position(game.setup().clone(), position).err(),
            Some(cause),
            "{path}"
        );
    }
}

#[test]
fn every_option_is_accepted_in_a_position_that_play_never_reaches() {
    let pasted = |pieces| {
        Position::from_case(&format!("case: Pasted\n {pieces}\n yellow goblin 4,4")).unwrap()
    };
    let hands_too_full =
        pasted("line yellow 0,5\n blue warrior 2,3\n blue sword 2,3\n blue armor 2,3");
    let mut friend_over_a_pit = pasted("pit-trap 1,0\n blue cleric 3,3\n blue thief 0,0");
    let here = &mut friend_over_a_pit.1.elevations[0];
    here.tokens[0].place = Place::At(here.board.locate(Square::new(1, 0)).unwrap());

    for (setup, position) in [hands_too_full, friend_over_a_pit] {
        let game = Game::from_position(setup, position).unwrap();
        let options = game.options(Seat(0));
        assert!(options.iter().any(|option| matches!(option, Command::Move(_))));
        for option in options {
            assert_eq!(game.clone().apply(Seat(0), &option).err(), None, "{option:?}");
        }
    }
}
