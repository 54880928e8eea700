//! A permit to run a game among built-in bots alone. Each host has only a few.

use std::{future::pending, pin::Pin};

use tokio::sync::OwnedSemaphorePermit;
use twister_protocol::AccountId;

use crate::{
    table::state::Table,
    util::keyed_semaphore::{KeyedSemaphore, acquire},
};

#[derive(Default)]
pub(crate) enum BotSlot {
    #[default]
    Unneeded,
    Awaited(Pin<Box<dyn Future<Output = OwnedSemaphorePermit> + Send + Sync>>),
    Held {
        _permit: OwnedSemaphorePermit,
    },
}

impl BotSlot {
    /// Requests or releases a slot, as `table` needs. Returns whether it has just got one.
    pub(crate) fn sync(
        &mut self,
        table: Option<&Table>,
        slots: &KeyedSemaphore<AccountId>,
    ) -> bool {
        match table.filter(|table| table.is_among_bots() && !table.is_paused()) {
            None => *self = Self::Unneeded,
            Some(table) if matches!(self, Self::Unneeded) => {
                let slots = slots.of(table.meta.host);
                *self = match slots.clone().try_acquire_owned() {
                    Ok(permit) => Self::Held { _permit: permit },
                    Err(_) => Self::Awaited(Box::pin(acquire(slots))),
                };
                return !self.is_awaited();
            }
            Some(_) => {}
        }
        false
    }

    /// Ready when an awaited slot has come. Cancelling it keeps the place in the queue.
    pub(crate) async fn granted(&mut self) {
        let Self::Awaited(permit) = self else { return pending().await };
        *self = Self::Held { _permit: permit.await };
    }

    pub(crate) const fn is_awaited(&self) -> bool {
        matches!(self, Self::Awaited(_))
    }

    pub(crate) fn lets_bots_play(&self, table: &Table) -> bool {
        !table.stands_still() && (matches!(self, Self::Held { .. }) || !table.is_among_bots())
    }
}
