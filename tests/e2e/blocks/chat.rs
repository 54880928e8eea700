//! Who is heard, at tables and in lobbies.

use serde_json::json;
use twister_protocol::TableId;

use super::{block, unblock};
use crate::harness::{Holder, NO_BODY, Nodes, Store, Table, Wire, arena, column, id};

on_both_stores!(
    a_blocked_player_is_not_heard_at_a_table_nor_is_anyone_once_its_chat_is_off,
    neither_a_blocked_person_nor_their_bots_are_heard_in_a_lobby,
);

/// Returns once the table has passed the line on.
async fn say(wire: &mut Wire, table: TableId, text: &str) {
    wire.send(json!({"type": "chat", "table": table, "text": text})).await;
    wire.catch_up(table).await;
}

/// The lines that have come since the last call.
async fn heard(wire: &mut Wire, table: TableId) -> Vec<String> {
    wire.catch_up(table).await;
    wire.chat.drain(..).map(|line| line.text).collect()
}

async fn a_blocked_player_is_not_heard_at_a_table_nor_is_anyone_once_its_chat_is_off(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, bo) = (Holder::guest(near, "Ada").await, Holder::guest(near, "Bo").await);
    let mut table = Table::between(near, arena(), &[&bo, &ada]).await;
    let (id, bos) = (table.id, &mut table.wires[0]);
    let history = async || heard(&mut Wire::watching(near, Some(&ada.token), id).await, id).await;
    let adas = &mut Wire::watching(far, Some(&ada.token), id).await;
    say(bos, id, "Hello").await;
    assert_eq!(heard(adas, id).await, ["Hello"]);

    block(near, &ada, &bo).await;
    adas.next_of("blocks_changed").await;
    say(bos, id, "Fool").await;
    say(adas, id, "Play on").await;
    assert_eq!(heard(adas, id).await, ["Play on"]);
    assert_eq!(heard(bos, id).await, ["Hello", "Fool", "Play on"]);
    assert_eq!(history().await, ["Play on"]);

    unblock(near, &ada, &bo).await;
    adas.next_of("blocks_changed").await;
    say(bos, id, "Sorry").await;
    assert_eq!(heard(adas, id).await, ["Sorry"]);

    let off = ada.ok(near, &format!("PUT /me/chat-off/{id}"), NO_BODY).await;
    assert_eq!(off["chat_off"], json!([id]));
    adas.next_of("blocks_changed").await;
    say(bos, id, "Hurry").await;
    assert!(heard(adas, id).await.is_empty());
    assert!(history().await.is_empty());

    ada.ok(near, &format!("DELETE /me/chat-off/{id}"), NO_BODY).await;
    adas.next_of("blocks_changed").await;
    adas.look(id).await;
    assert_eq!(heard(adas, id).await, ["Hello", "Fool", "Play on", "Sorry", "Hurry"]);
}

async fn neither_a_blocked_person_nor_their_bots_are_heard_in_a_lobby(store: Store) {
    let nodes = Nodes::start(store).await;
    let (near, far) = nodes.both();
    let (ada, cy) = (Holder::guest(near, "Ada").await, Holder::guest(near, "Cy").await);
    let bo = near.person("Bo").await;
    let golem = near.bot_of(&bo, "Golem").await;
    let lobby = cy.ok(near, "POST /lobbies", json!({"name": "Club"})).await;
    let chat = format!("/lobbies/{}/chat", id(&lobby));
    let mut adas = ada.online(far).await;
    adas.send(json!({"type": "follow_lobby", "lobby": id(&lobby)})).await;
    adas.next_of("lobby").await;

    block(near, &ada, &bo).await;
    let imp = near.bot_of(&bo, "Imp").await;
    for speaker in [&bo, &golem, &imp, &cy] {
        speaker.ok(near, &format!("POST {chat}"), json!({"text": speaker.account.name})).await;
    }
    assert_eq!(adas.next_of("lobby_chat").await["line"]["text"], "Cy");
    for (reader, lines) in [(&ada, json!(["Cy"])), (&cy, json!(["Bo", "Golem", "Imp", "Cy"]))] {
        let history = reader.ok(far, &format!("GET {chat}"), NO_BODY).await;
        assert_eq!(column(&history["lines"], "/text"), lines);
    }
}
