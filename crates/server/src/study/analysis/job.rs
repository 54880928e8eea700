//! Reading a game's turns, reviewing them one by one in the bots' pool, and storing the result.

use std::{sync::Arc, time::Duration};

use twister_bots::analysis::{Review, Turn, Turns, mark_costliest};
use twister_protocol::{AnalysedTurn, Analysis, BetterAction, BetterLine};
use twister_rules::Scene;

use crate::{
    api::limits::ClientKey,
    app::App,
    store::{Cause, Change, StepWithScene, StoreError, StoredSteps},
    study::finished_game::FinishedGame,
    table::Priority,
    util::metrics::METRICS,
};

/// Several times as many as a long game has. It bounds a job's memory and its work.
const MOST_STEPS: u32 = 3000;

pub(super) async fn run(
    app: &App,
    client: ClientKey,
    game: FinishedGame,
    report: impl Fn(u8),
) -> Result<(), StoreError> {
    let (table, setup) = (game.meta.id, Arc::new(game.setup.clone()));
    // Another node may have made it while this job waited.
    if app.store.read().analysis(table).await?.is_some() {
        return Ok(());
    }
    METRICS.jobs.with_label_values(&["analyses"]).inc();
    let turns = game.read(app, client, |game, steps| game.turns(steps)).await?;
    let (count, mut reviews) = (turns.len(), Vec::new());
    for (done, turn) in turns.into_iter().enumerate() {
        report((100 * done / count) as u8);
        let setup = Arc::clone(&setup);
        let review = move |_| turn.review(&setup);
        let review = app.tables.bot_pool().run(Priority::Analysis, Duration::MAX, review).await;
        reviews.extend(review.flatten());
    }
    mark_costliest(&mut reviews);
    let turns = reviews.into_iter().map(to_wire).collect();
    let analysis = Analysis::builder().percent(100).turns(turns).build();
    app.store.commit(vec![Change::analysis(table, &analysis)?]).await
}

impl FinishedGame {
    /// A decision is left out if today's rules cannot go on from its scene.
    fn turns(&self, steps: &StoredSteps) -> Result<Vec<Turn>, StoreError> {
        let (mut turns, mut seq, mut before) = (Turns::default(), 0, None::<Scene>);
        steps.each(|step| {
            if seq >= MOST_STEPS {
                return Ok(());
            }
            let StepWithScene { entry, scene } = step.decode()?;
            if let Some(before) = before.replace(scene)
                && let Cause::Command { seat, command, .. }
                | Cause::Timeout { seat, command }
                | Cause::Standing { seat, command } = entry.cause
                && let Some(game) = self.game_at(&before)
            {
                turns.record(seq, &game, seat, &command);
            }
            seq += 1;
            Ok(())
        })?;
        Ok(turns.0)
    }
}

fn to_wire(Review { step, number, seat, chances, cost, better }: Review) -> AnalysedTurn {
    let rounded = |chance: f32| (1000.0 * chance).round() / 1000.0;
    let better = better.map(|line| {
        let action =
            |(command, board)| BetterAction::builder().board(board).command(command).build();
        let actions = line.actions.into_iter().map(action).collect();
        BetterLine::builder().seq(line.step).actions(actions).build()
    });
    AnalysedTurn::builder()
        .seq(step)
        .number(number)
        .seat(seat)
        .chances(chances.into_iter().map(rounded).collect())
        .cost(rounded(cost))
        .maybe_better(better)
        .build()
}
