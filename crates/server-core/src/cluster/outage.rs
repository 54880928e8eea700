//! Why a node cannot serve.

use std::fmt;

use twister_text::{Text, text};

use crate::{language::english, store::StoreError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outage {
    NoDatabase,
    NoWrites,
    NoBus,
    Unheard,
    Retired,
    Stopping,
}

impl Outage {
    pub(super) const fn of(error: &StoreError) -> Self {
        match error {
            StoreError::Unwritable(_) => Self::NoWrites,
            _ => Self::NoDatabase,
        }
    }

    /// What players are told.
    pub(super) fn text(self) -> Text {
        match self {
            Self::NoDatabase => text!("outage-no-database"),
            Self::NoWrites => text!("outage-no-writes"),
            Self::NoBus => text!("outage-no-bus"),
            Self::Unheard => text!("outage-unheard"),
            Self::Retired => text!("outage-retired"),
            Self::Stopping => text!("outage-stopping"),
        }
    }
}

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        english().say(&self.text()).fmt(f)
    }
}
