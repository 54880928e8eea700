//! Guests, registered people, their bot accounts and administrators.
//!
//! - Signing in: `guests`, `people`, `bots`, `tokens`, `passwords` and `recovery`.
//! - Names: `names`, `lookalikes`, `renaming` and `name_copies`.
//! - What an account may do: `permissions`, which applies `blocks`, `policy` and `sanctions`.
//! - Leaving: `export`, `deletion`, and `withdrawal`, which a ban uses too.
//!
//! It calls the `store` and `pubsub`. To carry a change to wherever the account takes part, it also
//! calls `table`, `lobby`, `matchmaking`, `tournament` and `season`.

mod admin_commands;
mod administration;
pub(crate) mod blocks;
mod bots;
mod deletion;
mod export;
mod guests;
mod language;
mod lookalikes;
mod lookup;
mod name_copies;
mod names;
mod online;
mod passwords;
mod people;
pub(crate) mod permissions;
pub(crate) mod policy;
mod recovery;
mod renaming;
pub(crate) mod sanctions;
mod tokens;
pub(crate) mod vacation;
mod withdrawal;

pub use self::admin_commands::AdminCommands;
pub(crate) use self::{
    admin_commands::apply_sign_outs,
    administration::{check_administrator, reset_password, subject},
    bots::{add_bot, add_bot_token},
    deletion::delete,
    export::export,
    guests::{add_guest, expire_guests, prepare_guest, prepare_guest_token},
    language::{set_language, with_language},
    lookalikes::{fill_skeletons, number_if_taken},
    lookup::{by_id, find, named, unknown_account},
    name_copies::finish_renames,
    names::of_guest as guest_name,
    online::note_online,
    people::{change_password, check_password, register, sign_in},
    recovery::recover,
    renaming::{change_own_name, rename},
    tokens::{Bearer, bearer, list_tokens, revoke_token},
    withdrawal::{delete_chat, withdraw},
};
