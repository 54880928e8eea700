//! Lobbies, with their members, tables, chat and files.

use std::sync::Arc;

use aide::OperationInput;
use axum::{
    extract::{FromRequestParts, Request},
    http::request::Parts,
};
use serde::Deserialize;
use serde_json::{Map, Value};
use twister_protocol::{
    Account, AccountId, Invitation, JoinLobby, LobbyChat, LobbyEdit, LobbyFiles, LobbyId,
    LobbyInfo, LobbyLine, LobbyList, LobbyQuery, MemberQuery, NewLobby, NewLobbyLine, NewTable,
    People, ServerCatalog, TableInfo, TableList, TableQuery, TextFile, Upload,
};

use super::{
    AppState, Body, Caller, HttpError, HttpResult, Json, JsonResult, MaybeCaller, Path, Query,
    Routes, callers_language, tables,
};
use crate::{
    app::App,
    content,
    error::request_error,
    language::Translate,
    lobby::{self, presence::MAX_LISTED},
    store::{Listing, Lobby},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/me/lobbies", list_own, "own_lobbies", "Lists the caller's lobbies")
        .get("/lobbies", list, "lobbies", "Lists public lobbies")
        .post("/lobbies", create, "open_lobby", "Opens a lobby")
        .under("/lobbies/{lobby}")
        .get("", show, "lobby", "Describes a lobby")
        .patch("", edit, "edit_lobby", "Changes its name or defaults")
        .delete("", close, "close_lobby", "Closes it for good")
        .get("/invitation", invitation, "invitation", "Gives its invitation")
        .post("/invitation", renew_invitation, "renew_invitation", "Replaces its invitation")
        .post("/join", join, "join_lobby", "Becomes a member")
        .post("/leave", leave, "leave_lobby", "Ceases to be one")
        .get("/members", members, "lobby_members", "Lists its members")
        .put("/removed/{account}", remove, "remove_from_lobby", "Removes someone")
        .delete("/removed/{account}", readmit, "readmit_to_lobby", "Lets them join again")
        .get("/presence", presence, "lobby_presence", "Tells who is in it now")
        .get("/tables", list_tables, "lobby_tables", "Lists its tables")
        .post("/tables", open_table, "open_lobby_table", "Opens a table in it")
        .takes::<Body<NewTable>>()
        .get("/chat", chat, "lobby_chat", "Gives its chat")
        .post("/chat", say, "say_in_lobby", "Says a line in it")
        .get("/catalog", catalog, "lobby_catalog", "Gives the catalog with its files")
        .get("/files", files, "lobby_files", "Lists its files")
        .post("/files", upload, "upload_files", "Adds rooms and scenarios")
        .takes::<Body<Upload>>()
        .get("/files/{name}", file, "lobby_file", "Gives one of its files")
        .delete("/files/{name}", delete_file, "delete_file", "Deletes a file")
}

/// The lobby named in the path, which admits the caller or, without a token, anyone.
struct VisibleLobby(Lobby, Option<AccountId>);

impl OperationInput for VisibleLobby {}

impl FromRequestParts<Arc<App>> for VisibleLobby {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        #[derive(Deserialize)]
        struct Named {
            lobby: LobbyId,
        }
        let Path(Named { lobby: id }) = Path::from_request_parts(parts, app).await?;
        let caller = MaybeCaller::from_request_parts(parts, app).await?.0.map(|caller| caller.id);
        Ok(Self(lobby::admit(app, id, caller).await?, caller))
    }
}

async fn create(
    app: AppState,
    Caller(host): Caller,
    Body(new): Body<NewLobby>,
) -> JsonResult<LobbyInfo> {
    Ok(Json(lobby::create(&app, host, new).await?.info()))
}

async fn list(app: AppState, Query(page): Query<LobbyQuery>) -> JsonResult<LobbyList> {
    Ok(listed(&app.store.read().lobbies(None, page).await?))
}

async fn list_own(
    app: AppState,
    member: Caller,
    Query(page): Query<LobbyQuery>,
) -> JsonResult<LobbyList> {
    Ok(listed(&app.store.read().lobbies(Some(member.id), page).await?))
}

fn listed(lobbies: &[Lobby]) -> Json<LobbyList> {
    Json(LobbyList::builder().lobbies(lobbies.iter().map(Lobby::info).collect()).build())
}

async fn show(app: AppState, VisibleLobby(lobby, _): VisibleLobby) -> JsonResult<LobbyInfo> {
    shown(&app, &lobby).await
}

async fn shown(app: &App, lobby: &Lobby) -> JsonResult<LobbyInfo> {
    Ok(Json(lobby::info(app, lobby).await?.in_language(callers_language())))
}

async fn edit(
    app: AppState,
    host: Caller,
    Path(id): Path<LobbyId>,
    Body(edit): Body<LobbyEdit>,
) -> JsonResult<LobbyInfo> {
    shown(&app, &lobby::edit(&app, id, host.id, &edit).await?).await
}

async fn close(app: AppState, host: Caller, Path(id): Path<LobbyId>) -> JsonResult<LobbyInfo> {
    Ok(Json(lobby::close(&app, id, host.id).await?.info()))
}

async fn invitation(
    app: AppState,
    host: Caller,
    Path(id): Path<LobbyId>,
) -> JsonResult<Invitation> {
    let lobby = lobby::admit_host(&app, id, host.id).await?;
    Ok(Json(Invitation::builder().key(lobby.settings.key).build()))
}

