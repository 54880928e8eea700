//! One suite, run on SQLite and on Postgres, with a fresh database for each test.

use std::{env, time::Duration};

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection, query, query_scalar, raw_sql};
use tokio::time::timeout;
use twister_protocol::{
    Account, AccountId, AccountKind, Channel, ChatLine, NewTable, Player, Status, TableId,
    TableQuery,
};
use twister_rules::{Event, Game, Library};
use uuid::Uuid;

use super::{
    AccountChange, Change, Head, Listing, LogRow, NewToken, NodeChange, Page, Store, StoreError,
    StoredAccount,
};
use crate::{
    json,
    record::{Cause, Circle, Deal, Deed, Remark, Sheet, Step},
    table::draw_up,
};

macro_rules! on_both_databases {
    ($($test:ident,)*) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                let url = format!("sqlite:{}", folder.path().join("my games.db").display());
                super::$test(super::Fixture::new(url).await).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            async fn $test() {
                super::with_postgres(super::$test).await;
            })*
        }
    };
}

on_both_databases! {
    a_token_hash_finds_its_account_and_text_stays_text,
    what_was_committed_is_there_when_the_database_is_opened_again,
    a_second_writer_of_a_step_fails_and_changes_nothing,
    a_conflict_fails_only_its_own_part_of_a_shared_commit,
    a_new_node_shifts_deadlines_by_the_outage_and_fences_out_the_old,
    plain_steps_are_counted_although_the_tables_row_is_not_written,
    a_log_with_a_step_missing_is_refused_and_not_misread,
    a_packed_game_reads_the_same_and_fits_in_fifty_kilobytes,
    lists_leave_out_private_and_finished_tables_except_for_their_members,
    pages_neither_skip_nor_repeat_tables_opened_in_the_same_instant,
    each_chat_circle_keeps_its_latest_lines,
    two_nodes_that_finish_games_of_the_same_players_at_once_lose_no_update,
    a_record_of_an_unknown_format_is_an_error_of_its_table_alone,
}

async fn with_postgres(test: impl AsyncFnOnce(Fixture)) {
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

struct Fixture {
    url: String,
    store: Store,
    node: Uuid,
    host: Account,
}

/// A stored table with its game.
struct Opened {
    sheet: Sheet,
    deal: Deal,
    game: Game,
    writer: Uuid,
}

impl Fixture {
    async fn new(url: String) -> Self {
        let (store, node) = (Store::open(&url).await.unwrap(), Uuid::new_v4());
        store
            .commit(vec![Change::Node(NodeChange::Enrol { node, alone: false, now: 0 })])
            .await
            .unwrap();
        let host = guest(&store, "Ann").await;
        Self { url, store, node, host }
    }

    async fn open(&self, edit: impl FnOnce(&mut Sheet)) -> Opened {
        let terms = NewTable::default().with_seed(Some(1));
        let (mut sheet, deal) = draw_up(&Library::builtin(), &self.host, terms).unwrap();
        edit(&mut sheet);
        let claim = NodeChange::Claim { table: sheet.id, node: self.node, now: 0 };
        self.store
            .commit(vec![Change::open(&sheet, &deal).unwrap(), Change::Node(claim)])
            .await
            .unwrap();
        Opened { game: Game::new(deal.setup.clone(), deal.seed), sheet, deal, writer: self.node }
    }

    async fn list(&self, member: Option<AccountId>, page: TableQuery) -> Vec<TableId> {
        let listing = member.map_or(Listing::Public, Listing::Member);
        self.store.read().list(listing, page).await.unwrap().iter().map(|table| table.id).collect()
    }
}

impl Opened {
    /// Its conduct is just a number.
    fn page(&self, cause: Cause, events: Vec<Event>, conduct: i64) -> Page {
        let deed = Deed { at: 3_217 * conduct, cause, events };
        Page::new(&deed, |page| json::write(page, &self.game.scene()), &conduct, &self.game)
    }

    fn plain_step(&self, seq: u32, conduct: i64) -> Change {
        let page = self.page(Cause::Deal, Vec::new(), conduct);
        Change::Log(LogRow::new(self.writer, self.sheet.id, seq, &page, &Page::default()))
    }

    fn step(&self, epoch: i64, seq: u32, deadline: i64) -> Vec<Change> {
        let (table, saved_seq) = (self.sheet.id, seq - 1);
        let head = Head { table, epoch, saved_seq, seq, deadline: Some(deadline), clock_shift: 0 };
        vec![self.plain_step(seq, deadline), Change::Head(head)]
    }
}

async fn read_pages<T: Send + 'static>(
    store: &Store,
    table: TableId,
    read: fn(&Page) -> Result<T, StoreError>,
) -> Result<Vec<T>, StoreError> {
    let all = store.read().pages(table, move |pages| {
        let mut all = Vec::new();
        pages.each(|page| read(page).map(|one| all.push(one))).map(|()| all)
    });
    all.await
}

