//! Checks the settings of a new table, and builds what is stored of it.

use sha2::{Digest, Sha256};
use twister_protocol::{Account, ErrorCode, NewTable, Status, TableId, TimeControl};
use twister_rules::{Game, Library, Position, PositionError, Seat, Setup, SetupError};

use super::state::{actions::seating, clock};
use crate::{
    error::{RequestError, Result, request_error},
    store::{Deal, TableMeta},
    util::time::wall_time,
};

const SLOWEST_BOT_PACE_MS: u32 = 10_000;

/// Checks a host's terms, and seats the host and the bots.
pub fn prepare_table(
    library: &Library,
    host: &Account,
    terms: NewTable,
) -> Result<(TableMeta, Deal)> {
    if terms.from.is_some() || terms.case.is_some() {
        return Err(request_error!(BadRequest, "table-position-elsewhere"));
    }
    let setup = library.setup(&terms.scenario, terms.settings.clone()).map_err(refusal)?;
    prepare_table_from(setup, None, host, terms)
}

/// The same for a setup that is given. A game that starts from a position is never rated.
pub fn prepare_table_from(
    setup: Setup,
    position: Option<Position>,
    host: &Account,
    mut terms: NewTable,
) -> Result<(TableMeta, Deal)> {
    clock::check(terms.clock)?;
    if terms.solo {
        if !terms.play || !terms.bots.is_empty() {
            return Err(request_error!(BadRequest, "table-solo-others"));
        }
        (terms.clock, terms.private, terms.rated) = (TimeControl::OFF, true, false);
    }
    if terms.bot_pace_ms > SLOWEST_BOT_PACE_MS {
        return Err(request_error!(BadRequest, "table-bot-pace", most = SLOWEST_BOT_PACE_MS));
    }
    if terms.seat.is_some() && !terms.play {
        return Err(request_error!(BadRequest, "table-host-seat"));
    }
    let seats = usize::from(setup.seats());
    if usize::from(terms.play) + terms.bots.len() > seats {
        return Err(request_error!(BadRequest, "table-too-many-bots", seats));
    }
    let mut meta = TableMeta {
        id: TableId::random(),
        host: host.id,
        created_at: wall_time(),
        scenario: setup.scenario().id.clone(),
        scenario_name: Some(setup.scenario().name.clone()),
        scenario_names: setup.scenario().translated_names(),
        settings: setup.settings().clone(),
        clock: terms.clock,
        private: terms.private,
        undo: terms.undo,
        seeded: terms.seed.is_some(),
        casual: !terms.rated || position.is_some(),
        casual_because: None,
        needs_fair_terms: true,
        unplayed: false,
        teams: Seat::all(setup.seats()).map(|seat| setup.team(seat)).collect(),
        bot_pace_ms: terms.bot_pace_ms,
        players: vec![None; seats],
        status: Status::Open,
        result: None,
        offers: Vec::new(),
        ended_offers: Vec::new(),
        rematch: None,
        lobby: None,
        fixture: None,
        arrived: Vec::new(),
        absent: Vec::new(),
        paused_at: None,
        queued_at: None,
        rematch_offered_at: None,
        progress: None,
        from: None,
    };
    if terms.solo {
        meta.players.fill(Some(host.into()));
    } else if terms.play {
        seating::sit(&mut meta, host.into(), terms.seat)?;
    }
    for name in &terms.bots {
        seating::sit(&mut meta, seating::bot(name)?, None)?;
    }
    let stretch = |seed: u64| Sha256::digest(seed.to_le_bytes()).into();
    let seed = terms.seed.map_or_else(rand::random, stretch);
    let start = position.map(|it| Game::from_position(setup.clone(), it.restarted(seed)));
    let position = start.transpose().map_err(impossible)?.map(|game| game.save());
    Ok((meta, Deal { setup, seed, position }))
}

fn impossible(error: PositionError) -> RequestError {
    request_error!(BadSettings, "table-position", cause = error.text())
}

/// The rules name a seat by its number, which players never see.
fn refusal(error: SetupError) -> RequestError {
    match error {
        SetupError::UnknownScenario(_) => {
            RequestError::new(ErrorCode::UnknownScenario, error.text())
        }
        SetupError::First(_) => request_error!(BadSettings, "table-first-seat"),
        SetupError::Handicap { cause, .. } => request_error!(BadSettings, "table-handicap", cause),
        _ => RequestError::new(ErrorCode::BadSettings, error.text()),
    }
}

/// The same terms and seats with a fresh seed. Who starts is drawn anew, so seats need not change.
pub(super) fn prepare_rematch(meta: &TableMeta, deal: &Deal) -> (TableMeta, Deal) {
    let meta = TableMeta {
        id: TableId::random(),
        created_at: wall_time(),
        seeded: false,
        needs_fair_terms: true,
        unplayed: false,
        status: Status::Open,
        result: None,
        offers: Vec::new(),
        ended_offers: Vec::new(),
        rematch: None,
        progress: None,
        ..meta.clone()
    };
    (meta, Deal { seed: rand::random(), ..deal.clone() })
}
