//! The three formats, checked against brute force, worked examples and seeded simulations.

mod brute_force;
mod knockout;
mod refusals;
mod round_robin;
mod rounds;
mod season;
mod simulation;
mod standings;
mod swiss;
mod totals;
