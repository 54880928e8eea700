//! A table with its store but without its task, so that the tests set the time.

use tempfile::TempDir;
use twister_protocol::{
    Account, AccountKind, ErrorCode, Join, NewTable, ServerMessage, Status, TableId, TournamentId,
    Update,
};
use twister_rules::{Command, Ending, Event, Library, PromptId, PromptKind, Seat};

use crate::{
    cluster::node::Node,
    error::RequestError,
    store::{AccountChange, Change, NodeChange, Role, Store, StoredAccount, TableMeta},
    table::{
        actor::ownership::{self, Ownership},
        audience::update::UpdateEncoder,
        prepare_table,
        state::Table,
    },
    util::time::Millis,
};

pub(super) struct Fixture {
    pub(super) table: Table,
    /// By seat; the first is the host.
    pub(super) players: Vec<Account>,
    pub(super) store: Store,
    pub(super) node: Node,
    _folder: TempDir,
}

impl Fixture {
    pub(super) async fn open(terms: NewTable) -> Self {
        Self::open_with(terms, |_, _| {}).await
    }

    /// A tournament's table, with a time limit of ten minutes and a minute to show up.
    pub(super) async fn paired(terms: NewTable) -> Self {
        Self::open_with(terms, |meta, players| {
            meta.players = meta.seats().map(|seat| Some((&players[seat.index()]).into())).collect();
            meta.fixture = Some(
                twister_protocol::Fixture::builder()
                    .tournament(TournamentId::random())
                    .round(1)
                    .time_limit_seconds(600)
                    .show_up_seconds(60)
                    .build(),
            );
        })
        .await
    }

    async fn open_with(terms: NewTable, edit: impl FnOnce(&mut TableMeta, &[Account])) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}", folder.path().join("t.db").display());
        let store = Store::open(&url, Role::Server).await.unwrap();
        let node = Node::register(store.clone(), None, "here".into()).await.unwrap();
        let mut players = Vec::new();
        for name in ["Ann", "Bob", "Cy", "Di"] {
            let guest = StoredAccount::new(name.into(), AccountKind::Guest, 0);
            players.push(guest.account.clone());
            store.commit(vec![AccountChange::Add(guest, None).into()]).await.unwrap();
        }
        let terms = terms.with_seed(Some(1));
        let (mut meta, deal) = prepare_table(&Library::builtin(), &players[0], terms).unwrap();
        edit(&mut meta, &players);
        store.commit(vec![Change::open(&meta, &deal).unwrap()]).await.unwrap();
        let table = load(&store, &node, meta.id).await;
        Self { table, players, store, node, _folder: folder }
    }

    pub(super) async fn start(terms: NewTable) -> Self {
        let mut f = Self::open(terms).await;
        for player in &f.players {
            f.table.join(player, &Join::default()).ok();
        }
        f.table.start_if_ready().unwrap();
        f
    }

    /// Writes the table and reads it back, as after a restart.
    pub(super) async fn reload(&mut self) {
        let (id, now) = (self.table.meta.id, self.table.now);
        self.store.commit(self.table.take_unsaved().unwrap()).await.unwrap();
        self.table = load(&self.store, &self.node, id).await;
        self.table.set_time(now);
    }

    pub(super) fn seen_by(&self, seat: Seat) -> Update {
        let frame = UpdateEncoder::new(&self.table, &[false; 4]).update(Some(seat), 0);
        let message: ServerMessage = serde_json::from_str(&frame.text).unwrap();
        assert_eq!(serde_json::to_string(&message).unwrap(), frame.text.as_str());
        let ServerMessage::Update(update) = message else { panic!("{}", frame.text) };
        *update
    }

    pub(super) fn asked(&self) -> (Seat, PromptId, PromptKind) {
        let prompt = self.table.running().unwrap().game.prompts().next().unwrap();
        (prompt.seat, prompt.id, prompt.kind)
    }

    pub(super) fn play_default(&mut self) {
        let (seat, prompt, _) = self.asked();
        let command = self.table.running().unwrap().game.default_command(seat).unwrap();
        self.table.act(seat, prompt, &command).unwrap();
    }

    pub(super) fn play_until(&mut self, kind: PromptKind) -> Seat {
        while self.asked().2 != kind {
            self.play_default();
        }
        self.asked().0
    }

    pub(super) fn take_a_walk(&mut self) {
        let (seat, prompt, _) = self.asked();
        let options = self.seen_by(seat).prompt.unwrap().options;
        let walk = options.iter().find(|option| matches!(option, Command::Move(_))).unwrap();
        self.table.act(seat, prompt, walk).unwrap();
    }

    pub(super) fn undo(&mut self) -> Result<(), RequestError> {
        let (seat, prompt, _) = self.asked();
        self.table.undo(seat, prompt)
    }

    pub(super) fn time_out(&mut self) {
        self.table.set_time(self.table.deadline().unwrap().max(self.table.now));
        self.table.handle_deadline().unwrap();
    }

    pub(super) fn desert(&mut self) {
        while self.table.meta.status == Status::Playing {
            self.time_out();
        }
    }

    pub(super) fn ending(&self) -> Option<Ending> {
        self.table.meta.result.as_ref().map(|outcome| outcome.reason)
    }

    pub(super) fn turns_begun_by(&self, seat: Seat) -> usize {
        let begins =
            |event: &&Event| matches!(event, Event::TurnBegan { seat: s, .. } if *s == seat);
        self.seen_by(seat).events.iter().filter(begins).count()
    }
}

/// Claims the table at time 0, so that its time is the node's.
pub(super) async fn load(store: &Store, node: &Node, table: TableId) -> Table {
    let claim = NodeChange::Claim { table, node: node.id(), now: 0 };
    store.commit(vec![Change::Node(claim)]).await.unwrap();
    match ownership::claim(store, node, &node.lease(), table).await.unwrap() {
        Ownership::Local(stored) => Table::load(store.read(), *stored, node.id()).await.unwrap(),
        Ownership::Remote(_) => unreachable!("there is one node"),
    }
}

pub(super) fn scenario(id: &str) -> NewTable {
    NewTable::default().with_scenario(id.into())
}

pub(super) fn refused<T>(outcome: Result<T, RequestError>, code: ErrorCode) -> bool {
    outcome.is_err_and(|error| error.is(code))
}

pub(super) const SECOND: Millis = 1000;
