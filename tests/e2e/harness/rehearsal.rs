//! A game that is played offline until it reaches a position, and then again at a real table.

use std::sync::Mutex;

use serde_json::json;
use sha2::{Digest, Sha256};
use twister_bots::Bot;
use twister_protocol::{NewTable, TimeControl};
use twister_rules::{Command, Game, Library, Outcome, Prompt, Seat, Viewer};

use super::{
    server::TestServer,
    table::{Table, arena},
    wire::Wire,
};

const SEEDS: u64 = 300;
const MOST_COMMANDS: usize = 2000;

pub(crate) struct Rehearsal {
    pub(crate) game: Game,
    terms: NewTable,
    /// In a mutex only so that tests on several threads may share a finished rehearsal.
    bot: Mutex<Box<dyn Bot>>,
    commands: Vec<(Seat, Command)>,
}

impl Rehearsal {
    /// The first deal of a built-in scenario that `reach` can take to the position it wants.
    pub(crate) fn find<T>(
        scenario: &str,
        seats: u8,
        reach: impl Fn(&mut Self) -> Option<T>,
    ) -> (Self, T) {
        let mut library = Library::builtin();
        for room in [include_str!("../../content/90a.room"), include_str!("../../content/90b.room")]
        {
            library.add_room(room).unwrap();
        }
        let mut terms = arena().with_scenario(scenario.into());
        terms.settings.seats = Some(seats);
        let setup = library.setup(scenario, terms.settings.clone()).unwrap();
        let found = (0..SEEDS).find_map(|seed| {
            let mut rehearsal = Self {
                game: Game::new(setup.clone(), stretch(seed)),
                terms: terms.clone().with_seed(Some(seed)),
                bot: twister_bots::named("greedy", seed).unwrap().into(),
                commands: Vec::new(),
            };
            reach(&mut rehearsal).map(|found| (rehearsal, found))
        });
        found.expect("some deal should reach the position")
    }

    /// Plays one elevation until `wanted` finds something. `greedy` plays every seat but the
    /// `idle` ones, which give their default answers.
    pub(crate) fn play_until<T>(
        &mut self,
        elevation: u8,
        idle: &[Seat],
        wanted: impl Fn(&Game, Seat, &[Command]) -> Option<T>,
    ) -> Option<(Seat, T)> {
        while self.commands.len() < MOST_COMMANDS {
            let seat = self.asked_on(elevation)?;
            if let Some(found) = wanted(&self.game, seat, &self.game.options(seat)) {
                return Some((seat, found));
            }
            self.answer(seat, idle.contains(&seat));
        }
        None
    }

    /// Lets `greedy` play to the end, on each elevation by turns.
    pub(crate) fn play_out(&mut self) -> Option<&Outcome> {
        while self.game.outcome().is_none() && self.commands.len() < MOST_COMMANDS {
            let next = (self.commands.len() % 2) as u8;
            self.answer(self.asked_on(next).or_else(|| self.asked_on(1 - next))?, false);
        }
        self.game.outcome()
    }

    fn asked_on(&self, elevation: u8) -> Option<Seat> {
        let mut seats = self.game.prompts().map(|Prompt { seat, .. }| seat);
        seats.find(|&seat| self.game.setup().elevation(seat) == elevation)
    }

    fn answer(&mut self, seat: Seat, is_idle: bool) {
        let (game, bot) = (&mut self.game, self.bot.get_mut().unwrap());
        let command = if is_idle {
            game.default_command(seat).unwrap()
        } else {
            bot.choose(game.setup(), seat, &game.view(Viewer::Seat(seat)), &game.options(seat))
        };
        game.apply(seat, &command).unwrap();
        self.commands.push((seat, command));
    }

    /// Opens a table with the same deal, and plays the same commands over its sockets.
    pub(crate) async fn stage(&self, server: &TestServer, clock: TimeControl) -> Table {
        let mut table = Table::start(server, self.terms.clone().with_clock(clock)).await;
        // Sockets that watch nothing get no views, which makes a long game quick.
        table.wires.clear();
        let mut wires = Vec::new();
        for client in &table.clients {
            wires.push(Wire::greeted(server, client.token()).await);
        }
        let mut game = Game::new(self.game.setup().clone(), stretch(self.terms.seed.unwrap()));
        for (seat, command) in &self.commands {
            let prompt = game.prompt(*seat).unwrap().id;
            let act = json!({
                "type": "act", "table": table.id, "prompt": prompt, "command": command,
            });
            let answer = wires[seat.index()].ask(act).await;
            assert_eq!(answer["type"], "ack", "{command:?} gave {answer}");
            game.apply(*seat, command).unwrap();
        }
        table.reconnect(server).await;
        assert_eq!(*table.view(), self.game.view(Viewer::Seat(Seat(0))));
        table
    }
}

/// The deal that a table's `seed` stands for, as docs/protocol.md promises it.
fn stretch(seed: u64) -> [u8; 32] {
    Sha256::digest(seed.to_le_bytes()).into()
}
