//! The faults.

use std::{
    fmt,
    ops::Range,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use tokio::time::sleep;

use crate::harness::{Cluster, Passage, eventually};

/// Longer than it takes the other nodes to retire a silent one.
const LONGEST: Duration = Duration::from_secs(8);
/// Clocks run on for 1.5 seconds after the last heartbeat, which may itself be in flight.
const NOTICE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Kill,
    Freeze,
    Drain,
    Postgres(Passage),
    Nats(Passage),
}

/// Each fault, and whether it strikes every node at once.
pub(super) const KINDS: [(Fault, bool); 9] = [
    (Fault::Kill, false),
    (Fault::Freeze, false),
    (Fault::Drain, false),
    (Fault::Postgres(Passage::Cut), false),
    (Fault::Postgres(Passage::Stalled), false),
    (Fault::Nats(Passage::Cut), false),
    (Fault::Nats(Passage::Stalled), false),
    (Fault::Postgres(Passage::Cut), true),
    (Fault::Nats(Passage::Stalled), true),
];

pub(super) struct Havoc {
    rng: ChaCha8Rng,
    faults: u64,
    /// When no clock may have run.
    pub(super) blackouts: Vec<Range<Instant>>,
    /// From each kill until every table with a deadline had a live owner again.
    takeovers: Vec<Duration>,
}

impl Havoc {
    pub(super) fn new(seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { rng, faults: 0, blackouts: Vec::new(), takeovers: Vec::new() }
    }

    /// Deals the kinds like a deck, so that a short run meets each.
    pub(super) async fn wreak(&mut self, cluster: &mut Cluster, faults: u64) {
        let mut deck = Vec::new();
        while self.faults < faults {
            if deck.is_empty() {
                deck = KINDS.to_vec();
                deck.shuffle(&mut self.rng);
            }
            sleep(Duration::from_millis(self.rng.random_range(500..3_000))).await;
            let (fault, everywhere) = deck.pop().unwrap();
            if everywhere {
                self.black_out(cluster, fault).await;
            } else {
                // After the first deck, every other fault has a second beside it.
                let doubled = self.faults >= KINDS.len() as u64 && self.rng.random();
                let second = doubled.then(|| KINDS[self.rng.random_range(0..7)].0);
                self.strike(cluster, fault, second).await;
            }
        }
    }

    async fn black_out(&mut self, cluster: &mut Cluster, fault: Fault) {
        for node in 0..cluster.nodes.len() {
            begin(cluster, node, fault).await;
        }
        let since = Instant::now();
        sleep(LONGEST).await;
        self.blackouts.push(since + NOTICE..Instant::now());
        for node in 0..cluster.nodes.len() {
            end(cluster, node, fault).await;
        }
        self.faults += 1;
    }

    async fn strike(&mut self, cluster: &mut Cluster, fault: Fault, second: Option<Fault>) {
        let first = self.rng.random_range(0..cluster.nodes.len());
        let nodes = [first, (first + 1) % cluster.nodes.len()];
        let struck: Vec<_> = nodes.into_iter().zip([fault].into_iter().chain(second)).collect();
        for &(node, fault) in &struck {
            begin(cluster, node, fault).await;
        }
        if fault == Fault::Kill && second.is_none() {
            self.takeovers.push(takeover(cluster).await);
        } else {
            sleep(LONGEST.mul_f64(self.rng.random())).await;
        }
        for &(node, fault) in &struck {
            end(cluster, node, fault).await;
            self.faults += 1;
        }
    }
}

async fn begin(cluster: &mut Cluster, node: usize, fault: Fault) {
    match fault {
        Fault::Kill => cluster.nodes[node].kill().await,
        Fault::Freeze => cluster.nodes[node].freeze(),
        Fault::Drain => cluster.nodes[node].drain().await,
        Fault::Postgres(passage) => cluster.to_postgres[node].set(passage),
        Fault::Nats(passage) => cluster.to_nats[node].set(passage),
    }
}

async fn end(cluster: &mut Cluster, node: usize, fault: Fault) {
    match fault {
        Fault::Kill | Fault::Drain => cluster.nodes[node].revive().await,
        Fault::Freeze => cluster.nodes[node].thaw(),
        Fault::Postgres(_) => cluster.to_postgres[node].set(Passage::Open),
        Fault::Nats(_) => cluster.to_nats[node].set(Passage::Open),
    }
}

/// A node is live if it has stored a heartbeat since this began to look.
async fn takeover(cluster: &Cluster) -> Duration {
    let since = Instant::now();
    // A heartbeat that was in flight at the kill may still land.
    sleep(Duration::from_millis(500)).await;
    let beats = sqlx::query_scalar("SELECT id || heartbeat FROM nodes");
    let beats: Vec<String> = beats.fetch_all(&cluster.database).await.unwrap();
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
            "{faults} faults, {blackouts} of them blackouts; takeovers {:.1?}",
            self.takeovers
        )
    }
}
