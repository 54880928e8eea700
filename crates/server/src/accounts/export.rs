//! All that is held about an account, for its owner.
//!
//! It gives no hash, key or secret of a game, and of other people only what the owner can see anyway.

use serde_json::{Value, json};
use tokio::sync::Semaphore;
use twister_protocol::{Account, AccountExport, AccountId, AccountKind, ChatLine, Status};

use super::language::with_language;
use crate::{
    app::App, error::Result, language::english, store::Reader, tournament, util::time::wall_time,
};

/// An export is built in memory, and may hold thousands of games.
static EXPORTS: Semaphore = Semaphore::const_new(2);

pub(crate) async fn export(app: &App, account: Account) -> Result<AccountExport> {
    let _permit = EXPORTS.acquire().await;
    let (read, id) = (app.store.read(), account.id);
    let challenges = read.all_challenges(id).await?;
    let search = read.ticket(id).await?.map(|it| json!({"seek": it.seek, "since": it.since}));
    let decoded = [
        ("games", games(read, id).await?),
        ("table_chat", table_chat(read, &account).await?),
        ("lobbies_hosted", lobbies(read, id).await?),
        ("lobby_chat", lobby_chat(read, id).await?),
        ("challenges", challenges.iter().map(|challenge| json!(challenge)).collect()),
        ("searches", Vec::from_iter(search)),
        ("tournaments", tournaments(app, id).await?),
    ];
    let mut records = read.personal_rows(id).await?;
    records.extend(decoded.map(|(topic, rows)| (topic.into(), rows)));
    let export = AccountExport::builder().account(with_language(&app.store, account).await?);
    Ok(export.exported_at(wall_time()).records(records).build())
}

/// As anyone with a table's link sees it. The moves are in its replay.
async fn games(read: Reader<'_>, account: AccountId) -> Result<Vec<Value>> {
    let mut games = Vec::new();
    for status in [Status::Open, Status::Playing, Status::Finished] {
        games.extend(read.tables_of(account, status).await?.iter().map(|table| json!(table)));
    }
    Ok(games)
}

async fn table_chat(read: Reader<'_>, account: &Account) -> Result<Vec<Value>> {
    // An earlier release stored only the speaker's name, which guests may share.
    let is_own = |line: &ChatLine| match line.account {
        Some(speaker) => speaker == account.id,
        None => line.kind != AccountKind::Guest && line.name == account.name,
    };
    let mut lines = Vec::new();
    for id in read.tables_spoken_at(account).await? {
        let Some(table) = read.table(id).await? else { continue };
        let said = read.chat(&table.meta).await?.into_iter().map(|message| message.line);
        lines.extend(said.filter(is_own).map(|line| json!({"table_id": id, "line": line})));
    }
    Ok(lines)
}

async fn lobbies(read: Reader<'_>, host: AccountId) -> Result<Vec<Value>> {
    let mut lobbies = Vec::new();
    for id in read.all_lobbies_hosted(host).await? {
        let Some(lobby) = read.lobby(id).await? else { continue };
        lobbies.push(json!({"lobby": lobby.info(), "files": read.lobby_files(id).await?}));
    }
    Ok(lobbies)
}

async fn lobby_chat(read: Reader<'_>, account: AccountId) -> Result<Vec<Value>> {
    let mut lines = Vec::new();
    for id in read.lobbies_spoken_in(account).await? {
        let own = read.lobby_lines(id).await?.into_iter().filter(|it| it.speaker.id == account);
        lines.extend(own.map(|line| json!({"lobby_id": id, "line": line})));
    }
    Ok(lines)
}

/// The account's entry and standing in each, and the acts by it or about it.
async fn tournaments(app: &App, account: AccountId) -> Result<Vec<Value>> {
    let mut tournaments = Vec::new();
    for id in app.store.read().tournaments_naming(account).await? {
        let info = tournament::info(app, id).await?;
        let mut entrants = info.entrants.iter();
        let entrant = entrants.find(|it| it.members.iter().any(|it| it.account == Some(account)));
        let is_own = |number| entrant.is_some_and(|entrant| entrant.id == number);
        let mut acts = tournament::acts_in(english(), app.store.read().all_acts(id).await?);
        acts.retain(|act| act.by.id == account || act.entrants.iter().copied().any(is_own));
        let organiser = info.organisers.iter().any(|organiser| organiser.id == account);
        if organiser || entrant.is_some() || !acts.is_empty() {
            tournaments.push(json!({
                "id": id,
                "name": info.terms.name,
                "organiser": organiser,
                "entrant": entrant,
                "standing": info.standings.iter().find(|row| is_own(row.entrant)),
                "acts": acts,
            }));
        }
    }
    Ok(tournaments)
}
