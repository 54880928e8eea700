//! What entrants do for themselves.

use twister_protocol::{Claim, Claimed, Entered, LinkOwner, NewEntrant, Reason, TournamentId};

use super::editing::{Edit, EntrantPath, InfoResult};
use crate::{
    accounts::{self, permissions},
    api::{
        http::routes::{
            Address, AppState, Body, Caller, Json, JsonResult, MaybeCaller, Path, Routes,
        },
        limits::RepeatableAction,
    },
    tournament,
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tournaments/{tournament}")
        .post("/entrants", enter, "enter", "Enters the caller or, for organisers, someone else")
        .post("/claim", claim, "claim", "Takes the place that a personal link stands for")
        .post("/links/lookup", look_up_link, "look_up_link", "Tells whose place a link stands for")
        .post("/entrants/{entrant}/check-in", check_in, "check_in", "For it or an organiser")
        .post("/entrants/{entrant}/withdraw", withdraw, "withdraw", "For it or an organiser")
}

async fn enter(
    app: AppState,
    Caller(caller): Caller,
    Address(address): Address,
    Path(id): Path<TournamentId>,
    Body(new): Body<NewEntrant>,
) -> JsonResult<Entered> {
    if new.name.is_some() {
        app.limiters.guest(address)?;
    } else if new.bot.is_none() {
        app.limiters.repeat(caller.id, RepeatableAction::Enter(id))?;
        let terms = &tournament::info(&app, id).await?.terms;
        tournament::admit(&app, terms.lobby, Some(caller.id)).await?;
        permissions::may_compete(&app, &caller, terms).await?;
    }
    Ok(Json(tournament::change(&app, id, move |editor| editor.enter(&caller, &new)).await?))
}

async fn claim(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    Path(id): Path<TournamentId>,
    Body(Claim { key, .. }): Body<Claim>,
) -> JsonResult<Claimed> {
    let mut claimed =
        tournament::change(&app, id, move |editor| editor.claim(caller.as_ref(), &key)).await?;
    if claimed.token.is_some() {
        accounts::number_if_taken(&app.store, &mut claimed.account).await?;
    }
    Ok(Json(claimed))
}

/// A `POST`, so that the key reaches no log.
async fn look_up_link(
    app: AppState,
    Path(id): Path<TournamentId>,
    Body(Claim { key, .. }): Body<Claim>,
) -> JsonResult<LinkOwner> {
    Ok(Json(tournament::link_owner(&app, id, &key).await?))
}

async fn check_in(edit: Edit, Path((_, entrant)): EntrantPath) -> InfoResult {
    edit.limit(RepeatableAction::EditEntrant(edit.id, entrant))?;
    edit.apply(move |editor, requester| editor.check_in(requester, entrant)).await
}

async fn withdraw(
    edit: Edit,
    Path((_, entrant)): EntrantPath,
    Body(Reason { reason, .. }): Body<Reason>,
) -> InfoResult {
    edit.limit(RepeatableAction::EditEntrant(edit.id, entrant))?;
    edit.apply(move |editor, requester| editor.withdraw(requester, entrant, reason.as_deref()))
        .await
}
