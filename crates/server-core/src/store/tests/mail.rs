//! The outbox.

use super::fixture::Fixture;
use crate::{
    store::{AddressChange, Change, MailKind, MailOutboxChange, Notice, StoreError},
    util::time::wall_time,
};

on_both_databases! {
    a_notice_is_queued_once_and_only_one_of_its_readers_locks_it,
}

async fn a_notice_is_queued_once_and_only_one_of_its_readers_locks_it(it: Fixture) {
    let (account, kind, store) = (it.host.id, MailKind::Confirmation, &it.store);
    let (address, language) = ("ada@home.example".into(), "en".into());
    let set = Change::Address(account, AddressChange::Set { address, language, at: 0 });
    let queue = || {
        let notice = Notice { account, kind, about: String::new(), occasion: 0, caused_by: None };
        Change::MailOutbox(MailOutboxChange::Queue(notice))
    };
    store.commit(vec![set, queue(), queue()]).await.unwrap();

    let now = wall_time();
    let notices = store.read().notices((account, kind), now, now).await.unwrap();
    assert_eq!(notices.len(), 1);
    let lock = async |key: &str| {
        let (id, attempts) = (notices[0].id, notices[0].attempts);
        let lock = MailOutboxChange::Lock { id, attempts, key_hash: key.into(), until: now + 10 };
        store.commit(vec![Change::MailOutbox(lock)]).await
    };
    lock("first").await.unwrap();
    assert!(matches!(lock("second").await, Err(StoreError::Conflict)));
    assert_eq!(store.read().next_mail(now + 9).await.unwrap(), None);
    assert_eq!(store.read().next_mail(now + 10).await.unwrap(), Some((account, kind)));
}
