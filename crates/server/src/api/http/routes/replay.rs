//! A finished game, read from its record without the rules.

use std::io::{BufWriter, IntoInnerError};

use axum::{
    Extension,
    http::header::CONTENT_TYPE,
    response::{IntoResponse, Response},
};
use serde::{
    Serialize, Serializer,
    ser::{self, SerializeSeq},
};
use tokio_util::sync::CancellationToken;
use twister_protocol::{Perspective, Replay, ReplayQuery, ReplayStep, TableInfo};
use twister_rules::{Setup, Viewer};

use super::HttpResult;
use crate::{
    api::{
        http::{
            extract::{AppState, Query, VisibleTable},
            gzip::{self, AcceptsGzip},
            language::callers_language,
        },
        limits::ClientKey,
    },
    error::{Result, request_error},
    language::Translate,
    store::{Cause, StepWithScene, StoreError, StoredSteps, TableMeta},
    study::finished_game::FinishedGame,
    table::MissedTurns,
    util::json,
};

const MAX_STEPS: u32 = 5_000;

/// What a `Replay` is made from, besides the steps.
struct Job {
    table: TableInfo,
    setup: Setup,
    viewer: Viewer,
    since: u32,
    given_up: CancellationToken,
}

pub(super) async fn show(
    app: AppState,
    Extension(client): Extension<ClientKey>,
    AcceptsGzip(accepts_gzip): AcceptsGzip,
    VisibleTable(table): VisibleTable,
    Query(query): Query<ReplayQuery>,
) -> HttpResult<Response> {
    let game = FinishedGame::load(&app, table).await?;
    let job = Job {
        table: game.meta.info(game.last).translated(callers_language()),
        setup: game.setup.translated(callers_language()),
        viewer: viewer(&game.meta, &query)?,
        since: query.since.unwrap_or(0),
        given_up: CancellationToken::new(),
    };
    let _waiting = job.given_up.clone().drop_guard();
    let replay = game.read(&app, client, move |_, steps| job.write(steps)).await?;
    let body = if accepts_gzip { gzip::already_compressed(replay) } else { gzip::unpacked(replay) };
    Ok(([(CONTENT_TYPE, "application/json")], body).into_response())
}

impl Job {
    /// The `Replay` under gzip.
    fn write(&self, steps: &StoredSteps) -> Result<Vec<u8>, StoreError> {
        let replay = Replay::builder().table(self.table.clone()).setup(self.setup.clone());
        let mut gzip = BufWriter::new(gzip::encoder());
        json::write_to(&mut gzip, &replay.steps(StepStream(self, steps)).build())?;
        Ok(gzip.into_inner().map_err(IntoInnerError::into_error)?.finish()?)
    }
}

/// A replay is megabytes of JSON, so its steps are decoded and written one at a time.
struct StepStream<'a>(&'a Job, &'a StoredSteps);

impl Serialize for StepStream<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(job, steps) = self;
        let (mut list, mut missed_turns, mut seq) =
            (serializer.serialize_seq(None)?, MissedTurns::default(), 0);
        let written = steps.each(|step| {
            if job.given_up.is_cancelled() {
                return Err(StoreError::Record("nobody waits for this replay".into()));
            }
            seq += 1;
            if seq <= job.since {
                missed_turns.add(&step.entry()?);
            } else if seq - job.since <= MAX_STEPS {
                let step = shown(seq, step.decode()?, job.viewer, &mut missed_turns);
                list.serialize_element(&step).map_err(StoreError::record)?;
            }
            Ok(())
        });
        written.map_err(ser::Error::custom)?;
        list.end()
    }
}

fn viewer(meta: &TableMeta, query: &ReplayQuery) -> Result<Viewer> {
    match (query.seat, query.view) {
        (Some(_), Some(_)) => Err(request_error!(BadRequest, "replay-seat-and-view")),
        (Some(seat), None) if meta.player(seat).is_none() => {
            Err(request_error!(BadRequest, "seat-unknown"))
        }
        (Some(seat), None) => Ok(Viewer::Seat(seat)),
        (None, None | Some(Perspective::All)) => Ok(Viewer::Referee),
        (None, Some(_)) => Ok(Viewer::Spectator),
    }
}

fn shown(
    seq: u32,
    StepWithScene { entry, scene }: StepWithScene,
    viewer: Viewer,
    missed_turns: &mut MissedTurns,
) -> ReplayStep {
    let turns_to_forfeit = missed_turns.add(&entry).map(|(_, turns)| turns);
    let standing = entry.cause.standing().map(|(_, kind)| kind);
    let (seat, command) = match entry.cause {
        Cause::Command { seat, command, .. }
        | Cause::Timeout { seat, command }
        | Cause::Standing { seat, command } => {
            let seen = viewer == Viewer::Referee || viewer == Viewer::Seat(seat);
            (Some(seat), seen.then_some(command))
        }
        Cause::Undo { seat }
        | Cause::Asking { seat, .. }
        | Cause::Vacation { seat }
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
        .at(entry.at)
        .maybe_seat(seat)
        .maybe_command(command)
        .timed_out(turns_to_forfeit.is_some())
        .maybe_turns_to_forfeit(turns_to_forfeit)
        .maybe_standing(standing)
        .events(entry.events)
        .view(view)
        .build()
}
