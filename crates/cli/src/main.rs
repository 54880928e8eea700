//! The `twister` command.

mod admin;
mod backup;
mod bench;
mod bot;
mod case;
mod catalog;
#[cfg(test)]
mod compatibility_tests;
mod database;
mod log;
mod output;
mod puzzles;
mod rooms;
mod selfplay;
mod serve;

use std::process::ExitCode;

use clap::Parser;

use crate::output::Output;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A multiplayer server for the board game Dungeon Twister, and its tools.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Runs the server.
    Serve(Box<serve::Args>),
    /// Appoints and dismisses administrators.
    #[command(subcommand)]
    Admin(admin::Command),
    /// Makes a checked, private copy of a SQLite database, also while a server runs on it.
    Backup(backup::Args),
    /// Plays a seat at a table of a running server, with a built-in bot.
    Bot(bot::Args),
    /// Plays games between built-in bots, with no server.
    Selfplay(selfplay::Args),
    /// Finds puzzles in games between built-in bots, and prints them as a case file.
    Puzzles(puzzles::Args),
    /// Measures a running server with random duels.
    Bench(bench::Args),
    /// Prints the characters, objects, terrain and scenarios as JSON.
    Catalog(catalog::Args),
    /// Runs rule cases.
    Case(case::Args),
    /// Checks and prints rooms.
    #[command(subcommand)]
    Rooms(rooms::Command),
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Serve(args) => serve::run(*args, &mut Output),
        Command::Admin(command) => admin::run(command, &mut Output),
        Command::Backup(args) => backup::run(args, &mut Output),
        Command::Bot(args) => bot::run(args, &mut Output),
        Command::Selfplay(args) => selfplay::run(args, &mut Output),
        Command::Puzzles(args) => puzzles::run(args, &mut Output),
        Command::Bench(args) => bench::run(args, &mut Output),
        Command::Catalog(args) => catalog::run(args, &mut Output),
        Command::Case(args) => case::run(args, &mut Output),
        Command::Rooms(command) => rooms::run(command, &mut Output),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
