//! The twin test: games that differ only in what a viewer may not see give it the same bytes.

use std::collections::BTreeSet;

use rand::{RngExt, seq::IndexedRandom};
use serde::Serialize;
use serde_json::to_string;
use twister_rules::{
    Character, Command, Event, Game, Piece, Power, Prompt, PromptKind, Seat, Secret, Terrain,
    Viewer,
};

use crate::{board::Board, forgery::forge, record::Act, run::check_steps, tables::setup};

fn viewers(game: &Game) -> impl Iterator<Item = Viewer> + use<> {
    Seat::all(game.setup().seats()).map(Viewer::Seat).chain([Viewer::Spectator])
}

#[track_caller]
fn assert_same_bytes(one: &impl Serialize, other: &impl Serialize) {
    assert_eq!(to_string(one).expect("a wire form"), to_string(other).expect("a wire form"));
}

/// Whether an event rightly shows `viewer` something that was secret or left to chance.
fn discloses(event: &Event, actor: Seat, viewer: Viewer) -> bool {
    use Event::{Drawn, Foresaw, Fought, Found, LinesShown, Looked, Picked, Resumed, Revealed};
    match event {
        Drawn { .. } | LinesShown { .. } | Revealed { .. } | Fought { .. } | Found { .. } => true,
        Resumed { .. } => true,
        Looked { seat, .. } | Foresaw { seat } => viewer == Viewer::Seat(*seat),
        // A seat that has left makes its picks at random.
        Picked(pick) => pick.seat != actor,
        _ => false,
    }
}

/// Two commands in two games must look alike to `viewer`, up to the first disclosure.
pub(crate) fn assert_same_sequel(viewer: Viewer, seat: Seat, plays: [(&Game, &Command); 2]) {
    let [one, other] = plays.map(|(before, command)| {
        let mut game = before.clone();
        let mut events = game.apply(seat, command)?;
        let shown = events.iter().position(|event| discloses(event, seat, viewer));
        events.truncate(shown.unwrap_or(events.len()));
        let is_new =
            |prompt: &Prompt| before.prompt(prompt.seat).map(|it| it.id) != Some(prompt.id);
        let asked: Vec<_> = game.prompts().filter(is_new).map(|prompt| prompt.seat).collect();
        Ok((events, shown.is_none().then(|| (game.view(viewer), asked))))
    });
    let coded = |sequel: Result<_, twister_rules::Refusal>| sequel.map_err(|why| why.code());
    assert_same_bytes(&coded(one), &coded(other));
}

#[test]
fn twins_give_every_viewer_the_same_view_and_prompts() {
    check_steps(5, |moment, rng| {
        let game = moment.before;
        for viewer in viewers(game) {
            let (twin, view) = (game.twin(viewer, rng.random()), game.view(viewer));
            assert_same_bytes(&view, &twin.view(viewer));
            assert_eq!(view, game.scene().view(viewer));
            assert_eq!(view, twin.scene().view(viewer));
            assert!(game.prompts().eq(twin.prompts()));
        }
    });
}

#[test]
fn twins_give_a_seat_the_same_options_previews_refusals_and_events() {
    check_steps(6, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(played) = &moment.step.act else { return };
        let twin = game.twin(Viewer::Seat(seat), rng.random());
        let options = game.options(seat);
        assert_same_bytes(&options, &twin.options(seat));
        let listed = options.choose(rng).unwrap();
        let forged = [played, played, listed, listed].map(|model| forge(model, rng));
        for command in forged.iter().chain([played, listed]) {
            let [one, other] =
                [game, &twin].map(|game| game.preview(seat, command).map_err(|why| why.code()));
            assert_same_bytes(&one, &other);
            assert_same_sequel(Viewer::Seat(seat), seat, [(game, command), (&twin, command)]);
        }
    });
}

#[test]
fn twins_show_onlookers_the_same_events() {
    let mut compared = 0;
    check_steps(8, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(command) = &moment.step.act else { return };
        for viewer in viewers(game).filter(|&viewer| viewer != Viewer::Seat(seat)) {
            let twin = game.twin(viewer, rng.random());
            // In the twin, the seat may not have the piece that it placed in secret.
            if twin.preview(seat, command).is_ok() {
                assert_same_sequel(viewer, seat, [(game, command), (&twin, command)]);
                compared += 1;
            }
        }
    });
    assert!(compared > 100);
}

