//! The `[limits]` of the configuration file, and their defaults.

use std::{num::NonZeroU32, time::Duration};

use serde::Deserialize;

/// Bounds on sizes, rates and counts. The defaults lie well above real use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The largest HTTP body or socket message that a client may send.
    pub message_bytes: NonZeroU32,
    /// The most that an HTTP request's line and headers may hold.
    pub header_bytes: NonZeroU32,
    /// How deep a client's JSON may nest. The parser itself stops at 127.
    pub nesting: NonZeroU32,
    /// How much may wait for one socket before it is dropped as stalled.
    pub backlog_bytes: NonZeroU32,
    /// How much may wait for all sockets before each is allowed only a 64th of `backlog_bytes`.
    pub all_backlogs_bytes: NonZeroU32,
    /// HTTP requests and socket messages a second, for each account or, without one, address.
    pub requests_per_second: NonZeroU32,
    /// Unknown tokens a minute, for each address, before its new tokens are refused unseen.
    pub bad_tokens_per_minute: NonZeroU32,
    /// New guests a minute, for each address.
    pub guests_per_minute: NonZeroU32,
    /// Registrations and password attempts a minute, for each address.
    pub sign_ins_per_minute: NonZeroU32,
    /// The same for one name from one address. All addresses together get six times as many.
    pub sign_ins_per_name_per_minute: NonZeroU32,
    /// Confirmations and password resets an hour, for each address.
    pub mail_requests_per_hour: NonZeroU32,
    /// Bot accounts that one person may have.
    pub bots_per_account: NonZeroU32,
    /// How long a guest is kept who is not used and whom nothing refers to.
    pub unused_guest_days: NonZeroU32,
    /// How long after a change of name its owner may change it again.
    pub rename_days: NonZeroU32,
    /// Chat lines a minute, for each account.
    pub chat_per_minute: NonZeroU32,
    /// Times a minute that an account may repeat one thing that others are told of.
    pub repeats_per_minute: NonZeroU32,
    /// Tables opened in lobbies and changes to lobbies a minute, for each account.
    pub lobby_changes_per_minute: NonZeroU32,
    /// Hints a minute, for each account.
    pub hints_per_minute: NonZeroU32,
    /// Games that are being analysed or waiting for it, in all.
    pub analyses: NonZeroU32,
    /// Those that one account has asked for.
    pub analyses_per_account: NonZeroU32,
    /// Open HTTP connections in all, not counting those that have become sockets.
    pub connections: NonZeroU32,
    /// Open HTTP connections of one address that is not a trusted proxy's.
    pub connections_per_address: NonZeroU32,
    /// Open sockets in all.
    pub sockets: NonZeroU32,
    /// Open sockets of one address.
    pub sockets_per_address: NonZeroU32,
    /// Open sockets of one account.
    pub sockets_per_account: NonZeroU32,
    /// Tables that one socket may watch.
    pub watches_per_socket: NonZeroU32,
    /// Sockets without a seat that may watch one table.
    pub(crate) spectators_per_table: NonZeroU32,
    /// Unfinished tables that one account may host.
    pub tables_per_account: NonZeroU32,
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
    pub request_seconds: NonZeroU32,
    /// The time that a new socket has to say hello.
    pub(crate) hello_seconds: NonZeroU32,
    /// How long a socket may send nothing. It is pinged three times meanwhile.
    pub(crate) silence_seconds: NonZeroU32,
    /// How long a client may leave unread what is being written to it.
    pub stall_seconds: NonZeroU32,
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

/// One of the limits that are times.
pub fn duration(limit: NonZeroU32) -> Duration {
    Duration::from_secs(limit.get().into())
}
