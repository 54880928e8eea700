//! The HTTP calls.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, redirect::Policy};
use serde::de::DeserializeOwned;
use twister_protocol::{
    Account, ApiError, Credentials, Join, Joined, NewGuest, NewTable, Replay, ReplayQuery,
    ServerCatalog, TableId, TableInfo, TableList, TableQuery,
};
use twister_rules::{Seat, Setup};

use crate::{endpoint::Endpoint, error::Error, socket::Socket};

const TIMEOUT: Duration = Duration::from_secs(60);

/// A server, and an account on it. Clones share their HTTP connections.
///
/// Each call is tried once. It fails with [`Error::Refused`] when the server says no.
#[derive(Clone, Debug)]
pub struct Client {
    endpoint: Endpoint,
    http: reqwest::Client,
}

impl Client {
    /// A client without an account for the server at `address`, such as `http://127.0.0.1:8080`.
    /// For `https` it trusts the certificates that the system does.
    pub fn new(address: &str) -> Result<Self, Error> {
        let endpoint = Endpoint::new(address)?;
        // The socket follows neither proxies nor redirects, and both must reach the same server.
        let http = reqwest::Client::builder()
            .tls_backend_preconfigured(rustls::ClientConfig::clone(&endpoint.tls))
            .no_proxy()
            .redirect(Policy::none())
            .timeout(TIMEOUT)
            .build()
            .map_err(Error::connection)?;
        Ok(Self { endpoint, http })
    }

    /// Acts as the account that `token` belongs to.
    #[must_use]
    pub fn with_token(mut self, token: impl Into<String>) -> Self {
        self.endpoint.token = Some(token.into());
        self
    }

    /// Sets how long a broken [`Socket`] waits between attempts to reconnect, in all, before it
    /// gives up. The default is five minutes.
    #[must_use]
    pub fn with_patience(mut self, patience: Duration) -> Self {
        self.endpoint.patience = patience;
        self
    }

    /// The account's secret. Keep it to come back as the same account.
    pub fn token(&self) -> Option<&str> {
        self.endpoint.token.as_deref()
    }

    /// Creates a guest account, and returns a client that acts as it.
    pub async fn guest(&self, name: &str) -> Result<Self, Error> {
        let body = NewGuest { name: name.into() };
        let guest: Credentials = answer(self.request(Method::POST, "guests").json(&body)).await?;
        Ok(self.clone().with_token(guest.token))
    }

    /// The account that this client acts as.
    pub async fn me(&self) -> Result<Account, Error> {
        answer(self.request(Method::GET, "me")).await
    }

    /// The server's pieces, scenarios and built-in bots.
    pub async fn catalog(&self) -> Result<ServerCatalog, Error> {
        answer(self.request(Method::GET, "catalog")).await
    }

    /// A page of the public tables.
    pub async fn tables(&self, query: &TableQuery) -> Result<TableList, Error> {
        answer(self.request(Method::GET, "tables").query(query)).await
    }

    /// A page of the account's own tables.
    pub async fn my_tables(&self, query: &TableQuery) -> Result<TableList, Error> {
        answer(self.request(Method::GET, "me/tables").query(query)).await
    }

    /// Opens a table.
    pub async fn create_table(&self, table: &NewTable) -> Result<TableInfo, Error> {
        answer(self.request(Method::POST, "tables").json(table)).await
    }

    /// A table as anyone may see it.
    pub async fn table(&self, table: TableId) -> Result<TableInfo, Error> {
        answer(self.request(Method::GET, &format!("tables/{table}"))).await
    }

    /// Closes one's own table before its game begins.
    pub async fn close_table(&self, table: TableId) -> Result<TableInfo, Error> {
        answer(self.request(Method::DELETE, &format!("tables/{table}"))).await
    }

    /// Takes a seat, or seats a built-in bot. An account that has a seat keeps it.
    pub async fn join(&self, table: TableId, join: &Join) -> Result<Seat, Error> {
        let request = self.request(Method::POST, &format!("tables/{table}/join")).json(join);
        answer(request).await.map(|Joined { seat }| seat)
    }

    /// Gives up a seat before the game begins.
    pub async fn leave(&self, table: TableId) -> Result<TableInfo, Error> {
        answer(self.request(Method::POST, &format!("tables/{table}/leave"))).await
    }

    /// A table's scenario and the room drawings that its views refer to.
    pub async fn setup(&self, table: TableId) -> Result<Setup, Error> {
        answer(self.request(Method::GET, &format!("tables/{table}/setup"))).await
    }

    /// A finished game, step by step.
    pub async fn replay(&self, table: TableId, query: &ReplayQuery) -> Result<Replay, Error> {
        answer(self.request(Method::GET, &format!("tables/{table}/replay")).query(query)).await
    }

    /// Opens a socket as this client's account or, without one, as a spectator.
    pub async fn connect(&self) -> Result<Socket, Error> {
        Socket::open(self.endpoint.clone()).await
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let request = self.http.request(method, self.endpoint.url(route));
        match self.token() {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }
}

async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Error> {
    let response = request.send().await.map_err(Error::connection)?;
    let status = response.status();
    let body = response.bytes().await.map_err(Error::connection)?;
    if status.is_success() {
        return serde_json::from_slice(&body).map_err(Error::unreadable);
    }
    Err(match serde_json::from_slice::<ApiError>(&body) {
        Ok(refusal) => refusal.into(),
        // A proxy whose server is away.
        Err(_) if status.is_server_error() => Error::connection(format!("HTTP status {status}")),
        Err(_) => Error::unreadable(format!("HTTP status {status}")),
    })
}
