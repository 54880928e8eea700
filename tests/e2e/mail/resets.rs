//! A forgotten password.

use serde_json::{Value, json};

use super::{Club, DEAD_LINK, MINUTE, OK};
use crate::harness::{HOUR, Holder, Mail, NO_BODY, PASSWORD, Store, verdict};

with_mail_server!(
    a_link_replaces_a_password_once_and_signs_everyone_else_out,
    a_link_ends_with_its_hour_its_password_or_its_address,
);

const NEW: &str = "a new password";

impl Club {
    async fn forget(&self, name: &str) -> (u16, Value) {
        self.server.api("POST /mail/forgot-password", None, json!({"name": name})).await
    }

    async fn reset_mail(&mut self, name: &str) -> Mail {
        self.forget(name).await;
        self.smtp.next().await
    }

    async fn reset(&self, mail: &Mail, password: &str) -> (u16, Value) {
        let form = json!({"key": mail.key("reset-password"), "password": password});
        self.server.api("POST /mail/reset-password", None, form).await
    }
}

async fn a_link_replaces_a_password_once_and_signs_everyone_else_out(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.member("Ada").await, club.server.person("Bo").await);
    club.set_address(&bo, "bo@home.example").await;
    club.smtp.next().await;
    for name in ["Nobody", "nobody@home.example", "Bo", "bo@home.example", "ADA@home.example"] {
        assert_eq!(club.forget(name).await, (200, json!({})));
    }
    let mail = club.smtp.next().await;
    assert_eq!((&*mail.to, mail.subject()), ("Ada@home.example", "Choose a new password"));
    let key = mail.key("reset-password");
    club.until_rows(0, &format!("mail_outbox WHERE key_hash = '{key}'")).await;

    let socket = ada.online(&club.server).await;
    assert_eq!(verdict(club.reset(&mail, "short").await), "400 bad_request");
    let (one, other) = tokio::join!(club.reset(&mail, NEW), club.reset(&mail, NEW));
    let (first, second) = if one.0 == 200 { (one, other) } else { (other, one) };
    assert_eq!(verdict(second), DEAD_LINK);
    assert_eq!(Holder::of(first).ok(&club.server, "GET /me", NO_BODY).await["name"], "Ada");
    socket.closes().await;
    assert_eq!(ada.verdict(&club.server, "GET /me", NO_BODY).await, "401 unauthorized");
    assert_eq!(club.server.sign_in("Ada", PASSWORD).await.0, 401);
    assert_eq!(club.server.sign_in("Ada", NEW).await.0, 200);

    // That was the first of the day's five.
    for _ in 1..5 {
        club.reset_mail("Ada").await;
    }
    assert_eq!(club.forget("Ada").await, (200, json!({})));
    assert_eq!(club.mails_after(MINUTE).await, []);
    let log = club.server.log();
    assert!(!log.contains(key) && !log.contains("home.example"), "{log}");
}

async fn a_link_ends_with_its_hour_its_password_or_its_address(store: Store) {
    let mut club = Club::start(store).await;
    let ada = club.member("Ada").await;
    let late = club.reset_mail("Ada").await;
    assert_eq!(club.mails_after(MINUTE).await, []);
    club.server.pass(HOUR).await;
    assert_eq!(verdict(club.reset(&late, NEW).await), DEAD_LINK);

    let needless = club.reset_mail("Ada").await;
    let change = json!({"old": PASSWORD, "new": NEW});
    assert_eq!(ada.verdict(&club.server, "PUT /me/password", change).await, OK);
    assert_eq!(verdict(club.reset(&needless, NEW).await), DEAD_LINK);

    // Whoever registered an administrator's name first must keep no way in.
    let squatters = club.reset_mail("Ada").await;
    let administrator = club.server.administrator("Ada").await;
    assert_eq!(verdict(club.reset(&squatters, NEW).await), DEAD_LINK);
    assert!(administrator.ok(&club.server, "GET /me/mail", NO_BODY).await["address"].is_null());
}
