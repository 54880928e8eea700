//! The request that opens a WebSocket. axum's own socket would hide the stream under it.

use std::sync::Arc;

use axum::{Extension, body::Body, extract::Request, response::Response};
use hyper::upgrade::Parts;
use hyper_util::rt::TokioIo;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use twister_server_core::socket::websocket;

use super::{Address, AppState, HttpResult, Routes};
use crate::{
    api::{
        http::{middleware, openapi::WebSocket},
        socket::Session,
    },
    config::trust::Trust,
    error::request_error,
};

pub(super) fn routes() -> Routes {
    Routes::default().get("/ws", connect, "connect", "Opens the WebSocket").returns::<WebSocket>()
}

async fn connect(
    app: AppState,
    Extension(trust): Extension<Arc<Trust>>,
    Address(address): Address,
    mut request: Request,
) -> HttpResult<Response> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|_| request_error!(BadRequest, "http-not-websocket"))?;
    middleware::check_origin(&trust, request.headers())?;
    let permits = app.limiters.socket(address)?;
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(async move {
        let Ok(upgraded) = upgrade.await else { return };
        let Ok(Parts { io, read_buf, .. }) = upgraded.downcast::<TokioIo<websocket::Stream>>()
        else {
            return;
        };
        websocket::spawn(
            io.into_inner(),
            read_buf.to_vec(),
            Session::open(app.0, address, permits),
        );
    });
    Ok(response)
}
