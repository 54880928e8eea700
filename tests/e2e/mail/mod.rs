//! Mail, through a real SMTP server.

mod addresses;
mod duel;
mod notices;
mod outbox;
mod resets;

use std::time::Duration;

use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use crate::harness::{
    Holder, Mail, NO_BODY, OpenApi, PASSWORD, SmtpServer, Store, TestServer, eventually, verdict,
};

const MINUTE: Duration = Duration::from_secs(60);

/// A server that sends mail, and the mail server that takes it.
struct Club {
    server: TestServer,
    smtp: SmtpServer,
}

impl Club {
    async fn start(store: Store) -> Self {
        let smtp = SmtpServer::start().await;
        Self { server: TestServer::start_with(store, &smtp.config()).await, smtp }
    }

    async fn set_address(&self, person: &Holder, address: &str) -> String {
        person.verdict(&self.server, "PUT /me/mail", address_form(address)).await
    }

    /// A person who has confirmed the address `NAME@home.example`.
    async fn member(&mut self, name: &str) -> Holder {
        let person = self.server.person(name).await;
        let form = address_form(&format!("{name}@home.example"));
        person.ok(&self.server, "PUT /me/mail", form).await;
        let mail = self.smtp.next().await;
        assert_eq!(self.confirm(&mail).await, OK);
        person
    }

    async fn confirm(&self, mail: &Mail) -> String {
        self.post("confirm", json!({"key": mail.key("confirm")})).await
    }

    async fn post(&self, path: &str, body: Value) -> String {
        verdict(self.server.api(&format!("POST /mail/{path}"), None, body).await)
    }

    /// Lets a minute or more pass, and returns the new mails once no other is due.
    async fn mails_after(&mut self, span: Duration) -> Vec<Mail> {
        self.server.pass(span).await;
        let unnoticed = "turns AS t JOIN mail_addresses USING (account_id)
            WHERE slow = 1 AND confirmed = 1 AND NOT EXISTS (SELECT 1 FROM mail_outbox AS o
                WHERE o.account_id = t.account_id AND about = table_id AND occasion = since
                AND (deadline IS NULL OR deadline IN (SELECT occasion FROM mail_outbox)))";
        self.until_rows(0, unnoticed).await;
        self.until_rows(0, &format!("mail_outbox WHERE due_at <= {}", self.server.now())).await;
        self.smtp.unread()
    }

    /// The same where that must be one mail.
    async fn mail_after(&mut self, span: Duration) -> Mail {
        let [mail] = self.mails_after(span).await.try_into().unwrap();
        mail
    }

    /// Waits for that many of `rows`, which is a table of the database with any condition.
    async fn until_rows(&self, count: i64, rows: &str) {
        let mut database = self.server.connect_to_database().await;
        eventually(rows, async || {
            let select = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
            select.fetch_one(&mut database).await.is_ok_and(|found: i64| found == count)
        })
        .await;
    }
}

const OK: &str = "200";
const DEAD_LINK: &str = "404 unknown_link";

fn address_form(address: &str) -> Value {
    json!({"address": address, "password": PASSWORD})
}

/// Each route, on a server that sends no mail.
pub(crate) async fn try_each(server: &TestServer, openapi: &mut OpenApi) {
    assert_eq!(server.public("/catalog").await.get("mail"), None);
    let person = server.person("Mailer").await;
    let reset = json!({"key": "0", "password": PASSWORD});
    let calls = [
        ("get /api/v1/me/mail", NO_BODY, OK),
        ("put /api/v1/me/mail", address_form("mo@home.example"), "404 not_found"),
        ("patch /api/v1/me/mail", json!({"turns": false}), OK),
        ("delete /api/v1/me/mail", NO_BODY, OK),
        ("post /api/v1/mail/confirm", json!({"key": "0"}), DEAD_LINK),
        ("post /api/v1/mail/unsubscribe", NO_BODY, "400 bad_request"),
        ("get /api/v1/mail/unsubscribe", NO_BODY, "400 bad_request"),
        ("post /api/v1/mail/forgot-password", json!({"name": "Mailer"}), "404 not_found"),
        ("post /api/v1/mail/reset-password", reset, DEAD_LINK),
    ];
    for (operation, body, expected) in calls {
        let token = openapi.needs_token(operation).then_some(&*person.token);
        let answer = openapi.try_out(server, operation, &[], token, &body).await;
        assert_eq!(verdict(answer), expected, "{operation}");
    }
}
