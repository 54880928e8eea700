//! End-to-end tests. Each starts the real `twister` binary and talks to it over loopback.

#![allow(clippy::unwrap_used, reason = "the helpers are test code too")]

/// Makes two tests of each `async fn(Store)`: `NAME::sqlite` and `NAME::postgres`.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::harness::Store;

            #[tokio::test]
            async fn sqlite() {
                super::$test(Store::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs the Postgres server that scripts/test starts"]
            async fn postgres() {
                super::$test(Store::Postgres).await;
            }
        }
    )+};
}

/// `on_both_stores!` for tests that also need the mail server.
macro_rules! with_mail_server {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            use crate::harness::Store;

            #[tokio::test]
            #[ignore = "needs aiosmtpd, which scripts/test installs"]
            async fn sqlite() {
                super::$test(Store::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs aiosmtpd, and the Postgres server that scripts/test starts"]
            async fn postgres() {
                super::$test(Store::Postgres).await;
            }
        }
    )+};
}

mod harness;

mod access;
mod accounts;
mod analysis;
mod asking;
mod bench;
mod blocks;
mod bots;
mod chat;
mod client;
mod clocks;
mod crashes;
mod damage;
mod desertion;
mod documents;
mod elevations;
mod endings;
mod exercises;
mod faults;
mod games;
mod isolation;
mod languages;
mod limits;
mod lobbies;
mod mail;
mod many_spectators;
mod metrics;
mod moderation;
mod nodes;
mod operating;
mod outages;
mod pairs;
mod privacy;
mod prompts;
mod released;
mod saved;
mod scenarios;
mod seasons;
mod seats;
mod secrets;
mod sentences;
mod serving;
mod sharing;
mod slow;
mod sockets;
mod surface;
mod tcp;
mod tournaments;
mod turns;
mod undo;
