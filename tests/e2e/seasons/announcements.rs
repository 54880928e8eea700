//! Who hears of an announcement.

use serde_json::json;

use super::{Club, Comes::Alone};
use crate::harness::{Holder, NO_BODY, Store, TestServer, column, id};

on_both_stores!(entrants_hear_of_announcements_until_they_withdraw, announcements_are_bounded);

async fn entrants_hear_of_announcements_until_they_withdraw(store: Store) {
    let club = Club::new(TestServer::start(store).await, json!({"name": "Winter"})).await;
    let server = &club.server;
    let (ada, eve) = (Holder::guest(server, "Ada").await, Holder::guest(server, "Eve").await);
    let event = club.event(false, &[Alone(&ada)]).await;
    let (path, tournament) = (format!("{event}/announcements"), event.replace("/tournaments/", ""));
    let (mut entrant, mut follower) = (ada.online(server).await, eve.online(server).await);
    follower.send(json!({"type": "follow_tournament", "tournament": tournament})).await;
    follower.next_of("tournament").await;

    for text in ["Doors at 7", "<b>Pizza</b> at 9", "<b>Pizza</b> at 9"] {
        club.order("POST", &path, json!({"text": text})).await;
    }
    for wire in [&mut entrant, &mut follower] {
        assert_eq!(wire.next_of("announcements_changed").await["tournament"], tournament);
    }
    let texts = async |reader: &Holder| {
        column(&reader.ok(server, "GET /me/announcements", NO_BODY).await["announcements"], "/text")
    };
    assert_eq!(texts(&ada).await, json!(["<b>Pizza</b> at 9", "Doors at 7"]));
    assert_eq!(texts(&eve).await, json!([]));

    let latest = &server.public(&path).await["announcements"][0];
    let own = eve.ok(server, "POST /tournaments", json!({"name": "Hers"})).await;
    let elsewhere = format!("DELETE /tournaments/{}/announcements/{}", id(&own), id(latest));
    eve.ok(server, &elsewhere, NO_BODY).await;
    assert_eq!(texts(&ada).await, json!(["<b>Pizza</b> at 9", "Doors at 7"]));
    let root = server.administrator("Root").await;
    let delete = format!("DELETE {path}/{}", id(latest));
    assert_eq!(root.verdict(server, &delete, NO_BODY).await, "400 bad_request");
    root.ok(server, &delete, json!({"reason": "Spam"})).await;
    let record = root.ok(server, "GET /moderation", NO_BODY).await;
    assert_eq!(record["acts"][0]["reason"], "Spam");
    assert_eq!(record["acts"][0]["deleted_text"], "<b>Pizza</b> at 9");
    assert_eq!(texts(&ada).await, json!(["Doors at 7"]));

    ada.ok(server, &format!("POST {event}/entrants/1/withdraw"), json!({})).await;
    assert_eq!(texts(&ada).await, json!([]));
}

async fn announcements_are_bounded(store: Store) {
    let server = TestServer::start_with(store, "[limits]\nrepeats_per_minute = 1000").await;
    let club = Club::new(server, json!({"name": "Winter"})).await;
    let post = format!("POST {}/announcements", club.event(false, &[]).await);
    let verdict = async |text| club.olga.verdict(&club.server, &post, json!({"text": text})).await;
    for text in [" ".into(), "a\0b".into(), "a".repeat(501)] {
        assert_eq!(verdict(text).await, "400 bad_request");
    }
    for number in 1..=100 {
        assert_eq!(verdict(number.to_string()).await, "200");
    }
    assert_eq!(verdict("One more".into()).await, "429 limit_reached");
}
