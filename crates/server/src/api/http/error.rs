//! Errors as HTTP responses.

use axum::{
    http::{
        HeaderValue, StatusCode,
        header::{RETRY_AFTER, WWW_AUTHENTICATE},
    },
    response::{IntoResponse, Response},
};
use twister_protocol::ErrorCode;

use super::{json::Json, language::callers_language};
use crate::{
    error::{RequestError, request_error},
    util::metrics::METRICS,
};

pub(super) type HttpResult<T> = Result<T, HttpError>;
pub(super) type JsonResult<T> = HttpResult<Json<T>>;

/// How a handler or an extractor fails.
#[derive(Clone)]
pub(crate) struct HttpError(pub(super) RequestError);

impl<E: Into<RequestError>> From<E> for HttpError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for HttpError {
    fn into_response(self) -> Response {
        let Self(error) = self;
        METRICS.refusals.with_label_values(&["http", &error.code]).inc();
        let status = error.code.parse().ok().map(ErrorCode::http_status);
        let status = status.and_then(|code| code.try_into().ok()).unwrap_or(StatusCode::CONFLICT);
        let header = match status {
            StatusCode::UNAUTHORIZED => Some((WWW_AUTHENTICATE, "Bearer")),
            _ => error.retryable.then_some((RETRY_AFTER, "1")),
        };
        let header = header.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (status, header, Json(error.in_language(callers_language()))).into_response()
    }
}

pub(super) async fn no_such_route() -> HttpError {
    request_error!(NotFound, "http-no-route").into()
}

pub(super) async fn wrong_method() -> HttpError {
    request_error!(MethodNotAllowed, "http-wrong-method").into()
}
