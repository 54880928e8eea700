//! Registering, signing in and changing a password.

use std::net::IpAddr;

use twister_protocol::{Account, AccountKind, Credentials, PasswordChange, SignIn, Status};

use super::{
    language::with_language,
    lookalikes::check_free,
    name_copies, names, passwords, policy, sanctions,
    tokens::{self, Bearer},
};
use crate::{
    app::App,
    error::{RequestError, Result, request_error},
    store::{AccountChange, OnConflict, StoreError, StoredAccount},
    table::TableCall,
    util::time::wall_time,
};

/// A `guest` keeps its id, and so its games. Its tokens are revoked, since an organiser who made
/// one into a personal link has seen it.
pub(crate) async fn register(
    app: &App,
    address: IpAddr,
    guest: Option<Account>,
    form: &SignIn,
) -> Result<Credentials> {
    if guest.as_ref().is_some_and(|guest| guest.kind != AccountKind::Guest) {
        return Err(request_error!(Forbidden, "account-registered"));
    }
    let (name, label) = (names::registered(&form.name)?, names::of_token(&form.label)?);
    let name_key = names::key(&name);
    app.limiters.sign_ins.allow(&name_key, address)?;
    let invitation = policy::use_invitation(&app.store, form.invitation.as_deref()).await?;
    let password_hash = passwords::hash(&form.password).await?;
    check_free(&app.store, &name).await?;

    let mut stored = StoredAccount::new(name, AccountKind::Person, wall_time());
    stored.account.id = guest.as_ref().map_or(stored.account.id, |guest| guest.id);
    let account = with_language(&app.store, stored.account.clone()).await?;
    let (token, first_token) = tokens::generate(account.id, Some(password_hash.clone()), label);
    let mut changes = if guest.is_some() {
        vec![
            AccountChange::Register { account: account.clone(), name_key, password_hash }.into(),
            AccountChange::RevokeTokens { account: account.id, except: None }.into(),
            AccountChange::AddToken(first_token).into(),
        ]
    } else {
        (stored.name_key, stored.password_hash) = (Some(name_key), Some(password_hash));
        vec![AccountChange::Add(stored, Some(first_token)).into()]
    };
    changes.extend(invitation);
    let registered = app.store.commit(changes).await;
    if matches!(registered, Err(StoreError::Conflict)) {
        // Someone else may have taken the invitation's last place, rather than the name.
        policy::use_invitation(&app.store, form.invitation.as_deref()).await?;
    } else {
        app.pubsub.force_reconnect(account.id);
    }
    registered.refuse_conflict(names::just_taken)?;
    // The old token is revoked, so the new one must be returned even if this fails.
    if let Some(guest) = guest {
        let seats = refresh_seats(app, &account).await;
        let titles = name_copies::in_titles(app, &account, Some(guest.name)).await;
        if let Err(error) = seats.and(titles) {
            tracing::warn!(%error, "a guest who has registered is still shown as a guest");
        }
    }
    Ok(Credentials::builder().token(token).account(account).build())
}

/// Shows a guest who has registered as a person, at the tables that have not started.
async fn refresh_seats(app: &App, account: &Account) -> Result<()> {
    let tables = app.store.read().tables_of(account.id, Status::Open).await?;
    for table in tables.iter().filter(|table| table.fixture.is_none()) {
        app.tables.ask(table.id, TableCall::Refresh(account.clone())).await?;
    }
    Ok(())
}

/// Names are public, so it does not matter that an unknown one is refused sooner.
pub(crate) async fn sign_in(app: &App, address: IpAddr, form: &SignIn) -> Result<Credentials> {
    let label = names::of_token(&form.label)?;
    let name_key = names::key(&form.name);
    app.limiters.sign_ins.allow(&name_key, address)?;
    let stored = app.store.read().registered_as(&name_key).await?;
    let stored = stored.ok_or_else(wrong_password)?;
    let password_hash = verify(&stored, &form.password).await?;
    if stored.banned && !form.even_if_banned {
        return Err(sanctions::banned(&app.store, stored.account.id).await?);
    }
    let account = with_language(&app.store, stored.account).await?;
    let (token, new) = tokens::generate(account.id, Some(password_hash), label);
    tokens::add(app, new).await.refuse_conflict(wrong_password)?;
    Ok(Credentials::builder().token(token).account(account).build())
}

/// Revokes every token of the account but the caller's own.
pub(crate) async fn change_password(
    app: &App,
    address: IpAddr,
    caller: &Bearer,
    change: &PasswordChange,
) -> Result<()> {
    let account = caller.account.id;
    let old = Some(check_password(app, address, &caller.account, &change.old).await?);
    let new = passwords::hash(&change.new).await?;
    let changes = vec![
        AccountChange::SetPassword { account, old, new }.into(),
        AccountChange::RevokeTokens { account, except: Some(caller.token) }.into(),
    ];
    let changed = app.store.commit(changes).await;
    app.pubsub.force_reconnect(account);
    changed.refuse_conflict(wrong_password)
}

/// For an act that a token alone must not allow. Returns the hash that `password` matches.
pub(crate) async fn check_password(
    app: &App,
    address: IpAddr,
    caller: &Account,
    password: &str,
) -> Result<String> {
    if caller.kind != AccountKind::Person {
        return Err(request_error!(Forbidden, "account-no-password"));
    }
    app.limiters.sign_ins.allow(&names::key(&caller.name), address)?;
    let stored = app.store.read().stored_account(caller.id).await?.ok_or_else(wrong_password)?;
    verify(&stored, password).await
}

/// Returns the hash that `password` matches.
pub(super) async fn verify(stored: &StoredAccount, password: &str) -> Result<String> {
    match &stored.password_hash {
        Some(hash) if passwords::matches(password, hash).await? => Ok(hash.clone()),
        _ => Err(wrong_password()),
    }
}

fn wrong_password() -> RequestError {
    request_error!(WrongPassword, "password-wrong")
}
