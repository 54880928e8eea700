//! The built-in `greedy`, playing through the Rust client.

use futures_util::future::join_all;
use twister_client::{Bot, Client, Decision};
use twister_protocol::TableId;
use twister_rules::{Command, Outcome};

/// What a `greedy` that has seen nothing of the game answers.
pub(crate) fn greedy_choice(asked: &Decision<'_>) -> Command {
    let mut greedy = twister_bots::named("greedy", 1).unwrap();
    greedy.choose(asked.setup, asked.seat, asked.view, &asked.prompt.options)
}

/// Lets `greedy` play for each of `players`, on a socket each, to the end that all must be told.
pub(crate) async fn play_out(players: &[Client], table: TableId, seed: u64) -> Outcome {
    let greedy = move |_| {
        let mut bot = twister_bots::named("greedy", seed).unwrap();
        move |asked: Decision<'_>| {
            bot.choose(asked.setup, asked.seat, asked.view, &asked.prompt.options)
        }
    };
    let play = async |player| Bot::per_table(player, greedy).await?.play(table).await;
    let told = join_all(players.iter().map(play)).await;
    let outcome = players[0].table(table).await.unwrap().result.unwrap();
    for told in told {
        assert_eq!(told.unwrap(), outcome);
    }
    outcome
}
