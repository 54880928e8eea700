//! The SQL for accounts and their tokens.

mod read;
mod write;

pub(crate) use self::{
    read::{ACCOUNT, BANNED_OR_DELETED, joined_account, joined_columns},
    write::{AccountChange, NewToken, StoredAccount, apply},
};
