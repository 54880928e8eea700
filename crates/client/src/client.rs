//! Calling a server over HTTP. The typed calls are in `routes`.

use std::time::Duration;

use futures_util::future::BoxFuture;
use reqwest::{RequestBuilder, header::ACCEPT_LANGUAGE, redirect::Policy};
use schemars::JsonSchema;
use serde::{Serialize, de::DeserializeOwned};
use twister_protocol::ApiError;

use crate::{
    endpoint::Endpoint,
    error::{Error, Result},
    newer_server,
    socket::Socket,
};

const TIMEOUT: Duration = Duration::from_secs(60);

/// What [`Client::call`] does to a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Method {
    Get,
    Post,
    Put,
    Patch,
    Delete,
}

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
    pub fn new(address: &str) -> Result<Self> {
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

    /// Acts as the account that `token` belongs to. The line end of a token from a file is dropped.
    #[must_use]
    pub fn with_token(mut self, token: impl Into<String>) -> Self {
        self.endpoint.token = Some(token.into().trim().into());
        self
    }

    /// Asks for names, help texts and errors in the language with this tag, such as `fr`. A server
    /// that lacks it answers in English.
    #[must_use]
    pub fn with_language(mut self, tag: impl Into<String>) -> Self {
        self.endpoint.language = Some(tag.into());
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

    /// Opens a socket as this client's account or, without one, as a spectator.
    pub async fn connect(&self) -> Result<Socket> {
        Socket::open(self.endpoint.clone()).await
    }

    /// Reads any route under `/api/v1`, such as `"accounts?name=Ad"`, into a type of
    /// [`protocol`](crate::protocol) or a `serde_json::Value`.
    pub async fn get<T: DeserializeOwned + JsonSchema>(&self, route: &str) -> Result<T> {
        answer(self.request(Method::Get, route)).await
    }

    /// Sends JSON to any route under `/api/v1`.
    pub async fn call<T: DeserializeOwned + JsonSchema>(
        &self,
        method: Method,
        route: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        answer(self.request(method, route).json(body)).await
    }

    /// Calls a route that takes or gives something else than JSON, such as CSV.
    pub async fn call_raw(&self, method: Method, route: &str, body: Vec<u8>) -> Result<Vec<u8>> {
        bytes(self.request(method, route).body(body)).await
    }

    pub(crate) async fn list<T: DeserializeOwned + JsonSchema>(
        &self,
        route: &str,
        query: &impl Serialize,
    ) -> Result<T> {
        answer(self.request(Method::Get, route).query(query)).await
    }

    pub(crate) async fn post<T: DeserializeOwned + JsonSchema>(
        &self,
        route: &str,
        body: &impl Serialize,
    ) -> Result<T> {
        self.call(Method::Post, route, body).await
    }

    /// A `POST` without a body.
    pub(crate) async fn trigger<T: DeserializeOwned + JsonSchema>(&self, route: &str) -> Result<T> {
        answer(self.request(Method::Post, route)).await
    }

    pub(crate) async fn delete<T: DeserializeOwned + JsonSchema>(&self, route: &str) -> Result<T> {
        answer(self.request(Method::Delete, route)).await
    }

    fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let method = match method {
            Method::Get => reqwest::Method::GET,
            Method::Post => reqwest::Method::POST,
            Method::Put => reqwest::Method::PUT,
            Method::Patch => reqwest::Method::PATCH,
            Method::Delete => reqwest::Method::DELETE,
        };
        let mut request = self.http.request(method, self.endpoint.url(route));
        if let Some(tag) = &self.endpoint.language {
            request = request.header(ACCEPT_LANGUAGE, tag);
        }
        match self.token() {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }
}

async fn answer<T: DeserializeOwned + JsonSchema>(request: RequestBuilder) -> Result<T> {
    newer_server::answer(&bytes(request).await?)
}

fn bytes(request: RequestBuilder) -> BoxFuture<'static, Result<Vec<u8>>> {
    Box::pin(async move {
        let response = request.send().await.map_err(Error::connection)?;
        let status = response.status();
        let body = response.bytes().await.map_err(Error::connection)?;
        if status.is_success() {
            return Ok(body.into());
        }
        Err(match serde_json::from_slice::<ApiError>(&body) {
            Ok(refusal) => refusal.into(),
            // A proxy whose server is away.
            Err(_) if status.is_server_error() => {
                Error::connection(format!("HTTP status {status}"))
            }
            Err(_) => Error::unreadable(format!("HTTP status {status}")),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_read_from_a_file_makes_a_sound_header() {
        let client = Client::new("http://localhost").unwrap().with_token("sesame\r\n");
        let request = client.request(Method::Get, "me").build().unwrap();
        assert_eq!(request.headers()["authorization"], "Bearer sesame");
    }
}