async fn renew_invitation(
    app: AppState,
    host: Caller,
    Path(id): Path<LobbyId>,
) -> JsonResult<Invitation> {
    let lobby = lobby::renew_invitation(&app, id, host.id).await?;
    Ok(Json(Invitation::builder().key(lobby.settings.key).build()))
}

async fn join(
    app: AppState,
    account: Caller,
    Path(id): Path<LobbyId>,
    Body(join): Body<JoinLobby>,
) -> JsonResult<LobbyInfo> {
    shown(&app, &lobby::join(&app, id, account.id, join.key.as_deref()).await?).await
}

async fn leave(app: AppState, account: Caller, Path(id): Path<LobbyId>) -> JsonResult<LobbyInfo> {
    Ok(Json(lobby::leave(&app, id, account.id).await?.info()))
}

async fn members(
    app: AppState,
    VisibleLobby(lobby, caller): VisibleLobby,
    Query(page): Query<MemberQuery>,
) -> JsonResult<People> {
    if page.removed && caller != Some(lobby.host.id) {
        return Err(request_error!(NotHost, "lobby-removed-list").into());
    }
    let people = app.store.read().lobby_members(lobby.id, page).await?;
    Ok(Json(People::builder().people(people).build()))
}

async fn remove(
    app: AppState,
    host: Caller,
    Path((id, account)): Path<(LobbyId, AccountId)>,
) -> JsonResult<Account> {
    Ok(Json(lobby::remove(&app, id, host.id, account).await?))
}

async fn readmit(
    app: AppState,
    host: Caller,
    Path((id, account)): Path<(LobbyId, AccountId)>,
) -> JsonResult<Account> {
    Ok(Json(lobby::readmit(&app, id, host.id, account).await?))
}

async fn presence(app: AppState, VisibleLobby(lobby, _): VisibleLobby) -> JsonResult<People> {
    let people = app.store.read().present_in(lobby.id, MAX_LISTED).await?;
    Ok(Json(People::builder().people(people).build()))
}

async fn list_tables(
    app: AppState,
    VisibleLobby(lobby, _): VisibleLobby,
    Query(page): Query<TableQuery>,
) -> JsonResult<TableList> {
    Ok(tables::listed(app.store.read().list(Listing::Lobby(lobby.id), page).await?))
}

async fn open_table(
    app: AppState,
    Caller(host): Caller,
    Path(id): Path<LobbyId>,
    Body(chosen): Body<Map<String, Value>>,
) -> JsonResult<TableInfo> {
    let lobby = lobby::admit(&app, id, Some(host.id)).await?;
    let terms = lobby::terms_over(&lobby::usual_game(&app, &lobby).await?.0, chosen)?;
    let (meta, deal) = lobby::prepare_table(&app, &lobby, &host, terms).await?;
    tables::open_prepared(&app, &host, &meta, &deal).await
}

async fn chat(app: AppState, VisibleLobby(lobby, caller): VisibleLobby) -> JsonResult<LobbyChat> {
    let mut lines = app.store.read().lobby_lines(lobby.id).await?;
    if let Some(caller) = caller {
        let blocked = app.store.read().blocked_ids(caller).await?;
        lines.retain(|line| !blocked.contains(&line.speaker.id));
    }
    Ok(Json(LobbyChat::builder().lines(lines).build()))
}

async fn say(
    app: AppState,
    Caller(speaker): Caller,
    Path(id): Path<LobbyId>,
    Body(line): Body<NewLobbyLine>,
) -> JsonResult<LobbyLine> {
    Ok(Json(lobby::say(&app, id, speaker, &line.text).await?))
}

async fn catalog(app: AppState, VisibleLobby(lobby, _): VisibleLobby) -> JsonResult<ServerCatalog> {
    let catalog = content::catalog(&lobby::content_of(&app, &lobby).await?.library);
    Ok(Json(catalog.translated(callers_language())))
}

async fn files(app: AppState, VisibleLobby(lobby, _): VisibleLobby) -> JsonResult<LobbyFiles> {
    file_list(&app, &lobby).await
}

async fn file(
    app: AppState,
    VisibleLobby(lobby, _): VisibleLobby,
    Path((_, name)): Path<(LobbyId, String)>,
) -> JsonResult<TextFile> {
    Ok(Json(lobby::file(&app, &lobby, &name).await?))
}

async fn upload(
    app: AppState,
    host: Caller,
    Path(id): Path<LobbyId>,
    request: Request,
) -> JsonResult<LobbyFiles> {
    let Body(Upload { files, .. }) = Body::up_to(lobby::LARGEST_UPLOAD, request, &app).await?;
    file_list(&app, &lobby::upload(&app, id, host.id, &files).await?).await
}

async fn delete_file(
    app: AppState,
    host: Caller,
    Path((id, name)): Path<(LobbyId, String)>,
) -> JsonResult<LobbyFiles> {
    file_list(&app, &lobby::delete_file(&app, id, host.id, &name).await?).await
}

async fn file_list(app: &App, lobby: &Lobby) -> JsonResult<LobbyFiles> {
    let language = callers_language();
    let files = lobby::content_of(app, lobby).await?.files(language);
    let (_, warning) = lobby::usual_game(app, lobby).await?;
    let warning = warning.map(|warning| language.say(&warning));
    Ok(Json(LobbyFiles::builder().files(files).maybe_warning(warning).build()))
}
