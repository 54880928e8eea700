//! The HTTP routes. `twister_protocol::openapi` describes them.

mod accounts;
mod error;
mod extract;
mod pages;
mod profiles;
mod reference;
mod replay;
mod tables;
#[cfg(test)]
mod tests;

use std::{net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{
        ConnectInfo, DefaultBodyLimit, Request, State, WebSocketUpgrade,
        ws::rejection::WebSocketUpgradeRejection,
    },
    http::header::AUTHORIZATION,
    middleware::{self, Next},
    response::Response,
    routing::{any, get, post},
};
use tower_http::{CompressionLevel, compression::CompressionLayer};
use twister_protocol::ErrorCode;

use self::error::Failure;
use crate::{app::App, rates::Client, socket};

const REQUEST_TIME: Duration = Duration::from_secs(60);
const SOCKET_BUFFER_BYTES: usize = 1024;

pub(crate) fn router(app: Arc<App>) -> Router {
    let api = Router::new()
        .merge(accounts::routes())
        .merge(profiles::routes())
        .route("/me/tables", get(tables::list_own))
        .route("/tables", get(tables::list).post(tables::open))
        .route("/tables/{id}", get(tables::show).delete(tables::close))
        .route("/tables/{id}/join", post(tables::join))
        .route("/tables/{id}/leave", post(tables::leave))
        .route("/tables/{id}/setup", get(tables::setup))
        .route("/tables/{id}/replay", get(replay::show))
        .route("/catalog", get(reference::catalog))
        .route("/schema.json", get(reference::schema))
        .route("/openapi.json", get(reference::openapi))
        .route("/ws", get(connect))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), bound))
        .layer(DefaultBodyLimit::max(app.limits.message_bytes.get() as usize));
    Router::new()
        .route("/healthz", get(reference::health))
        .route("/readyz", get(reference::readiness))
        .nest("/api/v1", api)
        .route("/api/{*unknown}", any(error::no_such_route))
        .method_not_allowed_fallback(error::wrong_method)
        .fallback(pages::serve)
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(4)))
        .with_state(app)
}

/// Bounds the rate and duration of requests. Whoever signs in is limited by account instead.
async fn bound(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let answer = async {
        let account = match request.headers().get(AUTHORIZATION) {
            Some(header) => extract::sign_in(&app, header).await,
            None => Err(ErrorCode::Unauthorized.because("Send `Authorization: Bearer TOKEN`.")),
        };
        let client = account.as_ref().map(|bearer| Client::Account(bearer.account.id));
        app.rates.request(client.unwrap_or(Client::Address(peer.ip())))?;
        request.extensions_mut().insert(extract::SignIn(account));
        Ok(next.run(request).await)
    };
    let late = |_| ErrorCode::Unavailable.because("The request took too long.");
    tokio::time::timeout(REQUEST_TIME, answer).await.map_err(late)?
}

async fn connect(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|cause| ErrorCode::BadRequest.because(cause.body_text()))?;
    let place = app.rates.socket()?;
    let largest = app.limits.message_bytes.get() as usize;
    let upgrade = upgrade
        .read_buffer_size(SOCKET_BUFFER_BYTES)
        .write_buffer_size(SOCKET_BUFFER_BYTES)
        .max_write_buffer_size(app.limits.backlog_bytes.get() as usize + SOCKET_BUFFER_BYTES)
        .max_frame_size(largest)
        .max_message_size(largest);
    Ok(upgrade.on_upgrade(move |socket| async move {
        socket::serve(app, peer.ip(), socket).await;
        drop(place);
    }))
}
