//! An async client for a Twister server. A [`Client`] makes the HTTP calls, and its [`Socket`]
//! follows tables through broken connections and server restarts. A [`Bot`] is one function, which
//! can play many tables, challenges and tournaments at once:
//!
//! ```no_run
//! use twister_client::{Bot, Client, protocol::NewTable};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), twister_client::Error> {
//! let client = Client::new("http://127.0.0.1:8080")?.guest("First option").await?;
//! let table = NewTable::default().with_bots(vec!["random".into()]);
//! let table = client.create_table(&table).await?;
//! let bot = Bot::new(&client, |asked| asked.prompt.options[0].clone()).await?;
//! let outcome = bot.play(table.id).await?;
//! println!("{:?}", outcome.scores);
//! # Ok(())
//! # }
//! ```

// An `async fn` is compiled in each crate that awaits it, with all that it calls. So the largest
// futures here are boxed, and compiled once.

mod backoff;
mod bot;
mod client;
mod connection;
mod endpoint;
mod error;
mod newer_server;
mod resend;
mod routes;
mod socket;

pub use bot::{Bot, Decision};
pub use client::{Client, Method};
pub use error::Error;
pub use socket::Socket;
pub use twister_protocol as protocol;
pub use twister_rules as rules;
