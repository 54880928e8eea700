//! Reading a table's game back from its stored steps.

use twister_protocol::Status;
use twister_rules::{Game, Setup};

use super::{
    encode_scene,
    history::History,
    running_game::{ClocksAndUndo, RunningGame, Stage},
};
use crate::store::{StoreError, StoredStep, StoredSteps};

#[derive(Default)]
pub(super) struct LoadedGame {
    pub(super) stage: Stage,
    pub history: History,
    pub(super) last_step: StoredStep,
}

impl LoadedGame {
    /// A commit that timed out may still land while a table is read, so the steps after `seq` are
    /// left out. So are those after a gap.
    pub(crate) fn read(
        mut steps: StoredSteps,
        seq: u32,
        status: Status,
        setup: &Setup,
    ) -> Result<Self, StoreError> {
        if steps.cut_at_gap() == Some(0) {
            return Err(StoreError::Record("step 1 is missing".into()));
        }
        let (mut history, mut last_step) = (History::default(), StoredStep::default());
        steps.each(|step| {
            if history.seq() < seq {
                history.add(&step.entry()?);
                last_step = step.clone();
            }
            Ok(())
        })?;
        let stage = match status {
            Status::Playing => Stage::Playing(Box::new(resume(&steps, &last_step, setup)?)),
            _ => Stage::Over(Box::new(encode_scene(std::mem::take(&mut last_step).scene()?))),
        };
        Ok(Self { stage, history, last_step })
    }
}

fn resume(
    steps: &StoredSteps,
    last: &StoredStep,
    setup: &Setup,
) -> Result<RunningGame, StoreError> {
    let load =
        |step: &StoredStep| Game::load(setup.clone(), step.game()).map_err(StoreError::record);
    let bookkeeping: ClocksAndUndo = last.bookkeeping()?;
    let (mut earlier, mut seq) = (Vec::new(), 0);
    if !bookkeeping.undoable.is_empty() {
        steps.each(|step| {
            seq += 1;
            if bookkeeping.undoable.iter().any(|&(_, undoable)| undoable == seq) {
                earlier.push(load(step)?);
            }
            Ok(())
        })?;
    }
    Ok(RunningGame::resume(load(last)?, bookkeeping, earlier))
}
