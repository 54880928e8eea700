//! The Twister server: tables, clocks, HTTP and sockets, stored in SQLite or Postgres.
//!
//! An action travels one way: from a socket (`api`) to the task that owns its table (`table`),
//! through the rules, into the database (`store`), and only then out to every socket that watches.
//! Each folder's `mod.rs` says what it owns and what it may call. All may use `util`, `config`,
//! `error` and `language`.
//!
//! ```no_run
//! # async fn serve() -> Result<(), twister_server::Error> {
//! let server = twister_server::Server::start(twister_server::Config::default()).await?;
//! println!("http://{}", server.address());
//! server.run().await
//! # }
//! ```

mod accounts;
mod api;
mod app;
mod cluster;
mod config;
mod content;
mod error;
mod language;
mod lobby;
mod mail;
mod matchmaking;
mod moderation;
mod pubsub;
mod ratings;
mod saved;
mod season;
mod store;
mod study;
mod table;
mod tournament;
mod util;

pub use self::{
    accounts::AdminCommands,
    api::http::openapi,
    app::{backup::back_up, server::Server},
    config::{
        Config,
        trust::{Network, Origin},
    },
    content::{Content, catalog, load_library},
    error::{Error, FileFault},
};
