//! Lists of tables.

use futures_util::future::join_all;
use sqlx::query;
use twister_protocol::{Player, Status, TableId, TableQuery};

use super::fixture::{Fixture, guest};
use crate::{
    store::{Change, Listing, StoreError},
    util::codec::add_checksum,
};

on_both_databases! {
    lists_leave_out_private_and_finished_tables_except_for_their_members,
    pages_neither_skip_nor_repeat_tables_opened_in_the_same_instant,
    plain_steps_are_counted_although_the_tables_row_is_not_written,
    a_record_of_an_unknown_format_is_an_error_of_its_table_alone,
}

async fn lists_leave_out_private_and_finished_tables_except_for_their_members(f: Fixture) {
    let bob = guest(&f.store, "Bob").await;
    let open = f.open(|meta| meta.created_at = 3).await.meta.id;
    let over = f.open(|meta| (meta.created_at, meta.status) = (2, Status::Finished)).await.meta.id;
    let mut private = f.open(|meta| (meta.created_at, meta.private) = (1, true)).await.meta;
    let (all, only) =
        (TableQuery::default(), |status| TableQuery::default().with_status(Some(status)));

    assert_eq!(f.list(None, all.clone()).await, [open]);
    assert_eq!(f.list(None, only(Status::Playing)).await, []);
    assert_eq!(f.list(None, only(Status::Finished)).await, [over]);
    assert_eq!(f.list(Some(f.host.id), all.clone()).await, [open, over, private.id]);
    assert_eq!(f.list(Some(f.host.id), only(Status::Open)).await, [open, private.id]);
    assert_eq!(f.list(Some(f.host.id), only(Status::Finished)).await, [over]);
    assert_eq!(f.store.read().tables_hosted(f.host.id).await.unwrap(), 2);

    let seated = Player::from(&bob);
    for (player, listed) in [(Some(seated), vec![private.id]), (None, vec![])] {
        private.players[1] = player;
        f.store.commit(vec![Change::meta(&private).unwrap()]).await.unwrap();
        assert_eq!(f.list(Some(bob.id), all.clone()).await, listed);
    }
}

async fn pages_neither_skip_nor_repeat_tables_opened_in_the_same_instant(f: Fixture) {
    join_all((0..5).map(|_| f.open(|meta| meta.created_at = 1))).await;
    for member in [None, Some(f.host.id)] {
        let mut paged: Vec<TableId> = Vec::new();
        for _ in 0..3 {
            let page = TableQuery::default().with_before(paged.last().copied()).with_limit(Some(2));
            paged.extend(f.list(member, page).await);
        }
        assert_eq!(paged.len(), 5);
        assert_eq!(paged, f.list(member, TableQuery::default()).await);
    }
}

async fn plain_steps_are_counted_although_the_tables_row_is_not_written(f: Fixture) {
    let table = f.open(|meta| meta.status = Status::Playing).await;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();
    f.store.commit(vec![table.plain_step(2, 0), table.plain_step(3, 0)]).await.unwrap();

    let stored = f.store.read().table(table.meta.id).await.unwrap().unwrap();
    assert_eq!((stored.seq, stored.saved_seq, stored.deadline), (3, 1, Some(500)));
    for listing in [Listing::Public, Listing::Member(f.host.id)] {
        assert_eq!(f.store.read().list(listing, TableQuery::default()).await.unwrap()[0].seq, 3);
    }
}

async fn a_record_of_an_unknown_format_is_an_error_of_its_table_alone(f: Fixture) {
    let (broken, sound) = (f.open(|_| {}).await.meta.id, f.open(|_| {}).await.meta.id);
    let spoil = query("UPDATE tables SET sheet = $1 WHERE id = $2").bind(add_checksum(99, &[1, 2]));
    spoil.bind(broken.to_string()).execute(&f.store.readers).await.unwrap();
    let Err(error @ StoreError::Record(_)) = f.store.read().table(broken).await else {
        panic!("its record should be refused");
    };
    assert!(error.to_string().contains("its format is not one of this release"), "{error}");
    assert_eq!(f.list(None, TableQuery::default()).await, [sound]);
}
