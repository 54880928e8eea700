//! `twister catalog`.

use std::{io::Write, path::PathBuf};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of room and scenario files to load on top of the built-in ones
    #[arg(long, value_name = "FOLDER")]
    content: Option<PathBuf>,
}

pub(crate) fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let library = twister_server::load_library(args.content.as_deref())?;
    let json = serde_json::to_string_pretty(&twister_server::catalog(&library))?;
    Ok(writeln!(out, "{json}")?)
}
