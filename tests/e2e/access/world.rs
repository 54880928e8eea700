//! A server with one caller of each kind, which makes the fixtures that a request names.

use std::{collections::HashMap, net::TcpListener};

use futures_util::future::join_all;
use serde_json::{Value, json};

use super::{
    lines,
    request::{Answer, Request},
};
use crate::harness::{Holder, PASSWORD, Store, TestServer};

const FIXTURES: &str = include_str!("fixtures.txt");
/// The table repeats itself faster than anyone may.
const LIMITS: &str = "[limits]\nrepeats_per_minute = 1000\nsign_ins_per_name_per_minute = 1000";
/// `other` is no caller. It is the host's opponent, and whom the callers act on.
const PEOPLE: [&str; 8] =
    ["person", "blocked", "muted", "banned", "removed", "host", "organiser", "other"];

pub(super) struct World {
    server: TestServer,
    /// Stands for a mail server. No row reads a mail, so it never answers.
    _smtp: TcpListener,
    accounts: HashMap<&'static str, Holder>,
    /// What stands for each fixture that has been made, usually its id.
    made: HashMap<&'static str, String>,
    names_given: u32,
}

impl World {
    pub(super) async fn new(store: Store) -> Self {
        let smtp = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = smtp.local_addr().unwrap();
        let config = format!("smtp = 'smtp://{address}'\npublic_url = 'https://club.example'\n");
        let server = TestServer::start_with(store, &(config + LIMITS)).await;
        let people = join_all(PEOPLE.map(|name| server.person(name))).await;
        let mut accounts = HashMap::from_iter(PEOPLE.into_iter().zip(people));
        accounts.insert("guest", Holder::guest(&server, "guest").await);
        accounts.insert("administrator", server.administrator("administrator").await);
        let mut world =
            Self { server, _smtp: smtp, accounts, made: HashMap::new(), names_given: 0 };
        world.make("callers").await;
        world
    }

    /// A request that succeeds uses up the fixtures that it names with a `!`.
    pub(super) async fn send(&mut self, caller: &str, request: &'static str) -> Answer {
        let mut text = request.to_owned();
        for name in placeholders(request) {
            text = text.replace(&format!("{{{name}}}"), &self.value(caller, name).await);
        }
        let token = self.accounts.get(caller).map(|holder| holder.token.as_str());
        let answer = Request::parse(&text).send(&self.server, token).await?;
        self.made.retain(|name, _| !(name.ends_with('!') && placeholders(request).contains(name)));
        Ok(answer)
    }

    async fn value(&mut self, caller: &str, name: &'static str) -> String {
        if let Some(holder) = self.accounts.get(if name == "me" { caller } else { name }) {
            return holder.account.id.to_string();
        }
        match name {
            // Nobody has no id of its own.
            "me" => self.accounts["other"].account.id.to_string(),
            "password" => PASSWORD.into(),
            "room" => json!(include_str!("../../content/90a.room")).to_string(),
            "new-name" => {
                self.names_given += 1;
                format!("Name{}", self.names_given)
            }
            _ if name.starts_with('=') => name[1..].into(),
            _ if self.made.contains_key(name) => self.made[name].clone(),
            _ => {
                let value = Box::pin(self.make(name.trim_end_matches('!'))).await;
                self.made.insert(name, value.clone());
                value
            }
        }
    }

    /// Takes the steps of a fixture, and returns what stands for it.
    async fn make(&mut self, fixture: &str) -> String {
        let mut rest = lines(FIXTURES).skip_while(|&line| line != fixture);
        assert!(rest.next().is_some(), "there is no fixture {fixture}");
        let outer = self.made.remove("it");
        for step in rest.map_while(|line| line.strip_prefix("  ")) {
            let (caller, step) = step.split_once(' ').unwrap();
            let (request, pointer) = step.split_once(" -> ").unwrap_or((step, ""));
            if caller == "from" {
                let base = Box::pin(self.make(request)).await;
                self.made.insert("it", base);
                continue;
            }
            let answer = self.send(caller, request).await;
            let answer = answer.unwrap_or_else(|error| panic!("{fixture}: {request} gave {error}"));
            if !pointer.is_empty() {
                let value = answer.pointer(pointer).and_then(Value::as_str).expect(step);
                self.made.insert("it", value.into());
            }
        }
        let value = self.made.remove("it").unwrap_or_default();
        self.made.extend(outer.map(|outer| ("it", outer)));
        value
    }
}

/// The names in braces. A brace of JSON is followed by a quotation mark or another brace.
fn placeholders(request: &str) -> Vec<&str> {
    let opened = request.split('{').skip(1).filter(|rest| !rest.starts_with(['"', '}']));
    opened.filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}
