//! What the requests that change a tournament have in common.

use std::sync::Arc;

use aide::{OperationInput, generate::GenContext, openapi::Operation};
use axum::{extract::FromRequestParts, http::request::Parts};
use futures_util::{FutureExt, future::BoxFuture};
use serde::Deserialize;
use twister_protocol::{EntrantId, TournamentId, TournamentInfo, VersionQuery};

use crate::{
    api::http::error::{HttpError, HttpResult},
    api::{
        http::routes::{Caller, Json, JsonResult, Path, Query, callers_language},
        limits::RepeatableAction,
    },
    app::App,
    error::Result,
    tournament::{self, Organiser, Requester, TournamentEditor},
};

pub(super) type EntrantPath = Path<(TournamentId, EntrantId)>;
pub(super) type InfoResult = JsonResult<TournamentInfo>;

/// A request to change the tournament named in the path.
pub(super) struct Edit {
    pub(super) app: Arc<App>,
    pub(super) id: TournamentId,
    pub(super) requester: Requester,
}

impl FromRequestParts<Arc<App>> for Edit {
    type Rejection = HttpError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> HttpResult<Self> {
        #[derive(Deserialize)]
        struct Named {
            tournament: TournamentId,
        }
        let Caller(account) = Caller::from_request_parts(parts, app).await?;
        let Query(VersionQuery { version, .. }) = Query::from_request_parts(parts, app).await?;
        let Path(Named { tournament: id }) = Path::from_request_parts(parts, app).await?;
        Ok(Self { app: Arc::clone(app), id, requester: Requester { account, seen: version } })
    }
}

impl OperationInput for Edit {
    fn operation_input(context: &mut GenContext, operation: &mut Operation) {
        <(Caller, Query<VersionQuery>)>::operation_input(context, operation);
    }
}

type Change = Box<dyn Fn(&mut TournamentEditor, &Requester) -> Result<()> + Send + Sync>;

impl Edit {
    /// Refuses an action that the requester has repeated too often.
    pub(super) fn limit(&self, action: RepeatableAction) -> Result<()> {
        self.app.limiters.repeat(self.requester.account.id, action)
    }

    /// Makes a change that only organisers may, and answers with the tournament as it then stands.
    pub(super) fn by_organiser(
        self,
        change: impl Fn(&mut TournamentEditor, &Organiser) -> Result<()> + Send + Sync + 'static,
    ) -> BoxFuture<'static, InfoResult> {
        self.apply(move |editor, requester| change(editor, &editor.authorise(requester)?))
    }

    /// The same for a change that checks by itself who asks.
    pub(super) fn apply(
        self,
        change: impl Fn(&mut TournamentEditor, &Requester) -> Result<()> + Send + Sync + 'static,
    ) -> BoxFuture<'static, InfoResult> {
        self.commit(Box::new(change)).boxed()
    }

    /// Not generic, so that it is compiled once.
    async fn commit(self, change: Change) -> InfoResult {
        let Self { app, id, requester } = self;
        tournament::change(&app, id, move |editor| change(editor, &requester)).await?;
        shown(&app, id).await
    }
}

pub(super) async fn shown(app: &App, id: TournamentId) -> InfoResult {
    Ok(Json(tournament::info(app, id).await?.in_language(callers_language()).into_owned()))
}
