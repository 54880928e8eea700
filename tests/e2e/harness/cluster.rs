//! Several nodes on one Postgres database and one NATS server, each through proxies of its own.

use std::{fs, net::SocketAddr, process::Stdio};

use reqwest::Url;
use sqlx::PgPool;
use tokio::{
    io::{self, AsyncBufReadExt, BufReader},
    process::Child,
};
use twister_protocol::{NewTable, TableId};

use super::{
    lossy::Lossy,
    network::Machine,
    proxy::Proxy,
    server::TestServer,
    store::Store,
    table::Table,
    waiting::{eventually, soon},
    wire::Wire,
};

const LOG: &str = "warn,twister_server_core::cluster::membership=info";

/// Its lists have one entry a node.
pub(crate) struct Cluster {
    pub(crate) nodes: Vec<TestServer>,
    pub(crate) to_postgres: Vec<Proxy>,
    pub(crate) to_nats: Vec<Proxy>,
    pub(crate) losses: Vec<Lossy>,
    /// The test's own way to the database.
    pub(crate) database: PgPool,
    pub(crate) nats: Nats,
}

pub(crate) struct Nats {
    address: SocketAddr,
    _process: Child,
}

impl Cluster {
    pub(crate) async fn start(size: usize) -> Self {
        Self::start_logging(size, LOG).await
    }

    /// The same with a value for `--log`.
    pub(crate) async fn start_logging(size: usize, filter: &'static str) -> Self {
        Self::start_on(Nats::start("").await, size, filter).await
    }

    pub(crate) async fn start_on(nats: Nats, size: usize, filter: &'static str) -> Self {
        let url = Store::Postgres.create(&std::env::temp_dir()).await;
        let database = PgPool::connect(&url).await.unwrap();
        let mut url: Url = url.parse().unwrap();
        let postgres = url.socket_addrs(|| Some(5432)).unwrap();
        let (mut nodes, mut to_postgres, mut to_nats) = (Vec::new(), Vec::new(), Vec::new());
        let mut losses = Vec::new();
        for node in 0..size {
            to_postgres.push(Proxy::to(postgres.clone()).await);
            losses.push(Lossy::to(nats.address).await);
            to_nats.push(Proxy::to(vec![losses[node].address]).await);
            url.set_ip_host(to_postgres[node].address.ip()).unwrap();
            url.set_port(Some(to_postgres[node].address.port())).unwrap();
            let config = format!("nats = '{}'", nats_url(to_nats[node].address));
            let folder = tempfile::tempdir();
            nodes.push(
                TestServer::start_on(url.to_string(), &config, filter, folder.unwrap()).await,
            );
        }
        Self { nodes, to_postgres, to_nats, losses, database, nats }
    }

    /// Each node on a machine of its own, with no proxies.
    pub(crate) async fn start_apart(size: usize) -> Self {
        let nats = Nats::start("").await;
        let url = Store::Postgres.create(&std::env::temp_dir()).await;
        let (config, mut nodes) = (format!("nats = '{}'", nats.url()), Vec::new());
        for machine in (0..size).map(Machine::Node) {
            let folder = tempfile::tempdir().unwrap();
            nodes.push(TestServer::start_at(machine, url.clone(), &config, LOG, folder).await);
        }
        let (to_postgres, to_nats, losses) = Default::default();
        let database = PgPool::connect(&url).await.unwrap();
        Self { nodes, to_postgres, to_nats, losses, database, nats }
    }

    /// A duel that the first node owns, with each seat's socket on the node given for it.
    pub(crate) async fn duel(&self, terms: NewTable, nodes: [usize; 2]) -> Table {
        // Any node may adopt a new table, so the others are held still meanwhile.
        let (first, others) = self.nodes.split_first().unwrap();
        others.iter().for_each(|node| node.freeze());
        let mut table = Table::start(first, terms).await;
        others.iter().for_each(|node| node.thaw());
        for (seat, node) in nodes.into_iter().enumerate() {
            let node = &self.nodes[node];
            eventually("the node", async || node.is_ready().await).await;
            table.wires[seat] = Wire::watching(node, table.clients[seat].token(), table.id).await;
        }
        table
    }

    /// The id of the node's term that owns a table.
    pub(crate) async fn owner(&self, table: TableId) -> Option<String> {
        let owner = sqlx::query_scalar("SELECT owner FROM tables WHERE id = $1");
        owner.bind(table.to_string()).fetch_one(&self.database).await.unwrap()
    }
}

fn nats_url(address: SocketAddr) -> String {
    format!("nats://twister:sesame%40@{address}")
}

impl Nats {
    pub(crate) fn url(&self) -> String {
        nats_url(self.address)
    }

    /// With the text of a configuration file.
    pub(crate) async fn start(config: &str) -> Self {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, format!("server_name: test\n{config}")).unwrap();
        let mut nats = Machine::Nats
            .command("nats-server")
            .arg("--config")
            .arg(file.path())
            .args(["--addr", &Machine::Nats.ip().to_string()])
            .args(["--port", "-1", "--user", "twister", "--pass", "sesame@"])
            .stderr(Stdio::piped())
            .kill_on_drop(true)
            .spawn()
            .expect("nats-server should be on PATH, where scripts/test puts it");
        let mut lines = BufReader::new(nats.stderr.take().unwrap()).lines();
        let address = loop {
            let line = soon("NATS to listen", lines.next_line()).await.unwrap().unwrap();
            if let Some((_, address)) = line.split_once("client connections on ") {
                break address.parse().unwrap();
            }
        };
        tokio::spawn(async move { io::copy(&mut lines.into_inner(), &mut io::sink()).await });
        Self { address, _process: nats }
    }
}
