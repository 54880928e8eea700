//! Posting and reading announcements.

use twister_protocol::{
    AnnouncementId, AnnouncementList, ModerationKind, NewAnnouncement, Reason, TournamentId,
};

use crate::{
    api::{
        http::routes::{AppState, Body, Caller, Json, JsonResult, Path, Routes, Viewer},
        limits::RepeatableAction,
    },
    moderation::{RecordEntry, checked_reason},
    store::Place,
    tournament::{self, announcements},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/tournaments/{tournament}/announcements")
        .post("", post, "announce", "Posts an announcement")
        .delete("/{announcement}", delete, "delete_announcement", "Deletes an announcement")
        .tagged("organisers")
        .get("", list, "announcements", "Lists what the organisers have announced")
        .under("/me")
        .get("/announcements", list_own, "own_announcements", "Lists recent ones for the caller")
}

async fn list(
    app: AppState,
    Viewer(reader): Viewer,
    Path(id): Path<TournamentId>,
) -> JsonResult<AnnouncementList> {
    let announcements = announcements::list(&app, id, reader).await?;
    Ok(Json(AnnouncementList::builder().announcements(announcements).build()))
}

async fn list_own(app: AppState, entrant: Caller) -> JsonResult<AnnouncementList> {
    let announcements = announcements::recent_for(&app, entrant.id).await?;
    Ok(Json(AnnouncementList::builder().announcements(announcements).build()))
}

async fn post(
    app: AppState,
    Caller(by): Caller,
    Path(id): Path<TournamentId>,
    Body(new): Body<NewAnnouncement>,
) -> JsonResult<AnnouncementList> {
    app.limiters.repeat(by.id, RepeatableAction::Announce(id))?;
    announcements::post(&app, id, &by, &new.text).await?;
    list(app, Viewer(Some(by.id)), Path(id)).await
}

async fn delete(
    app: AppState,
    Caller(by): Caller,
    Path((id, announcement)): Path<(TournamentId, AnnouncementId)>,
    Body(Reason { reason, .. }): Body<Reason>,
) -> JsonResult<AnnouncementList> {
    app.limiters.repeat(by.id, RepeatableAction::Announce(id))?;
    let is_recorded =
        by.administrator && tournament::info(&app, id).await?.check_organiser(by.id).is_err();
    let reason = is_recorded.then(|| checked_reason(&reason.unwrap_or_default())).transpose()?;
    if let Some(deleted) = announcements::delete(&app, id, &by, announcement).await?
        && is_recorded
    {
        let entry =
            RecordEntry::new(ModerationKind::DeleteLine, &by, reason).about(Some(deleted.by));
        entry.at(Some(Place::Tournament(id))).deleting(deleted.text).commit(&app).await?;
    }
    list(app, Viewer(Some(by.id)), Path(id)).await
}
