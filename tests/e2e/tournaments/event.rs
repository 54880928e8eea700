//! A tournament of the test's own, and its people.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use twister_client::Client;
use twister_protocol::{
    Act, ActKind, Entered, EntrantId, EntrantStatus, Pairing, Status, TableId, TournamentExport,
    TournamentId, TournamentInfo,
};

use crate::harness::{Table, TestServer, eventually};

pub(super) struct Event {
    pub(super) id: TournamentId,
    pub(super) organiser: Client,
    /// Entrant 1 first.
    pub(super) people: Vec<Client>,
}

impl Event {
    /// A Swiss in the arena without clocks, except as `terms` say.
    pub(super) async fn found(server: &TestServer, terms: Value) -> Self {
        let mut all = json!({"name": "Open", "scenario": "arena", "clock": {"turn_seconds": null}});
        all.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        let organiser = server.guest("Olga").await;
        let (status, info) =
            server.call("POST /api/v1/tournaments", organiser.token(), &all.to_string()).await;
        assert_eq!(status, 200, "{info}");
        Self { id: info["id"].as_str().unwrap().parse().unwrap(), organiser, people: Vec::new() }
    }

    /// A tournament of `count` guests that has started.
    pub(super) async fn start(server: &TestServer, terms: Value, count: usize) -> Self {
        let mut event = Self::found(server, terms).await;
        for _ in 0..count {
            event.enter_guest(server).await;
        }
        event.order(server, "POST /start", json!({})).await;
        event
    }

    /// A tournament of `count` built-in bots that has started.
    pub(super) async fn of_bots(server: &TestServer, terms: Value, count: usize) -> Self {
        let event = Self::found(server, terms).await;
        for _ in 0..count {
            let bot = json!({"bot": "greedy"});
            event.call::<Entered>(server, &event.organiser, "POST /entrants", bot).await.unwrap();
        }
        event.order(server, "POST /start", json!({})).await;
        event
    }

    pub(super) async fn enter_guest(&mut self, server: &TestServer) {
        let guest = server.guest(&format!("Guest {}", self.people.len() + 1)).await;
        self.call::<Entered>(server, &guest, "POST /entrants", json!({})).await.unwrap();
        self.people.push(guest);
    }

    /// `"POST /start"` with the tournament's own path put in.
    pub(super) fn route(&self, route: &str) -> String {
        route.replacen(' ', &format!(" /api/v1/tournaments/{}", self.id), 1)
    }

