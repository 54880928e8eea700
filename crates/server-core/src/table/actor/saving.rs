//! How a table's task commits a change, and only then sends the updates.

use std::{sync::Arc, time::Duration};

use tokio::{task::yield_now, time::Instant};
use twister_protocol::ServerMessage;
use twister_rules::Seat;

use super::{TableActor, ownership, recovery::FailedWrite};
use crate::{
    error::Result,
    pubsub::{PubSub, Topic, frame::Frame},
    store::{Change, Store, StoreError},
    table::{
        audience::{Audience, PreparedUpdates},
        bots::Bots,
        state::Table,
    },
};

/// After a slower commit, the clocks in a prepared update would be visibly behind.
const MAX_PREPARED_AGE: Duration = Duration::from_millis(50);

impl TableActor {
    /// Checks and makes a change, commits it, and updates the audience.
    pub(super) async fn change<T>(
        &mut self,
        make: impl FnOnce(&mut Table) -> Result<T>,
    ) -> Result<T> {
        let answer = make(self.table()?)?;
        let changed = self.table()?.has_unsaved();
        self.save().await?;
        if changed {
            self.publish();
        }
        Ok(answer)
    }

    /// Lets `actor` make a step, commits it, and updates the audience. A repeat makes no step, and
    /// is only acknowledged.
    pub(super) async fn step<T>(
        &mut self,
        actor: Seat,
        make: impl FnOnce(&mut Table, Seat) -> Result<T>,
        ack: impl FnOnce(T),
    ) -> Result<()> {
        let table = self.table()?;
        let (seq, asked) = (table.seq(), table.prompts_of_others(actor));
        let answer = make(table, actor)?;
        if table.seq() == seq {
            ack(answer);
            return Ok(());
        }
        // A seat that keeps changing its mind would otherwise flood the others with updates.
        let others_wait = table.is_wavering(actor) && table.prompts_of_others(actor) == asked;
        let is_quiet = self.context.store.has_no_queue();
        let prepared = self.save_and_prepare_updates(is_quiet).await?;
        self.audience.deliver(&prepared, |seat| seat != actor && !others_wait);
        // The opponents' clocks may be running, so their sockets get the thread first. On a busy
        // node, every table would hold its updates in memory while it waited for all the others.
        if is_quiet {
            yield_now().await;
        }
        ack(answer);
        self.audience.deliver(&prepared, |seat| seat == actor);
        self.publish_with(if others_wait { |_, _| {} } else { Audience::update_spectators });
        Ok(())
    }

    pub(super) async fn save(&mut self) -> Result<()> {
        let changes = self.table()?.take_unsaved();
        let outcome = write(&self.context.store, changes).await;
        self.unload_if_failed(outcome)
    }

    /// If no other commit is queued, this one is soon done, so the updates are encoded while the
    /// disk works.
    async fn save_and_prepare_updates(&mut self, is_quiet: bool) -> Result<PreparedUpdates> {
        let (context, began) = (Arc::clone(&self.context), Instant::now());
        let (table, audience) = self.table_and_audience()?;
        let written = write(&context.store, table.take_unsaved());
        let early = async {
            if !is_quiet {
                return None;
            }
            // Lets the write leave first.
            yield_now().await;
            Some(audience.prepare_updates(table))
        };
        let (outcome, early) = tokio::join!(biased; written, early);
        self.unload_if_failed(outcome)?;
        let (table, audience) = self.table_and_audience()?;
        let fresh = early.filter(|_| began.elapsed() <= MAX_PREPARED_AGE);
        Ok(fresh.unwrap_or_else(|| audience.prepare_updates(table)))
    }

    /// A write that fails may have been made all the same, so the table is then read back.
    fn unload_if_failed(&mut self, outcome: Result<(), FailedWrite>) -> Result<()> {
        outcome.map_err(|failed| self.unload_after(failed))?;
        self.recovery.stored_seq = self.table()?.seq();
        Ok(())
    }

    pub(super) fn publish(&mut self) {
        self.publish_with(Audience::publish);
    }

    /// Updates the audience through `send`, notifies the lobby, and starts the bots and any
    /// packing.
    fn publish_with(&mut self, send: fn(&mut Audience, &Table)) {
        let Ok(table) = &mut self.table else { return };
        table.set_time(self.context.node.now());
        send(&mut self.audience, table);
        if let Some(lobby) = table.meta.lobby.filter(|_| table.take_meta_changed()) {
            let listed = Frame::listed(&table.info());
            self.context.pubsub.publish(Topic::Lobby(lobby), listed);
        }
        if table.take_turn_changed() {
            notify_players(&self.context.pubsub, table, &self.audience);
        }
        if self.bot_slot.lets_bots_play(table) {
            self.bots.ask(table, &self.context.bot_pool);
        } else {
            self.bots = Bots::default();
        }
        if table.unpacked && self.packing.is_empty() {
            self.packing.spawn(ownership::pack(self.context.store.clone(), self.id));
        }
    }
}

/// Those who are at the table of a quicker game know from its updates.
fn notify_players(pubsub: &PubSub, table: &Table, audience: &Audience) {
    let is_away = |seat| audience.players().all(|(player, _)| player != seat);
    let seats = table.meta.seats().filter(|&seat| table.meta.clock.is_slow() || is_away(seat));
    for account in seats.filter_map(|seat| table.meta.player(seat)?.account) {
        pubsub.publish(Topic::Games(account), ServerMessage::GamesChanged);
    }
}

async fn write(store: &Store, changes: Result<Vec<Change>, StoreError>) -> Result<(), FailedWrite> {
    let changes: Arc<[Change]> = match changes {
        Ok(changes) if changes.is_empty() => return Ok(()),
        Ok(changes) => changes.into(),
        Err(error) => return Err(FailedWrite { error, changes: Arc::default() }),
    };
    store.commit_shared(Arc::clone(&changes)).await.map_err(|error| FailedWrite { error, changes })
}
