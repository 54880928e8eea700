//! Changing one's name, taking one's data and leaving, and the operator's page about them.

use twister_protocol::{Account, AccountDeletion, AccountExport, NameChange, PrivacyPage};

use super::{Address, AppState, Body, Caller, Json, JsonResult, Routes, callers_language};
use crate::{
    accounts,
    api::{http::extract::CallerEvenIfBanned, limits::RepeatableAction},
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .put("/me/name", change_name, "change_name", "Changes the caller's name everywhere")
        .get("/me/export", export, "export_account", "Gives all that is held about the caller")
        .delete("/me", delete, "delete_account", "Deletes the caller's account and its bots")
        .get("/privacy", page, "privacy_page", "Gives the operator's rules and privacy notice")
}

async fn change_name(
    app: AppState,
    Caller(account): Caller,
    Body(change): Body<NameChange>,
) -> JsonResult<Account> {
    let account = accounts::change_own_name(&app, account, &change.name).await?;
    Ok(Json(accounts::with_language(&app.store, account).await?))
}

async fn export(
    app: AppState,
    CallerEvenIfBanned(account): CallerEvenIfBanned,
) -> JsonResult<AccountExport> {
    app.limiters.repeat(account.id, RepeatableAction::Export)?;
    Ok(Json(accounts::export(&app, account).await?))
}

async fn delete(
    app: AppState,
    Address(address): Address,
    CallerEvenIfBanned(account): CallerEvenIfBanned,
    Body(deletion): Body<AccountDeletion>,
) -> JsonResult<Account> {
    Ok(Json(accounts::delete(&app, address, account.id, deletion.password.as_deref()).await?))
}

async fn page(app: AppState) -> Json<PrivacyPage> {
    let text = app.privacy_page.text(callers_language());
    Json(PrivacyPage::builder().maybe_text(text.map(Into::into)).build())
}
