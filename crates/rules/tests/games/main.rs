//! What holds in every game, checked over seeded random ones. `docs/testing.md` says how to play
//! more of them.

mod board;
mod commands;
mod coverage;
mod deal;
mod history;
mod invariants;
mod linked;
mod player;
mod record;
mod run;
mod sample;
mod scenarios;
mod secrets;
mod tables;
