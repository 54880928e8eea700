//! The handlers of the API, one file for each area, which declares its routes at the top. Each
//! handler is a thin call into the folder that owns the area, or a read from the `store`.

mod accounts;
mod blocks;
mod exercises;
mod lobbies;
mod mail;
mod matchmaking;
mod moderation;
mod policy;
mod privacy;
mod profiles;
mod replay;
mod saved;
mod seasons;
mod server_info;
mod slow_games;
mod study;
mod tables;
mod tournaments;
mod websocket;

use std::sync::Arc;

use axum::{Extension, Router};

// What most handlers need.
use super::{
    error::{HttpError, HttpResult, JsonResult},
    extract::{Address, AppState, Body, Caller, MaybeCaller, Path, Query, Viewer, VisibleTable},
    json::Json,
    language::callers_language,
    route_list::Routes,
};
use crate::{app::App, config::trust::Trust};

/// The routes outside `/api/v1`.
pub(super) fn health() -> Routes {
    server_info::health_routes()
}

/// The routes under `/api/v1`.
pub(super) fn api() -> Routes {
    accounts::routes()
        .merge(blocks::routes())
        .merge(policy::routes())
        .merge(privacy::routes())
        .merge(profiles::routes())
        .merge(moderation::routes())
        .merge(mail::routes())
        .merge(tables::routes())
        .merge(slow_games::routes())
        .merge(exercises::routes())
        .merge(study::routes())
        .merge(lobbies::routes())
        .merge(matchmaking::routes())
        .merge(tournaments::routes())
        .merge(seasons::routes())
        .merge(saved::routes())
        .merge(server_info::routes())
        .merge(websocket::routes())
}

/// The same, with the state that their handlers share besides `App`.
pub(super) fn api_router(trust: Arc<Trust>) -> Router<Arc<App>> {
    let responses = Arc::new(tournaments::cache::Cache::default());
    api().into_router().layer((Extension(trust), Extension(responses)))
}
