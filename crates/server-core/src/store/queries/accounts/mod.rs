//! The SQL for accounts and their tokens.

mod read;
mod write;

pub use self::write::{AccountChange, NewToken, StoredAccount};
pub(crate) use self::{
    read::{ACCOUNT, BANNED_OR_DELETED, joined_account, joined_columns},
    write::apply,
};
