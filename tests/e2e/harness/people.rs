//! Registered accounts, and the raw calls that they make.

use std::process::{Output, Stdio};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};
use tokio::io::AsyncWriteExt;
use twister_client::Client;
use twister_protocol::{Account, Credentials};

use super::{binary::twister, server::TestServer, soon};

/// Everyone's password, unless a test changes it.
pub(crate) const PASSWORD: &str = "correct horse";

/// An account and a token of it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Holder {
    pub(crate) account: Account,
    pub(crate) token: String,
}

impl Holder {
    /// The holder that an answer with credentials makes.
    #[track_caller]
    pub(crate) fn of((status, answer): (u16, Value)) -> Self {
        assert_eq!(status, 200, "{answer}");
        let Credentials { token, account, .. } = serde_json::from_value(answer).unwrap();
        Self { account, token }
    }

    /// A call such as `"GET /me"`, under `/api/v1`.
    pub(crate) async fn call(&self, server: &TestServer, route: &str, body: Value) -> (u16, Value) {
        server.api(route, Some(&self.token), body).await
    }

    pub(crate) fn client(&self, server: &TestServer) -> Client {
        server.client().with_token(&self.token)
    }
}

impl TestServer {
    /// A call such as `"GET /me"`, under `/api/v1`. A null body is left out.
    pub(crate) async fn api(&self, route: &str, token: Option<&str>, body: Value) -> (u16, Value) {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.call(&route.replacen(' ', " /api/v1", 1), token, &body).await
    }

    pub(crate) async fn person(&self, name: &str) -> Holder {
        let form = json!({"name": name, "password": PASSWORD});
        Holder::of(self.api("POST /accounts", None, form).await)
    }

    pub(crate) async fn bot_of(&self, owner: &Holder, name: &str) -> Holder {
        Holder::of(owner.call(self, "POST /me/bots", json!({"name": name})).await)
    }

    pub(crate) async fn sign_in(&self, name: &str, password: &str) -> (u16, Value) {
        self.api("POST /sessions", None, json!({"name": name, "password": password})).await
    }

    pub(crate) async fn administrator(&self, name: &str) -> Holder {
        let added = self.admin(&["add", name], &format!("{PASSWORD}\n")).await;
        assert!(added.status.success(), "{}", String::from_utf8_lossy(&added.stderr));
        Holder::of(self.sign_in(name, PASSWORD).await)
    }

    /// Runs `twister admin` on the server's database.
    pub(crate) async fn admin(&self, arguments: &[&str], input: &str) -> Output {
        let mut command = twister();
        command.arg("admin").args(arguments).args(["--database", &self.database]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        process.stdin.take().unwrap().write_all(input.as_bytes()).await.unwrap();
        soon("twister admin", process.wait_with_output()).await.unwrap()
    }

    /// A connection of the test's own to the server's database.
    pub(crate) async fn connect_to_database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.database).await.unwrap()
    }
}
