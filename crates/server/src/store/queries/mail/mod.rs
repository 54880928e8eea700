//! People's mail addresses, and the outbox.

mod addresses;
mod outbox;
mod turns;

pub(crate) use self::{
    addresses::{AddressChange, apply as apply_to_address, password_changed},
    outbox::{MailKind, MailLink, Notice, OutboxChange, QueuedNotice, apply as apply_to_outbox},
};
