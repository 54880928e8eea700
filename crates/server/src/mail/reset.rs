//! Replacing a forgotten password through a link.

use std::{net::IpAddr, sync::Arc};

use twister_protocol::{Credentials, NewPassword};

use super::{
    addresses, check_enabled,
    links::{self, Purpose},
    notices,
};
use crate::{
    accounts,
    app::App,
    error::Result,
    store::{Change, MailKind, MailOutboxChange, OnConflict, StoreError},
    util::secret,
};

/// Returns before anything is looked up, so that neither the answer nor its time tells whether
/// anyone has that name or address.
pub(crate) fn request(app: Arc<App>, client: IpAddr, name: String) -> Result<()> {
    check_enabled(&app)?;
    app.limiters.mail_request(client)?;
    tokio::spawn(async move {
        if let Err(error) = queue(&app, &name).await {
            tracing::warn!(%error, "a request to reset a password is lost");
        }
    });
    Ok(())
}

async fn queue(app: &App, name: &str) -> Result<(), StoreError> {
    let accounts = match addresses::parse(name) {
        Some(address) => app.store.read().accounts_at(address.as_ref()).await?,
        None => Vec::from_iter(accounts::named(&app.store, name).await?.map(|named| named.id)),
    };
    for account in accounts {
        let changes = notices::requested(account, MailKind::Reset);
        app.store.commit(changes.into()).await.ignore_conflict()?;
    }
    Ok(())
}

/// A password that is refused leaves the link working.
pub(crate) async fn complete(app: &App, client: IpAddr, form: &NewPassword) -> Result<Credentials> {
    let link = links::find(&app.store, &form.key, Purpose::Reset).await?;
    let use_link = MailOutboxChange::UseLink { key_hash: secret::hash(&form.key) };
    let recovered =
        accounts::recover(app, client, link.account, form, Change::MailOutbox(use_link));
    recovered.await?.ok_or_else(links::unknown_link)
}
