//! A view holds only the secrets that its viewer chose or was shown.

use twister_rules::{Command, Event, Seat, Secret, Viewer};

use crate::{
    record::Act,
    run::{Moment, check_steps},
};

#[test]
fn a_spectator_sees_no_secret() {
    check_steps(5, |moment, _| assert_eq!(moment.after.view(Viewer::Spectator).secrets, []));
}

#[test]
fn a_seat_sees_only_its_own_secrets_and_those_that_it_was_shown() {
    check_steps(2, |moment, _| {
        for seat in Seat::all(moment.after.setup().seats()) {
            let view = moment.after.view(Viewer::Seat(seat));
            let has_looked =
                |room| story(moment).any(|event| *event == Event::Looked { seat, room });
            for secret in &view.secrets {
                let may_see = match *secret {
                    Secret::Token { token, .. } => {
                        let mut face_down = view.elevations.iter().flat_map(|it| &it.face_down);
                        let token = face_down.find(|it| it.id == token).unwrap();
                        token.owner == Some(seat) || token.room.is_some_and(has_looked)
                    }
                    Secret::Path { .. } => view
                        .elevations
                        .iter()
                        .any(|board| board.turn.is_some_and(|turn| turn.seat == seat)),
                    Secret::Room { room, .. } => has_looked(room),
                    Secret::Cards { seat: whose, ref cards } => {
                        may_see_cards(moment, seat, whose, cards)
                    }
                    Secret::Unplaced { seat: whose, .. }
                    | Secret::Pairs { seat: whose, .. }
                    | Secret::Removed { seat: whose, .. } => whose == seat,
                    _ => false,
                };
                assert!(may_see, "seat {seat} sees {secret:?}");
            }
        }
    });
}

/// All that has happened up to the end of a step, latest first.
fn story<'a>(moment: &Moment<'a>) -> impl Iterator<Item = &'a Event> {
    moment.record.steps[..=moment.index].iter().flat_map(|step| &step.events).rev()
}

/// Cards are seen by a seat that chose them, or foresaw them. One drawn at random is neither.
fn may_see_cards(moment: &Moment<'_>, seat: Seat, whose: Seat, cards: &[u8]) -> bool {
    let setup = moment.after.setup();
    let steps = moment.record.steps[..=moment.index].iter().rev();
    let nearby = steps.filter(|step| setup.elevation(step.seat) == setup.elevation(seat));
    let mut in_this_combat =
        nearby.take_while(|step| !step.events.iter().any(|it| matches!(it, Event::Fought { .. })));
    // A +0 may be forced: by a Torch on the Mummy, on a leaver, or for want of another card.
    let is_forced = cards == [0] && seat == whose;
    is_forced
        || in_this_combat.any(|step| {
            let is_choice = matches!(step.act, Act::Command(Command::CombatCard { .. }));
            (is_choice && step.seat == seat) || step.events.contains(&Event::Foresaw { seat })
        })
}
