//! Mail about turns, challenges and rounds.

use serde_json::{Value, json};
use twister_protocol::{Join, TimeControl};

use super::{Club, MINUTE};
use crate::harness::{DAY, HOUR, Holder, NO_BODY, SITE, Store, Wire, arena, id};

with_mail_server!(
    turns_of_slow_games_share_a_mail_that_waits_while_the_player_is_online,
    a_challengers_name_stays_text_and_one_click_unsubscribes,
    a_round_is_told_to_those_who_have_not_come,
    a_round_is_told_in_spite_of_an_open_tab_and_a_clock_in_spite_of_a_pause,
    a_clock_is_told_to_one_who_asks_for_it_during_the_turn,
);

#[tokio::test]
#[ignore = "needs aiosmtpd, which scripts/test installs"]
async fn one_account_has_twenty_challenges_a_day_mailed() {
    let mut club = Club::start(Store::Sqlite).await;
    let (bo, others) = (club.server.person("Bo").await, ["Di", "Ed", "Flo", "Gil"]);
    for name in others.into_iter().chain(["Ada"]) {
        club.member(name).await;
    }
    for name in others.repeat(5) {
        let sent = bo.ok(&club.server, "POST /challenges", slow_challenge(name)).await;
        bo.ok(&club.server, &format!("DELETE /challenges/{}", id(&sent)), NO_BODY).await;
    }
    assert!(club.mails_after(MINUTE).await.len() <= others.len());
    bo.ok(&club.server, "POST /challenges", slow_challenge("Ada")).await;
    assert_eq!(club.mails_after(2 * HOUR).await, []);
    club.server
        .person("Cy")
        .await
        .ok(&club.server, "POST /challenges", slow_challenge("Ada"))
        .await;
    assert!(club.mail_after(MINUTE).await.body.starts_with("You are challenged to a game by Cy."));
}

pub(super) fn slow_challenge(to: &str) -> Value {
    let clock = json!({"turn_seconds": 3 * DAY.as_secs()});
    json!({"to": to, "terms": {"scenario": "arena", "clock": clock}})
}

async fn turns_of_slow_games_share_a_mail_that_waits_while_the_player_is_online(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.member("Ada").await, club.server.person("Bo").await);
    let socket = ada.online(&club.server).await;
    club.until_rows(1, "online").await;
    let days = |days: u32| TimeControl::turns_of((days * DAY).as_secs() as u32);
    let mut tables = Vec::new();
    for clock in [days(3), TimeControl::OFF, days(2)] {
        let table =
            ada.client(&club.server).create_table(&arena().with_clock(clock)).await.unwrap();
        bo.client(&club.server).join(table.id, &Join::default()).await.unwrap();
        tables.push(table.id.to_string());
    }
    assert_eq!(club.mails_after(HOUR).await, []);

    drop(socket);
    club.until_rows(0, "online").await;
    let mail = club.mail_after(HOUR).await;
    // Setup has the time of two turns. The most urgent comes first.
    let expected = format!(
        "It is your turn in your game with Bo. You have over 3 days left.\n\
         {SITE}/mail/tables/{}\n\n\
         It is your turn in your game with Bo. You have over 5 days left.\n\
         {SITE}/mail/tables/{}\n\n\
         You get this mail for your account Ada. To unsubscribe, open this link:\n\
         {SITE}/mail/unsubscribe#key={}\n",
        tables[2],
        tables[0],
        mail.key("unsubscribe"),
    );
    assert_eq!((mail.subject(), &mail.body), ("It is your turn in 2 games", &expected));
    assert_eq!(club.mails_after(DAY).await, []);
}

async fn a_challengers_name_stays_text_and_one_click_unsubscribes(store: Store) {
    let mut club = Club::start(store).await;
    let ada = club.member("Ada").await;
    let guest = Holder::guest(&club.server, "<b>{$x}</b> =?utf-8?q?=0A?= http://a.b").await;
    guest.ok(&club.server, "POST /challenges", slow_challenge("Ada")).await;
    let mail = club.smtp.next().await;
    assert_eq!(mail.subject(), "You have a new challenge");
    assert_eq!(mail.headers["Content-Type"], "text/plain; charset=\"utf-8\"");
    let shown = "by <b>{$x}</b> =?utf-8?q?=0A?= http:\u{200b}//a.\u{200b}b (guest).";
    assert!(mail.body.contains(shown), "{}", mail.body);

    assert_eq!(mail.headers["List-Unsubscribe-Post"], "List-Unsubscribe=One-Click");
    let url = mail.headers["List-Unsubscribe"].trim().trim_matches(['<', '>']);
    let url = url.replace(SITE, &club.server.url());
    let scanned = club.server.http().get(&url).send().await.unwrap();
    assert_eq!(scanned.url().path(), "/mail/unsubscribe");
    assert_eq!(ada.ok(&club.server, "GET /me/mail", NO_BODY).await["challenges"], true);

    let click = club.server.http().post(&url).body("List-Unsubscribe=One-Click");
    let click = click.header("Content-Type", "application/x-www-form-urlencoded");
    assert_eq!(click.send().await.unwrap().status(), 200);
    club.server
        .person("Bo")
        .await
        .ok(&club.server, "POST /challenges", slow_challenge("Ada"))
        .await;
    assert_eq!(club.mails_after(2 * HOUR).await, []);
    club.post("forgot-password", json!({"name": "Ada"})).await;
    assert_eq!(club.smtp.next().await.subject(), "Choose a new password");
}

