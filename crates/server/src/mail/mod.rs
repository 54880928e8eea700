//! Mail to people: their addresses, notices of what waits for them, and forgotten passwords.
//!
//! [`notices`] queues each in the database. The background job in [`delivery`] checks that it still
//! holds, words it and sends it. It calls the `store` and `accounts`.

pub(crate) mod addresses;
mod compose;
mod delivery;
pub(crate) mod links;
pub(crate) mod notices;
mod relevance;
pub(crate) mod reset;
mod smtp;

pub(crate) use self::{delivery::Delivery, smtp::Mailer};
use crate::{
    app::App,
    error::{Result, request_error},
};

/// Refuses a request that would send mail, on a server that sends none.
fn check_enabled(app: &App) -> Result<()> {
    app.mailer.as_ref().map(drop).ok_or_else(|| request_error!(NotFound, "mail-off"))
}
