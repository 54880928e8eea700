//! Every route of a tournament, checked against the served OpenAPI document.

use serde_json::{Value, json};
use twister_protocol::{Entered, TournamentInfo};

use crate::harness::{NO_BODY, OpenApi, Store, TestServer, Tournament, id, refusal, table_of};

on_both_stores!(every_route_answers_as_described_and_only_organisers_have_powers);

const ONE: &str = "/api/v1/tournaments/{id}";

/// All that someone who is no organiser may change, and only for themselves.
const FOR_ANYONE: [&str; 3] = ["post /entrants", "post /claim", "post /links/lookup"];

/// The powers that change nothing of the tournament itself.
const OFF_RECORD: [&str; 4] =
    ["/import/preview", "/copy", "/announcements", "/announcements/{announcement}"];

struct Trial<'a> {
    server: &'a TestServer,
    event: &'a Tournament,
    openapi: OpenApi,
    /// An entrant, a former co-organiser, and the founder of another tournament.
    others: [&'a str; 3],
    ids: Vec<(&'static str, String)>,
}

impl Trial<'_> {
    async fn assert_refused_to_others(&self, route: &str, body: &str) {
        let before = self.event.info(self.server).await;
        assert_eq!(self.server.call(route, None, body).await.0, 401, "{route}");
        for token in self.others {
            let (status, error) = self.server.call(route, Some(token), body).await;
            assert_eq!((status, &error["code"]), (403, &json!("not_organiser")), "{route}");
        }
        let unversioned = |mut info: TournamentInfo| {
            info.version = 0;
            info
        };
        assert_eq!(unversioned(self.event.info(self.server).await), unversioned(before), "{route}");
    }

    /// Makes a call that succeeds for the founder. If it is a power, everyone else tries it first.
    async fn call(&mut self, operation: &str, body: Value) -> Value {
        let (method, tail) = operation.split_once(' ').unwrap();
        let path = if tail.starts_with("/api") { tail.into() } else { format!("{ONE}{tail}") };
        let described = format!("{method} {path}");
        let route = OpenApi::route(&described, &self.ids);
        let text = body.as_str().map_or_else(|| body.to_string(), String::from);
        let text = if body.is_null() { "" } else { &text };
        let is_power = method != "get" && path.starts_with(ONE) && !FOR_ANYONE.contains(&operation);
        let acts = self.event.acts(self.server).await.len();
        if is_power {
            self.assert_refused_to_others(&route, text).await;
        }

        let token = self.event.organiser.token().filter(|_| tail != "/claim");
        let (status, answer) = self.server.call_for_text(&route, token, text).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
        if is_power && !OFF_RECORD.contains(&tail) {
            assert_eq!(
                self.event.acts(self.server).await.len(),
                acts + 1,
                "{operation} is on record"
            );
        }
        let is_csv = path.ends_with(".csv");
        let answer = if is_csv { json!(answer) } else { serde_json::from_str(&answer).unwrap() };
        self.openapi.assert_describes(&described, &body, status, &answer);
        answer
    }
}

