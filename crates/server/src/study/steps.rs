//! Finding the step of a finished game that is nearest to one that was asked for.

use std::collections::VecDeque;

use crate::store::{StoreError, StoredStep, StoredSteps};

/// More than a turn has, unless its player keeps taking actions back.
const FARTHEST_BACK: usize = 256;

/// The steps up to `seq` with their numbers, the latest first.
pub(super) fn back_from(
    steps: &StoredSteps,
    seq: u32,
) -> Result<VecDeque<(u32, StoredStep)>, StoreError> {
    let (mut latest, mut at) = (VecDeque::new(), 0);
    steps.each(|step| {
        at += 1;
        if at <= seq {
            latest.push_front((at, step.clone()));
            latest.truncate(FARTHEST_BACK);
        }
        Ok(())
    })?;
    Ok(latest)
}

/// The first step after `seq` of which `read` makes something.
pub(super) fn first_after<T>(
    steps: &StoredSteps,
    seq: u32,
    read: impl Fn(&StoredStep) -> Result<Option<T>, StoreError>,
) -> Result<Option<(u32, T)>, StoreError> {
    let (mut found, mut at) = (None, 0);
    steps.each(|step| {
        at += 1;
        if at > seq && found.is_none() {
            found = read(step)?.map(|it| (at, it));
        }
        Ok(())
    })?;
    Ok(found)
}
