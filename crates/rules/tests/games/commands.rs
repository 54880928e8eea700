//! Options are accepted, previews are true, and refusals cost nothing.

use std::collections::HashSet;

use rand::{RngExt, seq::IndexedRandom};
use twister_rules::{Command, Seat, Secret, Viewer};

use crate::{
    forgery::forge,
    invariants::{self, Seen},
    record::Act,
    run::check_steps,
};

#[test]
fn every_prompt_has_options_and_each_is_accepted_as_is_the_default() {
    check_steps(3, |moment, _| {
        let game = moment.before;
        for seat in Seat::all(game.setup().seats()) {
            let (options, default) = (game.options(seat), game.default_command(seat));
            assert_eq!(options.is_empty(), game.prompt(seat).is_none());
            assert_eq!(default.is_none(), game.prompt(seat).is_none());
            assert_eq!(options.iter().collect::<HashSet<_>>().len(), options.len(), "a repeat");
            for command in options.iter().chain(&default) {
                assert_eq!(game.clone().apply(seat, command).err(), None, "{command:?}");
            }
        }
    });
}

#[test]
fn a_preview_tells_the_beginning_of_what_follows_and_all_of_what_can_be_undone() {
    check_steps(2, |moment, _| {
        let Act::Command(command) = &moment.step.act else { return };
        let preview = moment.before.preview(moment.step.seat, command).unwrap();
        assert_eq!(preview.unfinished, None);
        // A move is previewed to its end, though another seat may yet stop it.
        let secrets = moment.after.view(Viewer::Seat(moment.step.seat)).secrets;
        let (told, events) = (&preview.events, &moment.step.events);
        let is_paused = secrets.iter().any(|secret| matches!(secret, Secret::Path { .. }));
        let agree = events.starts_with(told) || (is_paused && told.starts_with(events));
        assert!(agree, "{command:?}: {told:?}");
        if !preview.irreversible {
            assert_eq!(told, events, "{command:?}");
            assert!(moment.after.can_undo(moment.step.seat, moment.before), "{command:?}");
        }
    });
}

#[test]
fn a_forged_command_is_refused_with_nothing_changed_or_else_keeps_the_invariants() {
    let mut refusals = HashSet::new();
    check_steps(2, |moment, rng| {
        let (saved, mut game) = (moment.before.save(), moment.before.clone());
        for _ in 0..8 {
            // Half of the forgeries start from a command of another moment.
            let other = moment.record.steps.choose(rng).unwrap();
            let step = if rng.random() { moment.step } else { other };
            let Act::Command(model) = &step.act else { continue };
            let stranger = Seat(*[0, 1, 2, 3, 4, 255].choose(rng).unwrap());
            let seat = if rng.random_ratio(1, 6) { stranger } else { moment.step.seat };
            let command = forge(model, rng);
            let preview = game.preview(seat, &command);
            match game.apply(seat, &command) {
                Ok(events) => {
                    assert_eq!(preview.map(|preview| preview.unfinished), Ok(None), "{command:?}");
                    let [then, now] = [moment.before, &game].map(|it| it.view(Viewer::Referee));
                    let before = Seen { game: moment.before, view: &then };
                    invariants::assert_all(before, &events, Seen { game: &game, view: &now });
                    game = moment.before.clone();
                }
                Err(refusal) => {
                    assert!(preview.ok().is_none_or(|p| p.unfinished.is_some()), "{command:?}");
                    refusals.insert(refusal);
                }
            }
        }
        assert_eq!(game.save(), saved);
    });
    assert!(refusals.len() >= 35, "the forgeries meet too few rules: {refusals:?}");
}

#[test]
fn a_misspelt_piece_is_refused_in_the_words_of_the_game() {
    let refused = serde_json::from_str::<Command>(r#"{"type":"pick","piece":"wizzard"}"#);
    assert!(refused.unwrap_err().to_string().starts_with("unknown piece"));
}
