//! The request that opens a WebSocket.

use std::sync::Arc;

use axum::{
    Extension,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::HeaderMap,
    response::Response,
};
use twister_protocol::ErrorCode;

use super::{error::Failure, extract::Address, guard};
use crate::{app::App, socket, trust::Trust};

const BUFFER_BYTES: usize = 1024;

pub(super) async fn connect(
    State(app): State<Arc<App>>,
    Extension(trust): Extension<Arc<Trust>>,
    Address(address): Address,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Failure> {
    let upgrade = upgrade.map_err(|cause| ErrorCode::BadRequest.because(cause.body_text()))?;
    guard::check_origin(&trust, &headers)?;
    let places = app.rates.socket(address)?;
    let largest = app.limits.message_bytes.get() as usize;
    let upgrade = upgrade
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(BUFFER_BYTES)
        .max_write_buffer_size(app.limits.backlog_bytes.get() as usize + BUFFER_BYTES)
        .max_frame_size(largest)
        .max_message_size(largest);
    Ok(upgrade.on_upgrade(move |socket| async move {
        socket::serve(app, address, socket).await;
        drop(places);
    }))
}
