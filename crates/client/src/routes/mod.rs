//! The typed HTTP calls, as far as a player needs them.

mod accounts;
mod challenges;
mod lobbies;
mod tables;
mod tournaments;
