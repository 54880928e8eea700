//! The built-in bots of one table. Each thinks on a thread of the shared [`pool`], from its seat's
//! view alone. It calls only the table's `state` and the bots crate.

pub(super) mod pool;
pub(super) mod slot;

use std::{sync::Arc, time::Duration};

use sha2::{Digest, Sha256};
use tokio::{task::JoinSet, time::sleep};
use twister_protocol::{AccountKind, Player};
use twister_rules::{Command, MAX_SEATS, Prompt, PromptId, Seat, Timing, Viewer};

use self::pool::{BotPool, Priority};
use super::state::Table;
use crate::error::Result;

#[derive(Default)]
pub(super) struct Bots {
    thinking: JoinSet<Choice>,
    /// The last prompt given to each seat's bot.
    asked: [Option<PromptId>; MAX_SEATS],
}

pub(super) struct Choice {
    seat: Seat,
    prompt: PromptId,
    /// None if the bot failed, or ran short of time.
    command: Option<Command>,
}

impl Bots {
    /// Starts a decision for each new prompt of a bot's seat.
    pub(super) fn ask(&mut self, table: &Table, bot_pool: &Arc<BotPool>) {
        let Some(game) = table.running().map(|running| &running.game) else { return };
        for prompt in game.prompts() {
            let seat = prompt.seat;
            let Some(name) = table.meta.bot(seat) else { continue };
            if self.asked[seat.index()].replace(prompt.id) == Some(prompt.id) {
                continue;
            }
            let (name, seed, bot_pool) = (name.to_owned(), seed(table, prompt), bot_pool.clone());
            let (setup, view) = (game.setup().clone(), game.view(Viewer::Seat(seat)));
            let (options, pause) = (game.options(seat), pause(table, prompt));
            let (priority, time_limit) = (table.priority(), time_limit(table, seat));
            self.thinking.spawn(async move {
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                let think = move |nodes| {
                    let mut bot = twister_bots::with_budget(&name, seed, nodes)?;
                    Some(bot.choose(&setup, seat, &view, &options))
                };
                let command = bot_pool.run(priority, time_limit, think).await.flatten();
                Choice { seat, prompt: prompt.id, command }
            });
        }
    }

    pub(super) fn are_idle(&self) -> bool {
        self.thinking.is_empty()
    }

    /// None at once if no bot is thinking.
    pub(super) async fn next_choice(&mut self) -> Option<Choice> {
        self.thinking.join_next().await?.ok()
    }
}

impl Table {
    /// Whether a game is on in which only built-in bots are left.
    pub(super) fn is_among_bots(&self) -> bool {
        self.running().is_some() && self.players_left().all(|player| player.bot)
    }

    fn priority(&self) -> Priority {
        let mut people = self.players_left().filter(|it| it.kind != Some(AccountKind::Bot));
        people.find_map(|person| person.account).map(Priority::Person).unwrap_or_else(|| {
            let program = self.players_left().find_map(|player| player.account);
            Priority::Background(program.unwrap_or(self.meta.host))
        })
    }

    fn players_left(&self) -> impl Iterator<Item = &Player> {
        let is_in =
            |&seat: &Seat| self.running().is_some_and(|running| !running.game.has_left(seat));
        self.meta.seats().filter(is_in).filter_map(|seat| self.meta.player(seat))
    }

    /// Plays a bot's choice, or the default if it has none or another seat has made it illegal.
    pub(super) fn play_bot_choice(
        &mut self,
        Choice { seat, prompt, command }: Choice,
    ) -> Result<()> {
        let Ok(running) = self.check_prompt(seat, prompt) else { return Ok(()) };
        let default = running.game.default_command(seat);
        if command.is_none_or(|command| self.act(seat, prompt, &command).is_err())
            && let Some(default) = default
        {
            self.act(seat, prompt, &default)?;
        }
        Ok(())
    }
}

/// A seed for each decision, so that a restart changes nothing in how a bot plays. The hash keeps
/// the game's own seed from it.
fn seed(table: &Table, prompt: Prompt) -> u64 {
    let hash = Sha256::new().chain_update(table.deal.seed).chain_update(prompt.id.0.to_le_bytes());
    hash.finalize().first_chunk().copied().map_or(0, u64::from_le_bytes)
}

/// The table's pace, but brisk during setup, and never enough to run the clock out.
fn pause(table: &Table, prompt: Prompt) -> Duration {
    let pace = u64::from(table.meta.bot_pace_ms);
    let pace = if prompt.timing == Timing::Setup { pace / 4 } else { pace };
    let affordable = table.clock(prompt.seat).map_or(pace, |clock| clock.remaining_ms / 10);
    Duration::from_millis(pace.min(affordable))
}

/// How long a bot may wait and think: half of what is on its clock.
fn time_limit(table: &Table, seat: Seat) -> Duration {
    table.clock(seat).map_or(Duration::MAX, |clock| Duration::from_millis(clock.remaining_ms / 2))
}
