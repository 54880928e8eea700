//! Loading setups and snapshots that were altered, or that do not belong together.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use twister_rules::{Command, Game, LoadError, Object, Piece, PromptKind, Scene, Setup, Viewer};

use crate::{
    forgery::mutate,
    run::RUN,
    tables::{LIBRARY, setup},
};

fn altered(path: &str, value: Value) -> Result<Setup, serde_json::Error> {
    let mut wire = json!(setup("duel", "{}"));
    *wire.pointer_mut(path).expect("a part of a setup") = value;
    serde_json::from_value(wire)
}

#[test]
fn every_setup_is_read_back_as_it_was_written() {
    for setup in RUN.records.iter().map(|record| record.games[0].setup()) {
        assert_eq!(&serde_json::from_value::<Setup>(json!(setup)).unwrap(), setup);
    }
}

/// The objects that a game offers for the first pick of one.
fn objects_on_offer(wire: &Value) -> Vec<Object> {
    let mut game = Game::new(serde_json::from_value(wire.clone()).expect("a setup"), [1; 32]);
    loop {
        let prompt = game.prompts().next().expect("a prompt");
        assert!(matches!(prompt.kind, PromptKind::PickRooms | PromptKind::PickPiece));
        let options = game.options(prompt.seat);
        let objects = options.iter().filter_map(|option| match *option {
            Command::Pick { piece: Piece::Object(object) } => Some(object),
            _ => None,
        });
        if objects.clone().next().is_some() {
            return objects.collect();
        }
        game.apply(prompt.seat, &options[0]).expect("an option is accepted");
    }
}

#[test]
fn a_stored_setup_keeps_its_pieces_whatever_its_box_holds_now() {
    use Object::{Armor, FireballWand, Katana, Rope, SpeedPotion, Sword, Treasure};
    let first = [Armor, FireballWand, Rope, SpeedPotion, Sword, Treasure];
    let mut wire = json!(setup("duel", r#"{"teams": "free-choice"}"#));
    let today = objects_on_offer(&wire);

    // As a release writes it whose base box has gained the Katana.
    wire["pool"].as_array_mut().unwrap().push(json!(Katana));
    assert_eq!(objects_on_offer(&wire), [&today[..], &[Katana]].concat());

    // As it was written before the box gained the Sword.
    wire["pool"].as_array_mut().unwrap().retain(|piece| *piece != json!(Sword));
    assert!(today.contains(&Sword) && !objects_on_offer(&wire).contains(&Sword));

    // As it was written when setups had no pool.
    wire.as_object_mut().unwrap().remove("pool");
    assert_eq!(objects_on_offer(&wire), first);
}

#[test]
fn a_setup_whose_parts_do_not_fit_is_refused_with_the_cause() {
    let duel = json!(setup("duel", "{}"));
    let (slot, drawing) = (&duel["scenario"]["elevations"][0]["rooms"][0], &duel["drawings"][0]);
    for (path, value, cause) in [
        ("/scenario/seats", json!([]), "number of seats"),
        ("/settings/seats", json!(5), "number of seats"),
        ("/settings/seats", json!(3), "one for each seat"),
        ("/settings/handicaps", json!([{"seat": 2, "characters": 1}]), "a handicap"),
        ("/scenario/elevations", json!([]), "one for each seat"),
        ("/scenario/elevations/0/lines/1/seat", json!(0), "one for each seat"),
        ("/scenario/elevations/0/lines/0/length", json!(0), "too few dots"),
        ("/scenario/elevations/0/lines/0/runs", json!("west"), "the wrong way"),
        ("/scenario/elevations/0/lines/0/at", json!([-128, 0]), "out of bounds"),
        ("/scenario/elevations/0/rooms/0/at", json!([125, 1]), "out of bounds"),
        ("/scenario/elevations/0/hole", json!([2, 2]), "lies on another"),
        ("/scenario/elevations/0/rooms", json!([]), "a board lacks rooms"),
        ("/scenario/elevations/0/rooms", json!(vec![slot; 300]), "more rooms than ids"),
        ("/scenario/elevations/0/rooms/0/posts", json!([[5, 0]]), "a post"),
        ("/scenario/elevations/0/rooms/0/room", json!("99a"), "rooms that its board needs"),
        ("/drawings", json!([]), "rooms that its board needs"),
        ("/drawings", json!([drawing]), "lacks its twin"),
        ("/drawings/1/pair", json!(2), "lacks its twin"),
    ] {
        let error = altered(path, value).expect_err(path).to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}

#[test]
fn a_setup_beyond_the_limits_of_this_release_is_still_read() {
    assert_eq!(altered("/settings/target", json!(30)).unwrap().target(), 30);
}

#[test]
fn an_altered_setup_is_refused_or_makes_a_game_that_takes_its_own_options() {
    let ids = LIBRARY.scenarios().map(|scenario| &scenario.id);
    let sound: Vec<_> = ids.map(|id| json!(setup(id, "{}"))).collect();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut refused, mut played) = (0, 0);
    for _ in 0..200 {
        let mut wire = sound.choose(rng).unwrap().clone();
        let part = ["/settings", "/scenario", "/scenario/elevations"].choose(rng).unwrap();
        mutate(wire.pointer_mut(part).unwrap(), rng);
        let Ok(setup) = serde_json::from_value(wire) else {
            refused += 1;
            continue;
        };
        let mut game = Game::new(setup, rng.random());
        for _ in 0..120 {
            let Some(prompt) = game.prompts().next() else { break };
            let Some(command) = game.options(prompt.seat).choose(rng).cloned() else { break };
            game.apply(prompt.seat, &command).unwrap();
        }
        played += usize::from(game.view(Viewer::Referee).elevations[0].turn.is_some());
    }
    assert!(refused > 20 && played > 20, "{refused} refused, {played} played");
}

#[test]
fn a_scene_stored_without_team_scores_is_read_with_them() {
    // Seats 0 and 3 play against 1 and 2.
    let mut stored = json!(Game::new(setup("those-who-die", "{}"), [1; 32]).scene());
    for (seat, score) in stored["public"]["seats"].as_array_mut().unwrap().iter_mut().zip(1..) {
        assert_eq!(seat.as_object_mut().unwrap().remove("team_score"), Some(json!(0)));
        seat["score"] = json!(score * score);
    }
    let scene: Scene = serde_json::from_value(stored).unwrap();
    let scores: Vec<_> = scene.public().seats.iter().map(|seat| seat.team_score).collect();
    assert_eq!(scores, [17, 13, 13, 17].map(Some));
}

#[test]
fn a_snapshot_that_is_empty_newer_or_cut_short_is_refused() {
    let duel = setup("duel", "{}");
    let saved = Game::new(duel.clone(), [1; 32]).save();
    let refusal = |bytes: &[u8]| Game::load(duel.clone(), bytes).err();
    assert_eq!(refusal(&[]), Some(LoadError::UnknownFormat));
    assert_eq!(refusal(&[&[u8::MAX], &saved[1..]].concat()), Some(LoadError::UnknownFormat));
    for length in 1..saved.len() {
        assert!(matches!(refusal(&saved[..length]), Some(LoadError::Damaged(_))), "{length}");
    }
}

#[test]
fn a_snapshot_is_refused_with_a_setup_of_other_lines_or_more_rooms() {
    // The second two have the same lines, round eight rooms and nine.
    for (own, other) in [("duel", "beginner"), ("linked-containers", "last-of-the-dragons")] {
        let saved = Game::new(setup(own, "{}"), [1; 32]).save();
        assert_eq!(Game::load(setup(other, "{}"), &saved).err(), Some(LoadError::WrongSetup));
    }
}
