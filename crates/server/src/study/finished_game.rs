//! A finished game, read from its record. Everything that shows more of a game than its seats saw
//! starts here, so nothing of the kind is given for a game that is still on.

use std::sync::Arc;

use tokio::sync::Semaphore;
use twister_rules::{Game, Position, Scene, Secret, Setup, View, Viewer};

use crate::{
    api::limits::ClientKey,
    app::App,
    error::{Result, request_error},
    store::{StoreError, StoredSteps, StoredTable, TableMeta},
    table,
    util::keyed_semaphore::{KeyedSemaphore, acquire},
};

/// Well under the workers that read games, so that records never keep a table from loading.
const AT_ONCE: usize = 2;

/// Records are read a few at a time, and one at a time for each client.
pub(crate) struct RecordQueue {
    by_client: KeyedSemaphore<ClientKey>,
    all: Arc<Semaphore>,
}

impl Default for RecordQueue {
    fn default() -> Self {
        Self { by_client: KeyedSemaphore::new(1), all: Arc::new(Semaphore::new(AT_ONCE)) }
    }
}

pub(crate) struct FinishedGame {
    pub(crate) meta: TableMeta,
    /// The number of its last step.
    pub(crate) last: u32,
    pub(crate) setup: Setup,
}

impl FinishedGame {
    /// The game at a table that the caller may see, as `VisibleTable` gives it.
    pub(crate) async fn load(app: &App, table: StoredTable) -> Result<Self> {
        let StoredTable { meta, seq: last, .. } = table;
        if meta.result.is_none() {
            return Err(request_error!(NotFinished, "replay-early"));
        }
        let setup = table::stored_deal(app.store.read(), meta.id).await?.setup;
        Ok(Self { meta, last, setup })
    }

    pub(super) fn check_step(&self, seq: u32) -> Result<u32> {
        let known = Some(seq).filter(|seq| (1..=self.last).contains(seq));
        known.ok_or_else(|| request_error!(BadRequest, "step-unknown", last = self.last))
    }

    /// Gives the steps to `read` on a blocking thread, when it is this client's turn.
    pub(crate) async fn read<T: Send + 'static>(
        self,
        app: &App,
        client: ClientKey,
        read: impl FnOnce(Self, &StoredSteps) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let queue = &app.records;
        let permits = (queue.by_client.acquire(client).await, acquire(queue.all.clone()).await);
        let id = self.meta.id;
        let read = move |steps| {
            let _permits = permits;
            read(self, &steps)
        };
        app.store.read().steps(id, read).await
    }

    /// The game as it stood in one of its scenes, under today's rules and with other draws to come.
    ///
    /// None while teams are picked and at the end, and during a move that has stopped for an
    /// answer, of which a scene holds too little. None too if today's rules would ask other questions.
    pub(crate) fn game_at(&self, scene: &Scene) -> Option<Game> {
        let position = Position::from_scene(&self.setup, scene, 0).ok()?;
        let game = Game::from_position(self.setup.clone(), position).ok()?;
        let asked = |view: &View| Vec::from_iter(view.seats.iter().map(|seat| seat.deciding));
        let is_moving = scene.secrets(Viewer::Referee).any(|it| matches!(it, Secret::Path { .. }));
        (!is_moving && asked(&game.view(Viewer::Spectator)) == asked(scene.public()))
            .then_some(game)
    }
}
