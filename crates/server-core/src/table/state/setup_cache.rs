//! Lets tables with equal setups share one copy in memory. Every table has its own on disk.

use std::collections::VecDeque;

use parking_lot::Mutex;
use twister_rules::Setup;

const KEPT: usize = 16;

/// The latest setups that were loaded, the newest first.
static RECENT: Mutex<VecDeque<Setup>> = Mutex::new(VecDeque::new());

/// An equal setup, which shares its rooms and scenario with other tables' if it can.
pub(super) fn share(setup: Setup) -> Setup {
    let mut recent = RECENT.lock();
    let known = recent.iter().position(|known| *known == setup);
    let setup = known.and_then(|index| recent.remove(index)).unwrap_or(setup);
    recent.truncate(KEPT - 1);
    recent.push_front(setup.clone());
    setup
}
