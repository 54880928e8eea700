//! An account that a release has stored can be exported, renamed and deleted like any other.

use std::path::Path;

use serde_json::json;

use super::fixture::Fixture;
use crate::{
    harness::{NO_BODY, PASSWORD, Store, column},
    privacy::search::Contents,
};

on_both_stores!(an_account_of_the_last_release_leaves_no_trace);

async fn an_account_of_the_last_release_leaves_no_trace(store: Store) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("released/format-1");
    let (fixture, server) = Fixture::open(store, &folder).await;
    let holder = |name: &str| fixture.holders.iter().find(|it| it.account.name == name).unwrap();
    let before = Contents::of(&server).await;
    for name in ["Alma", "Bram", "Cleo", "Zoë"] {
        before.assert_holds(name, &["tables.sheet", "lobby_chat.line", "tournaments.record"]);
    }
    before.assert_holds("Olga", &["chat.remark", "tournaments.summary", "tournament_acts.act"]);

    // The release stored only her name with what she said as a spectator.
    let olga = holder("Olga");
    olga.ok(&server, "PUT /me/name", json!({"name": "Xanthe"})).await;
    Contents::of(&server).await.assert_lacks(&["Olga"]);
    let export = olga.ok(&server, "GET /me/export", NO_BODY).await;
    assert_eq!(column(&export["records"]["table_chat"], "/line/text"), json!(["spectators"]));

    for (name, traces) in [
        ("Alma", &["Alma"][..]),
        ("Bram", &["Bram", "Who's in?"]),
        ("Cleo", &["Cleo", "Me -- at 8"]),
        ("Zoë", &["Zoë", "À bientôt"]),
        ("Olga", &["Xanthe"]),
    ] {
        holder(name).ok(&server, "DELETE /me", json!({"password": PASSWORD})).await;
        Contents::of(&server).await.assert_lacks(traces);
    }
    // Alma's bot shares its name with a character.
    let after = Contents::of(&server).await;
    assert!(after.find(&["Golem"]).is_disjoint(&["accounts.name", "tables.sheet"].into()));
}