async fn conducts(store: &Store, table: TableId) -> Vec<i64> {
    read_pages(store, table, Page::conduct).await.unwrap()
}

async fn guest(store: &Store, name: &str) -> Account {
    let stored = StoredAccount::new(name.into(), AccountKind::Guest, 0);
    let (account, hash) = (stored.account.clone(), format!("hash of {name}"));
    let token =
        NewToken { account: account.id, password_hash: None, hash, label: name.into(), at: 0 };
    store.commit(vec![AccountChange::Add(stored, Some(token)).into()]).await.unwrap();
    account
}

fn is_conflict(outcome: &Result<(), StoreError>) -> bool {
    matches!(outcome, Err(StoreError::Conflict))
}

async fn a_token_hash_finds_its_account_and_text_stays_text(f: Fixture) {
    let name = "Zoé'); DROP TABLE tokens; -- $1";
    let account = guest(&f.store, name).await;
    let holder = async |hash: &str| Some(f.store.read().token(hash).await.unwrap()?.account);
    assert_eq!(holder(&format!("hash of {name}")).await, Some(account));
    assert_eq!(holder("' OR ''='").await, None);
}

async fn what_was_committed_is_there_when_the_database_is_opened_again(f: Fixture) {
    let table = f.open(|_| {}).await;
    let id = table.sheet.id;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();

    let again = Store::open(&f.url).await.unwrap();
    let stored = again.read().table(id).await.unwrap().unwrap();
    assert_eq!((stored.sheet, stored.seq, stored.owner), (table.sheet, 1, Some(f.node)));
    assert!(again.read().deal(id).await.unwrap() == Some(table.deal));
    let saved = read_pages(&again, id, |page| Ok((page.game().to_vec(), page.conduct()?))).await;
    assert_eq!(saved.unwrap(), [(table.game.save(), 500)]);
}

async fn a_second_writer_of_a_step_fails_and_changes_nothing(f: Fixture) {
    let table = f.open(|_| {}).await;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();

    let mut second = table.step(1, 1, 900);
    second.push(Change::sheet(&Sheet { status: Status::Finished, ..table.sheet.clone() }).unwrap());
    assert!(is_conflict(&f.store.commit(second).await));
    assert!(is_conflict(&f.store.commit(vec![table.plain_step(1, 900)]).await));
    assert!(is_conflict(&f.store.commit(table.step(1, 3, 900)).await), "a step was skipped");

    let read = f.store.read();
    assert_eq!(read.table(table.sheet.id).await.unwrap().unwrap().sheet, table.sheet);
    assert_eq!(conducts(&f.store, table.sheet.id).await, [500]);
}

async fn a_conflict_fails_only_its_own_part_of_a_shared_commit(f: Fixture) {
    let tables = join_all((0..20).map(|_| f.open(|_| {}))).await;
    let epoch = |index| if index == 7 { 0 } else { 1 };
    let writes = tables.iter().enumerate().map(|(index, table)| table.step(epoch(index), 1, 0));
    let outcomes = join_all(writes.map(|write| f.store.commit(write))).await;
    for (index, (table, outcome)) in tables.iter().zip(outcomes).enumerate() {
        assert_eq!((outcome.is_ok(), is_conflict(&outcome)), (index != 7, index == 7));
        let steps = conducts(&f.store, table.sheet.id).await.len();
        assert_eq!(steps, usize::from(index != 7));
    }
}

