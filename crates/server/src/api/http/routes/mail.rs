//! A person's mail address, and what the links in mails do.

use axum::response::{IntoResponse, Redirect, Response};
use serde_json::{Value, json};
use twister_protocol::{
    Credentials, ForgottenPassword, MailKey, MailSettings, MailTopics, NewMailAddress, NewPassword,
};

use super::{
    Address, AppState, Body, Caller, HttpResult, Json, JsonResult, Query, Routes, callers_language,
};
use crate::{
    api::http::openapi::SeeOther,
    mail::{addresses, links, reset},
    store::AddressChange,
};

pub(super) fn routes() -> Routes {
    Routes::default()
        .under("/me/mail")
        .get("", settings, "mail_settings", "Gives the caller's address and choices")
        .put("", set_address, "set_mail_address", "Sets the caller's address, to be confirmed")
        .patch("", set_topics, "set_mail_topics", "Chooses what the caller is told of")
        .delete("", remove_address, "remove_mail_address", "Removes the caller's address")
        .under("/mail")
        .post("/confirm", confirm, "confirm_mail_address", "Confirms an address")
        .post("/unsubscribe", unsubscribe, "unsubscribe", "Stops all notices, as in RFC 8058")
        .get("/unsubscribe", unsubscribe_page, "unsubscribe_page", "Leads to a page for that")
        .returns::<SeeOther>()
        .post("/forgot-password", forgot, "forgot_password", "Mails a link to reset a password")
        .post("/reset-password", reset_password, "reset_own_password", "Uses that link")
}

async fn settings(app: AppState, caller: Caller) -> JsonResult<MailSettings> {
    Ok(Json(addresses::settings(&app.store, caller.id).await?))
}

async fn set_address(
    app: AppState,
    Address(client): Address,
    Caller(account): Caller,
    Body(form): Body<NewMailAddress>,
) -> JsonResult<MailSettings> {
    Ok(Json(addresses::set(&app, client, (&account, callers_language()), &form).await?))
}

async fn set_topics(
    app: AppState,
    caller: Caller,
    Body(topics): Body<MailTopics>,
) -> JsonResult<MailSettings> {
    Ok(Json(addresses::change(&app.store, caller.id, AddressChange::SetTopics(topics)).await?))
}

async fn remove_address(app: AppState, caller: Caller) -> JsonResult<MailSettings> {
    Ok(Json(addresses::change(&app.store, caller.id, AddressChange::Remove).await?))
}

async fn confirm(app: AppState, Body(link): Body<MailKey>) -> JsonResult<Value> {
    links::confirm(&app.store, &link.key).await?;
    Ok(Json(json!({})))
}

/// Mail providers send a form as the body, which says nothing more.
async fn unsubscribe(app: AppState, Query(link): Query<MailKey>) -> JsonResult<Value> {
    links::unsubscribe(&app.store, &link.key).await?;
    Ok(Json(json!({})))
}

/// For mail programs that open the link in a browser instead.
async fn unsubscribe_page(app: AppState, Query(link): Query<MailKey>) -> HttpResult<Response> {
    Ok(Redirect::to(&links::unsubscribe_page(&app.store, &link.key).await?).into_response())
}

async fn forgot(
    app: AppState,
    Address(client): Address,
    Body(form): Body<ForgottenPassword>,
) -> JsonResult<Value> {
    reset::request(app.0, client, form.name)?;
    Ok(Json(json!({})))
}

async fn reset_password(
    app: AppState,
    Address(client): Address,
    Body(form): Body<NewPassword>,
) -> JsonResult<Credentials> {
    Ok(Json(reset::complete(&app, client, &form).await?))
}
