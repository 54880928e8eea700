//! The program under test.

use std::{
    env,
    path::PathBuf,
    process::{self, Stdio},
    sync::LazyLock,
};

use serde_json::Value;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::{network::Machine, waiting::soon};

static BINARY: LazyLock<PathBuf> = LazyLock::new(|| {
    env::var_os("TWISTER_BIN").map_or_else(|| build("bin", "twister"), PathBuf::from)
});

/// The `twister` command, deaf to the developer's own settings. It is killed when it is dropped.
pub(crate) fn twister() -> Command {
    twister_on(Machine::Players)
}

pub(super) fn twister_on(machine: Machine) -> Command {
    let mut command = machine.command(&*BINARY);
    for name in variables(&["TWISTER_"]) {
        command.env_remove(name);
    }
    command.stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// What a command that must fail, and print nothing, says on its standard error.
pub(crate) async fn complaint(command: &mut Command) -> String {
    let output = soon("the command to fail", command.output()).await.unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The address that `twister serve` prints once it listens.
pub(crate) async fn printed_url(server: &mut Child) -> String {
    let mut lines = BufReader::new(server.stdout.as_mut().unwrap()).lines();
    let line = soon("the server's address", lines.next_line()).await.unwrap();
    line.expect("the server should print its address").rsplit(' ').next().unwrap().into()
}

/// Cargo builds no `bin` or `example` of another package for these tests, so they ask it to.
pub(crate) fn build(kind: &str, name: &str) -> PathBuf {
    let mut cargo = process::Command::new(env!("CARGO"));
    // Naming this test too selects the features that `cargo test` did, so that little is rebuilt.
    cargo.args(["build", "--workspace", &format!("--{kind}={name}"), "--test=e2e"]);
    cargo.arg("--message-format=json-render-diagnostics");
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    // Build scripts that watch these would take them for a change.
    for name in variables(&["CARGO_PKG_", "CARGO_MANIFEST_"]) {
        cargo.env_remove(name);
    }
    let built = cargo.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    serde_json::Deserializer::from_slice(&built.stdout)
        .into_iter::<Value>()
        .map(Result::unwrap)
        .filter(|artifact| artifact["target"]["kind"][0] == kind)
        .find_map(|artifact| artifact["executable"].as_str().map(PathBuf::from))
        .unwrap()
}

fn variables(prefixes: &[&str]) -> impl Iterator<Item = String> {
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(|name| prefixes.iter().any(|prefix| name.starts_with(prefix)))
}
