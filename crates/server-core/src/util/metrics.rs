//! The process's Prometheus metrics. Labels come from closed sets, so clients cannot add any.

use std::sync::LazyLock;

use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, IntGaugeVec, Opts,
    Registry, TextEncoder, core::Collector,
};

/// In seconds: from a commit on a fast disk to one that waits for a database to come back.
const BUCKETS: [f64; 14] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];

pub static METRICS: LazyLock<Metrics> =
    LazyLock::new(|| Metrics::new().expect("the names are valid, and differ"));

pub struct Metrics {
    pub(crate) action_seconds: Histogram,
    pub(crate) commit_seconds: Histogram,
    pub(crate) reads: IntCounter,
    pub(crate) bot_wait_seconds: HistogramVec,
    pub(crate) bot_hurried: IntCounter,
    pub jobs: IntCounterVec,
    pub mails: IntCounterVec,
    pub(crate) tables: IntGauge,
    sockets: IntGaugeVec,
    pub refusals: IntCounterVec,
    pub(crate) sockets_dropped: IntCounterVec,
    pub(crate) outage: IntGauge,
    pub(crate) job_stalled: IntGaugeVec,
    pub job_failures: IntCounterVec,
    pub(crate) table_outages: IntCounter,
    pub(crate) nats_losses: IntCounter,
    registry: Registry,
}

impl Metrics {
    fn new() -> prometheus::Result<Self> {
        let registry = Registry::new_custom(Some("twister".into()), None)?;
        let seconds = |name, help| HistogramOpts::new(name, help).buckets(BUCKETS.into());
        let timer = |name, help| add(&registry, Histogram::with_opts(seconds(name, help))?);
        let timers = |name, by, help| add(&registry, HistogramVec::new(seconds(name, help), by)?);
        let counter = |name, help| add(&registry, IntCounter::new(name, help)?);
        let counters =
            |name, by, help| add(&registry, IntCounterVec::new(Opts::new(name, help), by)?);
        let gauge = |name, help| add(&registry, IntGauge::new(name, help)?);
        let gauges = |name, by, help| add(&registry, IntGaugeVec::new(Opts::new(name, help), by)?);
        let metrics = Self {
            action_seconds: timer(
                "action_seconds",
                "From an action reaching its table to its answer.",
            )?,
            commit_seconds: timer("commit_seconds", "The time that a database commit takes.")?,
            reads: counter("reads_total", "Queries that read the database.")?,
            bot_wait_seconds: timers(
                "bot_wait_seconds",
                &["priority"],
                "How long a built-in bot waits for a thread.",
            )?,
            bot_hurried: counter("bot_hurried_total", "Bots' decisions that a clock cut short.")?,
            jobs: counters("jobs_total", &["kind"], "Slow jobs begun off the async threads.")?,
            mails: counters("mails_total", &["outcome"], "Attempts to send a mail.")?,
            tables: gauge("tables", "Tables in this node's memory.")?,
            sockets: gauges("sockets", &["transport"], "Open sockets.")?,
            refusals: counters(
                "refusals_total",
                &["via", "code"],
                "Refused HTTP requests and socket messages.",
            )?,
            sockets_dropped: counters(
                "sockets_dropped_total",
                &["reason"],
                "Sockets that the server closed.",
            )?,
            outage: gauge("outage", "1 while the node serves nobody and its clocks stand still.")?,
            job_stalled: gauges(
                "job_stalled",
                &["job"],
                "1 while a background job keeps failing.",
            )?,
            job_failures: counters(
                "job_failures_total",
                &["job"],
                "Rounds of a background job that failed.",
            )?,
            table_outages: counter(
                "table_outages_total",
                "Times that a fault stopped a table's clocks.",
            )?,
            nats_losses: counter(
                "nats_losses_total",
                "Times that NATS was found to have lost messages.",
            )?,
            registry: registry.clone(),
        };
        // A quiet node shows zeros, and not gaps.
        for transport in ["websocket", "tcp"] {
            metrics.sockets.with_label_values(&[transport]).set(0);
        }
        Ok(metrics)
    }

    /// In Prometheus's text format.
    pub fn render(&self) -> String {
        let text = TextEncoder.encode_to_string(&self.registry.gather());
        text.expect("`gather` leaves out families without a metric")
    }
}

fn add<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> prometheus::Result<M> {
    registry.register(Box::new(metric.clone())).map(|()| metric)
}

/// Counts a socket for as long as it lives.
pub(crate) struct OpenSocket(IntGauge);

impl OpenSocket {
    pub(crate) fn new(transport: &'static str) -> Self {
        let open = METRICS.sockets.with_label_values(&[transport]);
        open.inc();
        Self(open)
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.dec();
    }
}
