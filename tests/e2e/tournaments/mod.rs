//! Tournaments, from their founding to their export.

mod crashes;
mod entering;
mod event;
mod formats;
mod referees;
mod routes;
mod spreadsheets;
