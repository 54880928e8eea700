//! What a community stores around its games: slow play, mail, study, seasons and moderation.

use serde_json::{Value, json};
use twister_protocol::{LobbyId, TableId, TimeControl, TournamentId};
use twister_rules::{PromptKind, Seat};

use super::answers::{Answer, Question};
use crate::{
    analysis::analysed,
    harness::{Holder, NO_BODY, PASSWORD, SmtpServer, Table, TestServer, arena, id, rated_arena},
};

/// Its members play only each other, so that they change nothing in the rest of a fixture.
pub(super) struct Community<'a> {
    server: &'a TestServer,
    administrator: &'a Holder,
    pub(super) members: [Holder; 2],
    /// What to ask as the first member, and as the administrator.
    paths: [Vec<String>; 2],
}

fn days() -> TimeControl {
    TimeControl::turns_of(3 * 86_400)
}

impl<'a> Community<'a> {
    pub(super) async fn gather(server: &'a TestServer, administrator: &'a Holder) -> Self {
        let members = [server.person("Noé").await, server.person("Pia").await];
        Self { server, administrator, members, paths: Default::default() }
    }

    pub(super) async fn answers(&self) -> Vec<Answer> {
        let mut answers = Vec::new();
        for (asker, paths) in [&self.members[0], self.administrator].into_iter().zip(&self.paths) {
            for path in paths {
                answers.push(Question::Get(path.clone()).put(self.server, Some(asker)).await);
            }
        }
        answers
    }

    /// A call by the first member to a path that can also be read.
    async fn store(&mut self, method: &str, path: &str, body: Value) {
        self.members[0].ok(self.server, &format!("{method} {path}"), body).await;
        self.paths[0].push(path.into());
    }

    async fn administer(&self, route: &str, body: Value) -> Value {
        self.administrator.ok(self.server, route, body).await
    }

    async fn moderate(&self, kind: &str, mut act: Value) {
        (act["kind"], act["reason"]) = (kind.into(), "House rules".into());
        self.administer("POST /moderation", act).await;
    }

    async fn finished_game(&self, opponent: &Holder) -> Table {
        let mut table =
            Table::between(self.server, rated_arena(), &[&self.members[0], opponent]).await;
        table.play_a_turn_each().await;
        let line = json!({"type": "chat", "table": table.id, "text": "Too easy"});
        table.wires[1].send(line).await;
        table.wires[1].catch_up(table.id).await;
        table.request(Seat(1), "resign").await;
        table
    }

    pub(super) async fn settle_in(&mut self, smtp: &mut SmtpServer) {
        let address = json!({"address": "noe@home.example", "password": PASSWORD});
        self.store("PUT", "/me/mail", address).await;
        let key = json!({"key": smtp.next().await.key("confirm")});
        self.members[0].ok(self.server, "POST /mail/confirm", key).await;
        self.store("PATCH", "/me/mail", json!({"rounds": false})).await;
        self.store("POST", "/me/teams", json!({"name": "Brutes", "pieces": ["troll"]})).await;
        self.store("POST", "/me/terms", json!({"name": "Slow", "terms": {"clock": days()}})).await;
        self.store("POST", "/me/progress", json!({"solved": ["lesson-cards-spend"]})).await;
        self.members[1].ok(self.server, "PUT /me/language", json!({"language": "fr"})).await;
    }

    /// A game that its first player has left standing answers in, and gone on vacation from.
    pub(super) async fn slow_game(&mut self) -> TableId {
        let [noe, pia] = &self.members;
        let mut table = Table::between(self.server, arena().with_clock(days()), &[noe, pia]).await;
        table.play_to(PromptKind::Action).await;
        noe.ok(self.server, &format!("PUT /me/chat-off/{}", table.id), NO_BODY).await;
        let answers = json!({"defence_cards": [4, 0], "placer": "computer"});
        self.store("PUT", &format!("/tables/{}/standing-answers", table.id), answers).await;
        self.store("POST", "/me/vacation", json!({"days": 2})).await;
        self.store("POST", "/queue", json!({"clock": days()})).await;
        self.paths[0].push("/me/games".into());
        table.id
    }