    /// The answer, or the code of the refusal.
    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        server: &TestServer,
        caller: &Client,
        route: &str,
        body: Value,
    ) -> Result<T, String> {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        match server.call(&self.route(route), caller.token(), &body).await {
            (200, answer) => Ok(serde_json::from_value(answer).unwrap()),
            (_, error) => Err(error["code"].as_str().unwrap().into()),
        }
    }

    /// A call of the organiser's that must succeed.
    pub(super) async fn order(
        &self,
        server: &TestServer,
        route: &str,
        body: Value,
    ) -> TournamentInfo {
        let answer = self.call(server, &self.organiser, route, body).await;
        answer.unwrap_or_else(|code| panic!("{route} gave {code}"))
    }

    /// A call that must be refused.
    pub(super) async fn refusal(
        &self,
        server: &TestServer,
        caller: &Client,
        route: &str,
        body: Value,
    ) -> String {
        self.call::<Value>(server, caller, route, body).await.expect_err(route)
    }

    pub(super) async fn info(&self, server: &TestServer) -> TournamentInfo {
        self.order(server, "GET ", Value::Null).await
    }

    pub(super) async fn acts(&self, server: &TestServer) -> Vec<Act> {
        let anyone = server.client();
        let export =
            self.call::<TournamentExport>(server, &anyone, "GET /export.json", Value::Null);
        export.await.unwrap().acts
    }

    pub(super) async fn act_kinds(&self, server: &TestServer) -> Vec<ActKind> {
        self.acts(server).await.iter().map(|act| act.kind).collect()
    }

    pub(super) async fn until(
        &self,
        server: &TestServer,
        holds: impl Fn(&TournamentInfo) -> bool,
    ) -> TournamentInfo {
        let mut last = None;
        eventually("the tournament to go on", async || holds(last.insert(self.info(server).await)))
            .await;
        last.unwrap()
    }

    pub(super) async fn round(&self, server: &TestServer, number: usize) -> TournamentInfo {
        self.until(server, |info| info.rounds.len() >= number).await
    }

    pub(super) async fn end(&self, server: &TestServer) -> TournamentInfo {
        self.until(server, |info| info.status == Status::Finished).await
    }

    pub(super) fn person(&self, entrant: EntrantId) -> &Client {
        &self.people[entrant.0 as usize - 1]
    }

    /// Brings a pairing's people to their table, which starts its game.
    pub(super) async fn sit(&self, server: &TestServer, pairing: &Pairing) -> Table {
        let clients =
            pairing.entrants.iter().map(|&entrant| self.person(entrant).clone()).collect();
        let mut table = Table { id: table_of(pairing), clients, wires: Vec::new() };
        table.reconnect(server).await;
        for wire in &mut table.wires {
            wire.until(|update| update.status == Status::Playing).await;
        }
        table
    }

    /// Adjudicates every duel of the latest round for the better seed.
    pub(super) async fn let_the_seeds_win(&self, server: &TestServer) -> TournamentInfo {
        let mut info = self.info(server).await;
        let round = info.rounds.last().unwrap().clone();
        for table in round.tables.iter().filter(|table| table.result.is_none()) {
            let ranks = if table.entrants[0] < table.entrants[1] { [1, 2] } else { [2, 1] };
            let route = format!("POST /rounds/{}/result", round.number);
            info = self.order(server, &route, json!({"table": table.number, "ranks": ranks})).await;
        }
        let is_past = |info: &TournamentInfo| {
            info.rounds[round.number as usize - 1].status == Status::Finished
        };
        if is_past(&info) { info } else { self.until(server, is_past).await }
    }
}

pub(super) fn table_of(pairing: &Pairing) -> TableId {
    pairing.id.expect("the pairing should have a table")
}

pub(super) fn points(info: &TournamentInfo, entrant: EntrantId) -> f64 {
    info.standings.iter().find(|line| line.entrant == entrant).unwrap().points
}

pub(super) fn status(info: &TournamentInfo, entrant: EntrantId) -> EntrantStatus {
    info.entrants[entrant.0 as usize - 1].status
}

/// Works the points out from what each table itself says, and holds the standings to them.
pub(super) async fn assert_each_result_counts_once(
    server: &TestServer,
    info: &TournamentInfo,
    bye: f64,
) {
    let mut expected = vec![0.0; info.entrants.len()];
    for round in &info.rounds {
        round.byes.iter().for_each(|entrant| expected[entrant.0 as usize - 1] += bye);
        for pairing in &round.tables {
            let ranks =
                server.client().table(table_of(pairing)).await.unwrap().result.unwrap().ranks;
            let ranks = Vec::from_iter(pairing.seats.iter().map(|seats| ranks[seats[0].index()]));
            for (entrant, rank) in pairing.entrants.iter().zip(&ranks) {
                let beaten = ranks.iter().filter(|&other| other > rank).count();
                let tied = ranks.iter().filter(|&other| other == rank).count() - 1;
                expected[entrant.0 as usize - 1] +=
                    (2 * beaten + tied) as f64 / (ranks.len() - 1) as f64;
            }
        }
    }
    for line in &info.standings {
        let expected = expected[line.entrant.0 as usize - 1];
        assert!((line.points - expected).abs() < 1e-9, "{line:?} should have {expected}");
    }
}

/// Every duel, each as its two entrants in order.
pub(super) fn meetings(info: &TournamentInfo) -> Vec<(u32, u32)> {
    let tables = info.rounds.iter().flat_map(|round| &round.tables);
    tables
        .map(|t| (t.entrants[0].min(t.entrants[1]).0, t.entrants[0].max(t.entrants[1]).0))
        .collect()
}
