//! Becoming a guest, registering, signing in, and keeping tokens and bots.

use twister_protocol::{
    AccessTokenId, AccessTokenList, Account, AccountId, AccountList, AccountQuery, Credentials,
    LanguageChoice, NewAccessToken, NewBot, NewGuest, PasswordChange, SignIn,
};

use super::{Address, AppState, Body, Caller, Json, JsonResult, MaybeCaller, Path, Query, Routes};
use crate::accounts::{self, Bearer};

pub(super) fn routes() -> Routes {
    Routes::default()
        .post("/guests", add_guest, "add_guest", "Makes a guest account")
        .post("/sessions", sign_in, "sign_in", "Trades a password for a token")
        .delete("/sessions/current", sign_out, "sign_out", "Revokes the caller's token")
        .get("/me", me, "me", "Tells whose token this is")
        .put("/me/language", set_language, "set_language", "Stores the caller's language")
        .put("/me/password", change_password, "change_password", "Changes the caller's password")
        .get("/me/bots", list_bots, "own_bots", "Lists the caller's bots")
        .post("/me/bots", add_bot, "add_bot", "Makes a bot account")
        .get("/accounts", find, "accounts", "Finds people and bots by name")
        .post("/accounts", register, "register", "Registers the calling guest, or anyone")
        .under("/accounts/{account}/tokens")
        .get("", list_tokens, "tokens", "Lists the tokens of the caller or its bot")
        .post("", add_token, "add_token", "Makes a token for the caller's bot")
        .delete("/{token}", revoke, "revoke_token", "Revokes a token of the caller or its bot")
}

async fn add_guest(
    app: AppState,
    Address(address): Address,
    Body(guest): Body<NewGuest>,
) -> JsonResult<Credentials> {
    app.limiters.guest(address)?;
    Ok(Json(accounts::add_guest(&app.store, &guest.name).await?))
}

async fn find(app: AppState, Query(page): Query<AccountQuery>) -> JsonResult<AccountList> {
    Ok(Json(AccountList::builder().accounts(accounts::find(&app.store, &page).await?).build()))
}

async fn register(
    app: AppState,
    Address(address): Address,
    MaybeCaller(guest): MaybeCaller,
    Body(form): Body<SignIn>,
) -> JsonResult<Credentials> {
    Ok(Json(accounts::register(&app, address, guest, &form).await?))
}

async fn sign_in(
    app: AppState,
    Address(address): Address,
    Body(form): Body<SignIn>,
) -> JsonResult<Credentials> {
    Ok(Json(accounts::sign_in(&app, address, &form).await?))
}

async fn sign_out(app: AppState, Bearer { account, token }: Bearer) -> JsonResult<Account> {
    accounts::revoke_token(&app, &account, account.id, token).await?;
    Ok(Json(account))
}

async fn me(app: AppState, Caller(account): Caller) -> JsonResult<Account> {
    Ok(Json(accounts::with_language(&app.store, account).await?))
}

async fn set_language(
    app: AppState,
    Caller(account): Caller,
    Body(choice): Body<LanguageChoice>,
) -> JsonResult<Account> {
    Ok(Json(accounts::set_language(&app.store, account, choice.language.as_deref()).await?))
}

async fn change_password(
    app: AppState,
    Address(address): Address,
    caller: Bearer,
    Body(change): Body<PasswordChange>,
) -> JsonResult<Account> {
    accounts::change_password(&app, address, &caller, &change).await?;
    Ok(Json(caller.account))
}

async fn list_bots(app: AppState, owner: Caller) -> JsonResult<AccountList> {
    Ok(Json(AccountList::builder().accounts(app.store.read().bots_of(owner.id).await?).build()))
}

async fn add_bot(
    app: AppState,
    Caller(owner): Caller,
    Body(bot): Body<NewBot>,
) -> JsonResult<Credentials> {
    Ok(Json(accounts::add_bot(&app, &owner, &bot.name).await?))
}

async fn list_tokens(
    app: AppState,
    caller: Bearer,
    Path(account): Path<AccountId>,
) -> JsonResult<AccessTokenList> {
    let tokens = accounts::list_tokens(&app.store, &caller, account).await?;
    Ok(Json(AccessTokenList::builder().tokens(tokens).build()))
}

async fn add_token(
    app: AppState,
    Caller(owner): Caller,
    Path(bot): Path<AccountId>,
    Body(token): Body<NewAccessToken>,
) -> JsonResult<Credentials> {
    Ok(Json(accounts::add_bot_token(&app, &owner, bot, &token.label).await?))
}

async fn revoke(
    app: AppState,
    caller: Bearer,
    Path((account, token)): Path<(AccountId, AccessTokenId)>,
) -> JsonResult<AccessTokenList> {
    accounts::revoke_token(&app, &caller.account, account, token).await?;
    list_tokens(app, caller, Path(account)).await
}
