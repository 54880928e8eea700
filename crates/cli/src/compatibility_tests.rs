//! The command line of the last release, as a list of facts that must stay true, and its files.

use std::{collections::BTreeSet, env, fs, path::Path};

use clap::{Arg, Command, CommandFactory};

const SNAPSHOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/commands.txt");
const CHANGELOG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../CHANGELOG.md");

fn facts(mut command: Command) -> BTreeSet<String> {
    command.build();
    facts_under("", &command)
}

fn facts_under(parent: &str, command: &Command) -> BTreeSet<String> {
    let path = format!("{parent}{} ", command.get_name());
    let mut facts = BTreeSet::from([format!("{path}exists")]);
    for arg in command.get_arguments().filter(|arg| arg.get_id() != "help") {
        let name = arg.get_long().map(|long| format!("--{long}"));
        let name = name.unwrap_or_else(|| format!("<{}>", arg.get_index().unwrap_or_default()));
        facts.extend(facts_of(arg).iter().map(|fact| format!("{path}{name} {fact}")));
    }
    let subcommands = command.get_subcommands().filter(|command| command.get_name() != "help");
    facts.extend(subcommands.flat_map(|command| facts_under(&path, command)));
    facts
}

fn facts_of(arg: &Arg) -> Vec<String> {
    let count = arg.get_num_args().unwrap_or_default();
    let mut facts = vec![if count.takes_values() { "takes a value" } else { "is a switch" }.into()];
    facts.extend((count.max_values() > 1).then(|| "takes many".into()));
    facts.push(if arg.is_required_set() { "is required" } else { "is optional" }.into());
    facts.extend(arg.get_short().map(|short| format!("is also -{short}")));
    facts.extend(arg.get_env().map(|name| format!("reads {}", name.display())));
    facts.extend(arg.get_value_delimiter().map(|sign| format!("splits at {sign}")));
    if count.takes_values() {
        let defaults = arg.get_default_values().iter();
        facts.extend(defaults.map(|value| format!("defaults to {}", value.display())));
        let choices = arg.get_possible_values().into_iter();
        facts.extend(choices.map(|value| format!("accepts {}", value.get_name())));
    }
    facts
}

/// What no longer holds, and what a released command newly asks for.
fn breaks(old: &BTreeSet<String>, new: &BTreeSet<String>) -> Vec<String> {
    let lost = old.difference(new).filter(|fact| !fact.ends_with(" is required"));
    let asked = new.difference(old).filter(|fact| {
        let arg = fact.strip_suffix(" is required").and_then(|arg| arg.rsplit_once(' '));
        arg.is_some_and(|(command, _)| old.contains(&format!("{command} exists")))
    });
    let lost = lost.map(|fact| format!("no longer: {fact}"));
    lost.chain(asked.map(|fact| format!("now: {fact}"))).collect()
}

fn unannounced(mut breaks: Vec<String>, changelog: &str) -> Vec<String> {
    breaks.retain(|line| !changelog.contains(&format!("`{line}`")));
    breaks
}

#[test]
fn a_break_is_accepted_only_if_the_changelog_quotes_it_whole() {
    let breaks = ["no longer: x run exists", "no longer: x"].map(String::from).into();
    assert_eq!(unannounced(breaks, "| `no longer: x run exists` | Use go |"), ["no longer: x"]);
}

#[test]
fn nothing_breaks_a_script_written_for_the_last_release() {
    let released = fs::read_to_string(SNAPSHOT).unwrap().lines().map(Into::into).collect();
    let current = facts(crate::Command::command());
    let breaks = unannounced(breaks(&released, &current), &fs::read_to_string(CHANGELOG).unwrap());
    assert!(breaks.is_empty(), "see docs/compatibility.md:\n{}", breaks.join("\n"));
    if env::var_os("TWISTER_RELEASE").is_some() {
        fs::write(SNAPSHOT, String::from_iter(current.into_iter().map(|fact| fact + "\n")))
            .unwrap();
    }
}

#[test]
fn files_written_for_a_release_still_load() {
    let folder = Path::new(SNAPSHOT).parent().unwrap();
    let config = twister_server::Config::read(&folder.join("twister.toml")).unwrap();
    assert!(config.database.starts_with("sqlite:"));
    let library = twister_server::load_library(Some(&folder.join("content"))).unwrap();
    assert_eq!(library.setup("skirmish", Default::default()).unwrap().seats(), 2);
}

#[test]
fn a_command_may_gain_but_not_lose() {
    let arg = |name: &'static str| Arg::new(name).long(name);
    let with = |args: Vec<Arg>| Command::new("x").subcommand(Command::new("run").args(args));
    let url = || arg("url").env("URL").default_value("a").value_parser(["a", "b"]);
    let old = facts(with(vec![url(), arg("id").required(true)]));
    let after = |url: Arg, more: Arg| breaks(&old, &facts(with(vec![url, arg("id"), more])));

    assert_eq!(after(url().short('u').value_parser(["a", "b", "c"]), arg("new")), [""; 0]);
    let more =
        with(vec![url(), arg("id")]).subcommand(Command::new("new").arg(arg("id").required(true)));
    assert_eq!(breaks(&old, &facts(more)), [""; 0]);

    assert_eq!(after(url(), arg("new").required(true)), ["now: x run --new is required"]);
    for (url, lost) in [
        (url().long("address"), "takes a value"),
        (url().env("ADDRESS"), "reads URL"),
        (url().default_value("b"), "defaults to a"),
        (url().value_parser(["a"]), "accepts b"),
        (arg("url").action(clap::ArgAction::SetTrue), "takes a value"),
    ] {
        assert!(
            after(url, arg("new")).contains(&format!("no longer: x run --url {lost}")),
            "{lost}"
        );
    }
    assert!(breaks(&old, &facts(Command::new("x"))).contains(&"no longer: x run exists".into()));
}
