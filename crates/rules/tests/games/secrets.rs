//! The twin test: games that differ only in what a viewer may not see give it the same bytes.

use rand::{RngExt, seq::IndexedRandom};
use serde::Serialize;
use twister_rules::{Command, Event, Game, PromptKind, Seat, Secret, Viewer};

use crate::{
    player::forge,
    record::{Act, check_steps, viewers},
};

#[track_caller]
fn assert_same_bytes(one: &impl Serialize, other: &impl Serialize) {
    assert_eq!(serde_json::to_string(one).ok(), serde_json::to_string(other).ok());
}

/// Whether an event rightly shows the table something that was secret or left to chance.
fn discloses(event: &Event, actor: Seat) -> bool {
    use Event::{Drawn, Fought, LinesShown, Picked, Revealed};
    match event {
        Drawn { .. } | LinesShown { .. } | Revealed { .. } | Fought { .. } => true,
        // A seat that has left makes its picks at random.
        Picked(pick) => pick.seat != actor,
        _ => false,
    }
}

/// Two commands in two games must look alike to `viewer`, up to the first disclosure.
fn assert_same_sequel(viewer: Viewer, seat: Seat, plays: [(&Game, &Command); 2]) {
    let [one, other] = plays.map(|(game, command)| {
        let mut game = game.clone();
        let mut events = game.apply(seat, command)?;
        let shown = events.iter().position(|event| discloses(event, seat));
        events.truncate(shown.unwrap_or(events.len()));
        let ids: Vec<_> = game.prompts().map(|prompt| prompt.id).collect();
        Ok((events, shown.is_none().then(|| (game.view(viewer), ids))))
    });
    let coded = |sequel: Result<_, twister_rules::Refusal>| sequel.map_err(|why| why.code());
    assert_same_bytes(&coded(one), &coded(other));
}

#[test]
fn twins_give_every_viewer_the_same_view_and_prompts() {
    check_steps(5, |moment, rng| {
        let game = moment.after;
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
    check_steps(8, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(command) = &moment.step.act else { return };
        for viewer in viewers(game).filter(|&viewer| viewer != Viewer::Seat(seat)) {
            let twin = game.twin(viewer, rng.random());
            // In the twin, the seat may not have the piece that it placed in secret.
            if twin.preview(seat, command).is_ok() {
                assert_same_sequel(viewer, seat, [(game, command), (&twin, command)]);
            }
        }
    });
}

#[test]
fn nobody_else_can_tell_which_piece_was_hidden_or_which_card_committed() {
    let mut compared = 0;
    check_steps(3, |moment, rng| {
        let (game, seat) = (moment.before, moment.step.seat);
        let Act::Command(command) = &moment.step.act else { return };
        let is_alike = |other: &Command| match (command, other) {
            (Command::LineUp { at, .. }, Command::LineUp { at: same, .. }) => at == same,
            (Command::Hide { room, .. }, Command::Hide { room: same, .. }) => room == same,
            _ => game.prompt(seat).is_some_and(|prompt| prompt.kind == PromptKind::CombatCard),
        };
        let alike: Vec<_> = game.options(seat).into_iter().filter(is_alike).collect();
        let Some(other) = alike.choose(rng) else { return };
        for viewer in viewers(game).filter(|&viewer| viewer != Viewer::Seat(seat)) {
            assert_same_sequel(viewer, seat, [(game, command), (game, other)]);
            compared += 1;
        }
    });
    assert!(compared > 100);
}

#[test]
fn twins_do_differ_in_every_kind_of_secret() {
    let mut changed = [0; 4];
    check_steps(5, |moment, rng| {
        let secrets = moment.after.view(Viewer::Referee).secrets;
        let twin = moment.after.twin(Viewer::Spectator, rng.random());
        for secret in twin.view(Viewer::Referee).secrets.iter().filter(|s| !secrets.contains(s)) {
            match secret {
                Secret::Token { .. } => changed[0] += 1,
                Secret::Room { .. } => changed[1] += 1,
                Secret::Unplaced { .. } => changed[2] += 1,
                Secret::Cards { .. } => changed[3] += 1,
                _ => {}
            }
        }
    });
    assert!(changed.iter().all(|&count| count > 10), "{changed:?}");
}

#[test]
fn a_preview_does_not_foretell_the_random_pick_of_a_seat_that_has_left() {
    let mut game = Game::new(crate::setup("three-way", r#"{"teams": "mutual-choice"}"#), [1; 32]);
    let seat = game.prompts().next().unwrap().seat;
    game.leave(Seat((seat.0 + 1) % 3), twister_rules::Departure::Resigned).unwrap();
    let pick = &game.options(seat)[0];
    assert_eq!(game.preview(seat, pick).unwrap().events.len(), 1);
    assert_eq!(game.apply(seat, pick).unwrap().len(), 2);
}

#[test]
fn a_spectator_sees_no_secret() {
    check_steps(5, |moment, _| assert_eq!(moment.after.view(Viewer::Spectator).secrets, []));
}
