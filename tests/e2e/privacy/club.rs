//! A club in which one member has left a trace of every kind.

use serde_json::{Value, json};
use twister_protocol::{TableId, TimeControl};
use twister_rules::Seat;

use crate::harness::{Holder, NO_BODY, Table, TestServer, Wire, arena, id, rated_arena};

pub(super) const NAME: &str = "Quillon";
pub(super) const BOT: &str = "Zephyrbot";
/// It is in all that she says.
pub(super) const CATCHPHRASE: &str = "marmalade";
/// Where a change of name must reach.
pub(super) const COPIES: [&str; 10] = [
    "accounts.name",
    "accounts.name_key",
    "tables.sheet",
    "chat.remark",
    "lobby_chat.line",
    "challenges.challenge",
    "queue.ticket",
    "tournaments.record",
    "tournaments.summary",
    "tournament_acts.act",
];

pub(super) struct Club {
    pub(super) member: Holder,
    pub(super) bot: Holder,
    pub(super) rival: Holder,
    /// She lost it, and it was rated.
    pub(super) finished: TableId,
    /// A slow game, in which she has seat 0.
    pub(super) running: Table,
    /// The paths of the rival's lobby, and of his tournament in which she plays.
    pub(super) lobby: String,
    pub(super) cup: String,
}

fn slow() -> TimeControl {
    TimeControl::turns_of(86_400)
}

async fn say(wire: &mut Wire, table: TableId, text: &str) {
    wire.send(json!({"type": "chat", "table": table, "text": text})).await;
    wire.catch_up(table).await;
}

impl Club {
    pub(super) async fn found(server: &TestServer) -> Self {
        let (member, rival) = (server.person(NAME).await, server.person("Rival").await);
        let bot = server.bot_of(&member, BOT).await;
        let she = async |route: &str, body: Value| member.ok(server, route, body).await;
        let he = async |route: &str, body: Value| rival.ok(server, route, body).await;

        let mut finished = Table::between(server, rated_arena(), &[&member, &rival]).await;
        say(&mut finished.wires[0], finished.id, CATCHPHRASE).await;
        finished.play_a_turn_each().await;
        finished.request(Seat(0), "resign").await;
        let mut running =
            Table::between(server, arena().with_clock(slow()), &[&member, &rival]).await;
        say(&mut running.wires[0], running.id, CATCHPHRASE).await;
        say(&mut running.wires[1], running.id, "porridge").await;
        let watched = Table::between(server, arena(), &[&rival, &bot]).await;
        let mut spectator = Wire::watching(server, Some(&member.token), watched.id).await;
        say(&mut spectator, watched.id, CATCHPHRASE).await;
        she("POST /tables", json!(arena())).await;

        let lobby = format!("/lobbies/{}", id(&he("POST /lobbies", json!({"name": "Den"})).await));
        she(&format!("POST {lobby}/join"), json!({})).await;
        she(&format!("POST {lobby}/chat"), json!({"text": CATCHPHRASE})).await;
        he(&format!("POST {lobby}/chat"), json!({"text": "porridge"})).await;
        he("POST /challenges", json!({"to": NAME, "terms": {"clock": slow()}})).await;
        she("POST /queue", json!({"scenario": "beginner", "clock": slow()})).await;

        let terms = json!({"name": "Cup", "scenario": "arena", "clock": slow()});
        let own = she("POST /tournaments", terms.clone()).await;
        let announce = format!("POST /tournaments/{}/announcements", id(&own));
        she(&announce, json!({"text": CATCHPHRASE})).await;
        // Only its acts name her, since she was an organiser there for a moment.
        let other = format!("/tournaments/{}", id(&he("POST /tournaments", terms.clone()).await));
        he(&format!("POST {other}/organisers"), json!({"account": member.account.id})).await;
        she(&format!("POST {other}/entrants"), json!({"bot": "random"})).await;
        he(&format!("DELETE {other}/organisers/{}", member.account.id), NO_BODY).await;

        let cup = format!("/tournaments/{}", id(&he("POST /tournaments", terms).await));
        for entrant in [&member, &rival] {
            entrant.ok(server, &format!("POST {cup}/entrants"), json!({})).await;
        }
        he(&format!("POST {cup}/start"), json!({})).await;
        he(&format!("POST {cup}/rounds/1/result"), json!({"table": 1, "ranks": [1, 2]})).await;

        let (her, him) = (member.account.id, rival.account.id);
        she("POST /me/teams", json!({"name": CATCHPHRASE, "pieces": ["troll"]})).await;
        she("POST /me/vacation", json!({"days": 2})).await;
        she("POST /reports", json!({"account": him, "reason": "Gloats", "table": running.id}))
            .await;
        he("POST /reports", json!({"account": her, "reason": "porridge", "table": running.id}))
            .await;
        let root = server.administrator("Root").await;
        let warning = json!({"kind": "warn", "account": her, "reason": "Too much jam"});
        root.ok(server, "POST /moderation", warning).await;
        root.ok(server, &format!("PUT /me/blocks/{her}"), NO_BODY).await;
        she(&format!("PUT /me/blocks/{}", root.account.id), NO_BODY).await;
        Self { member, bot, rival, finished: finished.id, running, lobby, cup }
    }
}
