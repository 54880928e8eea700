//! What runs before a handler: authentication, rate limits, a timeout, and checks of the origin.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    extract::{ConnectInfo, Request, State},
    http::{
        HeaderMap,
        header::{
            AUTHORIZATION, CONTENT_DISPOSITION, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER, UPGRADE,
        },
    },
    middleware::Next,
    response::Response,
};
use tower_http::cors::{AllowMethods, AllowOrigin, CorsLayer};

use super::error::HttpResult;
use super::extract::{self, Address, Authentication};
use crate::{
    api::limits::ClientKey,
    app::App,
    config::{duration, trust::Trust},
    error::{Result, request_error},
};

/// How long a handler may take, once it has the request's body.
const RESPONSE_TIME: Duration = Duration::from_secs(60);
const PREFLIGHT_LIFE: Duration = Duration::from_secs(3600);

/// Limits the rate and duration of requests, and records who sent each.
pub(super) async fn limit_and_authenticate(
    State((app, trust)): State<(Arc<App>, Arc<Trust>)>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> HttpResult<Response> {
    let address = trust.client(peer.ip(), request.headers());
    // A browser cannot read why a socket was refused, so a socket learns of an outage at its hello.
    if request.uri().path().starts_with("/api/") && !request.headers().contains_key(UPGRADE) {
        app.node.check_ready()?;
    }
    let answer = async {
        let token = extract::token(request.headers());
        let holder = token.as_ref().ok().and_then(|token| app.limiters.token_lookups.holder(token));
        let client = holder.map_or(ClientKey::Address(address), ClientKey::Account);
        app.limiters.requests.check(client)?;
        let account = match token {
            Ok(token) => app.limiters.token_lookups.run(&app.store, token, address).await,
            Err(error) => Err(error),
        };
        request.extensions_mut().insert(Authentication(account));
        request.extensions_mut().insert(Address(address));
        request.extensions_mut().insert(client);
        Ok(next.run(request).await)
    };
    let late = |_| request_error!(Unavailable, "http-timeout");
    let time = duration(app.limits.request_seconds) + RESPONSE_TIME;
    tokio::time::timeout(time, answer).await.map_err(late)?
}

/// Lets pages of the allowed sites read answers. Tokens travel in a header, never in a cookie.
pub(super) fn cors(trust: Arc<Trust>) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| trust.allows(origin)))
        .allow_methods(AllowMethods::any())
        .allow_headers([AUTHORIZATION, CONTENT_TYPE])
        .expose_headers([CONTENT_DISPOSITION, RETRY_AFTER])
        .max_age(PREFLIGHT_LIFE)
}

/// Browsers apply no CORS to sockets, so the server checks. Programs name no origin, and pass.
pub(super) fn check_origin(trust: &Trust, headers: &HeaderMap) -> Result<()> {
    let Some(origin) = headers.get(ORIGIN) else { return Ok(()) };
    let site = origin.to_str().ok().and_then(|origin| origin.split_once("://"));
    let is_own = site
        .zip(headers.get(HOST))
        .is_some_and(|((_, site), host)| site.as_bytes().eq_ignore_ascii_case(host.as_bytes()));
    if is_own || trust.allows(origin) {
        return Ok(());
    }
    Err(request_error!(ForeignOrigin, "http-foreign-origin", origin = format!("{origin:?}")))
}
