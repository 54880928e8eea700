//! Keeps the database's list of who is online equal to this node's sockets. A dead node's rows are
//! deleted with it.

use std::collections::HashSet;

use twister_protocol::AccountId;
use uuid::Uuid;

use crate::{
    app::App,
    store::{Change, OnlineChange, StoreError},
};

/// What this node has stored, and under which id. After a failed write it is unknown, and the next
/// round replaces every row.
pub(crate) type StoredOnline = Option<(Uuid, HashSet<AccountId>)>;

pub(crate) async fn note_online(app: &App, stored: &mut StoredOnline) -> Result<(), StoreError> {
    let (node, now) = (app.node.id(), app.pubsub.local_accounts());
    let before = stored.take().filter(|&(id, _)| id == node).map(|(_, accounts)| accounts);
    if before.as_ref() != Some(&now) {
        let left = before.as_ref().map(|before| before.difference(&now).copied().collect());
        let arrived = now.difference(&before.unwrap_or_default()).copied().collect();
        app.store.commit(vec![Change::Online(OnlineChange { node, arrived, left })]).await?;
    }
    *stored = Some((node, now));
    Ok(())
}
