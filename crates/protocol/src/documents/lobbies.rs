//! The routes of lobbies, challenges and the queue.

use super::route::Route;
use crate::{
    account::Account,
    catalog::ServerCatalog,
    challenge::{Challenge, ChallengeList, ChallengeQuery, NewChallenge},
    lobby::{
        Invitation, JoinLobby, LobbyChat, LobbyEdit, LobbyFiles, LobbyInfo, LobbyLine, LobbyList,
        LobbyQuery, MemberQuery, NewLobby, NewLobbyLine, People, TextFile, Upload,
    },
    queue::{Queued, Seek},
    table::{NewTable, TableInfo, TableList, TableQuery},
};

pub(super) fn routes() -> Vec<Route> {
    let signed = writing().into_iter().chain(matchmaking()).map(Route::needs_token);
    reading().into_iter().chain(signed).collect()
}

/// These need a member's token only where the lobby is private.
fn reading() -> Vec<Route> {
    let get = |path, id, summary| Route::new("get", path, id, summary);
    vec![
        get("/api/v1/lobbies", "lobbies", "Lists public lobbies")
            .reads::<LobbyQuery>()
            .gives::<LobbyList>(),
        get("/api/v1/lobbies/{id}", "lobby", "Describes a lobby").gives::<LobbyInfo>(),
        get("/api/v1/lobbies/{id}/members", "lobby_members", "Lists its members")
            .reads::<MemberQuery>()
            .gives::<People>(),
        get("/api/v1/lobbies/{id}/presence", "lobby_presence", "Tells who is in it now")
            .gives::<People>(),
        get("/api/v1/lobbies/{id}/tables", "lobby_tables", "Lists its tables")
            .reads::<TableQuery>()
            .gives::<TableList>(),
        get("/api/v1/lobbies/{id}/chat", "lobby_chat", "Gives its chat").gives::<LobbyChat>(),
        get("/api/v1/lobbies/{id}/catalog", "lobby_catalog", "Gives the catalog with its files")
            .gives::<ServerCatalog>(),
        get("/api/v1/lobbies/{id}/files", "lobby_files", "Lists its files").gives::<LobbyFiles>(),
        get("/api/v1/lobbies/{id}/files/{name}", "lobby_file", "Gives one of its files")
            .gives::<TextFile>(),
    ]
}

fn writing() -> Vec<Route> {
    let (lobby, invitation) = ("/api/v1/lobbies/{id}", "/api/v1/lobbies/{id}/invitation");
    let removed = "/api/v1/lobbies/{id}/removed/{account}";
    vec![
        Route::new("get", "/api/v1/me/lobbies", "own_lobbies", "Lists the caller's lobbies")
            .reads::<LobbyQuery>()
            .gives::<LobbyList>(),
        Route::new("post", "/api/v1/lobbies", "open_lobby", "Opens a lobby")
            .takes::<NewLobby>()
            .gives::<LobbyInfo>(),
        Route::new("patch", lobby, "edit_lobby", "Changes its name or defaults")
            .takes::<LobbyEdit>()
            .gives::<LobbyInfo>(),
        Route::new("delete", lobby, "close_lobby", "Closes it for good").gives::<LobbyInfo>(),
        Route::new("get", invitation, "invitation", "Gives its invitation").gives::<Invitation>(),
        Route::new("post", invitation, "renew_invitation", "Replaces its invitation")
            .gives::<Invitation>(),
        Route::new("post", "/api/v1/lobbies/{id}/join", "join_lobby", "Becomes a member")
            .takes::<JoinLobby>()
            .gives::<LobbyInfo>(),
        Route::new("post", "/api/v1/lobbies/{id}/leave", "leave_lobby", "Ceases to be one")
            .gives::<LobbyInfo>(),
        Route::new("put", removed, "remove_from_lobby", "Removes someone").gives::<Account>(),
        Route::new("delete", removed, "readmit_to_lobby", "Lets them join again")
            .gives::<Account>(),
        Route::new(
            "post",
            "/api/v1/lobbies/{id}/tables",
            "open_lobby_table",
            "Opens a table in it",
        )
        .takes::<NewTable>()
        .gives::<TableInfo>(),
        Route::new("post", "/api/v1/lobbies/{id}/chat", "say_in_lobby", "Says a line in it")
            .takes::<NewLobbyLine>()
            .gives::<LobbyLine>(),
        Route::new(
            "post",
            "/api/v1/lobbies/{id}/files",
            "upload_files",
            "Adds rooms and scenarios",
        )
        .takes::<Upload>()
        .gives::<LobbyFiles>(),
        Route::new("delete", "/api/v1/lobbies/{id}/files/{name}", "delete_file", "Deletes a file")
            .gives::<LobbyFiles>(),
    ]
}

fn matchmaking() -> Vec<Route> {
    let (challenge, queue) = ("/api/v1/challenges/{id}", "/api/v1/queue");
    vec![
        Route::new("get", "/api/v1/challenges", "challenges", "Lists the caller's pending ones")
            .reads::<ChallengeQuery>()
            .gives::<ChallengeList>(),
        Route::new("post", "/api/v1/challenges", "issue_challenge", "Challenges an account")
            .takes::<NewChallenge>()
            .gives::<Challenge>(),
        Route::new("get", challenge, "challenge", "Tells what became of it").gives::<Challenge>(),
        Route::new("delete", challenge, "withdraw_challenge", "Withdraws it").gives::<Challenge>(),
        Route::new("post", "/api/v1/challenges/{id}/accept", "accept_challenge", "Opens its table")
            .gives::<Challenge>(),
        Route::new("post", "/api/v1/challenges/{id}/decline", "decline_challenge", "Declines it")
            .gives::<Challenge>(),
        Route::new("get", queue, "queue", "Gives the caller's place").gives::<Queued>(),
        Route::new("post", queue, "enter_queue", "Seeks a game").takes::<Seek>().gives::<Queued>(),
        Route::new("delete", queue, "leave_queue", "Stops seeking").gives::<Queued>(),
    ]
}
