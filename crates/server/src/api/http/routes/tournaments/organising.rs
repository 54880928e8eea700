//! What organisers do.

use std::sync::Arc;

use twister_protocol::{
    AccountId, Copied, ModerationKind, NewCopy, NewLink, NewName, NewOrganiser, PersonalLink,
    PersonalLinks, Reason, Status, TournamentId, TournamentTerms,
};

use super::editing::{Edit, EntrantPath, InfoResult, shown};
use crate::{
    accounts::{self, permissions},
    api::{
        http::routes::{Address, AppState, Body, Caller, Json, JsonResult, Path, Routes},
        limits::RepeatableAction,
    },
    moderation::RecordEntry,
    store::Place,
    tournament::{self, TournamentEditor},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tournaments/{tournament}")
        .put("", change_terms, "change_terms", "Replaces the terms")
        .delete("", call_off, "call_off", "Calls it off, and voids its running round")
        .post("/start", start, "start_tournament", "Pairs the first round")
        .post("/finish", finish, "finish_tournament", "Ends it between rounds")
        .post("/reopen", reopen, "reopen_tournament", "Lets an ended tournament go on")
        .post("/copy", copy, "copy_tournament", "Founds a tournament like this one")
        .post("/links", reissue_unused, "reissue_unused", "Replaces every unused personal link")
        .post("/organisers", add_organiser, "add_organiser", "For the founder: adds a co-organiser")
        .delete(
            "/organisers/{account}",
            remove_organiser,
            "remove_organiser",
            "For it or the founder",
        )
        .under("/tournaments/{tournament}/entrants/{entrant}")
        .post("/name", rename, "rename", "Renames an entrant or a team")
        .post("/link", reissue_link, "reissue", "Replaces a personal link")
        .post("/disqualify", disqualify, "disqualify", "Puts an entrant out")
        .post("/reinstate", reinstate, "reinstate", "Brings an entrant back")
        .tagged("organisers")
        .under("")
        .post("/tournaments", create, "found_tournament", "Founds a tournament")
}

async fn create(
    app: AppState,
    Caller(founder): Caller,
    Body(terms): Body<TournamentTerms>,
) -> InfoResult {
    permissions::may_compete(&app, &founder, &terms).await?;
    let id = tournament::create(&app, founder, terms).await?;
    shown(&app, id).await
}

async fn copy(
    app: AppState,
    Caller(founder): Caller,
    Address(address): Address,
    Path(original): Path<TournamentId>,
    Body(new): Body<NewCopy>,
) -> JsonResult<Copied> {
    let (id, links) = tournament::copy(&app, original, (founder, address), new).await?;
    let Json(tournament) = shown(&app, id).await?;
    Ok(Json(Copied::builder().tournament(tournament).links(links).build()))
}

async fn change_terms(edit: Edit, Body(terms): Body<TournamentTerms>) -> InfoResult {
    edit.limit(RepeatableAction::Terms(edit.id))?;
    if tournament::info(&edit.app, edit.id).await?.terms.private {
        permissions::may_compete(&edit.app, &edit.requester.account, &terms).await?;
    }
    edit.by_organiser(move |editor, by| editor.change_terms(by, terms.clone())).await
}

async fn reissue_link(
    edit: Edit,
    Path((_, entrant)): EntrantPath,
    Body(NewLink { member, .. }): Body<NewLink>,
) -> JsonResult<PersonalLink> {
    let reissue = move |editor: &mut TournamentEditor| {
        editor.reissue_link(&editor.authorise(&edit.requester)?, entrant, member)
    };
    Ok(Json(tournament::change(&edit.app, edit.id, reissue).await?))
}

async fn reissue_unused(edit: Edit) -> JsonResult<PersonalLinks> {
    edit.limit(RepeatableAction::Terms(edit.id))?;
    let reissue = move |editor: &mut TournamentEditor| {
        editor.reissue_unused_links(&editor.authorise(&edit.requester)?)
    };
    Ok(Json(tournament::change(&edit.app, edit.id, reissue).await?))
}

async fn rename(
    edit: Edit,
    Path((_, entrant)): EntrantPath,
    Body(new): Body<NewName>,
) -> InfoResult {
    edit.limit(RepeatableAction::EditEntrant(edit.id, entrant))?;
    edit.by_organiser(move |editor, by| editor.rename(by, entrant, &new)).await
}

async fn add_organiser(
    edit: Edit,
    Body(NewOrganiser { account, .. }): Body<NewOrganiser>,
) -> InfoResult {
    let helper = accounts::by_id(&edit.app.store, account).await?;
    tournament::info(&edit.app, edit.id).await?.check_organiser(edit.requester.account.id)?;
    permissions::may_appoint(&edit.app, &edit.requester.account, &helper).await?;
    edit.by_organiser(move |editor, by| editor.add_organiser(by, helper.clone())).await
}

async fn remove_organiser(
    edit: Edit,
    Path((_, account)): Path<(TournamentId, AccountId)>,
) -> InfoResult {
    edit.by_organiser(move |editor, by| editor.remove_organiser(by, account)).await
}

async fn start(edit: Edit) -> InfoResult {
    edit.by_organiser(TournamentEditor::start).await
}

async fn call_off(edit: Edit, Body(Reason { reason, .. }): Body<Reason>) -> InfoResult {
    let (app, by) = (Arc::clone(&edit.app), edit.requester.account.clone());
    let entry = RecordEntry::new(
        ModerationKind::Close,
        &by,
        reason.clone().filter(|it| !it.trim().is_empty()),
    );
    let called_off = edit.apply(move |editor, requester| {
        editor.call_off(&editor.authorise_with_administrators(requester)?, reason.as_deref())
    });
    let info = called_off.await?;
    if !info.0.organisers.iter().any(|organiser| organiser.id == by.id) {
        entry.at(Some(Place::Tournament(info.0.id))).commit(&app).await?;
    }
    Ok(info)
}

async fn finish(edit: Edit, Body(Reason { reason, .. }): Body<Reason>) -> InfoResult {
    edit.by_organiser(move |editor, by| editor.finish(by, reason.as_deref())).await
}

async fn reopen(edit: Edit, Body(Reason { reason, .. }): Body<Reason>) -> InfoResult {
    edit.limit(RepeatableAction::Terms(edit.id))?;
    let info = tournament::info(&edit.app, edit.id).await?;
    if let Some(founder) = info.organisers.first().filter(|_| info.status == Status::Finished) {
        tournament::check_founder_limit(&edit.app, founder.id).await?;
    }
    edit.apply(move |editor, requester| {
        editor.reopen(&editor.authorise_with_administrators(requester)?, reason.as_deref())
    })
    .await
}

async fn disqualify(
    edit: Edit,
    Path((_, entrant)): EntrantPath,
    Body(Reason { reason, .. }): Body<Reason>,
) -> InfoResult {
    edit.by_organiser(move |editor, by| editor.disqualify(by, entrant, reason.as_deref())).await
}

async fn reinstate(
    edit: Edit,
    Path((_, entrant)): EntrantPath,
    Body(Reason { reason, .. }): Body<Reason>,
) -> InfoResult {
    edit.limit(RepeatableAction::EditEntrant(edit.id, entrant))?;
    let waiting = tournament::waiting_tables(&edit.app, edit.id).await?;
    edit.by_organiser(move |editor, by| editor.reinstate(by, entrant, reason.as_deref(), &waiting))
        .await
}
