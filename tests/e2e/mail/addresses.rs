//! Adding and confirming an address, and how little mail that can cause.

use serde_json::json;

use super::{Club, DEAD_LINK, MINUTE, OK};
use crate::harness::{DAY, Holder, NO_BODY, PASSWORD, Store};
use crate::privacy::search::Contents;

with_mail_server!(
    an_address_needs_the_password_and_its_own_link,
    an_export_gives_the_address_and_a_deletion_leaves_nothing_of_it,
    confirmations_can_flood_nobody_and_are_forgotten,
);

async fn an_address_needs_the_password_and_its_own_link(store: Store) {
    let mut club = Club::start(store).await;
    assert_eq!(club.server.public("/catalog").await["mail"], true);
    let (ada, guest) = (club.server.person("Ada").await, Holder::guest(&club.server, "Bo").await);
    assert_eq!(club.set_address(&guest, "bo@home.example").await, "403 forbidden");
    let two_lines = "ada@home.example\r\nBcc: bo@home.example";
    assert_eq!(club.set_address(&ada, two_lines).await, "400 bad_request");
    let guess = json!({"address": "ada@home.example", "password": "a guess"});
    assert_eq!(ada.verdict(&club.server, "PUT /me/mail", guess).await, "401 wrong_password");

    club.set_address(&ada, "typo@home.example").await;
    let to_typo = club.smtp.next().await;
    club.set_address(&ada, "ada@home.example").await;
    let to_ada = club.smtp.next().await;
    assert_eq!((&*to_ada.to, to_ada.subject()), ("ada@home.example", "Confirm your address"));
    assert_eq!(club.confirm(&to_typo).await, DEAD_LINK);
    let as_reset = json!({"key": to_ada.key("confirm"), "password": "another password"});
    assert_eq!(club.post("reset-password", as_reset).await, DEAD_LINK);

    guest.ok(&club.server, "POST /challenges", json!({"to": "Ada"})).await;
    assert_eq!(club.mails_after(MINUTE).await, []);
    for _ in 0..2 {
        assert_eq!(club.confirm(&to_ada).await, OK);
    }
    let settings = ada.ok(&club.server, "PATCH /me/mail", json!({"rounds": false})).await;
    let expected = json!({
        "address": "ada@home.example", "confirmed": true, "refused": false,
        "turns": true, "clocks": true, "challenges": true, "rounds": false,
    });
    assert_eq!(settings, expected);

    assert!(ada.ok(&club.server, "DELETE /me/mail", NO_BODY).await["address"].is_null());
    assert_eq!(club.confirm(&to_ada).await, DEAD_LINK);
    club.until_rows(0, "mail_addresses").await;
}

async fn an_export_gives_the_address_and_a_deletion_leaves_nothing_of_it(store: Store) {
    let mut club = Club::start(store).await;
    let ada = club.member("Ada").await;
    let export = ada.ok(&club.server, "GET /me/export", NO_BODY).await;
    assert!(export.to_string().contains("Ada@home.example"), "{export}");
    Contents::of(&club.server).await.assert_holds("Ada@home.example", &["mail_addresses.address"]);
    ada.ok(&club.server, "DELETE /me", json!({"password": PASSWORD})).await;
    Contents::of(&club.server).await.assert_lacks(&["home.example"]);
    for table in ["mail_addresses", "mail_outbox"] {
        club.until_rows(0, table).await;
    }
}

async fn confirmations_can_flood_nobody_and_are_forgotten(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.server.person("Ada").await, club.server.person("Bo").await);
    for address in ["cy@home.example", "C.y+1@home.example", "cy@HOME.example"] {
        assert_eq!(club.set_address(&ada, address).await, OK);
    }
    assert_eq!(club.set_address(&bo, "cy+2@home.example").await, "429 limit_reached");

    for address in ["di@home.example", "ed@home.example"] {
        ada.ok(&club.server, "DELETE /me/mail", NO_BODY).await;
        assert_eq!(club.set_address(&ada, address).await, OK);
    }
    assert_eq!(club.set_address(&ada, "flo@home.example").await, "429 limit_reached");
    let last = club.mails_after(MINUTE).await.pop().unwrap();
    assert_eq!(last.to, "ed@home.example");

    club.server.pass(2 * DAY).await;
    assert_eq!(club.confirm(&last).await, DEAD_LINK);
    club.server.pass(60 * DAY).await;
    for table in ["mail_addresses", "mail_outbox", "mail_confirmations"] {
        club.until_rows(0, table).await;
    }
}
