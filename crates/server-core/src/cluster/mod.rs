//! Several server processes (nodes) on one database: leases, heartbeats and messages over NATS.
//!
//! It calls only the `store`, except that [`membership`] also hands incoming messages to `table`
//! and `pubsub`, and stops them when the lease ends. Requests for a table on another node are
//! forwarded by `table::remote`.

pub mod admission;
pub mod bus;
pub mod membership;
pub mod node;
mod outage;
mod peers;
mod time;
