//! What every request can reach.

use std::sync::Arc;

use tokio::sync::Semaphore;
use twister_rules::Library;

use crate::{config::Limits, node::Node, rates::Rates, store::Store, table::Tables};

/// A replay unpacks to megabytes, so only a few are prepared at once.
const REPLAYS_AT_ONCE: usize = 4;

pub(crate) struct App {
    pub(crate) limits: Limits,
    pub(crate) library: Library,
    pub(crate) store: Store,
    pub(crate) node: Arc<Node>,
    pub(crate) tables: Arc<Tables>,
    pub(crate) rates: Rates,
    pub(crate) replays: Semaphore,
}

impl App {
    pub(crate) fn new(limits: Limits, library: Library, store: Store, node: Node) -> Self {
        let node = Arc::new(node);
        let tables = Arc::new(Tables::new(store.clone(), Arc::clone(&node), limits));
        let (rates, replays) = (Rates::new(&limits), Semaphore::new(REPLAYS_AT_ONCE));
        Self { limits, library, store, node, tables, rates, replays }
    }
}
