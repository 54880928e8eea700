//! Extractors that reject a request with the API's own errors.

use std::{net::IpAddr, ops::Deref, sync::Arc};

use axum::{
    body::Bytes,
    extract::{
        self, DefaultBodyLimit, FromRequest, FromRequestParts, Request, State, path::ErrorKind,
        rejection::PathRejection,
    },
    http::{HeaderMap, StatusCode, header::AUTHORIZATION, request::Parts},
};
use serde::de::DeserializeOwned;
use tokio::time::timeout;
use twister_protocol::{Account, AccountId, ErrorCode};
use twister_text::text;

use super::error::{HttpError, HttpResult};
use crate::{
    accounts::Bearer,
    api::table_access,
    app::App,
    config::duration,
    error::{RequestError, Result, request_error},
    store::StoredTable,
    table,
    util::json_depth,
    util::{decode_errors, secret},
};

pub(super) type AppState = State<Arc<App>>;

/// The result of checking a request's `Authorization` header. An error matters only to routes that
/// need a caller.
#[derive(Clone)]
pub(super) struct Authentication(pub(super) Result<Bearer>);

pub(super) fn token(headers: &HeaderMap) -> Result<&str> {
    let missing = || request_error!(Unauthorized, "http-no-token");
    let header = headers.get(AUTHORIZATION).ok_or_else(missing)?;
    match header.to_str().ok().and_then(|header| header.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(request_error!(Unauthorized, "http-not-bearer")),
    }
}

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> HttpResult<Self> {
        let outside = || request_error!(Internal, "http-no-caller");
        let Authentication(bearer) = parts.extensions.get().cloned().ok_or_else(outside)?;
        Ok(bearer?)
    }
}

/// The account whose token came with the request.
pub(super) struct Caller(pub(super) Account);

impl Deref for Caller {
    type Target = Account;

    fn deref(&self) -> &Account {
        &self.0
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        Ok(Self(Bearer::from_request_parts(parts, app).await?.account))
    }
}

/// The same where a ban is no obstacle, since people keep the right to their own data.
pub(super) struct CallerEvenIfBanned(pub(super) Account);

impl FromRequestParts<Arc<App>> for CallerEvenIfBanned {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        match Bearer::from_request_parts(parts, app).await {
            Err(HttpError(refusal)) if refusal.is(ErrorCode::Banned) => {
                let hash = secret::hash(token(&parts.headers)?);
                Ok(Self(app.store.read().token(&hash).await?.ok_or(refusal)?.account))
            }
            bearer => Ok(Self(bearer?.account)),
        }
    }
}

/// The same where the token may be left out. One that is sent must be good.
pub(super) struct MaybeCaller(pub(super) Option<Account>);

impl FromRequestParts<Arc<App>> for MaybeCaller {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(Self(None));
        }
        Ok(Self(Some(Bearer::from_request_parts(parts, app).await?.account)))
    }
}

/// Who reads a public list, so that it can heed their blocks. A bad token counts as none.
pub(super) struct Viewer(pub(super) Option<AccountId>);

impl FromRequestParts<Arc<App>> for Viewer {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        Ok(Self(Bearer::from_request_parts(parts, app).await.ok().map(|it| it.account.id)))
    }
}

/// The table named in the path, which the caller may see.
pub(super) struct VisibleTable(pub(super) StoredTable);

impl FromRequestParts<Arc<App>> for VisibleTable {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        let Path(id) = Path::from_request_parts(parts, app).await?;
        let table = table::stored(app.store.read(), id).await?;
        // Outside a lobby nothing depends on the token, so a stale one does no harm.
        if table.meta.lobby.is_some() {
            let MaybeCaller(caller) = MaybeCaller::from_request_parts(parts, app).await?;
            table_access::check(app, &table.meta, caller.map(|caller| caller.id)).await?;
        }
        Ok(Self(table))
    }
}

