//! One game between bots.

use anyhow::Context;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{Ending, Game, Seat, Setup, Viewer};

use super::stats::Stats;

/// Plays numbered games. Each depends on the seed and its own number alone, so they may be played
/// in any order.
pub(super) struct Arena {
    setup: Setup,
    bots: Vec<String>,
    seed: u64,
    /// The budget of a bot that searches.
    nodes: u32,
}

impl Arena {
    /// Without `bots`, each side is a `greedy`.
    pub(super) fn new(setup: Setup, mut bots: Vec<String>, seed: u64, nodes: u32) -> Self {
        if bots.is_empty() {
            let last_side = Seat::all(setup.seats()).map(|seat| setup.team(seat)).max();
            bots = (0..=last_side.unwrap_or_default()).map(|_| "greedy".into()).collect();
        }
        Self { setup, bots, seed, nodes }
    }

    pub(super) fn bots(&self) -> &[String] {
        &self.bots
    }

    pub(super) fn play(&self, number: u32) -> anyhow::Result<Stats> {
        // Each deal is played once for each bot, so that its luck falls to all of them alike.
        let deal = u64::from(number) / self.bots.len() as u64;
        let mut game = Game::new(self.setup.clone(), self.dice(2 * deal).random());
        let mut seeds = self.dice(2 * u64::from(number) + 1);

        let mut stats = Stats { games: 1, ..Stats::new(self.bots.len()) };
        while let Some(seat) = next_to_decide(&game, stats.actions) {
            let (view, options) = (game.view(Viewer::Seat(seat)), game.options(seat));
            // A new bot for each prompt, as on a server.
            let name = &self.bots[self.bot_in(seat, number)];
            let bot = twister_bots::with_budget(name, seeds.random(), self.nodes);
            let command =
                bot.context("there is no such bot")?.choose(&self.setup, seat, &view, &options);
            game.apply(seat, &command)
                .with_context(|| format!("seat {seat} played {command:?}"))?;
            stats.actions += 1;
        }

        let outcome = game.outcome().context("it is not over, but no seat has a prompt")?;
        stats.stalled = u32::from(outcome.reason == Ending::NoProgress);
        match outcome.winners.first() {
            Some(&winner) => stats.wins[self.bot_in(winner, number)] = 1,
            None => stats.draws = 1,
        }
        Ok(stats)
    }

    fn dice(&self, stream: u64) -> ChaCha8Rng {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream(stream);
        dice
    }

    /// Bots move on by one side with each game. Team-mates are played by the same bot.
    fn bot_in(&self, seat: Seat, number: u32) -> usize {
        (usize::from(self.setup.team(seat)) + number as usize) % self.bots.len()
    }
}

/// Seats that decide at the same time take turns, so that two elevations keep pace.
fn next_to_decide(game: &Game, actions: u64) -> Option<Seat> {
    let waiting = game.prompts().count() as u64;
    game.prompts().nth(actions.checked_rem(waiting)? as usize).map(|prompt| prompt.seat)
}
