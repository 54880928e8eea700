//! The server's settings and their defaults. It calls nothing else in the server.

pub(crate) mod trust;

use std::{
    fs,
    net::{Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::Deserialize;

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

/// Bounds on sizes, rates and counts. The defaults lie well above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Limits {
    /// The largest HTTP body or socket message that a client may send.
    pub(crate) message_bytes: NonZeroU32,
    /// The most that an HTTP request's line and headers may hold.
    pub(crate) header_bytes: NonZeroU32,
    /// How deep a client's JSON may nest. The parser itself stops at 127.
    pub(crate) nesting: NonZeroU32,
    /// How much may wait for one socket before it is dropped as stalled.
    pub(crate) backlog_bytes: NonZeroU32,
    /// How much may wait for all sockets before each is allowed only a 64th of `backlog_bytes`.
    pub(crate) all_backlogs_bytes: NonZeroU32,
    /// HTTP requests and socket messages a second, for each account or, without one, address.
    pub(crate) requests_per_second: NonZeroU32,
    /// Unknown tokens a minute, for each address, before its new tokens are refused unseen.
    pub(crate) bad_tokens_per_minute: NonZeroU32,
    /// New guests a minute, for each address.
    pub(crate) guests_per_minute: NonZeroU32,
    /// Registrations and password attempts a minute, for each address.
    pub(crate) sign_ins_per_minute: NonZeroU32,
    /// The same for one name from one address. All addresses together get six times as many.
    pub(crate) sign_ins_per_name_per_minute: NonZeroU32,
    /// Confirmations and password resets an hour, for each address.
    pub(crate) mail_requests_per_hour: NonZeroU32,
    /// Bot accounts that one person may have.
    pub(crate) bots_per_account: NonZeroU32,
    /// How long a guest is kept who is not used and whom nothing refers to.
    pub(crate) unused_guest_days: NonZeroU32,
    /// How long after a change of name its owner may change it again.
    pub(crate) rename_days: NonZeroU32,
    /// Chat lines a minute, for each account.
    pub(crate) chat_per_minute: NonZeroU32,
    /// Times a minute that an account may repeat one thing that others are told of.
    pub(crate) repeats_per_minute: NonZeroU32,
    /// Tables opened in lobbies and changes to lobbies a minute, for each account.
    pub(crate) lobby_changes_per_minute: NonZeroU32,
    /// Hints a minute, for each account.
    pub(crate) hints_per_minute: NonZeroU32,
    /// Games that are being analysed or waiting for it, in all.
    pub(crate) analyses: NonZeroU32,
    /// Those that one account has asked for.
    pub(crate) analyses_per_account: NonZeroU32,
    /// Open HTTP connections in all, not counting those that have become sockets.
    pub(crate) connections: NonZeroU32,
    /// Open HTTP connections of one address that is not a trusted proxy's.
    pub(crate) connections_per_address: NonZeroU32,
    /// Open sockets in all.
    pub(crate) sockets: NonZeroU32,
    /// Open sockets of one address.
    pub(crate) sockets_per_address: NonZeroU32,
    /// Open sockets of one account.
    pub(crate) sockets_per_account: NonZeroU32,
    /// Tables that one socket may watch.
    pub(crate) watches_per_socket: NonZeroU32,
    /// Sockets without a seat that may watch one table.
    pub(crate) spectators_per_table: NonZeroU32,
    /// Unfinished tables that one account may host.
    pub(crate) tables_per_account: NonZeroU32,
    /// Tables held in memory at once.
    pub(crate) tables_in_memory: NonZeroU32,
    /// The share of the cores that built-in bots may think on, up to 100.
    pub(crate) bot_cpu_percent: NonZeroU32,
    /// Games among built-in bots alone that run at once, for each host.
    pub(crate) bot_games_per_account: NonZeroU32,
    /// How long a table waits to be filled before it is closed.
    pub(crate) open_table_seconds: NonZeroU32,
    /// The same for a slow game.
    pub(crate) open_slow_table_days: NonZeroU32,
    /// How long a game without clocks waits for a player before the others may close it.
    pub(crate) deserted_game_seconds: NonZeroU32,
    /// The same for one that is played over days.
    pub(crate) deserted_slow_game_days: NonZeroU32,
    /// How long a table stays in memory with nothing to do and nobody watching.
    pub(crate) idle_table_seconds: NonZeroU32,
    /// The time to send an HTTP request's headers, and again its body.
    pub(crate) request_seconds: NonZeroU32,
    /// The time that a new socket has to say hello.
    pub(crate) hello_seconds: NonZeroU32,
    /// How long a socket may send nothing. It is pinged three times meanwhile.
    pub(crate) silence_seconds: NonZeroU32,
    /// How long a client may leave unread what is being written to it.
    pub(crate) stall_seconds: NonZeroU32,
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

/// One of the limits that are times.
pub(crate) fn duration(limit: NonZeroU32) -> Duration {
    Duration::from_secs(limit.get().into())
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

impl Default for Limits {
    fn default() -> Self {
        let limit = |value| NonZeroU32::new(value).unwrap_or(NonZeroU32::MIN);
        Self {
            message_bytes: limit(16 * 1024),
            header_bytes: limit(64 * 1024),
            nesting: limit(32),
            backlog_bytes: limit(16 * 1024 * 1024),
            all_backlogs_bytes: limit(256 * 1024 * 1024),
            requests_per_second: limit(10_000),
            bad_tokens_per_minute: limit(600),
            guests_per_minute: limit(5_000),
            sign_ins_per_minute: limit(600),
            sign_ins_per_name_per_minute: limit(10),
            mail_requests_per_hour: limit(100),
            bots_per_account: limit(100),
            unused_guest_days: limit(30),
            rename_days: limit(30),
            chat_per_minute: limit(120),
            repeats_per_minute: limit(20),
            lobby_changes_per_minute: limit(300),
            hints_per_minute: limit(30),
            analyses: limit(60),
            analyses_per_account: limit(3),
            connections: limit(20_000),
            connections_per_address: limit(10_000),
            sockets: limit(50_000),
            sockets_per_address: limit(20_000),
            sockets_per_account: limit(2_000),
            watches_per_socket: limit(2_000),
            spectators_per_table: limit(5_000),
            tables_per_account: limit(2_000),
            tables_in_memory: limit(100_000),
            bot_cpu_percent: limit(50),
            bot_games_per_account: limit(4),
            open_table_seconds: limit(7 * 24 * 60 * 60),
            open_slow_table_days: limit(30),
            deserted_game_seconds: limit(60 * 60),
            deserted_slow_game_days: limit(14),
            idle_table_seconds: limit(30),
            request_seconds: limit(30),
            hello_seconds: limit(20),
            silence_seconds: limit(80),
            stall_seconds: limit(20),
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
