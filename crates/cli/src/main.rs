//! The `twister` command.

mod serve;

use std::process::ExitCode;

use clap::Parser;

/// A multiplayer server for the board game Dungeon Twister, and its tools.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Runs the server.
    Serve(serve::Args),
}

fn main() -> ExitCode {
    let done = match Command::parse() {
        Command::Serve(args) => serve::run(args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
