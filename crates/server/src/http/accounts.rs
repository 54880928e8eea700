//! Becoming a guest, and asking who one is.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Json,
    extract::{ConnectInfo, State},
};
use twister_protocol::{Account, Guest, NewGuest};

use super::{
    error::Failure,
    extract::{Body, Caller},
};
use crate::{accounts, app::App};

pub(super) async fn add_guest(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(guest): Body<NewGuest>,
) -> Result<Json<Guest>, Failure> {
    app.rates.guest(peer.ip())?;
    Ok(Json(accounts::add_guest(&app.store, &guest.name).await?))
}

pub(super) async fn me(Caller(account): Caller) -> Json<Account> {
    Json(account)
}
