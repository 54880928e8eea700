//! Responses that are the same for everyone who follows a tournament, and so are encoded once.

use std::{io::Write, sync::Arc};

use aide::OperationInput;
use axum::{
    body::Bytes,
    extract::FromRequestParts,
    http::{header::CONTENT_TYPE, request::Parts},
    response::{IntoResponse, Response},
};
use tokio::sync::OnceCell;
use twister_protocol::{ExportQuery, TournamentId, TournamentInfo};
use twister_text::Language;

use crate::{
    api::http::error::{HttpError, HttpResult},
    api::http::{
        gzip::{self, AcceptsGzip},
        routes::callers_language,
    },
    error::{RequestError, Result, request_error},
    language::find_or_english,
    store::StoreError,
    tournament::ShownTournament,
    util::{lru::Lru, workers},
};

/// Which response, for one version of a tournament.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ResponseKind {
    FromRound(u32),
    /// None for a version that this node does not have.
    ChangesSince(Option<u64>),
    /// Games go on within a version, so this holds for one second of the clock.
    Tables {
        round: u32,
        page: Option<u32>,
        second: i64,
    },
    Export,
    StandingsCsv,
    GamesCsv,
}

/// The key holds the tag of the response's language.
pub(crate) type Cache =
    Lru<(TournamentId, u64, ResponseKind, &'static str, AcceptsGzip), OnceCell<Bytes>>;

/// The cache, as one request may use it.
pub(super) struct CachedResponses {
    cache: Arc<Cache>,
    accepts_gzip: AcceptsGzip,
    language: &'static Language,
}

impl OperationInput for CachedResponses {}

impl<S: Sync> FromRequestParts<S> for CachedResponses {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> HttpResult<Self> {
        let Ok(accepts_gzip) = AcceptsGzip::from_request_parts(parts, state).await;
        let outside = || request_error!(Internal, "http-no-cache");
        Ok(Self {
            cache: parts.extensions.get().cloned().ok_or_else(outside)?,
            accepts_gzip,
            language: callers_language(),
        })
    }
}

impl CachedResponses {
    /// A link to a download cannot send headers, and a program's import must not depend on them.
    pub(super) fn for_export(self, query: &ExportQuery) -> Self {
        Self { language: find_or_english(query.language.as_deref()), ..self }
    }

    /// Only the first request runs `fetch`, and `encode` on a worker thread. The others wait for
    /// its bytes.
    pub(super) async fn answer<T: Send + 'static>(
        self,
        info: Arc<ShownTournament>,
        part: ResponseKind,
        fetch: impl Future<Output = Result<T, StoreError>>,
        encode: impl FnOnce(&TournamentInfo, T, &Language) -> Result<Vec<u8>> + Send + 'static,
    ) -> HttpResult<Response> {
        let AcceptsGzip(compress) = self.accepts_gzip;
        let language = self.language;
        let key = (info.id, info.version, part, language.tag(), self.accepts_gzip);
        let cell = self.cache.get_or_default(key);
        let first = async || {
            let fetched = fetch.await?;
            let work = move || {
                let plain = encode(&info.in_language(language), fetched, language)?;
                Ok::<_, RequestError>(if compress { compressed(&plain)? } else { plain })
            };
            workers::RESPONSES.run(work).await.map_err(StoreError::record)?.map(Bytes::from)
        };
        let body = cell.get_or_try_init(first).await?.clone();
        let body = if compress { gzip::already_compressed(body) } else { body.into_response() };
        Ok(([(CONTENT_TYPE, part.media_type())], body).into_response())
    }
}

impl ResponseKind {
    const fn media_type(self) -> &'static str {
        match self {
            Self::StandingsCsv | Self::GamesCsv => "text/csv; charset=utf-8",
            _ => "application/json",
        }
    }
}

fn compressed(plain: &[u8]) -> Result<Vec<u8>, StoreError> {
    let mut gzip = gzip::encoder();
    gzip.write_all(plain)?;
    Ok(gzip.finish()?)
}