async fn a_round_is_told_to_those_who_have_not_come(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.member("Ada").await, club.member("Bo").await);
    bo.ok(&club.server, "PUT /me/language", json!({"language": "fr"})).await;
    let socket = ada.online(&club.server).await;
    club.until_rows(1, "online").await;
    let clock = json!({"turn_seconds": DAY.as_secs()});
    let terms = json!({"name": "Cup", "format": "single_elimination", "clock": clock});
    let path =
        format!("/tournaments/{}", id(&ada.ok(&club.server, "POST /tournaments", terms).await));
    for entrant in [&ada, &bo] {
        entrant.ok(&club.server, &format!("POST {path}/entrants"), NO_BODY).await;
    }
    ada.ok(&club.server, &format!("POST {path}/start"), NO_BODY).await;

    let mail = club.smtp.next().await;
    assert_eq!((&*mail.to, mail.subject()), ("Bo@home.example", "Une nouvelle ronde a commencé"));
    let table = mail.links("/mail/tables/")[0].parse().unwrap();
    Wire::watching(&club.server, Some(&ada.token), table).await;
    drop(socket);
    club.until_rows(0, "online").await;
    assert_eq!(club.mails_after(HOUR).await, []);
}

async fn a_round_is_told_in_spite_of_an_open_tab_and_a_clock_in_spite_of_a_pause(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.member("Ada").await, club.server.person("Bo").await);
    ada.ok(&club.server, "PATCH /me/mail", json!({"turns": false})).await;
    let _tab = ada.online(&club.server).await;
    club.until_rows(1, "online").await;
    let terms =
        json!({"name": "Cup", "scenario": "arena", "clock": {"turn_seconds": DAY.as_secs()}});
    let path =
        format!("/tournaments/{}", id(&ada.ok(&club.server, "POST /tournaments", terms).await));
    for entrant in [&ada, &bo] {
        entrant.ok(&club.server, &format!("POST {path}/entrants"), NO_BODY).await;
    }
    ada.ok(&club.server, &format!("POST {path}/start"), NO_BODY).await;
    club.until_rows(1, "mail_outbox WHERE kind = 'round'").await;
    let mail = club.mail_after(HOUR).await;
    assert!(mail.body.contains("You have over 2 days left."), "{}", mail.body);

    let table = mail.links("/mail/tables/")[0].parse().unwrap();
    for entrant in [&ada, &bo] {
        Wire::watching(&club.server, Some(&entrant.token), table).await;
    }
    // Setup has the time of two turns, and the warning is due with six hours left.
    assert_eq!(club.mails_after(DAY).await, []);
    ada.ok(&club.server, &format!("POST {path}/rounds/1/pause"), NO_BODY).await;
    club.until_rows(0, "turns").await;
    assert_eq!(club.mails_after(DAY).await, []);
    ada.ok(&club.server, &format!("POST {path}/rounds/1/resume"), NO_BODY).await;
    club.until_rows(2, "turns").await;
    assert!(club.mail_after(19 * HOUR).await.body.starts_with("It is your turn"));
}

async fn a_clock_is_told_to_one_who_asks_for_it_during_the_turn(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.member("Ada").await, club.server.person("Bo").await);
    ada.ok(&club.server, "PATCH /me/mail", json!({"turns": false, "clocks": false})).await;
    let new = arena().with_clock(TimeControl::turns_of(DAY.as_secs() as u32));
    let table = ada.client(&club.server).create_table(&new).await.unwrap();
    bo.client(&club.server).join(table.id, &Join::default()).await.unwrap();
    assert_eq!(club.mails_after(HOUR).await, []);

    ada.ok(&club.server, "PATCH /me/mail", json!({"clocks": true})).await;
    assert!(club.mail_after(42 * HOUR).await.body.starts_with("It is your turn"));
}
