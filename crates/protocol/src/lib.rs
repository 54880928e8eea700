//! What a Twister server and its clients say to each other: the bodies of the HTTP API under
//! `/api/v1`, and the messages of the socket at `/api/v1/ws`. The game's own types (commands,
//! events, views) are those of [`twister_rules`].
//!
//! Later releases add fields, so a struct is not written as a literal. One that has a default is
//! changed through its `with_` methods, and any other has a builder:
//!
//! ```
//! use twister_protocol::{NewTable, Ruling};
//!
//! let table = NewTable::default().with_bots(vec!["greedy".into()]).with_undo(false);
//! let ruling = Ruling::builder().table(3).ranks(vec![2, 1]).build();
//! assert_eq!((table.scenario.as_str(), ruling.reason), ("duel", None));
//! ```

mod account;
mod blocks;
mod catalog;
mod challenge;
mod chat;
mod error;
mod id;
mod lobby;
mod mail;
mod moderation;
mod picture;
mod policy;
mod privacy;
mod queue;
mod rating;
mod replay;
mod report;
mod saved;
mod schema;
mod season;
mod slow;
mod socket;
mod study;
mod table;
mod tournament;
mod update;

pub use account::*;
pub use blocks::*;
pub use catalog::*;
pub use challenge::*;
pub use chat::*;
pub use error::*;
pub use id::*;
pub use lobby::*;
pub use mail::*;
pub use moderation::*;
pub use picture::*;
pub use policy::*;
pub use privacy::*;
pub use queue::*;
pub use rating::*;
pub use replay::*;
pub use report::*;
pub use saved::*;
pub use schema::*;
pub use season::*;
pub use slow::*;
pub use socket::*;
pub use study::*;
pub use table::*;
pub use tournament::*;
pub use update::*;
