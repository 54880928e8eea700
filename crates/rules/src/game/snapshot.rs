//! A game as compact bytes: a format number, then its `Position` in MessagePack.
//!
//! Every later version must read them. A struct is stored as its fields in order, so a new field
//! goes last, with `#[serde(default)]`, and none is ever moved, removed or skipped when empty. An
//! enum is stored by the name of its variant, so a new variant or catalog entry may go anywhere,
//! and none is ever renamed. Any other change takes a new format number, and a reader for the old.
//!
//! That holds for the wire types within it too: `Exchange`, `Line`, `Outcome` and `Pick`.
//! The tests in `stored.rs` compare every stored type with the last release.

use std::io::BufWriter;

use twister_text::{Text, text};

use super::Game;
use crate::{english, position::PositionError, setup::Setup};

/// The first byte of every snapshot.
const FORMAT: u8 = 1;

/// Why a snapshot cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", english::say(&self.text()))]
#[non_exhaustive]
pub enum LoadError {
    /// It is empty, or was written by a later version.
    UnknownFormat,
    /// Its bytes are not a game.
    Damaged(String),
    /// It was saved with other seats or rooms.
    WrongSetup,
    /// It holds a position that no game could be in.
    Impossible(PositionError),
}

impl LoadError {
    /// The cause, for any language. `Display` gives it in English.
    pub fn text(&self) -> Text {
        match self {
            Self::UnknownFormat => text!("snapshot-unknown-format"),
            Self::Damaged(report) => text!("snapshot-damaged", report),
            Self::WrongSetup => text!("snapshot-wrong-setup"),
            Self::Impossible(error) => text!("snapshot-impossible", cause = error.text()),
        }
    }
}

impl Game {
    /// Everything about the game but its setup, with its seed and every secret.
    pub fn save(&self) -> Vec<u8> {
        // Most values are one byte, which a `BufWriter` takes without a call.
        let mut bytes = BufWriter::with_capacity(1024, vec![FORMAT]);
        rmp_serde::encode::write(&mut bytes, &self.position).expect("it is plain data");
        bytes.into_inner().expect("memory can be written to")
    }

    /// Reads what [`save`](Self::save) wrote for a game with this setup.
    ///
    /// # Errors
    /// The bytes cannot be decoded, or [`from_position`](Self::from_position) refuses what they hold.
    pub fn load(setup: Setup, bytes: &[u8]) -> Result<Self, LoadError> {
        let Some((&FORMAT, body)) = bytes.split_first() else {
            return Err(LoadError::UnknownFormat);
        };
        let position =
            rmp_serde::from_slice(body).map_err(|error| LoadError::Damaged(error.to_string()))?;
        Self::from_position(setup, position).map_err(|error| match error {
            PositionError::WrongSetup => LoadError::WrongSetup,
            other => LoadError::Impossible(other),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use crate::{
        catalog::Mark,
        id::{Seat, TokenId},
        state::{Pending, Theft},
    };

    #[test]
    fn a_later_version_with_more_fields_and_variants_reads_what_this_one_stores() {
        #[derive(Debug, PartialEq, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum LaterMark {
            Added,
            Frozen,
        }
        #[derive(Debug, PartialEq, Deserialize)]
        struct LaterTheft {
            by: TokenId,
            object: TokenId,
            passed: bool,
            #[serde(default)]
            added: Option<Seat>,
        }
        #[derive(Debug, PartialEq, Deserialize)]
        enum LaterPending {
            Added,
            Theft(LaterTheft),
        }

        let (by, object) = (TokenId(1), TokenId(2));
        let stored = (Pending::Theft(Theft { by, object, passed: true }), Mark::Frozen);
        let bytes = rmp_serde::to_vec(&stored).expect("plain data");
        let theft = LaterPending::Theft(LaterTheft { by, object, passed: true, added: None });
        assert_eq!(rmp_serde::from_slice(&bytes).ok(), Some((theft, LaterMark::Frozen)));
    }
}
