//! Who is in a lobby now.
//!
//! A node knows only its own sockets. Twice a second it updates its rows in the database to match
//! them, reads all nodes' rows, and notifies its sockets of any change. A dead node's rows are
//! deleted with it, and a failed write is repaired in the next round, so nothing depends on a
//! message arriving.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use parking_lot::Mutex;
use twister_protocol::{Account, AccountId, LobbyId, ServerMessage};
use uuid::Uuid;

use crate::{
    pubsub::{frame::Frame, outbox::Outbox},
    store::{Change, LobbyChange, PresenceRow, Store, StoreError},
};

pub(crate) const MAX_LISTED: usize = 500;

/// This node's sockets in each lobby.
#[derive(Clone, Default)]
pub(crate) struct LobbyPresence {
    lobbies: Arc<Mutex<HashMap<LobbyId, LobbySockets>>>,
}

#[derive(Default)]
struct LobbySockets {
    /// By the id of the outbox.
    sockets: HashMap<u64, Follower>,
    /// Who was there when the sockets were last notified.
    present: BTreeMap<AccountId, Account>,
}

struct Follower {
    account: Account,
    outbox: Outbox,
    notified: bool,
}

/// Keeps a socket listed in a lobby until it is dropped.
pub(crate) struct PresenceGuard {
    presence: LobbyPresence,
    lobby: LobbyId,
    socket: u64,
}

impl Drop for PresenceGuard {
    fn drop(&mut self) {
        let mut lobbies = self.presence.lobbies.lock();
        if let Some(here) = lobbies.get_mut(&self.lobby) {
            here.sockets.remove(&self.socket);
            if here.sockets.is_empty() {
                lobbies.remove(&self.lobby);
            }
        }
    }
}

impl LobbyPresence {
    pub(crate) fn enter(&self, lobby: LobbyId, account: Account, outbox: Outbox) -> PresenceGuard {
        let socket = outbox.id();
        let follower = Follower { account, outbox, notified: false };
        self.lobbies.lock().entry(lobby).or_default().sockets.insert(socket, follower);
        PresenceGuard { presence: self.clone(), lobby, socket }
    }

    /// Updates this node's rows to match its sockets, and sends them who is there.
    pub(crate) async fn reconcile(
        &self,
        store: &Store,
        node: Uuid,
        may_have_rows: &mut bool,
    ) -> Result<(), StoreError> {
        *may_have_rows |= !self.lobbies.lock().is_empty();
        if !*may_have_rows {
            return Ok(());
        }
        let mut presence_rows = store.read().presence_rows(node).await?;
        let corrections = self.corrections(&presence_rows, node)?;
        if !corrections.is_empty() {
            store.commit(corrections).await?;
            presence_rows = store.read().presence_rows(node).await?;
        }
        *may_have_rows = !presence_rows.is_empty();
        self.notify(presence_rows);
        Ok(())
    }

    fn corrections(&self, stored: &[PresenceRow], node: Uuid) -> Result<Vec<Change>, StoreError> {
        let mut missing = HashMap::new();
        for (&lobby, here) in self.lobbies.lock().iter() {
            let accounts = here.sockets.values().map(|follower| &follower.account);
            missing.extend(accounts.map(|account| ((lobby, account.id), account.clone())));
        }
        let mut changes = Vec::new();
        for PresenceRow { lobby, account, .. } in stored.iter().filter(|row| row.local) {
            let (key, id) = ((*lobby, account.id), account.id);
            match missing.get(&key) {
                None => changes.push(Change::Lobby(*lobby, LobbyChange::Depart { node, id })),
                Some(now) if now == account => drop(missing.remove(&key)),
                // It has come back under another name, which replaces the row.
                Some(_) => {}
            }
        }
        for ((lobby, _), account) in missing {
            changes.push(Change::Lobby(lobby, LobbyChange::arrive(node, &account)?));
        }
        Ok(changes)
    }

    fn notify(&self, presence_rows: Vec<PresenceRow>) {
        let mut by_lobby: HashMap<LobbyId, BTreeMap<AccountId, Account>> = HashMap::new();
        for PresenceRow { lobby, account, .. } in presence_rows {
            by_lobby.entry(lobby).or_default().insert(account.id, account);
        }
        let mut lobbies = self.lobbies.lock();
        for (lobby, present) in by_lobby {
            let Some(here) = lobbies.get_mut(&lobby) else { continue };
            let changed = here.present != present;
            let mut frame = None;
            for follower in
                here.sockets.values_mut().filter(|follower| changed || !follower.notified)
            {
                follower
                    .outbox
                    .send(frame.get_or_insert_with(|| presence_frame(lobby, &present)).clone());
                follower.notified = true;
            }
            here.present = present;
        }
    }
}

fn presence_frame(lobby: LobbyId, present: &BTreeMap<AccountId, Account>) -> Frame {
    let people = present.values().take(MAX_LISTED).cloned().collect();
    ServerMessage::LobbyPresence { lobby, present: present.len() as u32, people }.into()
}
