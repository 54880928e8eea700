//! A real mail server, and the mails that it has taken.

use std::{collections::BTreeMap, fs, process::Stdio};

use serde::Deserialize;
use tempfile::NamedTempFile;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::{
    proxy::Proxy,
    waiting::{eventually, soon},
};

/// What links start with. Nothing is served there, so a test calls its own server instead.
pub(crate) const SITE: &str = "https://club.example";

/// `tests/smtp-server`, behind a proxy that can cut it off.
pub(crate) struct SmtpServer {
    pub(crate) proxy: Proxy,
    file: NamedTempFile,
    read: usize,
    _process: Child,
}

/// As Python's mail library reads it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(crate) struct Mail {
    pub(crate) to: String,
    pub(crate) headers: BTreeMap<String, String>,
    pub(crate) body: String,
}

impl SmtpServer {
    pub(crate) async fn start() -> Self {
        let file = NamedTempFile::new().unwrap();
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/smtp-server"));
        command.arg(file.path()).stdout(Stdio::piped()).kill_on_drop(true);
        let mut process = command.spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let port = soon("the mail server", lines.next_line()).await.unwrap();
        let port = port.expect("aiosmtpd should be installed, as by scripts/test").parse().unwrap();
        let proxy = Proxy::to(vec![([127, 0, 0, 1], port).into()]).await;
        Self { proxy, file, read: 0, _process: process }
    }

    /// The lines of a configuration file that send mail here.
    pub(crate) fn config(&self) -> String {
        format!("smtp = 'smtp://twister:sesame%40@{}'\npublic_url = '{SITE}'\n", self.proxy.address)
    }

    pub(crate) fn all(&self) -> Vec<Mail> {
        let text = fs::read_to_string(&self.file).unwrap();
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The mails that have come since the test last asked for any.
    pub(crate) fn unread(&mut self) -> Vec<Mail> {
        let unread = self.all().split_off(self.read);
        self.read += unread.len();
        unread
    }

    pub(crate) async fn next(&mut self) -> Mail {
        eventually("a mail", async || self.all().len() > self.read).await;
        self.read += 1;
        self.all().swap_remove(self.read - 1)
    }
}

impl Mail {
    pub(crate) fn subject(&self) -> &str {
        &self.headers["Subject"]
    }

    /// What follows `start` in each link to the site that has it.
    pub(crate) fn links(&self, start: &str) -> Vec<&str> {
        let links = self.body.lines().filter_map(|line| line.strip_prefix(SITE));
        links.filter_map(|path| path.strip_prefix(start)).collect()
    }

    /// The key of its link to a page such as `confirm`.
    pub(crate) fn key(&self, page: &str) -> &str {
        self.links(&format!("/mail/{page}#key=")).pop().expect(&self.body)
    }
}
