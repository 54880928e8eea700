//! The server's settings and their defaults. It calls nothing else in the server.

pub(crate) mod trust;

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use serde::Deserialize;
pub(crate) use twister_server_core::config::{Limits, duration};

use self::trust::{Network, Origin};
use crate::error::FileFault;

/// A server's settings. Its `[limits]` come only from a file, or through `Deserialize`.
///
/// It has no `Debug`, which would print the database's password.
#[derive(Clone, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on. Port 0 takes any free port.
    pub listen: SocketAddr,
    /// Where to listen for plain TCP sockets, if anywhere.
    pub tcp: Option<SocketAddr>,
    /// Where to serve `/metrics`, if anywhere. Whoever can reach the address can read them.
    pub metrics: Option<SocketAddr>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<Network>,
    /// The other sites whose pages may use the API.
    pub allowed_origins: Vec<Origin>,
    /// `sqlite:PATH` or `postgres://…`.
    pub database: String,
    /// `nats://…`, to serve together with other nodes on the same Postgres database.
    pub nats: Option<String>,
    /// `smtp://…` or `smtps://…`, to send mail. It needs `public_url`.
    pub smtp: Option<String>,
    /// Where players reach the server, such as `https://example.org`, for links in mail.
    pub public_url: Option<String>,
    /// The sender of mail. By default it is `twister` at the host of `public_url`.
    pub mail_from: Option<String>,
    /// A folder of room and scenario files to load on top of the built-in ones.
    pub content: Option<PathBuf>,
    /// A text file of rules and privacy, which every page links to.
    pub privacy_page: Option<PathBuf>,
    /// For tests: a file that says how much time to skip.
    #[doc(hidden)]
    #[serde(skip)]
    pub time_file: Option<PathBuf>,
    /// What clients may ask of the server.
    pub(crate) limits: Limits,
}

impl Config {
    /// Reads a TOML file. Keys left out keep their defaults, and unknown keys are errors.
    pub fn read(path: &Path) -> Result<Self, FileFault> {
        let text = fs::read_to_string(path)
            .map_err(|cause| FileFault::new(path, None, cause.to_string()))?
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        // The parser's own report quotes the line, which may hold a password.
        toml::from_str(&text).map_err(|error| {
            let before = text.bytes().take(error.span().unwrap_or_default().start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            let mut cause = error.message().replace("a nonzero u32", "a whole number above 0");
            if text.lines().nth(line - 1).is_some_and(|line| line.contains('\u{a0}')) {
                cause += "; this line holds a no-break space, where TOML needs a plain one";
            }
            FileFault::new(path, Some(line), cause)
        })
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 8080).into(),
            tcp: None,
            metrics: None,
            trusted_proxies: Vec::new(),
            allowed_origins: Vec::new(),
            database: "sqlite:twister.db".into(),
            nats: None,
            smtp: None,
            public_url: None,
            mail_from: None,
            content: None,
            privacy_page: None,
            time_file: None,
            limits: Limits::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Config, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("twister.toml");
        fs::write(&path, text).unwrap();
        Config::read(&path).map_err(|error| error.to_string())
    }

    #[test]
    fn the_example_file_spells_out_the_defaults() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/twister.toml");
        assert!(Config::read(&path).unwrap() == Config::default());
    }

    #[test]
    fn keys_left_out_keep_their_defaults() {
        let config = read("[limits]\nsockets = 7").unwrap();
        assert_eq!(config.limits.sockets.get(), 7);
        assert_eq!(config.limits.message_bytes.get(), 16_384);
        assert_eq!(config.listen.to_string(), "127.0.0.1:8080");
    }

    #[test]
    fn an_unknown_key_is_named_with_its_file_and_line() {
        let error = read("listen = '127.0.0.1:1'\n[limits]\nsokets = 7").err().unwrap();
        assert!(error.contains("twister.toml, line 3: unknown field `sokets`"), "{error}");
    }

    #[test]
    fn a_limit_of_zero_is_refused() {
        let error = read("[limits]\nsockets = 0").err().unwrap();
        assert!(error.contains("line 2") && error.contains("a whole number above 0"), "{error}");
    }

    #[test]
    fn a_proxy_or_an_origin_that_is_none_is_named() {
        let error = read("trusted_proxies = ['10.0.0.1', 'nginx']").err().unwrap();
        assert!(error.contains("line 1: \"nginx\" is not an IP address"), "{error}");
        let error = read("\nallowed_origins = ['example.org']").err().unwrap();
        assert!(error.contains("line 2: \"example.org\" is not an origin"), "{error}");
    }

    #[test]
    fn an_error_does_not_repeat_a_password() {
        let error = read("databse = 'postgres://me:hunter2@localhost/db'").err().unwrap();
        assert!(error.contains("databse") && !error.contains("hunter2"), "{error}");
    }

    #[test]
    fn lines_may_end_in_a_lone_carriage_return() {
        assert_eq!(read("# Ours\r[limits]\rsockets = 7\r").unwrap().limits.sockets.get(), 7);
    }

    #[test]
    fn a_no_break_space_from_a_web_page_is_named() {
        let error = read("[limits]\nsockets\u{a0}= 7").err().unwrap();
        assert!(error.contains("line 2") && error.contains("no-break space"), "{error}");
    }

    #[test]
    fn a_file_saved_on_windows_reads_like_a_clean_one() {
        let saved = read("\u{feff}listen = '0.0.0.0:80'\r\n\r\n[limits]\r\nsockets = 7\r\n");
        assert!(saved.unwrap() == read("listen = '0.0.0.0:80'\n[limits]\nsockets = 7").unwrap());
    }
}
