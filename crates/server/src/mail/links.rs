//! The key in each mail's link. Only its hash is stored, and only a `POST` acts on it, since mail
//! scanners open every link.

use twister_protocol::MailTopics;

use crate::{
    error::{RequestError, Result, request_error},
    store::{AddressChange, Change, MailKind, MailLink, OnConflict, Store},
    util::{
        secret,
        time::{DAY, HOUR, Millis, wall_time},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Confirm,
    Reset,
    Unsubscribe,
}

impl Purpose {
    pub(super) const fn of(kind: MailKind) -> Self {
        match kind {
            MailKind::Confirmation => Self::Confirm,
            MailKind::Reset => Self::Reset,
            MailKind::Turn | MailKind::Clock | MailKind::Challenge | MailKind::Round => {
                Self::Unsubscribe
            }
        }
    }

    /// How long its link works. The mails say so.
    pub(super) const fn lifetime(self) -> Millis {
        match self {
            Self::Confirm => 2 * DAY,
            Self::Reset => HOUR,
            Self::Unsubscribe => Millis::MAX,
        }
    }

    /// The browser client's page for a link. A fragment reaches neither logs nor `Referer`.
    pub(super) fn page(self, key: &str) -> String {
        let page = match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset-password",
            Self::Unsubscribe => "unsubscribe",
        };
        format!("/mail/{page}#key={key}")
    }
}

pub(super) async fn find(store: &Store, key: &str, purpose: Purpose) -> Result<MailLink> {
    let works = |link: &MailLink| {
        Purpose::of(link.kind) == purpose && wall_time() - link.sent_at < purpose.lifetime()
    };
    store.read().mail_link(&secret::hash(key)).await?.filter(works).ok_or_else(unknown_link)
}

pub(super) fn unknown_link() -> RequestError {
    request_error!(UnknownLink, "mail-link-unknown")
}

/// Confirming twice does no harm.
pub(crate) async fn confirm(store: &Store, key: &str) -> Result<()> {
    let MailLink { account, address, .. } = find(store, key, Purpose::Confirm).await?;
    let confirm = Change::Address(account, AddressChange::Confirm(address));
    store.commit(vec![confirm]).await.refuse_conflict(unknown_link)
}

/// Stops every notice. The address stays, for a forgotten password.
pub(crate) async fn unsubscribe(store: &Store, key: &str) -> Result<()> {
    let (link, off) = (find(store, key, Purpose::Unsubscribe).await?, Some(false));
    let none = MailTopics::default().with_turns(off).with_clocks(off);
    let none = AddressChange::SetTopics(none.with_challenges(off).with_rounds(off));
    Ok(store.commit(vec![Change::Address(link.account, none)]).await?)
}

pub(crate) async fn unsubscribe_page(store: &Store, key: &str) -> Result<String> {
    find(store, key, Purpose::Unsubscribe).await.map(|_| Purpose::Unsubscribe.page(key))
}
