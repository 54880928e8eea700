//! Tables that start from a step of a finished game, or from a case file.

use twister_protocol::{Account, GameStep, NewTable, Origin, Unrated};
use twister_rules::{Event, Position, Setup};

use super::{finished_game::FinishedGame, steps};
use crate::{
    api::{limits::ClientKey, table_access},
    app::App,
    error::{Result, request_error},
    store::{Deal, StepWithScene, StoreError, StoredSteps, TableMeta},
    table::{self},
    util::workers,
};

struct Start {
    setup: Setup,
    /// None to begin with the picking of teams.
    position: Option<Position>,
    origin: Origin,
    /// Whether it comes from a game that is kept out of public lists.
    is_private: bool,
}

/// [`table::prepare_table`], for terms that may give a position.
pub(crate) async fn prepare_table(
    app: &App,
    host: &Account,
    mut terms: NewTable,
) -> Result<(TableMeta, Deal)> {
    let usual = NewTable::default();
    let names_a_game = (&terms.scenario, &terms.settings) != (&usual.scenario, &usual.settings);
    let start = match (terms.from.take(), terms.case.take(), names_a_game) {
        (None, None, _) => return table::prepare_table(&app.library, host, terms),
        (Some(step), None, false) => from_game(app, host, step).await?,
        (None, Some(case), false) => from_case(case).await?,
        _ => return Err(request_error!(BadRequest, "table-two-starts")),
    };
    terms.private |= start.is_private;
    let (meta, deal) = table::prepare_table_from(start.setup, start.position, host, terms)?;
    let (from, casual_because) = (Some(start.origin), Some(Unrated::Position));
    Ok((TableMeta { from, casual: true, casual_because, ..meta }, deal))
}

async fn from_game(app: &App, host: &Account, step: GameStep) -> Result<Start> {
    let table = table::stored(app.store.read(), step.table).await?;
    table_access::check(app, &table.meta, Some(host.id)).await?;
    let game = FinishedGame::load(app, table).await?;
    let seq = game.check_step(step.seq)?;
    let (setup, table) = (game.setup.clone(), game.meta.is_public().then_some(step.table));
    let read = move |game: FinishedGame, steps: &_| game.playable_at(steps, seq);
    let found = game.read(app, ClientKey::Account(host.id), read).await?;
    let (seq, position) = found.ok_or_else(|| request_error!(BadSettings, "step-unplayable"))?;
    let origin = Origin::builder().maybe_table(table).seq(seq).build();
    Ok(Start { setup, position, origin, is_private: table.is_none() })
}

async fn from_case(case: String) -> Result<Start> {
    let read = workers::FILES.run(move || Position::from_case(&case));
    let (setup, position) = read.await.map_err(StoreError::record)?.map_err(|error| {
        request_error!(BadFile, "table-case", line = error.line, cause = error.text())
    })?;
    let origin = Origin::builder().build();
    Ok(Start { setup, position: Some(position), origin, is_private: false })
}

impl FinishedGame {
    /// Step `seq`, or else the start of its turn. During setup any step before it will do, and the
    /// picking of teams starts anew, without a position.
    fn playable_at(
        &self,
        steps: &StoredSteps,
        seq: u32,
    ) -> Result<Option<(u32, Option<Position>)>, StoreError> {
        let begins_turn = |event: &Event| matches!(event, Event::TurnBegan { .. });
        let mut is_setup = true;
        for (at, step) in steps::back_from(steps, seq)? {
            let StepWithScene { entry, scene } = step.decode()?;
            is_setup &= scene.public().elevations.iter().all(|board| board.turn.is_none());
            if (at == seq || at == 1 || is_setup || entry.events.iter().any(begins_turn))
                && let Some(game) = self.game_at(&scene)
            {
                return Ok(Some((at, Some(game.position().clone()))));
            }
        }
        Ok(is_setup.then_some((1, None)))
    }
}
