//! `twister bot`.

use std::io::Write;

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use twister_client::{
    Client, Decision,
    protocol::{Join, TableId},
    rules::{Outcome, Seat},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The id of the table to join
    table: TableId,
    /// The server's address
    #[arg(long, env = "TWISTER_URL", default_value = "http://127.0.0.1:8080")]
    url: String,
    /// Who plays
    #[arg(long, default_value = "greedy", value_parser = PossibleValuesParser::new(twister_bots::NAMES))]
    bot: String,
    /// Plays as this account, and not as a new guest. It takes over the seat that it already has
    #[arg(long, env = "TWISTER_TOKEN", hide_env_values = true)]
    token: Option<String>,
    /// The new guest's name [default: the bot's]
    #[arg(long)]
    name: Option<String>,
    /// The seat to take, from 0 [default: the first free one]
    #[arg(long)]
    seat: Option<u8>,
    /// Fixes the bot's choices [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut bot = twister_bots::named(&args.bot, seed).context("there is no such bot")?;
    let client = Client::new(&args.url)?;
    let client = match args.token {
        Some(token) => client.with_token(token),
        None => client.guest(args.name.as_ref().unwrap_or(&args.bot)).await?,
    };
    let seat = client.join(args.table, &Join { seat: args.seat.map(Seat), bot: None }).await?;
    writeln!(out, "Playing seat {seat} at table {}.", args.table)?;

    let choose = |Decision { setup, seat, view, prompt, .. }: Decision<'_>| {
        bot.choose(setup, seat, view, &prompt.options)
    };
    let outcome = client.play(args.table, choose).await?;
    let scores: Vec<String> = outcome.scores.iter().map(u8::to_string).collect();
    writeln!(out, "{}: {} ({}).", verdict(&outcome, seat), scores.join("-"), outcome.reason)?;
    Ok(())
}

fn verdict(outcome: &Outcome, seat: Seat) -> &'static str {
    match outcome.ranks.get(seat.index()) {
        _ if outcome.winners.contains(&seat) => "Won",
        Some(1) => "Drawn",
        Some(_) => "Lost",
        None => "No result",
    }
}
