//! Whether an account may chat, challenge, or open or join a table, given its mutes, what others
//! have blocked, and what the server's policy asks of guests.
//!
//! Each check reads the database, so a change holds at once on every node.

use std::collections::BTreeSet;

use twister_protocol::{Account, AccountId, AccountKind, TournamentTerms};

use super::sanctions;
use crate::{
    app::App,
    error::{Result, request_error},
    store::{Place, StoreError, TableMeta},
    util::time::{HOUR, wall_time},
};

/// How many challenges in a row to one person may come to nothing within an hour.
const FAILED_CHALLENGES: u32 = 5;

/// `places` are those whose mutes apply: a table, its lobby and its tournament.
pub(crate) async fn may_chat(
    app: &App,
    speaker: &Account,
    places: [Option<Place>; 3],
) -> Result<()> {
    if let Some(mute) = app.store.read().longest_mute(speaker.id, places).await? {
        return Err(sanctions::muted(mute));
    }
    if is_guest(speaker) && app.store.read().policy().await?.chat_needs_registration {
        return Err(request_error!(RegistrationRequired, "policy-chat"));
    }
    Ok(())
}

pub(crate) async fn may_challenge(app: &App, from: &Account, to: &Account) -> Result<()> {
    if app.store.read().stored_account(to.id).await?.is_some_and(|stored| stored.banned) {
        return Err(request_error!(Declined, "banned-opponent", name = to.name));
    }
    accepts_challenger(app, from, to).await?;
    // A bot is not disturbed, and its author may well try again and again.
    if to.kind == AccountKind::Bot {
        return Ok(());
    }
    let failed = app.store.read().challenges_failed((from.id, to.id), wall_time() - HOUR).await?;
    if failed >= FAILED_CHALLENGES {
        return Err(request_error!(LimitReached, "challenge-again", name = to.name, failed));
    }
    Ok(())
}

/// The part of [`may_challenge`] that whoever is challenged decides.
pub(crate) async fn accepts_challenger(app: &App, from: &Account, to: &Account) -> Result<()> {
    let read = app.store.read();
    if read.has_blocked(to.id, from.id).await? {
        return Err(request_error!(AccountBlocked, "blocked-challenge", name = to.name));
    }
    if from.kind != AccountKind::Person && read.registered_challengers_only(to.id).await? {
        return Err(request_error!(RegistrationRequired, "challenge-registered", name = to.name));
    }
    Ok(())
}

/// For a table or a lobby, or for quick match, whose tables are never private.
pub(crate) async fn may_open(app: &App, account: &Account, private: bool) -> Result<()> {
    if !private && is_barred_from_public(app, account.kind).await? {
        return Err(request_error!(RegistrationRequired, "policy-public"));
    }
    Ok(())
}

/// For founding a tournament or entering one. An organiser can still enter a guest by name.
pub(crate) async fn may_compete(
    app: &App,
    account: &Account,
    terms: &TournamentTerms,
) -> Result<()> {
    let lobby = match terms.lobby.filter(|_| is_guest(account)) {
        Some(id) => app.store.read().lobby(id).await?,
        None => None,
    };
    may_open(app, account, terms.private || lobby.is_some_and(|lobby| lobby.private)).await
}

/// For making `helper` a co-organiser.
pub(crate) async fn may_appoint(app: &App, by: &Account, helper: &Account) -> Result<()> {
    let read = app.store.read();
    if read.stored_account(helper.id).await?.is_none_or(|stored| stored.banned) {
        return Err(request_error!(Declined, "banned-organiser", name = helper.name));
    }
    if read.has_blocked(helper.id, by.id).await? {
        return Err(request_error!(AccountBlocked, "blocked-organiser", name = helper.name));
    }
    Ok(())
}

/// Nobody joins a table whose host, or any of whose players, has blocked them.
pub(crate) async fn may_join(app: &App, account: &Account, meta: &TableMeta) -> Result<()> {
    if meta.seat_of(account.id).is_some() {
        return Ok(());
    }
    may_open(app, account, meta.private).await?;
    if account.id == meta.host {
        return Ok(());
    }
    for other in BTreeSet::from_iter(seated(meta).into_iter().chain([meta.host])) {
        if app.store.read().has_blocked(other, account.id).await? {
            return Err(request_error!(AccountBlocked, "blocked-table"));
        }
    }
    Ok(())
}

/// A rematch is a new table, at which all the players must be allowed to meet. Whatever else is
/// wrong with the offer is for the table to say.
pub(crate) async fn may_rematch(app: &App, account: &Account, meta: &TableMeta) -> Result<()> {
    if meta.seat_of(account.id).is_none() || meta.rematch.is_some() {
        return Ok(());
    }
    let players = seated(meta);
    for &id in &players {
        // As they are now: a guest may have registered since.
        let Some(stored) = app.store.read().stored_account(id).await? else { continue };
        let player = stored.account;
        if stored.banned {
            return Err(request_error!(Declined, "banned-opponent", name = player.name));
        }
        may_seat(app, account, &player, meta).await?;
        for &other in &players {
            if app.store.read().has_blocked(other, id).await? {
                return Err(if other == account.id {
                    request_error!(AccountBlocked, "blocked-by-you", name = player.name)
                } else {
                    request_error!(AccountBlocked, "blocked-rematch")
                });
            }
        }
    }
    Ok(())
}

/// Whether the policy lets `player` sit at a table that `caller` is about to open for them.
pub(crate) async fn may_seat(
    app: &App,
    caller: &Account,
    player: &Account,
    meta: &TableMeta,
) -> Result<()> {
    if player.id == caller.id {
        return may_open(app, caller, meta.private).await;
    }
    if !meta.private && is_barred_from_public(app, player.kind).await? {
        return Err(request_error!(RegistrationRequired, "policy-opponent", name = player.name));
    }
    Ok(())
}

/// Whether accounts of this kind are kept to private tables.
pub(crate) async fn is_barred_from_public(
    app: &App,
    kind: AccountKind,
) -> Result<bool, StoreError> {
    Ok(kind == AccountKind::Guest
        && app.store.read().policy().await?.public_tables_need_registration)
}

fn is_guest(account: &Account) -> bool {
    account.kind == AccountKind::Guest
}

fn seated(meta: &TableMeta) -> Vec<AccountId> {
    meta.players.iter().flatten().filter_map(|player| player.account).collect()
}