async fn a_new_node_shifts_deadlines_by_the_outage_and_fences_out_the_old(f: Fixture) {
    let mut table = f.open(|_| {}).await;
    let (id, read) = (table.sheet.id, f.store.read());
    f.store.commit(table.step(1, 1, 30_000)).await.unwrap();
    let commit = async |change| f.store.commit(vec![Change::Node(change)]).await;
    commit(NodeChange::Heartbeat { node: f.node, now: 10_000 }).await.unwrap();

    let heir = Uuid::new_v4();
    commit(NodeChange::Enrol { node: heir, alone: false, now: 0 }).await.unwrap();
    commit(NodeChange::Retire { node: f.node, silent_since: Some(9_500) }).await.unwrap();
    commit(NodeChange::Claim { table: id, node: heir, now: 0 }).await.unwrap();
    assert_eq!(read.table(id).await.unwrap().unwrap().owner, Some(f.node), "it had beaten since");

    commit(NodeChange::Retire { node: f.node, silent_since: Some(10_000) }).await.unwrap();
    commit(NodeChange::Adopt { node: f.node, now: 0 }).await.unwrap();
    assert!(read.has_orphans().await.unwrap(), "a retired node adopts nothing");
    commit(NodeChange::Adopt { node: heir, now: 500_000 }).await.unwrap();
    let stored = read.table(id).await.unwrap().unwrap();
    assert_eq!((stored.owner, stored.clock_shift), (Some(heir), 490_000));
    assert_eq!(read.due(heir, 519_999).await.unwrap(), []);
    assert_eq!(read.due(heir, 520_000).await.unwrap(), [id]);

    assert!(is_conflict(&f.store.commit(table.step(1, 2, 0)).await));
    assert!(is_conflict(&commit(NodeChange::Heartbeat { node: f.node, now: 11_000 }).await));
    assert!(is_conflict(&f.store.commit(vec![table.plain_step(2, 0)]).await));
    table.writer = heir;
    f.store.commit(table.step(stored.epoch, 2, 0)).await.unwrap();
}

async fn plain_steps_are_counted_although_the_tables_row_is_not_written(f: Fixture) {
    let table = f.open(|sheet| sheet.status = Status::Playing).await;
    f.store.commit(table.step(1, 1, 500)).await.unwrap();
    f.store.commit(vec![table.plain_step(2, 0), table.plain_step(3, 0)]).await.unwrap();

    let stored = f.store.read().table(table.sheet.id).await.unwrap().unwrap();
    assert_eq!((stored.seq, stored.saved_seq, stored.deadline), (3, 1, Some(500)));
    for listing in [Listing::Public, Listing::Member(f.host.id)] {
        assert_eq!(f.store.read().list(listing, TableQuery::default()).await.unwrap()[0].seq, 3);
    }
}

async fn a_log_with_a_step_missing_is_refused_and_not_misread(f: Fixture) {
    let table = f.open(|_| {}).await;
    f.store.commit(vec![table.plain_step(1, 0), table.plain_step(3, 0)]).await.unwrap();
    let error = read_pages(&f.store, table.sheet.id, Page::deed).await.unwrap_err();
    assert!(error.to_string().contains("step 2 is missing"), "{error}");
}

