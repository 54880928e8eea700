//! `twister bot`.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use clap::builder::PossibleValuesParser;
use twister_client::{
    Bot, Client, Decision,
    protocol::{Join, TableId, TournamentId},
    rules::{Command, Outcome, Seat},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true))]
pub(crate) struct Args {
    /// The id of the table to join
    #[arg(group = "task")]
    table: Option<TableId>,
    /// Enters this tournament, and plays it to its end
    #[arg(long, group = "task", value_name = "ID")]
    tournament: Option<TournamentId>,
    /// Accepts every challenge, and plays wherever the account has a seat, until it is stopped
    #[arg(long, group = "task")]
    serve: bool,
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
    #[arg(long, conflicts_with_all = ["tournament", "serve"])]
    seat: Option<u8>,
    /// Fixes the bot's choices [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let log = tracing_subscriber::fmt().with_env_filter("twister_client=info").with_target(false);
    log.with_ansi(io::stderr().is_terminal()).with_writer(io::stderr).init();
    let client = Client::new(&args.url)?;
    let client = match args.token {
        Some(token) => client.with_token(token),
        None => {
            let guest = client.guest(args.name.as_ref().unwrap_or(&args.bot)).await?;
            // Not on standard output, whose results get passed around.
            let token = guest.token().unwrap_or_default();
            eprintln!("Playing as a new guest. To return to its seats, add --token {token}");
            guest
        }
    };
    let me = client.me().await?;
    let seeds = AtomicU64::new(args.seed.unwrap_or_else(rand::random));
    let bot = Bot::per_table(&client, move |_| built_in(&args.bot, seeds.fetch_add(1, Relaxed)));
    let bot = bot.await?;

    if let Some(table) = args.table {
        let seat = client.join(table, &Join::default().with_seat(args.seat.map(Seat))).await?;
        writeln!(out, "Playing seat {seat} at table {table}.")?;
        let outcome = bot.play(table).await?;
        let scores: Vec<String> = outcome.scores.iter().map(u8::to_string).collect();
        writeln!(out, "{}: {} ({}).", verdict(&outcome, seat), scores.join("-"), outcome.reason)?;
    } else if let Some(tournament) = args.tournament {
        writeln!(out, "Entering tournament {tournament} as {}.", me.name)?;
        for line in bot.play_tournament(tournament).await?.standings {
            writeln!(out, "{}. {}: {}", line.place, line.name, line.points)?;
        }
    } else {
        writeln!(out, "Waiting for challenges to {}, whose id is {}.", me.name, me.id)?;
        out.flush()?;
        bot.serve(|_| true).await?;
    }
    Ok(())
}

fn built_in(name: &str, seed: u64) -> impl FnMut(Decision<'_>) -> Command + use<> {
    let mut bot = twister_bots::named(name, seed).expect("clap lets only known names through");
    move |asked| bot.choose(asked.setup, asked.seat, asked.view, &asked.prompt.options)
}

fn verdict(outcome: &Outcome, seat: Seat) -> &'static str {
    match outcome.ranks.get(seat.index()) {
        _ if outcome.winners.contains(&seat) => "Won",
        Some(1) => "Drawn",
        Some(_) => "Lost",
        None => "No result",
    }
}
