//! Stopping a table's clocks for a seat whose socket is on a node that has failed.

use std::time::Duration;

use tokio::time::Instant;
use twister_rules::Seat;
use twister_text::text;

use super::TableActor;
use crate::{
    cluster::node::{Node, NodeStatus},
    table::{audience::Audience, state::Table},
};

/// Longer than a client takes to give up on a silent socket and open another.
const GRACE: Duration = Duration::from_secs(45);

/// The unreachable seats, and until when each is waited for.
#[derive(Default)]
pub(super) struct UnreachableSeats(Vec<(Seat, Instant)>);

impl UnreachableSeats {
    pub(super) fn notice(&mut self, audience: &Audience, now: &NodeStatus) {
        for (seat, _) in audience.players() {
            if !is_reachable(seat, audience, now) && self.0.iter().all(|&(away, _)| away != seat) {
                self.0.push((seat, Instant::now() + GRACE));
            }
        }
    }

    /// A table that is loaded soon after a node's death may have been that node's, with sockets
    /// that no other node knew of. So every player is waited for, and gets back the time since.
    pub(super) fn after_takeover(table: &mut Table, node: &Node) -> Option<Self> {
        let since_death = node.now() - node.status().borrow().peer_died_at?;
        let left = GRACE.checked_sub(Duration::from_millis(since_death.unsigned_abs()))?;
        table.set_back(table.last_step_at()?.max(table.now - since_death));
        let players = table.meta.seats().filter(|&seat| table.meta.bot(seat).is_none());
        Some(Self(players.map(|seat| (seat, Instant::now() + left)).collect()))
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.0.iter().map(|&(_, until)| until).min()
    }
}

impl TableActor {
    /// Stops the clocks once a seat is unreachable, and starts them once none is waited for.
    pub(super) async fn check_unreachable_seats(&mut self) {
        self.unreachable_seats.0.retain(|&(seat, until)| {
            let status = self.context.node.status();
            until > Instant::now() && !is_reachable(seat, &self.audience, &status.borrow())
        });
        let waits = !self.unreachable_seats.0.is_empty();
        let Ok(table) = &mut self.table else { return };
        if waits == table.stopped_at.is_some() || (waits && table.deadline().is_none()) {
            return;
        }
        table.set_time(self.context.node.now());
        table.stopped_at = waits.then_some(table.now);
        if waits {
            self.announce_outage(&text!("outage-player-cut-off"));
        }
        if self.save().await.is_ok() {
            self.publish();
        }
    }
}

fn is_reachable(seat: Seat, audience: &Audience, now: &NodeStatus) -> bool {
    let mut sockets = audience.players().filter(|&(player, _)| player == seat);
    sockets.any(|(_, socket)| socket.node().is_none_or(|node| now.hears(node)))
}