    /// A slow duel on chosen pairs of rooms, whose teams are still to be picked.
    pub(super) async fn free_choice(&self) {
        let settings = json!({"teams": "free-choice", "pairs": [1, 2, 3, 4]});
        let terms = json!({"settings": settings, "clock": days()});
        let [noe, pia] = &self.members;
        Table::between(self.server, serde_json::from_value(terms).unwrap(), &[noe, pia]).await;
    }

    /// An analysis, and a solo table that starts in the middle of that game.
    pub(super) async fn study(&mut self) {
        let table = self.finished_game(&self.members[1]).await;
        analysed(self.server, table.id).await;
        self.paths[0].push(format!("/tables/{}/analysis", table.id));
        let from = json!({"table": table.id, "seq": table.update(Seat(0)).seq - 1});
        self.members[0].ok(self.server, "POST /tables", json!({"from": from, "solo": true})).await;
    }

    pub(super) async fn season(&mut self, tournament: TournamentId) {
        let terms = json!({"name": "Winter", "points": [5, 3, 1], "best": 2});
        let season =
            format!("/seasons/{}", id(&self.administer("POST /seasons", terms).await["season"]));
        self.administer(&format!("PUT {season}/events/{tournament}"), NO_BODY).await;
        let announcements = format!("/tournaments/{tournament}/announcements");
        self.administer(&format!("POST {announcements}"), json!({"text": "Doors at 8"})).await;
        let (organisers, helper) =
            (format!("/tournaments/{tournament}/organisers"), self.members[1].account.id);
        self.administer(&format!("POST {organisers}"), json!({"account": helper})).await;
        self.administer(&format!("DELETE {organisers}/{helper}"), NO_BODY).await;
        self.paths[1].extend([season, announcements, "/seasons".into()]);
    }

    /// One player is reported, and meets every sanction. Another deletes their account.
    pub(super) async fn trouble(&mut self, lobby: LobbyId) {
        let (rex, quin) = (self.server.person("Rex").await, self.server.person("Quin").await);
        self.finished_game(&rex).await;
        let (table, account) = (self.finished_game(&rex).await.id, rex.account.id);
        self.finished_game(&quin).await;
        quin.ok(self.server, "DELETE /me", json!({"password": PASSWORD})).await;

        let [noe, pia] = &self.members;
        let report = json!({"account": account, "reason": "Gloats", "table": table});
        let report = id(&noe.ok(self.server, "POST /reports", report).await).to_owned();
        noe.ok(self.server, &format!("PUT /me/blocks/{account}"), NO_BODY).await;
        noe.ok(self.server, "PUT /me/challengers", json!({"registered_only": true})).await;
        pia.ok(self.server, "PUT /me/name", json!({"name": "Pia-Maria"})).await;
        self.moderate("warn", json!({"account": noe.account.id})).await;
        self.moderate("delete_line", json!({"table": table, "line": 1})).await;
        self.moderate("annul", json!({"table": table})).await;
        self.moderate("mute", json!({"account": account, "lobby": lobby, "seconds": 86_400})).await;
        self.moderate("rename", json!({"account": account, "name": "Rex the Second"})).await;
        self.moderate("ban", json!({"account": account, "seconds": 86_400})).await;
        self.administer("POST /invitations", json!({"uses": 3})).await;
        self.administer("PATCH /policy", json!({"registration_needs_invitation": true})).await;

        self.paths[0].extend(["/me/blocks", "/me/sanctions"].map(String::from));
        self.paths[1]
            .extend(["/moderation", "/reports", "/invitations", "/policy"].map(String::from));
        self.paths[1].push(format!("/reports/{report}"));
    }
}
