//! Cancels an offer of a rematch whose maker has left the table, unless it may wait for days.

use std::time::Duration;

use tokio::time::Instant;
use twister_rules::Seat;

use super::TableActor;

/// Time enough to reload the page.
const GRACE: Duration = Duration::from_secs(15);

impl TableActor {
    pub(super) async fn check_rematch_offers(&mut self) {
        let Ok(table) = &self.table else {
            (self.offers_lapse_at, self.has_seen_offers) = (None, false);
            return;
        };
        let is_away = |seat: &Seat| self.audience.players().all(|(player, _)| player != *seat);
        let away = Vec::from_iter(table.expiring_rematch_offers().iter().copied().filter(is_away));
        // Offers that come with the table from the store may be days old.
        let is_loaded_now = !std::mem::replace(&mut self.has_seen_offers, true);
        let now = Instant::now();
        let due = self.offers_lapse_at.take().unwrap_or(now + GRACE);
        if away.is_empty() {
            return;
        }
        if due > now && !is_loaded_now {
            self.offers_lapse_at = Some(due);
            return;
        }
        let lapsed = self.change(|table| {
            table.lapse_offers(&away);
            Ok(())
        });
        if let Err(error) = lapsed.await {
            self.unload(error);
        }
    }
}
