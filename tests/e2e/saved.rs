//! The teams and terms that an account saves.

use serde_json::{Value, json};

use crate::harness::{Holder, NO_BODY, OpenApi, Store, TestServer, column, id};

on_both_stores!(
    teams_and_terms_are_kept_by_name_for_their_own_account,
    the_rules_say_whether_a_team_fits_a_table,
);

const BASE: &str = "cleric goblin mekanork thief troll wall-walker warrior wizard \
    armor fireball-wand rope rope sword treasure";

fn team(name: &str, pieces: &str) -> Value {
    json!({"name": name, "pieces": Vec::from_iter(pieces.split(' '))})
}

async fn teams_and_terms_are_kept_by_name_for_their_own_account(store: Store) {
    let server = &TestServer::start(store).await;
    let (ada, bo) = (Holder::guest(server, "Ada").await, Holder::guest(server, "Bo").await);
    let terms = |name: &str, scenario: &str| json!({"name": name, "terms": {"scenario": scenario}});
    for (kind, first, second, field, kept) in [
        ("teams", team("A/b", "troll"), team(" A/b ", "thief"), "/pieces/0", "thief"),
        ("terms", terms("A/b", "duel"), terms("A/b", "grail"), "/terms/scenario", "grail"),
    ] {
        let (save, delete) = (format!("POST /me/{kind}"), format!("DELETE /me/{kind}?name=A/b"));
        ada.ok(server, &save, first.clone()).await;
        assert_eq!(bo.ok(server, &delete, NO_BODY).await[kind], json!([]));
        assert_eq!(column(&ada.ok(server, &save, second).await[kind], field), json!([kept]));

        let named = |number: u32| {
            let mut body = first.clone();
            body["name"] = json!(number.to_string());
            body
        };
        for number in 2..=30 {
            ada.ok(server, &save, named(number)).await;
        }
        assert_eq!(ada.verdict(server, &save, named(31)).await, "429 limit_reached");
        ada.ok(server, &save, named(30)).await;
        ada.ok(server, &delete, NO_BODY).await;
        ada.ok(server, &save, named(31)).await;
        let nul = format!("DELETE /me/{kind}?name=a%00");
        assert_eq!(ada.verdict(server, &nul, NO_BODY).await, "400 bad_request");
    }
    let (_, twice) = bo.call(server, "POST /me/teams", team("Two", "sword troll sword")).await;
    assert_eq!(twice["message"], "A team cannot hold this piece twice: Sword.");
    for (route, body) in [
        ("POST /me/teams", team("Many", &["rope"; 33].join(" "))),
        ("POST /me/teams", team("Odd", "unicorn")),
        ("POST /me/terms", terms("Long", &"x".repeat(2000))),
    ] {
        assert_eq!(bo.verdict(server, route, body).await, "400 bad_request");
    }
}

async fn the_rules_say_whether_a_team_fits_a_table(store: Store) {
    let server = &TestServer::start(store).await;
    let ada = Holder::guest(server, "Ada").await;
    ada.ok(server, "POST /me/teams", team("Base", BASE)).await;
    ada.ok(server, "POST /me/teams", team("Wet", "water-elemental paladin key")).await;
    // For each team, how many of its pieces are surplus, and which are unavailable.
    let faults = async |scenario: &str, settings: Value| {
        let terms = json!({"scenario": scenario, "settings": settings});
        let table = ada.ok(server, "POST /tables", terms).await;
        let checked =
            ada.ok(server, &format!("GET /tables/{}/saved-teams", id(&table)), NO_BODY).await;
        let fault =
            |it: &Value| json!([it["surplus"].as_array().unwrap().len(), it["unavailable"]]);
        Value::from_iter(checked["teams"].as_array().unwrap().iter().map(fault))
    };
    let boxes = ["base", "paladins-and-dragons"];
    let fits = json!([0, []]);
    assert_eq!(
        faults("duel", json!({"boxes": boxes})).await,
        json!([fits, [0, ["water-elemental"]]])
    );
    // The Grail bars the Treasure.
    let grail = faults("grail", json!({"boxes": boxes})).await;
    assert_eq!(grail[0], json!([0, ["treasure"]]));
    // Taps gives both elementals, and leaves six characters to pick.
    assert_eq!(faults("taps", json!({})).await, json!([[2, []], fits]));
    for teams in ["mutual-choice", "draft", "random"] {
        assert_eq!(faults("duel", json!({"boxes": boxes, "teams": teams})).await, json!([]));
    }
    assert_eq!(faults("duel", json!({})).await, json!([]));
}

pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    let ada = Holder::guest(server, "Saver").await;
    let table = ada.ok(server, "POST /tables", json!({"settings": {"teams": "free-choice"}})).await;
    let ids = [("id", id(&table).into())];
    for (operation, body) in [
        ("post /api/v1/me/teams", team("Usual", BASE)),
        ("post /api/v1/me/terms", json!({"name": "Usual", "terms": {"undo": false}})),
        ("get /api/v1/me/teams", NO_BODY),
        ("get /api/v1/me/terms", NO_BODY),
        ("get /api/v1/tables/{id}/saved-teams", NO_BODY),
    ] {
        let (status, answer) =
            openapi.try_out(server, operation, &ids, Some(&ada.token), &body).await;
        assert_eq!(status, 200, "{operation} gave {answer}");
    }
    for kind in ["teams", "terms"] {
        let answer = ada.ok(server, &format!("DELETE /me/{kind}?name=Usual"), NO_BODY).await;
        openapi.assert_describes(&format!("delete /api/v1/me/{kind}"), &NO_BODY, 200, &answer);
    }
}
