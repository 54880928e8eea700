//! What is served outside the API.

use axum::response::{IntoResponse, Response};

pub(super) async fn serve() -> Response {
    super::error::no_such_route().await.into_response()
}
