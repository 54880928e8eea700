//! The Rust client's typed calls, as a desktop program would make them.

use serde_json::{Value, json};
use twister_client::Method;
use twister_protocol::{
    AccountList, AccountQuery, ChallengeStatus, ClientMessage, EntrantStatus, Invitation,
    NewChallenge, NewLobby, ServerMessage, TournamentInfo,
};

use crate::harness::{PASSWORD, Store, TestServer, arena, refusal, soon};

#[tokio::test]
async fn a_guest_registers_and_signs_in_and_out() {
    let server = TestServer::start(Store::Sqlite).await;
    let guest = server.guest("Someone").await;
    let id = guest.me().await.unwrap().id;
    let ada = guest.register("Ada", PASSWORD).await.unwrap();
    assert_eq!(refusal(server.client().sign_in("Ada", "a wrong guess").await), "wrong_password");
    let again = server.client().sign_in("Ada", PASSWORD).await.unwrap();
    assert_eq!(again.sign_out().await.unwrap().id, id);
    assert_eq!(refusal(again.me().await), "unauthorized");

    let query = AccountQuery::default().with_name("Ad".into());
    let found = ada.accounts(&query).await.unwrap();
    assert_eq!(found.accounts, [ada.me().await.unwrap()]);
    assert_eq!(ada.get::<AccountList>("accounts?name=Ad").await.unwrap(), found);
}

#[tokio::test]
async fn a_member_uses_a_lobby_and_still_hears_it_after_a_restart() {
    let mut server = TestServer::start(Store::Sqlite).await;
    let (ada, bo) = (server.guest("Ada").await, server.guest("Bo").await);
    let new = NewLobby::default().with_name("Cellar".into()).with_private(true);
    let lobby = ada.create_lobby(&new).await.unwrap().id;
    let Invitation { key, .. } = ada.get(&format!("lobbies/{lobby}/invitation")).await.unwrap();
    assert_eq!(refusal(bo.join_lobby(lobby, None).await), "not_invited");
    bo.join_lobby(lobby, Some(&key)).await.unwrap();
    assert_eq!(bo.lobby(lobby).await.unwrap().name, "Cellar");
    assert_eq!(bo.my_lobbies(&Default::default()).await.unwrap().lobbies[0].id, lobby);
    assert_eq!(bo.lobbies(&Default::default()).await.unwrap().lobbies, []);
    let table = ada.create_lobby_table(lobby, &arena()).await.unwrap().id;
    assert_eq!(bo.lobby_tables(lobby, &Default::default()).await.unwrap().tables[0].id, table);

    let mut socket = bo.connect().await.unwrap();
    socket.send(&ClientMessage::FollowLobby { lobby }).await.unwrap();
    server.restart().await;
    let mut until = async |wanted: &dyn Fn(ServerMessage) -> bool| {
        while !wanted(soon("a message", socket.receive()).await.unwrap()) {}
    };
    until(&|message| matches!(message, ServerMessage::Welcome { .. })).await;
    until(&|message| matches!(message, ServerMessage::Lobby { .. })).await;
    let said = ada.say_in_lobby(lobby, "Anyone?").await.unwrap();
    until(&|message| message == ServerMessage::LobbyChat { lobby, line: said.clone() }).await;
    assert_eq!(bo.lobby_chat(lobby).await.unwrap().lines, [said]);
    bo.leave_lobby(lobby).await.unwrap();
    assert_eq!(refusal(bo.lobby(lobby).await), "not_invited");
}

#[tokio::test]
async fn a_player_takes_back_a_challenge_and_a_place_in_the_queue() {
    let server = TestServer::start(Store::Sqlite).await;
    let (ada, _) = (server.guest("Ada").await, server.person("Bo").await);
    let new = NewChallenge::default().with_to("Bo".into());
    let challenge = ada.send_challenge(&new).await.unwrap().id;
    assert_eq!(ada.withdraw_challenge(challenge).await.unwrap().status, ChallengeStatus::Withdrawn);

    let _socket = ada.connect().await.unwrap();
    assert!(ada.enter_queue(&Default::default()).await.unwrap().entry.is_some());
    assert!(ada.queue().await.unwrap().entry.is_some());
    assert_eq!(ada.leave_queue().await.unwrap().entry, None);
}

#[tokio::test]
async fn an_invited_player_claims_a_place_and_withdraws() {
    let server = TestServer::start(Store::Sqlite).await;
    let (olga, ada) = (server.guest("Olga").await, server.guest("Ada").await);
    let terms = json!({"name": "Cup"});
    let id = olga.call::<TournamentInfo>(Method::Post, "tournaments", &terms).await.unwrap().id;
    assert_eq!(ada.tournaments(&Default::default()).await.unwrap().tournaments[0].id, id);
    let route = format!("tournaments/{id}/import");
    let imported = olga.call_raw(Method::Post, &route, "name\nAda\n".into()).await.unwrap();
    let imported: Value = serde_json::from_slice(&imported).unwrap();

    let claimed = ada.claim(id, imported["links"][0]["key"].as_str().unwrap()).await.unwrap();
    assert_eq!(ada.my_tournaments(&Default::default()).await.unwrap().tournaments[0].id, id);
    let info = ada.withdraw(id, claimed.entrant).await.unwrap();
    assert!(info.entrants.iter().all(|entrant| entrant.status == EntrantStatus::Withdrawn));
}
