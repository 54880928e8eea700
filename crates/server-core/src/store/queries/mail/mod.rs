//! People's mail addresses, and the outbox.

mod addresses;
mod outbox;
mod turns;

pub use self::{
    addresses::AddressChange,
    outbox::{MailKind, MailLink, MailOutboxChange, Notice, QueuedNotice},
};
pub(crate) use self::{
    addresses::{apply as apply_to_address, password_changed},
    outbox::apply as apply_to_outbox,
};
