//! Requests to a table that come from the server's own code, such as an HTTP handler, and wait for
//! a reply.

use serde::{Deserialize, Serialize};
use twister_protocol::{Account, AccountId, Join, StandingAnswers, TableInfo};
use twister_rules::Seat;

use crate::{
    store::{LineFilter, Rename, TableSummary},
    table::OrganiserCommand,
};

#[derive(Clone, Serialize, Deserialize)]
pub enum TableCall {
    Info,
    Summary,
    Join(Account, Join),
    /// Seats a guest who has registered as the person.
    Refresh(Account),
    Leave(AccountId),
    Free(AccountId, Seat),
    Close(AccountId),
    Organiser(OrganiserCommand),
    /// Gives an account's standing answers, after replacing them with any that it brings.
    StandingAnswers(AccountId, Option<StandingAnswers>),
    /// A player's vacation has begun or has been cut short.
    Vacation,
    DeleteLines(LineFilter),
    Rename(Box<Rename>),
    /// Takes an account that is being deleted out of the game.
    Resign(AccountId),
    /// Takes a banned account out of the game.
    Expel(AccountId),
    /// Closes the table, or ends its game without a result.
    Abort,
    Annul,
}

#[derive(Serialize, Deserialize)]
pub struct CallReply {
    pub table: TableInfo,
    /// The seat that was joined.
    pub seat: Option<Seat>,
    pub summary: Option<TableSummary>,
    pub standing_answers: Option<StandingAnswers>,
}
