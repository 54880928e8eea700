//! One random game, judged as it is played and kept step by step.

use std::thread;

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use twister_rules::{
    Command, Departure, Event, Game, PromptKind, Seat, Setup, Timing, TokenId, View, Viewer,
};

use crate::{
    coverage::Coverage,
    invariants::{self, Seen},
    player,
};

/// Not counting those that put tokens on the board.
const MOST_STEPS: usize = 120;

pub(crate) struct Record {
    pub(crate) number: usize,
    pub(crate) seed: [u8; 32],
    /// The game before each step, and after the last.
    pub(crate) games: Vec<Game>,
    pub(crate) steps: Vec<Step>,
}

pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) act: Act,
    pub(crate) events: Vec<Event>,
}

#[derive(Debug)]
pub(crate) enum Act {
    Command(Command),
    /// Back to the game before the step with this index.
    Undo(usize),
    /// "Do not ask me" about this object.
    Mute(TokenId),
    Resign,
}

/// Tells of a step if an assertion fails while it is being looked at.
pub(crate) struct Whereabouts<'a>(pub(crate) &'a Record, pub(crate) usize);

impl Drop for Whereabouts<'_> {
    fn drop(&mut self) {
        let Self(record, index) = *self;
        if !thread::panicking() {
            return;
        }
        let setup = record.games[0].setup();
        let table = (&setup.scenario().id, &setup.scenario().rules, &setup.scenario().pairs);
        eprintln!("in game {}, {table:?}, at step {index}, after:", record.number);
        for step in record.steps.iter().take(index + 1).skip(index.saturating_sub(2)) {
            eprintln!("  seat {}, {:?}: {:?}", step.seat, step.act, step.events);
        }
        let view = record.games[index].view(Viewer::Referee);
        let tokens = view.elevations.iter().flat_map(|board| &board.tokens).map(|token| {
            let owner = token.owner.map_or("-".into(), |seat| seat.to_string());
            let wound = if token.wounded { " wounded" } else { "" };
            format!("#{} {} of {owner} at {}{wound}", token.id.0, token.piece, token.at)
        });
        eprintln!("  with {}", tokens.collect::<Vec<_>>().join("; "));
    }
}

impl Record {
    /// In one game of four somebody resigns.
    pub(crate) fn play(
        number: usize,
        setup: Setup,
        coverage: &mut Coverage,
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let seed = rng.random();
        let resignation = rng.random_ratio(1, 4).then(|| rng.random_range(0..200));
        let mut game = Game::new(setup, seed);
        let mut view = game.view(Viewer::Referee);
        let mut record = Self { number, seed, games: vec![game.clone()], steps: Vec::new() };
        let mut played = 0;
        while game.outcome().is_none() && played < MOST_STEPS {
            let index = record.steps.len();
            let whereabouts = Whereabouts(&record, index);
            let prompts: Vec<_> = game.prompts().collect();
            let prompt = prompts.choose(rng).expect("a running game asks someone");
            played += usize::from(prompt.timing != Timing::Setup && prompt.kind != PromptKind::Put);
            let (seat, act) = match resignation {
                Some(due) if due == index => {
                    (Seat(rng.random_range(0..game.setup().seats())), Act::Resign)
                }
                _ => mute(&view, rng).unwrap_or_else(|| {
                    (prompt.seat, record.choose(&game, prompt.seat, coverage, rng))
                }),
            };
            let events = act.play(&mut game, seat, &record.games);
            drop(whereabouts);
            record.games.push(game.clone());
            record.steps.push(Step { seat, act, events });

            let _whereabouts = Whereabouts(&record, index);
            let (step, next) = (&record.steps[index], game.view(Viewer::Referee));
            let before = Seen { game: &record.games[index], view: &view };
            let after = Seen { game: &game, view: &next };
            invariants::assert_all(before, &step.events, after);
            // Refusing a position that play has reached would strand a stored game.
            Game::from_position(game.setup().clone(), game.position().clone()).expect("a real one");
            let command = if let Act::Command(command) = &step.act { Some(command) } else { None };
            coverage.watch(before, seat, command, &step.events, after);
            view = next;
        }
        record
    }

    fn choose(&self, game: &Game, seat: Seat, coverage: &Coverage, rng: &mut ChaCha8Rng) -> Act {
        let last = self.steps.iter().rposition(|step| step.seat == seat);
        let undo = last.filter(|&last| {
            matches!(self.steps[last].act, Act::Command(_))
                && game.can_undo(seat, &self.games[last])
        });
        if let Some(last) = undo.filter(|_| rng.random_ratio(1, 25)) {
            Act::Undo(last)
        } else if rng.random_ratio(1, 40) {
            Act::Command(game.default_command(seat).expect("every prompt has a default"))
        } else {
            Act::Command(player::choose(game, seat, |power| coverage.lacks_power(power), rng))
        }
    }
}

/// Now and then, the holder of an object that is used in reply asks to be left alone.
fn mute(view: &View, rng: &mut ChaCha8Rng) -> Option<(Seat, Act)> {
    let tokens = &view.elevations.choose(rng)?.tokens;
    let object = tokens.choose(rng).filter(|it| it.piece.object().is_some())?;
    let holder = tokens.iter().find(|it| it.at == object.at && it.piece.character().is_some())?;
    let seat = holder.owner.filter(|seat| view.seats[seat.index()].left.is_none())?;
    let is_alone = tokens.iter().filter(|it| it.at == object.at).count() == 2;
    let is_reply = object.piece.powers().iter().any(|power| power.is_reaction());
    (is_alone && is_reply && rng.random_ratio(1, 4)).then_some((seat, Act::Mute(object.id)))
}

impl Act {
    pub(crate) fn play(&self, game: &mut Game, seat: Seat, earlier: &[Game]) -> Vec<Event> {
        let played = match self {
            Self::Command(command) => game.apply(seat, command),
            Self::Undo(index) => game.undo(seat, &earlier[*index]),
            Self::Mute(token) => game.set_asking(seat, *token, false),
            Self::Resign => game.leave(seat, Departure::Resigned),
        };
        played.unwrap_or_else(|refusal| panic!("seat {seat}, {self:?}: {refusal}"))
    }
}
