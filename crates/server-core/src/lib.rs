//! The part of the Twister server that every action passes through: sockets, tables, the store and
//! the cluster. Use it through `twister-server`, since any release may change what is public here.
//!
//! An action travels one way: from a [`socket`] to the task that owns its [`table`], through the
//! rules, into the [`store`], and only then out to every socket that watches ([`pubsub`]). Each
//! folder's `mod.rs` says what it owns and what it may call. All may use `util`, `config`, `error`
//! and `language`.
//!
//! A release build optimises this crate, and not `twister-server`. An `async fn` is compiled in the
//! crate that awaits it, so the loops that handle actions are boxed or spawned here.

#![allow(missing_docs, reason = "what is public here is so only for `twister-server`")]

pub mod cluster;
pub mod config;
pub mod error;
pub mod language;
pub mod pubsub;
pub mod ratings;
pub mod socket;
pub mod store;
pub mod table;
pub mod util;
