//! A store with one node and one account, and tables in it.

use std::env;

use sqlx::{AssertSqlSafe, Connection, PgConnection, raw_sql};
use twister_protocol::{Account, AccountId, AccountKind, NewTable, TableId, TableQuery};
use twister_rules::{Event, Game, Library};
use uuid::Uuid;

use crate::{
    store::{
        AccountChange, Change, Listing, NewToken, NodeChange, Role, StepRow, Store, StoreError,
        StoredAccount, StoredStep, TableRowUpdate,
        records::table::{Cause, Deal, StepEvents, TableMeta},
    },
    table::prepare_table,
};

pub(super) async fn with_sqlite(test: impl AsyncFnOnce(Fixture)) {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite:{}", folder.path().join("my games.db").display());
    test(Fixture::new(url).await).await;
}

pub(super) async fn with_postgres(test: impl AsyncFnOnce(Fixture)) {
    let server = env::var("TWISTER_TEST_POSTGRES")
        .expect("set TWISTER_TEST_POSTGRES to a Postgres URL that may create databases");
    let name = format!("twister_{}", Uuid::new_v4().simple());
    let mut admin = PgConnection::connect(&server).await.unwrap();
    raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut admin).await.unwrap();
    let mut url = url::Url::parse(&server).unwrap();
    url.set_path(&name);
    test(Fixture::new(url.into()).await).await;
    let remove = AssertSqlSafe(format!("DROP DATABASE {name} WITH (FORCE)"));
    raw_sql(remove).execute(&mut admin).await.unwrap();
}

pub(super) struct Fixture {
    pub(super) url: String,
    pub(super) store: Store,
    pub(super) node: Uuid,
    pub(super) host: Account,
}

/// A stored table with its game.
pub(super) struct Opened {
    pub(super) meta: TableMeta,
    pub(super) deal: Deal,
    pub(super) game: Game,
    pub(super) writer: Uuid,
}

impl Fixture {
    async fn new(url: String) -> Self {
        let (store, node) = (Store::open(&url, Role::Server).await.unwrap(), Uuid::new_v4());
        store.commit(vec![Change::Node(registration(node, &[]))]).await.unwrap();
        let host = guest(&store, "Ann").await;
        Self { url, store, node, host }
    }

    pub(super) async fn open(&self, edit: impl FnOnce(&mut TableMeta)) -> Opened {
        let terms = NewTable::default().with_seed(Some(1));
        let (mut meta, deal) = prepare_table(&Library::builtin(), &self.host, terms).unwrap();
        edit(&mut meta);
        let claim = NodeChange::Claim { table: meta.id, node: self.node, now: 0 };
        self.store
            .commit(vec![Change::open(&meta, &deal).unwrap(), Change::Node(claim)])
            .await
            .unwrap();
        Opened { game: Game::new(deal.setup.clone(), deal.seed), meta, deal, writer: self.node }
    }

    pub(super) async fn list(&self, member: Option<AccountId>, step: TableQuery) -> Vec<TableId> {
        let listing = member.map_or(Listing::Public, Listing::Member);
        self.store.read().list(listing, step).await.unwrap().iter().map(|table| table.id).collect()
    }
}

impl Opened {
    /// Its bookkeeping is just a number.
    pub(super) fn stored_step(
        &self,
        cause: Cause,
        events: Vec<Event>,
        bookkeeping: i64,
    ) -> StoredStep {
        let entry = StepEvents { at: 3_217 * bookkeeping, cause, events };
        StoredStep::new(&entry, &self.game.scene(), &bookkeeping, &self.game)
    }

    pub(super) fn plain_step(&self, seq: u32, bookkeeping: i64) -> Change {
        let step = self.stored_step(Cause::Deal, Vec::new(), bookkeeping);
        Change::Log(StepRow::new(self.writer, self.meta.id, seq, &step, &StoredStep::default()))
    }

    pub(super) fn step(&self, epoch: i64, seq: u32, deadline: i64) -> Vec<Change> {
        let (table, saved_seq) = (self.meta.id, seq - 1);
        let row_update = TableRowUpdate {
            table,
            epoch,
            saved_seq,
            seq,
            deadline: Some(deadline),
            clock_shift: 0,
        };
        vec![self.plain_step(seq, deadline), Change::TableRow(row_update)]
    }
}

pub(super) fn registration(node: Uuid, beside: &[Uuid]) -> NodeChange {
    NodeChange::Register {
        node,
        server: "here".into(),
        alone: false,
        beside: beside.into(),
        now: 0,
    }
}

pub(super) async fn read_steps<T: Send + 'static>(
    store: &Store,
    table: TableId,
    read: fn(&StoredStep) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    let all = store.read().steps(table, move |steps| {
        let mut all = Vec::new();
        steps.each(|step| read(step).map(|one| all.push(one))).map(|()| all)
    });
    all.await
}

pub(super) async fn stored_numbers(store: &Store, table: TableId) -> Vec<i64> {
    read_steps(store, table, StoredStep::bookkeeping).await.unwrap()
}

pub(super) async fn guest(store: &Store, name: &str) -> Account {
    let stored = StoredAccount::new(name.into(), AccountKind::Guest, 0);
    let (account, hash) = (stored.account.clone(), format!("hash of {name}"));
    let token =
        NewToken { account: account.id, password_hash: None, hash, label: name.into(), at: 0 };
    store.commit(vec![AccountChange::Add(stored, Some(token)).into()]).await.unwrap();
    account
}
