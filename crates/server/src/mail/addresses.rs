//! Adding, checking and removing a person's address.

use std::net::IpAddr;

use lettre::Address;
use twister_protocol::{Account, AccountId, MailSettings, NewMailAddress};
use twister_text::Language;
use url::Host;

use super::{check_enabled, notices};
use crate::{
    accounts,
    app::App,
    error::{Result, request_error},
    store::{AddressChange, Change, MailKind, MailOutboxChange, OnConflict, Store},
    util::{secret, time::wall_time},
};

const LONGEST: usize = 254;
/// A day's confirmations to one mailbox, whichever accounts ask for them.
const CONFIRMATIONS_PER_MAILBOX: u32 = 3;

pub(crate) async fn settings(store: &Store, account: AccountId) -> Result<MailSettings> {
    Ok(store.read().mailbox(account).await?.map(|(settings, _)| settings).unwrap_or_default())
}

pub(crate) async fn change(
    store: &Store,
    account: AccountId,
    change: AddressChange,
) -> Result<MailSettings> {
    store.commit(vec![Change::Address(account, change)]).await?;
    settings(store, account).await
}

/// Replaces any earlier address, and sends the new one a link to confirm it.
pub(crate) async fn set(
    app: &App,
    client: IpAddr,
    (account, language): (&Account, &Language),
    form: &NewMailAddress,
) -> Result<MailSettings> {
    check_enabled(app)?;
    let address = parse(&form.address).ok_or_else(|| request_error!(BadRequest, "mail-address"))?;
    accounts::check_password(app, client, account, &form.password).await?;
    let old = settings(&app.store, account.id).await?;
    if old.confirmed && old.address.as_deref() == Some(address.as_ref()) {
        return Ok(old);
    }
    app.limiters.mail_request(client)?;

    let (at, most) = (wall_time(), CONFIRMATIONS_PER_MAILBOX);
    let count = MailOutboxChange::CountConfirmation { bucket: bucket(&address), most, now: at };
    let (address, language) = (address.to_string(), language.tag().into());
    let mut changes = vec![
        Change::MailOutbox(count),
        Change::Address(account.id, AddressChange::Set { address, language, at }),
    ];
    changes.extend(notices::requested(account.id, MailKind::Confirmation));
    let too_many = || request_error!(LimitReached, "mail-limit");
    app.store.commit(changes).await.refuse_conflict(too_many)?;
    settings(&app.store, account.id).await
}

/// Only an ordinary address at a public domain, which is turned into ASCII. The rarer forms could
/// make the operator's mail server deliver to its own users, or relay to a host of the user's choice.
pub(super) fn parse(text: &str) -> Option<Address> {
    let (user, domain) = text.trim().split_once('@')?;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "+-._'=".contains(letter);
    let Host::Domain(domain) = Host::parse(domain).ok()? else { return None };
    let is_ordinary =
        user.chars().all(is_plain) && domain.contains('.') && user.len() + domain.len() < LONGEST;
    Address::new(user, domain).ok().filter(|_| is_ordinary)
}

/// The same for the usual spellings of one mailbox.
fn bucket(address: &Address) -> String {
    let user = address.user().split('+').next().unwrap_or_default().replace('.', "");
    secret::hash(&format!("{}@{}", user.to_lowercase(), address.domain()))[..5].into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_trimmed_and_its_domain_made_ascii() {
        let address = parse(" Zoe.O'Neil+games@Échecs.Example\n").unwrap();
        assert_eq!(address.to_string(), "Zoe.O'Neil+games@xn--checs-9ra.example");
    }

    #[test]
    fn whatever_is_more_than_one_ordinary_address_is_refused() {
        let long = format!("ada@{}example", "abcdefgh.".repeat(28));
        for text in [
            "",
            "ada",
            "@club.example",
            "root@localhost",
            "ada@127.0.0.1",
            "ada@[127.0.0.1]",
            "ada%other.example@club.example",
            "\"a b\"@club.example",
            "Ada <ada@club.example>",
            "ada@club.example, bo@club.example",
            "ada@club.example\r\nBcc: bo",
            &long,
        ] {
            assert_eq!(parse(text), None, "{text:?}");
        }
    }
}
