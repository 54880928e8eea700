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
    let places = ["tables.sheet", "lobby_chat.line", "tournaments.record", "tournament_acts.act"];
    before.assert_holds("Zoë", &places);
    before.assert_holds("Golem", &["accounts.name", "tables.sheet"]);
    before.assert_holds("Olga", &["chat.remark", "tournaments.summary", "tournament_acts.act"]);

    // The release stored only her name with what she said as a spectator.
    let olga = holder("Olga");
    olga.ok(&server, "PUT /me/name", json!({"name": "Xanthe"})).await;
    Contents::of(&server).await.assert_lacks(&["Olga"]);
    let export = olga.ok(&server, "GET /me/export", NO_BODY).await;
    assert_eq!(column(&export["records"]["table_chat"], "/line/text"), json!(["spectators"]));

    for name in ["Zoë", "Olga", "Ada"] {
        holder(name).ok(&server, "DELETE /me", json!({"password": PASSWORD})).await;
    }
    let after = Contents::of(&server).await;
    after.assert_lacks(&["Zoë", "À bientôt", "Xanthe"]);
    // Ada shares her name with a guest, whose line stays, and her bot with a character.
    after.assert_holds("Ada", &["chat.remark"]);
    assert!(after.find(&["Golem"]).is_disjoint(&["accounts.name", "tables.sheet"].into()));
    let acts = server.public(&format!("/tournaments/{}/acts", fixture.tournament)).await;
    let texts = column(&acts["acts"], "/text").to_string();
    assert!(texts.contains("table 2 (a former player v Bo): places 2-1"), "{texts}");
}
