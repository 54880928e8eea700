//! `GET /me/export`.

use serde_json::json;

use super::club::{BOT, CATCHPHRASE, Club, NAME};
use crate::harness::{NO_BODY, Store, TestServer, column};

on_both_stores!(an_export_holds_all_of_ones_own_and_no_secret_or_private_data_of_others);

async fn an_export_holds_all_of_ones_own_and_no_secret_or_private_data_of_others(store: Store) {
    let server = TestServer::start(store).await;
    let Club { member, rival, finished, running, .. } = Club::found(&server).await;
    rival.ok(&server, "PUT /me/language", json!({"language": "fr"})).await;

    let export = member.ok(&server, "GET /me/export", NO_BODY).await;
    let records = &export["records"];
    for (topic, field, values) in [
        ("profile", "/name", json!([NAME])),
        ("bots", "/name", json!([BOT])),
        ("tokens", "/label", json!([""])),
        ("ratings", "/games", json!([1])),
        ("opponents", "/opponent_id", json!([rival.account.id])),
        ("table_chat", "/line/text", json!([CATCHPHRASE, CATCHPHRASE, CATCHPHRASE])),
        ("lobby_chat", "/line/text", json!([CATCHPHRASE])),
        ("lobby_memberships", "/removed", json!([0])),
        ("challenges", "/from/name", json!(["Rival"])),
        ("searches", "/seek/scenario", json!(["beginner"])),
        ("saved", "/name", json!([CATCHPHRASE])),
        ("announcements", "/text", json!([CATCHPHRASE])),
        ("reports_made", "/reason", json!(["Gloats"])),
        ("moderation", "/reason", json!(["Too much jam"])),
        ("tournaments", "/name", json!(["Cup", "Cup", "Cup"])),
    ] {
        assert_eq!(column(&records[topic], field), values, "{topic}");
    }
    for topic in ["vacation", "blocks"] {
        assert_eq!(records[topic].as_array().unwrap().len(), 1, "{topic}");
    }
    assert!(records["ratings"][0]["mean"].as_f64().unwrap() < 1500.0);
    assert_eq!(records["results"][0]["table_id"], json!(finished));

    // A running game is given only as anyone may see it.
    let public = server.public(&format!("/tables/{}", running.id)).await;
    assert!(records["games"].as_array().unwrap().contains(&public));
    let text = export.to_string();
    for hidden in ["porridge", "argon2", "hash\"", "\"key\"", "\"secrets\"", ":\"fr\"", "twister_"]
    {
        assert!(!text.contains(hidden), "{hidden}");
    }
}
