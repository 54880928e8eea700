//! A table on its own, without sockets.

mod fixture;
mod organiser;
mod play;
mod positions;
mod summaries;
