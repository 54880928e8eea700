//! What every request can reach.

mod attendance;
mod caches;

use std::sync::Arc;

use tokio::sync::Semaphore;
use twister_protocol::ServerMessage;
use twister_rules::Library;

pub(crate) use self::attendance::{MOST_LISTED, Visit};
use self::{
    attendance::Attendance,
    caches::{Shelves, Tournaments},
};
use crate::{
    config::Limits,
    hub::{Hub, Topic},
    node::Node,
    rates::Rates,
    record::Sheet,
    store::Store,
    table::Tables,
};

/// A replay unpacks to megabytes, so only a few are prepared at once.
const REPLAYS_AT_ONCE: usize = 4;

pub(crate) struct App {
    pub(crate) limits: Limits,
    pub(crate) library: Library,
    pub(crate) store: Store,
    pub(crate) node: Arc<Node>,
    pub(crate) hub: Arc<Hub>,
    pub(crate) tables: Arc<Tables>,
    pub(crate) tournaments: Tournaments,
    pub(crate) rates: Rates,
    pub(crate) replays: Semaphore,
    pub(crate) attendance: Attendance,
    pub(crate) shelves: Shelves,
}

impl App {
    pub(crate) fn new(limits: Limits, library: Library, store: Store, node: Node) -> Self {
        let node = Arc::new(node);
        let hub = Arc::new(Hub::new(Arc::clone(&node)));
        let tables =
            Arc::new(Tables::new(store.clone(), Arc::clone(&node), Arc::clone(&hub), limits));
        let (rates, replays) = (Rates::new(&limits), Semaphore::new(REPLAYS_AT_ONCE));
        Self {
            limits,
            library,
            store,
            node,
            hub,
            tables,
            tournaments: Tournaments::default(),
            rates,
            replays,
            attendance: Attendance::default(),
            shelves: Shelves::default(),
        }
    }

    /// Calls the players to a table that has just been opened for them.
    pub(crate) fn summon(&self, sheet: &Sheet) {
        self.tables.wake(sheet.id);
        for account in sheet.players.iter().flatten().filter_map(|player| player.account) {
            let table = Box::new(sheet.info(0));
            self.hub.publish(Topic::Account(account), ServerMessage::Seated { table });
        }
    }
}