/// Where a request comes from, as far as trusted proxies tell. Every limit by address uses this.
#[derive(Clone, Copy)]
pub(super) struct Address(pub(super) IpAddr);

impl FromRequestParts<Arc<App>> for Address {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> HttpResult<Self> {
        let outside = || request_error!(Internal, "http-no-caller");
        Ok(*parts.extensions.get().ok_or_else(outside)?)
    }
}

/// Path parameters. A malformed id gets the same error as an unknown one.
pub(super) struct Path<T>(pub(super) T);

impl<T: DeserializeOwned + Send> FromRequestParts<Arc<App>> for Path<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        Ok(Self(extract::Path::from_request_parts(parts, app).await.map_err(unknown)?.0))
    }
}

/// Routes name each parameter after its kind of id, which picks the error code.
fn unknown(rejection: PathRejection) -> RequestError {
    let fault = match rejection {
        PathRejection::FailedToDeserializePathParams(fault) => Some(fault.into_kind()),
        _ => None,
    };
    let Some(ErrorKind::DeserializeError { key, .. }) = fault else {
        return request_error!(NotFound, "http-bad-path");
    };
    let (code, text) = match key.as_str() {
        "account" => (ErrorCode::UnknownAccount, text!("account-unknown")),
        "challenge" => (ErrorCode::UnknownChallenge, text!("challenge-unknown")),
        "lobby" => (ErrorCode::UnknownLobby, text!("lobby-unknown")),
        "season" => (ErrorCode::UnknownSeason, text!("season-unknown")),
        "table" => (ErrorCode::UnknownTable, text!("table-unknown")),
        "tournament" => (ErrorCode::UnknownTournament, text!("tournament-unknown")),
        _ => (ErrorCode::NotFound, text!("http-no-such-part", part = key)),
    };
    RequestError::new(code, text)
}

pub(super) struct Query<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequestParts<Arc<App>> for Query<T> {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, _: &Arc<App>) -> HttpResult<Self> {
        let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let query = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs));
        Ok(Self(query.map_err(|error| decode_errors::value(text!("the-query"), &error))?))
    }
}

/// A JSON body, whatever its declared type. No body is the same as `{}`.
pub(super) struct Body<T>(pub(super) T);

impl<T: DeserializeOwned> FromRequest<Arc<App>> for Body<T> {
    type Rejection = HttpError;

    async fn from_request(request: Request, app: &Arc<App>) -> HttpResult<Self> {
        Ok(Self::up_to(app.limits.message_bytes.get() as usize, request, app).await?)
    }
}

impl<T: DeserializeOwned> Body<T> {
    /// For a route with a limit of its own.
    pub(super) async fn up_to(largest: usize, request: Request, app: &App) -> Result<Self> {
        let bytes = bytes(largest, request, app).await?;
        json_depth::check(&bytes, app.limits.nesting)?;
        let mut json =
            serde_json::Deserializer::from_slice(if bytes.is_empty() { b"{}" } else { &bytes });
        let body = serde_path_to_error::deserialize(&mut json)
            .map_err(|error| decode_errors::body(&error))?;
        json.end().map_err(|error| decode_errors::not_json(text!("the-body"), &error))?;
        Ok(Self(body))
    }
}

/// A body of up to `largest` bytes, if it arrives in time.
pub(super) async fn bytes(largest: usize, mut request: Request, app: &App) -> Result<Bytes> {
    DefaultBodyLimit::max(largest).apply(&mut request);
    let most = app.limits.request_seconds;
    let slow = |_| request_error!(TooSlow, "http-body-slow", most);
    let bytes = timeout(duration(most), Bytes::from_request(request, app)).await.map_err(slow)?;
    bytes.map_err(|cause| {
        if cause.status() == StatusCode::PAYLOAD_TOO_LARGE {
            request_error!(TooLarge, "http-body-large", largest)
        } else {
            request_error!(BadRequest, "http-body-cut")
        }
    })
}
