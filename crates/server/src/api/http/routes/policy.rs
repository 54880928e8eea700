//! What the server asks of newcomers, and the invitations to register.

use twister_protocol::{
    InvitationId, NewServerInvitation, Policy, PolicyEdit, ServerInvitation, ServerInvitationList,
};

use super::{AppState, Body, Caller, Json, JsonResult, Path, Routes};
use crate::{
    accounts::{check_administrator, policy},
    app::App,
    util::time::wall_time,
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .get("/policy", show, "policy", "Tells what the server asks of newcomers")
        .patch("/policy", edit, "edit_policy", "Changes that, for an administrator")
        .under("/invitations")
        .get("", list, "invitations", "Lists the invitations to register, for an administrator")
        .post("", invite, "invite", "Makes one, for an administrator")
        .delete("/{invitation}", revoke, "revoke_invitation", "Revokes one, for an administrator")
}

async fn show(app: AppState) -> JsonResult<Policy> {
    Ok(Json(app.store.read().policy().await?))
}

async fn edit(app: AppState, caller: Caller, Body(edit): Body<PolicyEdit>) -> JsonResult<Policy> {
    policy::edit(&app.store, &caller, edit).await?;
    show(app).await
}

async fn list(app: AppState, caller: Caller) -> JsonResult<ServerInvitationList> {
    check_administrator(&caller)?;
    listed(&app).await
}

async fn invite(
    app: AppState,
    caller: Caller,
    Body(new): Body<NewServerInvitation>,
) -> JsonResult<ServerInvitation> {
    Ok(Json(policy::invite(&app.store, &caller, new.uses.unwrap_or(1)).await?))
}

async fn revoke(
    app: AppState,
    caller: Caller,
    Path(id): Path<InvitationId>,
) -> JsonResult<ServerInvitationList> {
    policy::revoke_invitation(&app.store, &caller, id).await?;
    listed(&app).await
}

async fn listed(app: &App) -> JsonResult<ServerInvitationList> {
    let invitations = app.store.read().invitations(wall_time()).await?;
    Ok(Json(ServerInvitationList::builder().invitations(invitations).build()))
}
