//! Several nodes on one Postgres database and one NATS server, each through proxies of its own.

use std::{net::SocketAddr, process::Stdio};

use reqwest::Url;
use sqlx::PgPool;
use tokio::{
    io::{self, AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use twister_protocol::TableId;

use super::{proxy::Proxy, server::TestServer, store::Store, waiting::soon};

/// Its lists have one entry a node.
pub(crate) struct Cluster {
    pub(crate) nodes: Vec<TestServer>,
    pub(crate) to_postgres: Vec<Proxy>,
    pub(crate) to_nats: Vec<Proxy>,
    /// The test's own way to the database.
    pub(crate) database: PgPool,
    _nats: Child,
}

impl Cluster {
    pub(crate) async fn start(size: usize) -> Self {
        Self::start_logging(size, "warn,twister_server::membership=info").await
    }

    /// The same with a value for `--log`.
    pub(crate) async fn start_logging(size: usize, filter: &'static str) -> Self {
        let (nats, nats_address) = start_nats().await;
        let url = Store::Postgres.create(&std::env::temp_dir()).await;
        let database = PgPool::connect(&url).await.unwrap();
        let mut url: Url = url.parse().unwrap();
        let postgres = url.socket_addrs(|| Some(5432)).unwrap();
        let (mut nodes, mut to_postgres, mut to_nats) = (Vec::new(), Vec::new(), Vec::new());
        for node in 0..size {
            to_postgres.push(Proxy::to(postgres.clone()).await);
            to_nats.push(Proxy::to(vec![nats_address]).await);
            url.set_ip_host(to_postgres[node].address.ip()).unwrap();
            url.set_port(Some(to_postgres[node].address.port())).unwrap();
            let config = format!("nats = 'nats://twister:sesame%40@{}'", to_nats[node].address);
            let folder = tempfile::tempdir();
            nodes.push(
                TestServer::start_on(url.to_string(), &config, filter, folder.unwrap()).await,
            );
        }
        Self { nodes, to_postgres, to_nats, database, _nats: nats }
    }

    /// The id of the node's term that owns a table.
    pub(crate) async fn owner(&self, table: TableId) -> Option<String> {
        let owner = sqlx::query_scalar("SELECT owner FROM tables WHERE id = $1");
        owner.bind(table.to_string()).fetch_one(&self.database).await.unwrap()
    }
}

async fn start_nats() -> (Child, SocketAddr) {
    let mut nats = Command::new("nats-server")
        .args(["--addr", "127.0.0.1", "--port", "-1", "--user", "twister", "--pass", "sesame@"])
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
    (nats, address)
}
