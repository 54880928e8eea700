//! A table on its own, without sockets.

mod fixture;
mod orders;
mod play;
