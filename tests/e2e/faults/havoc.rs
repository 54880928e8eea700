//! The faults.

use std::{
    fmt,
    ops::Range,
    time::{Duration, Instant},
};

use rand::{
    RngExt, SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

use twister_protocol::TableId;

use super::league::ORGANISER;
use crate::harness::{
    Cluster, Loss, Machine, Passage, eventually, has_separate_machines, hold_for,
};

/// Longer than it takes the other nodes to retire a silent one.
const LONGEST: Duration = Duration::from_secs(8);
/// Clocks run on for 1.5 seconds after the last heartbeat, which may itself be in flight.
const NOTICE: Duration = Duration::from_secs(3);
/// Long enough to read a clock across.
const SHORT_BLACKOUT: Duration = Duration::from_secs(5);

/// What strikes one node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Kill,
    Freeze,
    Drain,
    Postgres(Passage),
    /// Its connections to Postgres never answer again.
    Strand,
    Nats(Passage),
    Lose(Loss),
    /// Packets between it and these machines are dropped.
    Partition(&'static [Machine], Dropped),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Dropped {
    Outgoing,
    Incoming,
    Both,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Kind {
    OneNode(Fault),
    AllNodes(Fault),
    FullDisk,
    ReadOnly,
    /// It lasts through the next fault.
    HangingQuery,
    LostCommit,
    SecondServer,
}

const PROXY_FAULTS: [Fault; 7] = [
    Fault::Postgres(Passage::Cut),
    Fault::Postgres(Passage::Stalled),
    Fault::Strand,
    Fault::Nats(Passage::Cut),
    Fault::Nats(Passage::Stalled),
    Fault::Lose(Loss::OneMessage),
    Fault::Lose(Loss::Pings),
];
const PEERS: [&[Machine]; 3] =
    [&[Machine::Postgres], &[Machine::Nats], &[Machine::Postgres, Machine::Nats, Machine::Players]];
const DATABASE_FAULTS: [Kind; 5] =
    [Kind::FullDisk, Kind::ReadOnly, Kind::HangingQuery, Kind::LostCommit, Kind::SecondServer];

/// The network fails in the proxies or, between separate machines, in the router.
fn node_faults() -> Vec<Fault> {
    let ways = [Dropped::Outgoing, Dropped::Incoming, Dropped::Both];
    let partitions = PEERS.map(|peers| ways.map(|way| Fault::Partition(peers, way)));
    let network = if has_separate_machines() { partitions.as_flattened() } else { &PROXY_FAULTS };
    [&[Fault::Kill, Fault::Freeze, Fault::Drain], network].concat()
}

pub(super) fn kinds() -> Vec<Kind> {
    let blackouts = if has_separate_machines() {
        [
            Fault::Partition(PEERS[0], Dropped::Incoming),
            Fault::Partition(PEERS[1], Dropped::Outgoing),
        ]
    } else {
        [Fault::Postgres(Passage::Cut), Fault::Nats(Passage::Stalled)]
    };
    let of_one = node_faults().into_iter().map(Kind::OneNode);
    of_one.chain(blackouts.map(Kind::AllNodes)).chain(DATABASE_FAULTS).collect()
}

pub(super) struct Havoc {
    rng: ChaCha8Rng,
    faults: u64,
    /// When no clock may have run.
    pub(super) blackouts: Vec<Range<Instant>>,
    /// The tables of which the database has lost a step.
    pub(super) set_back: Vec<TableId>,
    /// From each kill until every table with a deadline had a live owner again.
    takeovers: Vec<Duration>,
}

impl Havoc {
    pub(super) fn new(seed: u64) -> Self {
        let (blackouts, set_back, takeovers) = Default::default();
        Self { rng: ChaCha8Rng::seed_from_u64(seed), faults: 0, blackouts, set_back, takeovers }
    }

    /// Deals the kinds like a deck, so that a short run meets each.
    pub(super) async fn wreak(&mut self, cluster: &mut Cluster, faults: u64) {
        let (mut deck, mut lock) = (Vec::new(), None);
        while self.faults < faults {
            if deck.is_empty() {
                deck = kinds();
                deck.shuffle(&mut self.rng);
            }
            hold_for(Duration::from_millis(self.rng.random_range(500..3_000))).await;
            let _held_through_this_fault = lock.take();
            match deck.pop().unwrap() {
                Kind::OneNode(fault) => self.strike(cluster, fault).await,
                Kind::AllNodes(fault) => {
                    for node in 0..cluster.nodes.len() {
                        begin(cluster, node, fault).await;
                    }
                    self.sit_out_blackout(LONGEST).await;
                    for node in 0..cluster.nodes.len() {
                        end(cluster, node, fault).await;
                    }
                }
                Kind::FullDisk => {
                    cluster.nodes[0].refuse_steps("true").await;
                    self.sit_out_blackout(SHORT_BLACKOUT).await;
                    cluster.nodes[0].accept_steps().await;
                }
                Kind::ReadOnly => {
                    cluster.nodes[0].set_database_read_only(true).await;
                    self.sit_out_blackout(SHORT_BLACKOUT).await;
                    cluster.nodes[0].set_database_read_only(false).await;
                }
                Kind::HangingQuery => lock = Some(lock_table(cluster, "challenges").await),
                Kind::LostCommit => self.set_back.extend(lose_last_steps(cluster).await),
                Kind::SecondServer => {
                    eventually("a node", async || cluster.nodes[0].is_ready().await).await;
                    cluster.nodes[0].refusal_of_another(&[]).await;
                }
            }
            self.faults += 1;
        }
    }

    async fn sit_out_blackout(&mut self, length: Duration) {
        let since = Instant::now();
        hold_for(length).await;
        self.blackouts.push(since + NOTICE..Instant::now());
    }

    async fn strike(&mut self, cluster: &mut Cluster, fault: Fault) {
        // After the first deck, every other fault has a second beside it.
        let doubled = self.faults >= kinds().len() as u64 && self.rng.random();
        let second = doubled.then(|| *node_faults().choose(&mut self.rng).unwrap());
        self.faults += u64::from(doubled);
        let first = self.rng.random_range(0..cluster.nodes.len());
        let nodes = [first, (first + 1) % cluster.nodes.len()];
        let struck: Vec<_> = nodes.into_iter().zip([fault].into_iter().chain(second)).collect();
        for &(node, fault) in &struck {
            begin(cluster, node, fault).await;
        }
        match (fault, second) {
            (Fault::Kill, None) => self.takeovers.push(takeover(cluster).await),
            (Fault::Strand | Fault::Lose(Loss::OneMessage), None) => {}
            _ => hold_for(LONGEST.mul_f64(self.rng.random())).await,
        }
        for (node, fault) in struck {
            end(cluster, node, fault).await;
        }
    }
}

async fn begin(cluster: &mut Cluster, node: usize, fault: Fault) {
    match fault {
        Fault::Kill => cluster.nodes[node].kill().await,
        Fault::Freeze => cluster.nodes[node].freeze(),
        Fault::Drain => cluster.nodes[node].drain().await,
        Fault::Postgres(passage) => cluster.to_postgres[node].set(passage),
        Fault::Strand => cluster.to_postgres[node].strand(),
        Fault::Nats(passage) => cluster.to_nats[node].set(passage),
        Fault::Lose(loss) => cluster.losses[node].set(loss),
        Fault::Partition(peers, dropped) => set_partition(node, peers, dropped, true).await,
    }
}

async fn end(cluster: &mut Cluster, node: usize, fault: Fault) {
    match fault {
        Fault::Kill | Fault::Drain => cluster.nodes[node].revive().await,
        Fault::Freeze => cluster.nodes[node].thaw(),
        Fault::Postgres(_) => cluster.to_postgres[node].set(Passage::Open),
        Fault::Nats(_) => cluster.to_nats[node].set(Passage::Open),
        Fault::Strand | Fault::Lose(Loss::OneMessage) => {}
        Fault::Lose(_) => cluster.losses[node].set(Loss::Nothing),
        Fault::Partition(peers, dropped) => set_partition(node, peers, dropped, false).await,
    }
}

async fn set_partition(node: usize, peers: &[Machine], dropped: Dropped, is_on: bool) {
    for &peer in peers {
        if dropped != Dropped::Incoming {
            Machine::Node(node).set_cut_off_from(peer, is_on).await;
        }
        if dropped != Dropped::Outgoing {
            peer.set_cut_off_from(Machine::Node(node), is_on).await;
        }
    }
}

/// The lock lasts as long as the connection, which is not the pool's, as those may be read-only.
async fn lock_table(cluster: &Cluster, table: &str) -> PgConnection {
    let mut database =
        PgConnection::connect_with(&cluster.database.connect_options()).await.unwrap();
    database.execute(AssertSqlSafe(format!("BEGIN; LOCK TABLE {table}"))).await.unwrap();
    database
}

/// Deletes the latest step of a few of the players' games, and returns those.
async fn lose_last_steps(cluster: &Cluster) -> Vec<TableId> {
    let mut database = lock_table(cluster, "log").await;
    let lose = "DELETE FROM log WHERE (table_id, seq) IN (
            SELECT table_id, max(log.seq) FROM log JOIN tables ON tables.id = table_id
            JOIN accounts ON accounts.id = host WHERE status = 'playing' AND name <> $1
            GROUP BY table_id HAVING max(log.seq) > 1 ORDER BY 2 DESC LIMIT 5
        ) RETURNING table_id";
    let lost = sqlx::query_scalar(lose).bind(ORGANISER).fetch_all(&mut database).await.unwrap();
    database.execute("COMMIT").await.unwrap();
    lost.iter().map(|table: &String| table.parse().unwrap()).collect()
}

/// A node is live if it has stored a heartbeat since this began to look.
async fn takeover(cluster: &Cluster) -> Duration {
    let since = Instant::now();
    let read = async || -> Vec<String> {
        let beats = sqlx::query_scalar("SELECT id || heartbeat FROM nodes ORDER BY id");
        beats.fetch_all(&cluster.database).await.unwrap()
    };
    // The first change may be a heartbeat that was in flight at the kill.
    let mut beats = read().await;
    for _ in 0..2 {
        eventually("a heartbeat", async || read().await != beats).await;
        beats = read().await;
    }
    let stranded = "SELECT count(*) FROM tables LEFT JOIN nodes ON owner = nodes.id
        WHERE deadline IS NOT NULL AND seq > 0
            AND (owner IS NULL OR nodes.id || heartbeat = ANY($1))";
    eventually("the takeover", async || {
        let count = sqlx::query_scalar::<_, i64>(stranded).bind(&beats);
        count.fetch_one(&cluster.database).await.unwrap() == 0
    })
    .await;
    since.elapsed()
}

impl fmt::Display for Havoc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (faults, blackouts) = (self.faults, self.blackouts.len());
        write!(
            f,
            "{faults} faults, {blackouts} of them blackouts; {} steps lost; takeovers {:.1?}",
            self.set_back.len(),
            self.takeovers
        )
    }
}