#[test]
fn nobody_else_can_tell_what_was_chosen_in_secret() {
    let mut compared = BTreeSet::new();
    check_steps(3, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(command) = &moment.step.act else { return };
        let kind = game.prompt(seat).unwrap().kind;
        let is_secret_pick = matches!(
            moment.step.events.first(),
            Some(Event::Picked(pick)) if pick.piece.is_none() && pick.pair.is_none()
        );
        // A few pieces are placed face up.
        let is_open = |piece: &Piece| {
            matches!(piece.character(), Some(Character::GoldenDragon | Character::Mammoth))
        };
        let is_alike = |other: &Command| match (command, other) {
            (Command::LineUp { piece, at }, Command::LineUp { piece: other, at: same }) => {
                at == same && !is_open(piece) && !is_open(other)
            }
            (Command::Hide { piece, room }, Command::Hide { piece: other, room: same }) => {
                room == same && !is_open(piece) && !is_open(other)
            }
            _ => is_secret_pick || matches!(kind, PromptKind::CombatCard | PromptKind::Orient),
        };
        let alike: Vec<_> = game.options(seat).into_iter().filter(is_alike).collect();
        let Some(other) = alike.choose(rng) else { return };
        for viewer in viewers(game).filter(|&viewer| viewer != Viewer::Seat(seat)) {
            assert_same_sequel(viewer, seat, [(game, command), (game, other)]);
            compared.insert(kind.to_string());
        }
    });
    let kinds =
        ["combat_card", "handicap", "hide", "line_up", "orient", "pick_piece", "pick_rooms"];
    assert_eq!(Vec::from_iter(compared), kinds);
}

#[test]
fn twins_do_differ_in_every_kind_of_secret() {
    let mut changed = [0; 7];
    check_steps(5, |moment, rng| {
        let secrets = moment.before.view(Viewer::Referee).secrets;
        let twin = moment.before.twin(Viewer::Spectator, rng.random());
        for secret in twin.view(Viewer::Referee).secrets.iter().filter(|s| !secrets.contains(s)) {
            match secret {
                Secret::Token { .. } => changed[0] += 1,
                Secret::Room { .. } => changed[1] += 1,
                Secret::Unplaced { .. } => changed[2] += 1,
                Secret::Cards { .. } => changed[3] += 1,
                Secret::Pairs { .. } => changed[4] += 1,
                Secret::Removed { .. } => changed[5] += 1,
                Secret::Path { .. } => changed[6] += 1,
                _ => {}
            }
        }
    });
    assert!(changed.iter().all(|&count| count > 0), "{changed:?}");
}

#[test]
fn a_preview_does_not_foretell_the_random_pick_of_a_seat_that_has_left() {
    let mut game = Game::new(setup("three-way", r#"{"teams": "mutual-choice"}"#), [1; 32]);
    let seat = game.prompts().next().unwrap().seat;
    game.leave(Seat((seat.0 + 1) % 3), twister_rules::Departure::Resigned).unwrap();
    let pick = &game.options(seat)[0];
    assert_eq!(game.preview(seat, pick).unwrap().events.len(), 1);
    assert_eq!(game.apply(seat, pick).unwrap().len(), 2);
}

#[test]
fn twins_differ_in_what_a_search_finds() {
    let mut places = BTreeSet::new();
    check_steps(1, |moment, rng| {
        let (seat, step) = (moment.step.seat, moment.step);
        let Act::Command(command @ Command::Use(order)) = &step.act else { return };
        if order.power != Power::Search {
            return;
        }
        let view = moment.before.view(Viewer::Spectator);
        let setup = moment.before.setup();
        let board = Board { view: &view.elevations[usize::from(setup.elevation(seat))], setup };
        for _ in 0..8 {
            let mut twin = moment.before.twin(Viewer::Seat(seat), rng.random());
            assert_eq!(twin.preview(seat, command), moment.before.preview(seat, command));
            if twin.apply(seat, command).unwrap() != step.events {
                places.extend(order.at.and_then(|at| board.terrain(at)));
            }
        }
    });
    assert_eq!(places, [Terrain::Library, Terrain::Armoury].into());
}

#[test]
fn no_twin_has_a_posted_dragon_among_the_secret_removals() {
    let settings = r#"{"handicaps": [{"seat": 1, "characters": 2}]}"#;
    let mut game = Game::new(setup("dragons-in-the-mist", settings), [1; 32]);
    game.apply(Seat(1), &Command::Pick { piece: Character::Golem.into() }).unwrap();
    let twins = (0..40).map(|seed| game.twin(Viewer::Spectator, [seed; 32]));
    let secrets = twins.flat_map(|twin| twin.view(Viewer::Referee).secrets);
    let removals = secrets.filter_map(|secret| match secret {
        Secret::Removed { pieces, .. } => Some(pieces),
        _ => None,
    });
    let removed: BTreeSet<_> = removals.flatten().collect();
    assert_eq!(removed.len(), 6, "each of the seven characters but one: {removed:?}");
    assert!(!removed.contains(&Character::RedDragon.into()));
}
