//! The commands that need no server, run as a user runs them.
#![cfg(test)]

mod case;
mod catalog;
mod rooms;
mod selfplay;

use std::{
    fs, io,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../config/content");

#[derive(Debug)]
struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> serde_json::Value {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""));
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Runs `twister` in the folder of example files.
fn twister(args: &str) -> Run {
    twister_in(Path::new(EXAMPLES), args)
}

fn twister_in(folder: impl AsRef<Path>, args: &str) -> Run {
    run(folder.as_ref(), args, Stdio::piped())
}

fn run(folder: &Path, args: &str, out: Stdio) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twister"));
    let done = command.current_dir(folder).args(args.split(' ')).stdout(out).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: done.status.code(), out: text(done.stdout), err: text(done.stderr) }
}

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn a_closed_pipe_changes_no_exit_code_and_causes_no_panic() {
    let folder = folder_of(&[("wrong.case", case::WRONG)]);
    let commands = [
        ("catalog", 0, ""),
        ("rooms show", 0, ""),
        ("rooms check", 0, ""),
        ("selfplay --games 1", 0, ""),
        ("case wrong.case", 1, "error: 1 case failed\n"),
    ];
    for (args, code, err) in commands {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let run = run(folder.path(), args, writer.into());
        assert_eq!((run.code, run.err.as_str()), (Some(code), err), "{args}");
    }
}
