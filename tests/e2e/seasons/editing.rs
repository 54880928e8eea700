//! Who may change and find a season.

use serde_json::{Value, json};

use super::{Club, Comes::Alone};
use crate::harness::{Holder, NO_BODY, Store, TestServer, column, id};

on_both_stores!(
    only_its_founder_changes_a_season_and_only_with_their_own_events,
    neither_a_season_nor_an_event_gives_away_the_link_of_a_private_other,
);

async fn only_its_founder_changes_a_season_and_only_with_their_own_events(store: Store) {
    let club = Club::new(TestServer::start(store).await, json!({"name": "Winter"})).await;
    let Club { server, olga, season } = &club;
    let eve = Holder::guest(server, "Eve").await;
    let hers = eve.ok(server, "POST /tournaments", json!({"name": "Hers"})).await;
    let (hers, event) = (id(&hers), format!("{season}/events/{}", id(&hers)));
    for (who, route, body) in [
        (&eve, format!("PUT {season}"), json!({"name": "Mine"})),
        (&eve, format!("DELETE {season}"), NO_BODY),
        (&eve, format!("PUT {event}"), NO_BODY),
        (olga, format!("PUT {event}"), NO_BODY),
    ] {
        assert_eq!(who.verdict(server, &route, body).await, "403 not_organiser", "{route}");
    }
    let helper = json!({"account": olga.account.id});
    eve.ok(server, &format!("POST /tournaments/{hers}/organisers"), helper).await;
    for _ in 0..2 {
        assert_eq!(
            column(&club.order("PUT", &event, NO_BODY).await["events"], "/id"),
            json!([hers])
        );
    }
    let stranger = Holder::guest(server, "Sam").await;
    let remove = format!("DELETE {event}");
    assert_eq!(stranger.verdict(server, &remove, NO_BODY).await, "403 not_organiser");
    assert_eq!(eve.ok(server, &remove, NO_BODY).await["events"], json!([]));

    for (terms, sentence) in [
        (json!({}), "A season's name must have from 1 to 80 characters."),
        (json!({"name": "W", "points": []}), "Give the points of 1 to 512 places."),
        (json!({"name": "W", "points": [5, 3, 4]}), "Place 3 cannot earn more points than"),
        (json!({"name": "W", "best": 0}), "The number of results that count must be from 1 to"),
    ] {
        let (status, error) = olga.call(server, &format!("PUT {season}"), terms).await;
        assert!(
            status == 400 && error["message"].as_str().unwrap().starts_with(sentence),
            "{error}"
        );
    }

    club.order("PUT", &event, NO_BODY).await;
    let (root, delete) = (server.administrator("Root").await, format!("DELETE {season}"));
    assert_eq!(root.verdict(server, &delete, NO_BODY).await, "400 bad_request");
    root.ok(server, &delete, json!({"reason": "Spam"})).await;
    let act = root.ok(server, "GET /moderation", NO_BODY).await["acts"][0].take();
    let recorded = [&act["kind"], &act["reason"], &act["account"]["name"]];
    assert_eq!(recorded, ["delete_season", "Spam", "Olga"]);
    assert_eq!(olga.verdict(server, &format!("GET {season}"), NO_BODY).await, "404 unknown_season");
    server.public(&format!("/tournaments/{hers}")).await;
}

async fn neither_a_season_nor_an_event_gives_away_the_link_of_a_private_other(store: Store) {
    let club = Club::new(TestServer::start(store).await, json!({"name": "Winter"})).await;
    let Club { server, olga, season } = &club;
    let (ada, eve) = (Holder::guest(server, "Ada").await, Holder::guest(server, "Eve").await);
    let private = club.event(true, &[Alone(&ada)]).await.replace("/tournaments/", "");
    let public = club.event(false, &[Alone(&ada)]).await.replace("/tournaments/", "");
    for (reader, first) in [(olga, json!(private)), (&ada, json!(private)), (&eve, Value::Null)] {
        let events = &reader.ok(server, &format!("GET {season}"), NO_BODY).await["events"];
        assert_eq!(column(events, "/id"), json!([first, public]));
    }
    assert!(!server.public(season).await.to_string().contains(&private));

    let names = async |reader: &Holder, path: &str| {
        column(&reader.ok(server, &format!("GET {path}"), NO_BODY).await["seasons"], "/terms/name")
    };
    let later = club.order("POST", "/seasons", json!({"name": "Spring"})).await;
    let holding = format!("/seasons?tournament={public}");
    assert_eq!(names(&eve, "/seasons").await, json!(["Spring", "Winter"]));
    let next_page = format!("/seasons?before={}", id(&later["season"]));
    assert_eq!(names(&eve, &next_page).await, json!(["Winter"]));
    assert_eq!(names(&eve, &holding).await, json!(["Winter"]));

    club.order("PUT", season, json!({"name": "Winter", "private": true})).await;
    assert_eq!(names(&eve, "/seasons").await, json!(["Spring"]));
    for path in [&holding, "/me/seasons"] {
        assert_eq!(names(&eve, path).await, json!([]));
        assert_eq!(names(&ada, path).await, json!(["Winter"]));
    }
}
