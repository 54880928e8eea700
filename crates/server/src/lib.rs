//! The Twister server: tables, clocks, HTTP and sockets, stored in SQLite or Postgres.
//!
//! This crate has the API and all that surrounds a game, such as accounts, lobbies and tournaments.
//! The tables, the store and the cluster are in `twister-server-core`. Each folder's `mod.rs` says
//! what it owns and what it may call. All may use `util`, `config`, `error` and `language`.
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
mod config;
mod content;
mod error;
mod lobby;
mod mail;
mod matchmaking;
mod moderation;
mod saved;
mod season;
mod study;
mod tournament;

use twister_server_core::{cluster, language, pubsub, ratings, store, table, util};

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