async fn a_packed_game_reads_the_same_and_fits_in_fifty_kilobytes(f: Fixture) {
    let mut table = f.open(|_| {}).await;
    let (id, read) = (table.sheet.id, f.store.read());
    let mut bot = twister_bots::named("random", 1).unwrap();
    let (mut steps, mut last) = (Vec::new(), Page::default());
    while let Some(prompt) = { table.game.prompts().next() } {
        let (seat, game, seq) = (prompt.seat, &mut table.game, steps.len() as u32 + 1);
        let view = game.view(twister_rules::Viewer::Seat(seat));
        let command = bot.choose(&table.deal.setup, seat, &view, &game.options(seat));
        let events = game.apply(seat, &command).unwrap();
        let cause = Cause::Command { seat, prompt: prompt.id, command };
        let page = table.page(cause.clone(), events.clone(), seq.into());
        f.store
            .commit(vec![Change::Log(LogRow::new(f.node, id, seq, &page, &last))])
            .await
            .unwrap();
        let deed = Deed { at: 3_217 * i64::from(seq), cause, events };
        steps.push(Step { deed, scene: table.game.scene() });
        last = page;
    }
    assert!(read_pages(&f.store, id, Page::step).await.unwrap() == steps);

    let pack = read.pages(id, move |pages| Change::pack(id, &pages)).await.unwrap();
    f.store.commit(vec![pack]).await.unwrap();
    assert!(read_pages(&f.store, id, Page::step).await.unwrap() == steps);
    let rows = query_scalar::<_, i64>("SELECT count(*) FROM log").fetch_one(&f.store.readers);
    assert_eq!(rows.await.unwrap(), 0);
    let record = query_scalar("SELECT steps FROM records").fetch_one(&f.store.readers);
    let record: Vec<u8> = record.await.unwrap();
    assert!(record.len() < 50_000, "{} bytes for {} steps", record.len(), steps.len());
}

async fn lists_leave_out_private_and_finished_tables_except_for_their_members(f: Fixture) {
    let bob = guest(&f.store, "Bob").await;
    let open = f.open(|sheet| sheet.created_at = 3).await.sheet.id;
    let over =
        f.open(|sheet| (sheet.created_at, sheet.status) = (2, Status::Finished)).await.sheet.id;
    let mut private = f.open(|sheet| (sheet.created_at, sheet.private) = (1, true)).await.sheet;
    let (all, only) =
        (TableQuery::default(), |status| TableQuery::default().with_status(Some(status)));

    assert_eq!(f.list(None, all.clone()).await, [open]);
    assert_eq!(f.list(None, only(Status::Playing)).await, []);
    assert_eq!(f.list(None, only(Status::Finished)).await, [over]);
    assert_eq!(f.list(Some(f.host.id), all.clone()).await, [open, over, private.id]);
    assert_eq!(f.list(Some(f.host.id), only(Status::Open)).await, [open, private.id]);
    assert_eq!(f.list(Some(f.host.id), only(Status::Finished)).await, [over]);
    assert_eq!(f.store.read().hosted(f.host.id).await.unwrap(), 2);

    let seated = Player::from(&bob);
    for (player, listed) in [(Some(seated), vec![private.id]), (None, vec![])] {
        private.players[1] = player;
        f.store.commit(vec![Change::sheet(&private).unwrap()]).await.unwrap();
        assert_eq!(f.list(Some(bob.id), all.clone()).await, listed);
    }
}

async fn pages_neither_skip_nor_repeat_tables_opened_in_the_same_instant(f: Fixture) {
    join_all((0..5).map(|_| f.open(|sheet| sheet.created_at = 1))).await;
    for member in [None, Some(f.host.id)] {
        let mut paged: Vec<TableId> = Vec::new();
        for _ in 0..3 {
            let page = TableQuery::default().with_before(paged.last().copied()).with_limit(Some(2));
            paged.extend(f.list(member, page).await);
        }
        assert_eq!(paged.len(), 5);
        assert_eq!(paged, f.list(member, TableQuery::default()).await);
    }
}

async fn each_chat_circle_keeps_its_latest_lines(f: Fixture) {
    let id = f.open(|_| {}).await.sheet.id;
    let remark = |circle, number| {
        let (name, text) = ("Ann".into(), "hello".into());
        let line = ChatLine::builder()
            .number(number)
            .channel(Channel::Team)
            .name(name)
            .kind(AccountKind::Guest)
            .text(text)
            .at(0)
            .build();
        Change::remark(id, &Remark { circle, line }).unwrap()
    };
    f.store.commit(vec![remark(Circle::Team(0), 1)]).await.unwrap();
    f.store
        .commit((1..=130).map(|number| remark(Circle::Team(1), number)).collect())
        .await
        .unwrap();
    let kept = f.store.read().remarks(id).await.unwrap();
    let kept: Vec<_> = kept.iter().map(|remark| remark.line.number).collect();
    assert_eq!(kept, [1].into_iter().chain(31..=130).collect::<Vec<_>>());
}

