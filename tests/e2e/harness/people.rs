//! Accounts, and the raw calls that they make.

use std::process::{Output, Stdio};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection};
use tokio::io::AsyncWriteExt;
use twister_client::Client;
use twister_protocol::{Account, Credentials};

use super::{answers::verdict, binary::twister, server::TestServer, waiting::soon, wire::Wire};

/// Everyone's password, unless a test changes it.
pub(crate) const PASSWORD: &str = "correct horse";

pub(crate) const NO_BODY: Value = Value::Null;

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

    pub(crate) async fn guest(server: &TestServer, name: &str) -> Self {
        Self::of(server.api("POST /guests", None, json!({"name": name})).await)
    }

    /// A call such as `"GET /me"`, under `/api/v1`.
    pub(crate) async fn call(&self, server: &TestServer, route: &str, body: Value) -> (u16, Value) {
        server.api(route, Some(&self.token), body).await
    }

    /// The answer to a call that must succeed.
    pub(crate) async fn ok(&self, server: &TestServer, route: &str, body: Value) -> Value {
        let (status, answer) = self.call(server, route, body).await;
        assert_eq!(status, 200, "{route} gave {answer}");
        answer
    }

    /// The same as a type of the protocol.
    pub(crate) async fn ok_as<T: DeserializeOwned>(
        &self,
        server: &TestServer,
        route: &str,
        body: Value,
    ) -> T {
        serde_json::from_value(self.ok(server, route, body).await).unwrap()
    }

    /// The status and code of a call, such as `"403 not_host"`.
    pub(crate) async fn verdict(&self, server: &TestServer, route: &str, body: Value) -> String {
        verdict(self.call(server, route, body).await)
    }

    pub(crate) async fn online(&self, server: &TestServer) -> Wire {
        Wire::greeted(server, Some(&self.token)).await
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

    /// The answer to a GET under `/api/v1` that needs no token.
    pub(crate) async fn public(&self, path: &str) -> Value {
        let (status, answer) = self.api(&format!("GET {path}"), None, NO_BODY).await;
        assert_eq!(status, 200, "{path} gave {answer}");
        answer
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

    /// The names of its database's tables, except that of sqlx.
    pub(crate) async fn database_tables(&self) -> Vec<String> {
        let mut database = self.connect_to_database().await;
        let list = match self.is_on_postgres() {
            true => "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'",
            false => "SELECT name FROM sqlite_schema WHERE type = 'table'",
        };
        let tables: Vec<String> = sqlx::query_scalar(list).fetch_all(&mut database).await.unwrap();
        tables.into_iter().filter(|table| table != "_sqlx_migrations").collect()
    }

    /// A connection of the test's own to the server's database.
    pub(crate) async fn connect_to_database(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.database).await.unwrap()
    }
}
