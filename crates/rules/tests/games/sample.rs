//! A game sampled from a seat's view is, to that seat, the real one.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IteratorRandom};
use serde_json::json;
use twister_rules::{
    Command, Game, Piece, Power, PromptKind, SampleError, Seat, Secret, View, Viewer,
};

use crate::{
    forgery::mutate,
    player::{choose, game_at},
    record::{Act, Step},
    referee::hidden_rooms,
    run::check_steps,
    tables::{LIBRARY, setup},
    twins::assert_same_sequel,
};

fn is_dealt(game: &Game) -> bool {
    use PromptKind::{Handicap, PickPiece, PickRooms};
    game.prompts().all(|prompt| !matches!(prompt.kind, PickRooms | PickPiece | Handicap))
}

/// Checks a sample for each seat, and names the kinds of action that are under way.
fn assert_samples_are_alike(game: &Game, rng: &mut ChaCha8Rng) -> Vec<String> {
    for seat in Seat::all(game.setup().seats()) {
        let view = game.view(Viewer::Seat(seat));
        let sample = Game::sample(game.setup(), seat, &view, rng.random());
        if !is_dealt(game) {
            assert_eq!(sample.err(), Some(SampleError::NotDealt));
            continue;
        }
        let sample = sample.expect("a sample");
        assert_eq!(sample.view(Viewer::Seat(seat)), view);
        assert_eq!(sample.options(seat), game.options(seat));
    }
    underway(game)
}

fn underway(game: &Game) -> Vec<String> {
    let boards = game.view(Viewer::Spectator).elevations.into_iter();
    let actions = boards.flat_map(|board| board.underway);
    actions.map(|action| json!(action)["type"].as_str().expect("a tag").to_owned()).collect()
}

#[test]
fn every_seat_finds_its_view_and_its_options_in_a_sample() {
    let mut seen = BTreeSet::new();
    check_steps(5, |moment, rng| seen.extend(assert_samples_are_alike(moment.before, rng)));
    assert!(["combat", "reveal"].iter().all(|&kind| seen.contains(kind)), "{seen:?}");
}

#[test]
fn a_theft_and_a_rotation_that_wait_for_an_answer_can_be_sampled() {
    let mut library = LIBRARY.clone();
    let thieves = include_str!("two-storeys.toml")
        .replace("cleric", "pickpocket")
        .replace(r#""fireball-wand", "rope""#, r#""potion-of-strength", "orb-of-peace""#);
    library.add_scenario(&thieves).unwrap();
    let setup = library.setup("two-storeys", Default::default()).unwrap();
    let (mut wanted, rng) = (vec!["theft", "rotation"], &mut ChaCha8Rng::seed_from_u64(0));
    for _ in 0..300 {
        let mut game = Game::new(setup.clone(), rng.random());
        while let Some(prompt) = game.prompts().choose(rng) {
            let command = match prompt.kind {
                PromptKind::React => Command::Pass {},
                _ => choose(&game, prompt.seat, |power| power == Power::Steal, rng),
            };
            game.apply(prompt.seat, &command).unwrap();
            if underway(&game).iter().any(|kind| wanted.contains(&kind.as_str())) {
                let seen = assert_samples_are_alike(&game, rng);
                wanted.retain(|wanted| seen.iter().all(|kind| kind != wanted));
            }
            if wanted.is_empty() {
                return;
            }
        }
    }
    panic!("no game shows {wanted:?}");
}

#[test]
fn a_command_has_the_same_sequel_in_a_sample_until_a_secret_comes_out() {
    let mut compared = 0;
    check_steps(5, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(command) = &moment.step.act else { return };
        let view = game.view(Viewer::Seat(seat));
        // A token may take the id of a plant's body, which no view shows, and a leaver plays by lot.
        let tells = |step: &Step, word| json!(step.events).to_string().contains(word);
        let earlier = || moment.record.steps[..moment.index].iter();
        let plants = tells(moment.step, "body")
            || (tells(moment.step, "appeared") && earlier().any(|step| tells(step, "body")));
        if is_dealt(game) && !plants && view.seats.iter().all(|seat| seat.left.is_none()) {
            let sample = Game::sample(game.setup(), seat, &view, rng.random()).unwrap();
            assert_same_sequel(Viewer::Seat(seat), seat, [(game, command), (&sample, command)]);
            compared += 1;
        }
    });
    assert!(compared > 100);
}

#[test]
fn samples_differ_in_their_secrets_and_hide_the_pieces_that_are_missing() {
    let game = game_at(PromptKind::ActionCard, setup("duel", "{}"), 3);
    let pieces = |game: &Game| -> Vec<Piece> {
        let secrets = game.view(Viewer::Referee).secrets.into_iter();
        let piece =
            |secret| if let Secret::Token { piece, .. } = secret { Some(piece) } else { None };
        secrets.filter_map(piece).collect()
    };
    let rooms =
        |game: &Game| -> Vec<_> { hidden_rooms(game).map(|(_, room, _)| room.label()).collect() };
    let view = game.view(Viewer::Seat(Seat(0)));
    let [one, other] = [1, 2].map(|seed| Game::sample(game.setup(), Seat(0), &view, seed).unwrap());
    assert_ne!(pieces(&one), pieces(&other));
    assert_ne!(rooms(&one), rooms(&other));
    let [mut guessed, mut real] = [&one, &game].map(pieces);
    guessed.sort();
    real.sort();
    assert_eq!(guessed, real);
    assert_eq!(BTreeSet::from_iter(rooms(&one)).len(), 8, "no room is dealt twice");
}

#[test]
fn a_finished_game_and_the_view_of_another_seat_are_refused() {
    let mut game = Game::new(setup("duel", "{}"), [3; 32]);
    let refusal = |game: &Game, seat| {
        Game::sample(game.setup(), Seat(seat), &game.view(Viewer::Seat(Seat(0))), 0).err()
    };
    assert_eq!([1, 9].map(|seat| refusal(&game, seat)), [Some(SampleError::Impossible); 2]);
    game.agree_draw().unwrap();
    assert_eq!(refusal(&game, 0), Some(SampleError::Over));
}

#[test]
fn an_altered_view_is_refused_or_gives_a_game_that_can_be_played() {
    let (mut refused, mut played) = (0, 0);
    check_steps(10, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let mut wire = json!(game.view(Viewer::Seat(seat)));
        mutate(&mut wire["elevations"][0], rng);
        mutate(&mut wire, rng);
        let Ok(view) = serde_json::from_value::<View>(wire) else { return };
        match Game::sample(game.setup(), seat, &view, 0) {
            Ok(mut sample) if !sample.options(seat).is_empty() => {
                let command = choose(&sample, seat, |_| false, rng);
                sample.apply(seat, &command).unwrap();
                played += 1;
            }
            Ok(_) => {}
            Err(_) => refused += 1,
        }
    });
    assert!(refused > 0 && played > 0);
}