async fn a_record_of_an_unknown_format_is_an_error_of_its_table_alone(f: Fixture) {
    let (broken, sound) = (f.open(|_| {}).await.sheet.id, f.open(|_| {}).await.sheet.id);
    let spoil = query("UPDATE tables SET sheet = $1 WHERE id = $2").bind(vec![99_u8, 1, 2]);
    spoil.bind(broken.to_string()).execute(&f.store.readers).await.unwrap();
    assert!(matches!(f.store.read().table(broken).await, Err(StoreError::Record(_))));
    assert_eq!(f.list(None, TableQuery::default()).await, [sound]);
}

#[tokio::test]
async fn a_url_that_names_no_lasting_database_is_refused() {
    for url in ["twister.db", "mysql://localhost/twister", "sqlite:", "sqlite::memory:"] {
        assert!(matches!(Store::open(url).await, Err(StoreError::Url)), "{url}");
    }
}

async fn two_nodes_that_finish_games_of_the_same_players_at_once_lose_no_update(f: Fixture) {
    let (winner, loser) = (f.host.clone(), guest(&f.store, "Bob").await);
    let nodes = [f.store.clone(), Store::open(&f.url).await.unwrap()];
    let mut games = Vec::new();
    for seat in [0, 1, 1, 0, 0, 1, 1, 0] {
        let (mut players, mut ranks) = ([&winner, &loser], vec![1, 2]);
        players.rotate_left(seat);
        ranks.rotate_left(seat);
        let person = |account| {
            let mut player = Player::from(account);
            player.kind = Some(AccountKind::Person);
            Some(player)
        };
        let result =
            json!({"reason": "last_seat", "winners": [seat], "ranks": ranks, "scores": [0, 0]});
        let result = serde_json::from_value(result).unwrap();
        let opened = f.open(|sheet| {
            (sheet.seeded, sheet.status) = (false, Status::Finished);
            (sheet.players, sheet.result) = (players.map(person).into(), Some(result));
        });
        games.push(opened.await.sheet);
    }
    let conclude =
        |game: usize| nodes[game % 2].commit(vec![Change::Conclude(Box::new(games[game].clone()))]);
    assert!(join_all((0..8).map(conclude)).await.iter().all(Result::is_ok));
    assert!(is_conflict(&conclude(0).await));

    // Eight wins in a row between two newcomers, by openskill.py.
    for (account, points) in [(winner, 2144), (loser, 856)] {
        let rating = f.store.read().ratings(account.id).await.unwrap()[0];
        assert_eq!((rating.rating, rating.deviation, rating.games), (points, 416, 8));
    }
}

/// Only Postgres has two writers at once.
#[tokio::test]
async fn a_step_that_races_its_nodes_retirement_is_fenced_out() {
    with_postgres(async |f: Fixture| {
        let table = f.open(|_| {}).await;
        let mut rival = PgConnection::connect(&f.url).await.unwrap();
        let retire = "BEGIN; UPDATE tables SET owner = NULL; DELETE FROM nodes";
        raw_sql(retire).execute(&mut rival).await.unwrap();
        let finish_retiring = async {
            let waiting = "SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND wait_event_type = 'Lock'";
            while query_scalar::<_, i64>(waiting).fetch_one(&f.store.readers).await.unwrap() == 0 {}
            raw_sql("COMMIT").execute(&mut rival).await.unwrap();
        };
        let race =
            async { tokio::join!(f.store.commit(vec![table.plain_step(1, 0)]), finish_retiring) };
        let (written, ()) = timeout(Duration::from_secs(30), race).await.expect("the step waits");
        assert!(is_conflict(&written));
    })
    .await;
}