async fn every_route_answers_as_described_and_only_organisers_have_powers(store: Store) {
    let server = TestServer::start(store).await;
    let terms = json!({"manual_rounds": true, "check_in": true, "time_limit_seconds": 9000});
    let (mut event, rival) =
        (Tournament::found(&server, terms).await, Tournament::found(&server, json!({})).await);
    event.enter_guest(&server).await;
    event.order(&server, "POST /entrants/1/check-in", json!({})).await;
    let (former, helper) = (server.guest("Former").await, server.guest("Helper").await);
    let (former_id, account) = (former.me().await.unwrap().id, helper.me().await.unwrap().id);
    event.order(&server, "POST /organisers", json!({"account": former_id})).await;
    event.order(&server, &format!("DELETE /organisers/{former_id}"), Value::Null).await;
    let mut trial = Trial {
        server: &server,
        event: &event,
        openapi: OpenApi::served_by(&server).await,
        others: [&event.people[0], &former, &rival.organiser].map(|other| other.token().unwrap()),
        ids: vec![
            ("id", event.id.to_string()),
            ("round", "1".into()),
            ("entrant", "2".into()),
            ("account", account.to_string()),
        ],
    };

    trial.call("post /api/v1/tournaments", json!({"name": "Another"})).await;
    let mut terms = trial.call("get ", NO_BODY).await["terms"].take();
    terms["name"] = json!("Closed");
    trial.call("put ", terms).await;
    trial.call("get /changes", NO_BODY).await;
    trial.call("post /organisers", json!({"account": account})).await;
    let more = json!({"account": former_id});
    assert_eq!(event.refusal(&server, &helper, "POST /organisers", more).await, "not_organiser");
    trial.call("post /import/preview", json!("name\nAda\n")).await;
    trial.call("post /import", json!("name\nAda\n")).await;
    trial.call("post /copy", json!({"entrants": true})).await;
    let posted = trial.call("post /announcements", json!({"text": "Doors at 7"})).await;
    trial.ids.push(("announcement", id(&posted["announcements"][0]).into()));
    trial.call("get /announcements", NO_BODY).await;
    trial.call("delete /announcements/{announcement}", NO_BODY).await;
    trial.call("post /links", NO_BODY).await;
    trial.call("post /entrants/{entrant}/name", json!({"name": "Ada King"})).await;
    let link = trial.call("post /entrants/{entrant}/link", json!({})).await;
    trial.call("post /links/lookup", json!({"key": link["key"]})).await;
    let ada = trial.call("post /claim", json!({"key": link["key"]})).await;
    for someone_else in [r#"{"bot":"random"}"#, r#"{"name":"Eve"}"#] {
        trial.assert_refused_to_others(&event.route("POST /entrants"), someone_else).await;
    }
    event
        .call::<Entered>(&server, &helper, "POST /entrants", json!({"name": "Eve"}))
        .await
        .unwrap();
    trial.call("delete /organisers/{account}", NO_BODY).await;
    trial.call("post /entrants", json!({})).await;
    trial.call("post /entrants/{entrant}/withdraw", json!({})).await;
    trial.call("post /entrants/{entrant}/reinstate", json!({})).await;
    trial.call("post /entrants/{entrant}/check-in", NO_BODY).await;
    trial.call("post /start", NO_BODY).await;
    trial.call("post /rounds/{round}/swap", json!({"entrants": [1, 2]})).await;
    trial.call("post /rounds/{round}/start", NO_BODY).await;

    let ada = server.client().with_token(ada["token"].as_str().unwrap());
    let seated = Tournament {
        id: event.id,
        organiser: server.client(),
        people: vec![event.people[0].clone(), ada],
    };
    let pairing = &event.info(&server).await.rounds[0].tables[0];
    // Its table is still open, so an ordinary host could close it.
    assert_eq!(refusal(event.organiser.close_table(table_of(pairing)).await), "not_open");
    let _table = seated.sit(&server, pairing).await;
    trial.call("post /rounds/{round}/time", json!({"seconds": 60})).await;
    trial.call("post /rounds/{round}/pause", json!({})).await;
    trial.call("post /rounds/{round}/resume", json!({})).await;
    let mut terms = json!(event.info(&server).await.terms);
    terms["rounds"] = json!(2);
    trial.call("put ", terms).await;
    trial.call("post /rounds/{round}/result", json!({"table": 1, "ranks": [1, 2]})).await;
    event.round(&server, 2).await;
    event.order(&server, "POST /entrants/3/check-in", json!({})).await;
    trial.call("post /entrants/{entrant}/disqualify", json!({"reason": "Rude"})).await;
    trial.call("post /finish", json!({})).await;
    trial.call("post /reopen", json!({})).await;
    trial.call("delete ", json!({})).await;
    for read in [
        "/api/v1/tournaments",
        "/api/v1/me/tournaments",
        "/rounds/{round}/tables",
        "/acts",
        "/export.json",
        "/standings.csv",
        "/games.csv",
    ] {
        trial.call(&format!("get {read}"), NO_BODY).await;
    }

    trial.openapi.assert_all_tried(|operation| operation.contains("/tournaments"));
}
