//! Random sequences of acts on every format, checked against invariants.
//!
//! `SEED` gives another run, and `EVENTS` more tournaments of each kind.

mod acts;
mod invariants;

use std::{collections::BTreeSet, env};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use serde_json::{Value, json};
use twister_protocol::{EntrantId, Status, TableId, TournamentExport};

use super::results::assert_adds_up;
use crate::harness::{Store, TestServer, Tournament, eventually};

on_both_stores!(random_acts_keep_the_invariants_in_every_format);

/// Each format, at tables of two and at larger ones where it has them.
const KINDS: [(&str, &str); 5] = [
    ("swiss", "arena"),
    ("round_robin", "arena"),
    ("single_elimination", "arena"),
    ("swiss", "taps"),
    ("single_elimination", "taps"),
];
const RESTARTS: usize = 2;
const STEPS_BETWEEN_RESTARTS: usize = 7;

fn setting(name: &str, usual: u64) -> u64 {
    env::var(name).map_or(usual, |value| value.parse().unwrap())
}

async fn random_acts_keep_the_invariants_in_every_format(store: Store) {
    let mut server = TestServer::start_with(store, "limits = { repeats_per_minute = 1000 }").await;
    let (first, each) = (setting("SEED", 0) * 1000, setting("EVENTS", 4));
    let seeds = first..first + each * KINDS.len() as u64;
    let mut runs = join_all(seeds.map(|seed| Run::start(&server, seed))).await;
    for _ in 0..RESTARTS {
        join_all(runs.iter_mut().map(|run| run.go_on(&server))).await;
        server.restart().await;
        join_all(runs.iter_mut().map(|run| run.observe(&server))).await;
    }
    join_all(runs.iter_mut().map(|run| run.play_out(&server))).await;

    let faults = Vec::from_iter(runs.iter().filter_map(Run::report));
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    let done = BTreeSet::from_iter(runs.iter().flat_map(|run| run.accepted.iter().copied()));
    let never = Vec::from_iter(acts::ALL.iter().filter(|(act, _)| !done.contains(act)));
    assert!(never.is_empty(), "no tournament accepted {never:?}");
}

/// One tournament, and what the test expects of it.
struct Run {
    event: Tournament,
    seed: u64,
    rng: ChaCha8Rng,
    /// As it stood after the last step.
    seen: TournamentExport,
    /// The tables that were paused by themselves, and have not been resumed by name.
    disputed: BTreeSet<TableId>,
    /// The tables that swaps have made in the round that is waiting.
    chosen: Vec<Vec<EntrantId>>,
    accepted: BTreeSet<acts::Act>,
    log: Vec<String>,
    /// The invariants that it has broken. It stops at the first step that breaks any.
    faults: Vec<String>,
}

impl Run {
    async fn start(server: &TestServer, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (format, scenario) = KINDS[seed as usize % KINDS.len()];
        let manual = (seed as usize / KINDS.len()).is_multiple_of(2);
        let terms =
            json!({"format": format, "scenario": scenario, "rounds": 3, "manual_rounds": manual});
        let count = rng.random_range(if scenario == "arena" { 2..=6 } else { 4..=9 });
        let log = vec![format!("{count} entrants on {terms}")];
        let event = Tournament::start(server, terms, count).await;
        let seen = read(server, &event).await;
        let (disputed, chosen, accepted, faults) = Default::default();
        Self { event, seed, rng, seen, disputed, chosen, accepted, log, faults }
    }

    async fn go_on(&mut self, server: &TestServer) {
        for _ in 0..STEPS_BETWEEN_RESTARTS {
            if self.faults.is_empty() {
                self.act_at_random(server).await;
                self.observe(server).await;
            }
        }
    }

    /// Whatever has happened, an organiser can bring it to an end.
    async fn play_out(&mut self, server: &TestServer) {
        self.go_on(server).await;
        for _ in 0..100 {
            if self.seen.tournament.status == Status::Finished || !self.faults.is_empty() {
                return;
            }
            // The end is where a leaver could win, or leave too few.
            if !(self.rng.random_ratio(1, 4) && self.leader_leaves(server).await) {
                self.hurry(server).await;
            }
            self.observe(server).await;
        }
        self.faults.push("it never ends".into());
    }

    async fn observe(&mut self, server: &TestServer) {
        let now = read(server, &self.event).await;
        let before = std::mem::replace(&mut self.seen, now);
        let broken = invariants::broken(&before, &self.seen);
        self.faults.extend(broken.into_iter().map(String::from));
        self.check_pauses_and_swaps();
    }

    fn check_pauses_and_swaps(&mut self) {
        let info = &self.seen.tournament;
        let tables = Vec::from_iter(info.rounds.last().into_iter().flat_map(|round| &round.tables));
        let mut running = tables.iter().filter(|table| table.result.is_none() && !table.paused);
        if running.any(|table| table.id.is_some_and(|id| self.disputed.contains(&id))) {
            self.faults.push("a disputed table has been resumed".into());
        }
        let is_waiting = info.rounds.last().is_some_and(|round| round.status == Status::Open);
        let is_kept = |chosen: &Vec<_>| tables.iter().any(|table| table.entrants == *chosen);
        if is_waiting && info.warning.is_none() && !self.chosen.iter().all(is_kept) {
            self.faults.push("a swap has been undone without a word".into());
        }
        self.chosen.retain(|chosen| is_waiting && is_kept(chosen));
    }

    fn report(&self) -> Option<String> {
        let (seed, faults, log) = (self.seed, self.faults.join(" and "), self.log.join("\n  "));
        (!faults.is_empty()).then(|| format!("Tournament {seed}: {faults}, after\n  {log}"))
    }
}

/// The tournament once it has nothing left to do by itself. It is read without a token, so the
/// organiser has seen no more than a version says.
async fn read(server: &TestServer, event: &Tournament) -> TournamentExport {
    let anyone = server.client();
    let export = async || {
        let read = event.call::<TournamentExport>(server, &anyone, "GET /export.json", Value::Null);
        read.await.unwrap()
    };
    let mut settled = None;
    eventually("the tournament to settle", async || {
        let first = export().await;
        let info = &first.tournament;
        let is_moving = info.rounds.last().is_some_and(|round| {
            round.status == Status::Playing && round.tables.iter().all(|it| it.result.is_some())
        });
        let (_, games) = server.call_for_text(&event.route("GET /games.csv"), None, "").await;
        if !is_moving && export().await.tournament.version == info.version {
            assert_adds_up(info, &games);
            settled = Some(first);
        }
        settled.is_some()
    })
    .await;
    settled.unwrap()
}
