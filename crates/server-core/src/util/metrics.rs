//! The Prometheus metrics: their descriptions and the recorder.

use std::{sync::OnceLock, time::Duration};

use metrics::{Gauge, counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::error::RequestError;

const SOCKETS: &str = "twister_sockets";
const REFUSALS: &str = "twister_refusals_total";
const DROPPED: &str = "twister_sockets_dropped_total";

/// In seconds: from a commit on a fast disk to one that waits for a database to come back.
const BUCKETS: [f64; 14] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
const UPKEEP: Duration = Duration::from_secs(5);

/// The process's recorder. Until one is installed, measuring does nothing.
#[derive(Clone)]
pub struct Metrics(PrometheusHandle);

impl Metrics {
    pub fn install() -> Result<Self, String> {
        static INSTALLED: OnceLock<Result<Metrics, String>> = OnceLock::new();
        let install = || {
            let builder = PrometheusBuilder::new().set_buckets(&BUCKETS);
            let handle = builder.and_then(PrometheusBuilder::install_recorder);
            handle.map(Self).inspect(|_| describe()).map_err(|error| error.to_string())
        };
        INSTALLED.get_or_init(install).clone()
    }

    /// In Prometheus's text format.
    pub fn render(&self) -> String {
        self.0.render()
    }

    /// Sorts samples into their buckets, for ever. They would pile up while nobody scrapes.
    pub async fn run_upkeep(&self) {
        loop {
            tokio::time::sleep(UPKEEP).await;
            self.0.run_upkeep();
        }
    }
}

fn describe() {
    describe_histogram!(
        "twister_action_seconds",
        "From an action reaching its table to its answer."
    );
    describe_histogram!("twister_commit_seconds", "The time that a database commit takes.");
    describe_counter!("twister_reads_total", "Queries that read the database.");
    describe_histogram!("twister_bot_wait_seconds", "How long a built-in bot waits for a thread.");
    describe_counter!("twister_bot_hurried_total", "Bots' decisions that a clock cut short.");
    describe_counter!("twister_jobs_total", "Slow jobs begun off the async threads, by kind.");
    describe_counter!("twister_mails_total", "Attempts to send a mail, by outcome.");
    describe_gauge!("twister_tables", "Tables in this node's memory.");
    describe_gauge!(SOCKETS, "Open sockets, by transport.");
    describe_counter!(REFUSALS, "Refused HTTP requests and socket messages, by error code.");
    describe_counter!(DROPPED, "Sockets that the server closed, by reason.");
    describe_gauge!("twister_outage", "1 while the node serves nobody and its clocks stand still.");
    describe_gauge!("twister_job_stalled", "1 while a background job keeps failing, by job.");
    describe_counter!("twister_job_failures_total", "Rounds of a background job that failed.");
    describe_counter!(
        "twister_table_outages_total",
        "Times that a fault stopped a table's clocks."
    );
    describe_counter!(
        "twister_nats_losses_total",
        "Times that NATS was found to have lost messages."
    );
    // A quiet node shows zeros, and not gaps.
    gauge!("twister_tables").increment(0);
    counter!("twister_bot_hurried_total").increment(0);
    counter!("twister_table_outages_total").increment(0);
    counter!("twister_nats_losses_total").increment(0);
    gauge!(SOCKETS, "transport" => "websocket").increment(0);
    gauge!(SOCKETS, "transport" => "tcp").increment(0);
}

/// Codes come from closed enums, so clients cannot add labels.
pub fn refused(via: &'static str, error: &RequestError) {
    counter!(REFUSALS, "via" => via, "code" => error.code.clone()).increment(1);
}

pub fn dropped(reason: &'static str) {
    counter!(DROPPED, "reason" => reason).increment(1);
}

/// Counts a socket for as long as it lives.
pub(crate) struct OpenSocket(Gauge);

impl OpenSocket {
    pub(crate) fn new(transport: &'static str) -> Self {
        let open = gauge!(SOCKETS, "transport" => transport);
        open.increment(1);
        Self(open)
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.decrement(1);
    }
}
