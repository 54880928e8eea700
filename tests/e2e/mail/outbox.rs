//! Mail servers that fail, and several nodes.

use serde_json::json;

use super::{Club, MINUTE, OK};
use crate::harness::{HOUR, NO_BODY, Nats, Passage, SmtpServer, Store, TestServer};

with_mail_server!(
    mail_outlasts_an_outage_and_a_crash_unless_it_goes_stale,
    a_passing_refusal_is_retried_and_a_lasting_one_is_shown,
);

async fn mail_outlasts_an_outage_and_a_crash_unless_it_goes_stale(store: Store) {
    let mut club = Club::start(store).await;
    let (_, bo) = (club.member("Ada").await, club.server.person("Bo").await);
    club.smtp.proxy.set(Passage::Cut);
    club.set_address(&bo, "bo@home.example").await;
    let challenge = json!({"to": "Ada", "expires_in_seconds": 3600});
    bo.ok(&club.server, "POST /challenges", challenge).await;
    club.post("forgot-password", json!({"name": "Ada"})).await;
    club.until_rows(3, "mail_outbox WHERE due_at = locked_until").await;
    assert!(club.server.is_ready().await);

    club.server.kill().await;
    club.server.pass(2 * HOUR).await;
    club.smtp.proxy.set(Passage::Open);
    club.server.revive().await;
    let mail = club.mail_after(MINUTE).await;
    assert_eq!(club.confirm(&mail).await, OK);
    club.until_rows(0, "mail_outbox WHERE due_at IS NOT NULL").await;
}

async fn a_passing_refusal_is_retried_and_a_lasting_one_is_shown(store: Store) {
    let mut club = Club::start(store).await;
    let (ada, bo) = (club.server.person("Ada").await, club.server.person("Bo").await);
    club.set_address(&ada, "gone@home.example").await;
    club.set_address(&bo, "busy@home.example").await;
    club.until_rows(1, "mail_outbox WHERE due_at = locked_until OR attempts = 2").await;
    assert_eq!(club.mail_after(HOUR).await.to, "busy@home.example");
    club.until_rows(1, "mail_outbox WHERE attempts = 1 AND due_at IS NULL").await;
    for (person, refused) in [(ada, true), (bo, false)] {
        assert_eq!(person.ok(&club.server, "GET /me/mail", NO_BODY).await["refused"], refused);
    }
    let log = club.server.log();
    assert!(log.contains("550") && log.contains("451") && !log.contains("home.example"), "{log}");
}

#[tokio::test]
#[ignore = "needs aiosmtpd, which scripts/test installs"]
async fn mail_waits_while_the_password_is_wrong_and_no_log_shows_it() {
    let smtp = SmtpServer::start().await;
    let config = smtp.config().replace("sesame%40", "hunter2");
    let club =
        Club { server: TestServer::start_logging(Store::Sqlite, &config, "trace").await, smtp };
    club.set_address(&club.server.person("Ada").await, "ada@home.example").await;
    club.until_rows(1, "mail_outbox WHERE due_at = locked_until").await;
    let log = club.server.log();
    assert!(log.contains("the reply was 535"));
    assert!(!log.contains("hunter2") && !log.contains("home.example"));
}

#[tokio::test]
#[ignore = "needs aiosmtpd, NATS and the Postgres server that scripts/test starts"]
async fn two_nodes_send_each_mail_once() {
    let (smtp, nats) = (SmtpServer::start().await, Nats::start("").await);
    let config = format!("{}nats = '{}'", smtp.config(), nats.url());
    let server = TestServer::start_with(Store::Postgres, &config).await;
    let folder = tempfile::tempdir().unwrap();
    let _other = TestServer::start_on(server.database.clone(), &config, "info", folder).await;
    let club = Club { server, smtp };

    // Each takes so long that the other node looks at the outbox meanwhile.
    let addresses = ["a", "b", "c", "d"].map(|host| format!("slow@{host}.example"));
    for (name, address) in ["Ada", "Bo", "Cy", "Di"].into_iter().zip(&addresses) {
        club.set_address(&club.server.person(name).await, address).await;
    }
    club.until_rows(4, "mail_outbox WHERE sent_at IS NOT NULL").await;
    club.until_rows(4, "mail_outbox WHERE attempts = 1").await;
    let mut recipients = Vec::from_iter(club.smtp.all().into_iter().map(|mail| mail.to));
    recipients.sort();
    assert_eq!(recipients, addresses);
}
