//! A finished game, read from its record without the rules.

use std::sync::Arc;

use axum::{
    Json,
    extract::State,
    response::{IntoResponse, Response},
};
use twister_protocol::{
    ApiError, ErrorCode, Perspective, Replay, ReplayQuery, ReplayStep, TableId,
};
use twister_rules::Viewer;

use super::{
    error::Failure,
    extract::{Path, Query},
};
use crate::{
    app::App,
    record::{Cause, Sheet, Step},
    table::unknown_table,
};

const MOST_STEPS: usize = 5_000;

pub(super) async fn show(
    State(app): State<Arc<App>>,
    Path(id): Path<TableId>,
    Query(query): Query<ReplayQuery>,
) -> Result<Response, Failure> {
    let store = app.store.read();
    let table = store.table(id).await?.ok_or_else(unknown_table)?;
    if table.sheet.result.is_none() {
        return Err(ErrorCode::NotFinished.because("Only a finished game has a replay.").into());
    }
    let viewer = viewer(&table.sheet, &query)?;
    let _turn = app.replays.acquire().await;
    let setup = store.deal(id).await?.ok_or_else(unknown_table)?.setup;
    let answer = store.pages(id, move |pages| {
        let (since, mut seq, mut steps) = (query.since.unwrap_or(0), 0, Vec::new());
        pages.each(|page| {
            seq += 1;
            if seq > since && steps.len() < MOST_STEPS {
                steps.push(shown(seq, page.step()?, viewer));
            }
            Ok(())
        })?;
        let replay = Replay::builder().table(table.sheet.info(table.seq)).setup(setup).steps(steps);
        Ok(Json(replay.build()).into_response())
    });
    Ok(answer.await?)
}

fn viewer(sheet: &Sheet, query: &ReplayQuery) -> Result<Viewer, ApiError> {
    match (query.seat, query.view) {
        (Some(_), Some(_)) => Err(ErrorCode::BadRequest.because("Give seat or view, not both.")),
        (Some(seat), None) if sheet.player(seat).is_none() => {
            Err(ErrorCode::BadRequest.because(format!("This table has no seat {seat}.")))
        }
        (Some(seat), None) => Ok(Viewer::Seat(seat)),
        (None, None | Some(Perspective::All)) => Ok(Viewer::Referee),
        (None, Some(_)) => Ok(Viewer::Spectator),
    }
}

fn shown(seq: u32, Step { deed, scene }: Step, viewer: Viewer) -> ReplayStep {
    let timed_out = matches!(deed.cause, Cause::Timeout { .. } | Cause::Forfeit { .. });
    let (seat, command) = match deed.cause {
        Cause::Command { seat, command, .. } | Cause::Timeout { seat, command } => {
            let seen = viewer == Viewer::Referee || viewer == Viewer::Seat(seat);
            (Some(seat), seen.then_some(command))
        }
        Cause::Undo { seat }
        | Cause::Asking { seat, .. }
        | Cause::Resignation { seat }
        | Cause::Forfeit { seat } => (Some(seat), None),
        Cause::Deal
        | Cause::Agreement
        | Cause::Abandonment
        | Cause::AddedTime { .. }
        | Cause::TimeCalled
        | Cause::Adjudication => (None, None),
    };
    let view = scene.view(viewer);
    ReplayStep::builder()
        .seq(seq)
        .at(deed.at)
        .maybe_seat(seat)
        .maybe_command(command)
        .timed_out(timed_out)
        .events(deed.events)
        .view(view)
        .build()
}
