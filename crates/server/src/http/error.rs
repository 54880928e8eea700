//! Errors as HTTP responses.

use axum::{
    Json,
    http::{
        HeaderValue, StatusCode,
        header::{RETRY_AFTER, WWW_AUTHENTICATE},
    },
    response::{IntoResponse, Response},
};
use twister_protocol::{ApiError, ErrorCode};

use crate::store::StoreError;

pub(crate) struct Failure(ApiError);

impl From<ApiError> for Failure {
    fn from(error: ApiError) -> Self {
        Self(error)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        crate::meters::refused("http", &self.0);
        let status = self.0.code.parse().map_or(StatusCode::CONFLICT, status);
        let header = match status {
            StatusCode::UNAUTHORIZED => Some((WWW_AUTHENTICATE, "Bearer")),
            _ => self.0.retryable.then_some((RETRY_AFTER, "1")),
        };
        let header = header.map(|(name, value)| [(name, HeaderValue::from_static(value))]);
        (status, header, Json(self.0)).into_response()
    }
}

fn status(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        BadRequest | UnknownScenario | UnknownBot | BadSettings => StatusCode::BAD_REQUEST,
        Unauthorized | WrongPassword => StatusCode::UNAUTHORIZED,
        NotHost | NotSeated => StatusCode::FORBIDDEN,
        NotFound | UnknownTable => StatusCode::NOT_FOUND,
        Banned | Forbidden => StatusCode::FORBIDDEN,
        UnknownAccount => StatusCode::NOT_FOUND,
        BadFile => StatusCode::BAD_REQUEST,
        NotInvited | Removed => StatusCode::FORBIDDEN,
        UnknownLobby | UnknownChallenge => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        ForeignOrigin => StatusCode::FORBIDDEN,
        TooSlow => StatusCode::REQUEST_TIMEOUT,
        NotOrganiser | NoWatching => StatusCode::FORBIDDEN,
        UnknownTournament | UnknownLink => StatusCode::NOT_FOUND,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        LimitReached | RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Internal => StatusCode::INTERNAL_SERVER_ERROR,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::CONFLICT,
    }
}

pub(super) async fn no_such_route() -> Failure {
    ErrorCode::NotFound.because("There is no such route.").into()
}

pub(super) async fn wrong_method() -> Failure {
    ErrorCode::MethodNotAllowed.because("This route does not take that method.").into()
}
