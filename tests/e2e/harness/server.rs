//! A `twister serve` process of the test's own.

use std::{
    fs::{self, File},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
};

use reqwest::Method;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process, waitid};
use serde_json::Value;
use tempfile::TempDir;
use tokio::process::Child;
use twister_client::Client;

use super::{
    binary::{printed_url, twister_on},
    network::Machine,
    store::{self, Store},
    time::TIME_FILE,
    waiting::soon,
};

pub(crate) struct TestServer {
    pub(crate) address: SocketAddr,
    machine: Machine,
    process: Option<Child>,
    pub(crate) database: String,
    /// The folder of rooms and scenarios that the next process loads.
    pub(crate) content: PathBuf,
    log_filter: &'static str,
    http: reqwest::Client,
    folder: TempDir,
}

impl TestServer {
    /// A server with the default limits, an empty database and the scenarios of `tests/content`.
    pub(crate) async fn start(store: Store) -> Self {
        Self::start_with(store, "").await
    }

    /// The same with the text of a configuration file.
    pub(crate) async fn start_with(store: Store, config: &str) -> Self {
        Self::start_logging(store, config, "info").await
    }

    /// The same with a value for `--log`.
    pub(crate) async fn start_logging(
        store: Store,
        config: &str,
        log_filter: &'static str,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let database = store.create(folder.path()).await;
        Self::start_on(database, config, log_filter, folder).await
    }

    /// The same on a database that exists, with `folder` as its working directory.
    pub(crate) async fn start_on(
        database: String,
        config: &str,
        log_filter: &'static str,
        folder: TempDir,
    ) -> Self {
        Self::start_at(Machine::Players, database, config, log_filter, folder).await
    }

    pub(super) async fn start_at(
        machine: Machine,
        database: String,
        config: &str,
        log_filter: &'static str,
        folder: TempDir,
    ) -> Self {
        fs::write(folder.path().join("twister.toml"), config).unwrap();
        #[allow(deprecated, reason = "reqwest wants a TLS provider, though none is used here")]
        let no_tls = rustls::ClientConfig::builder()
            .with_root_certificates(rustls::RootCertStore::empty())
            .with_no_client_auth();
        let http = reqwest::Client::builder().tls_backend_preconfigured(no_tls).no_proxy();
        let mut server = Self {
            address: (machine.ip(), 0).into(),
            machine,
            process: None,
            database,
            content: Path::new(env!("CARGO_MANIFEST_DIR")).join("content"),
            log_filter,
            http: http.pool_max_idle_per_host(0).build().unwrap(),
            folder,
        };
        server.revive().await;
        server
    }

    /// `kill -9`.
    pub(crate) async fn kill(&mut self) {
        self.process.take().unwrap().kill().await.unwrap();
    }

    /// `kill -STOP`. Threads run on for a while after the signal, so this waits for the last.
    pub(crate) fn freeze(&self) {
        let process = WaitId::Pid(self.signal(Signal::STOP));
        waitid(process, WaitIdOptions::STOPPED | WaitIdOptions::EXITED | WaitIdOptions::NOWAIT)
            .unwrap();
    }

    pub(crate) fn thaw(&self) {
        self.signal(Signal::CONT);
    }

    fn signal(&self, signal: Signal) -> Pid {
        let id = self.process.as_ref().and_then(Child::id).unwrap();
        let id = Pid::from_raw(id.try_into().unwrap()).unwrap();
        kill_process(id, signal).unwrap();
        id
    }

    /// `kill -TERM`, which must end the process in good order.
    pub(crate) async fn drain(&mut self) {
        self.signal(Signal::TERM);
        let ended = soon("the server to stop", self.process.take().unwrap().wait()).await;
        assert!(ended.unwrap().success());
    }

    /// Starts a new process on the same port and database.
    pub(crate) async fn revive(&mut self) {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log"));
        let mut process = twister_on(self.machine)
            .current_dir(&self.folder)
            .args(["serve", "--config", "twister.toml", "--log", self.log_filter])
            .args(["--listen", &self.address.to_string(), "--database", &self.database])
            .arg("--content")
            .arg(&self.content)
            .env("TWISTER_TIME_FILE", self.time_file())
            .stdout(Stdio::piped())
            .stderr(log.unwrap())
            .spawn()
            .unwrap();
        let url = printed_url(&mut process).await;
        self.address = url.strip_prefix("http://").unwrap().parse().unwrap();
        self.process = Some(process);
    }

    pub(crate) async fn restart(&mut self) {
        self.kill().await;
        self.revive().await;
    }

    /// Cuts or restores the server's way to Postgres.
    pub(crate) async fn set_database_reachable(&self, reachable: bool) {
        store::set_reachable(&self.database, reachable).await;
    }

    pub(super) fn time_file(&self) -> PathBuf {
        self.folder.path().join(TIME_FILE)
    }

    pub(super) const fn is_up(&self) -> bool {
        self.process.is_some()
    }

    pub(crate) fn pid(&self) -> u32 {
        self.process.as_ref().unwrap().id().unwrap()
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// It neither asks for compression nor undoes it.
    pub(crate) const fn http(&self) -> &reqwest::Client {
        &self.http
    }

    /// A client without an account.
    pub(crate) fn client(&self) -> Client {
        Client::new(&self.url()).unwrap()
    }

    pub(crate) async fn guest(&self, name: &str) -> Client {
        self.client().guest(name).await.unwrap()
    }

    /// A raw call such as `"POST /api/v1/guests"`, with its status and its body as it came.
    pub(crate) async fn call_for_text(
        &self,
        route: &str,
        token: Option<&str>,
        body: &str,
    ) -> (u16, String) {
        self.send_bytes(route, token, body.as_bytes()).await
    }

    /// The same with a body that need not be text.
    pub(crate) async fn send_bytes(
        &self,
        route: &str,
        token: Option<&str>,
        body: &[u8],
    ) -> (u16, String) {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = self.http.request(method.parse::<Method>().unwrap(), self.url() + path);
        if let Some(token) = token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if !body.is_empty() {
            request = request.header("Content-Type", "application/json").body(body.to_owned());
        }
        let response = soon(route, request.send()).await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    /// A raw call whose answer is JSON.
    pub(crate) async fn call(&self, route: &str, token: Option<&str>, body: &str) -> (u16, Value) {
        let (status, text) = self.call_for_text(route, token, body).await;
        (status, serde_json::from_str(&text).unwrap_or_else(|_| panic!("{route} gave {text:?}")))
    }

    pub(crate) async fn is_ready(&self) -> bool {
        self.call("GET /readyz", None, "").await.0 == 200
    }

    /// Asserts that it has panicked, which otherwise fails the test at its end.
    pub(crate) fn expect_panic(&self) {
        assert!(self.log().contains("panicked"));
        File::create(self.folder.path().join("log")).unwrap();
    }

    /// The address that follows `words` in the log.
    pub(crate) fn logged_address(&self, words: &str) -> SocketAddr {
        let log = self.log();
        let (_, rest) = log.rsplit_once(words).expect(&log);
        rest.split(['/', '\n']).next().unwrap().parse().unwrap()
    }

    /// All that its processes have logged.
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }
}

/// The server survives a panic in one of its tasks, so only its log tells of one.
impl Drop for TestServer {
    fn drop(&mut self) {
        let log = self.log();
        if thread::panicking() {
            eprintln!("The server's log:\n{log}");
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}
