//! A game as compact bytes.

use std::sync::Arc;

use super::{Game, State};
use crate::{setup::Setup, state::Face};

/// The first byte of every snapshot.
const FORMAT: u8 = 1;

/// Why a snapshot cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It is empty, or was written by a later version.
    #[error("the snapshot is in no format that this version knows")]
    UnknownFormat,
    /// Its bytes are not a game.
    #[error("the snapshot is damaged: {0}")]
    Damaged(String),
    /// It was saved with other seats or rooms.
    #[error("the snapshot belongs to another setup")]
    WrongSetup,
}

impl Game {
    /// Everything about the game but its setup, with its seed and every secret.
    pub fn save(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(1536);
        bytes.push(FORMAT);
        rmp_serde::encode::write(&mut bytes, &self.state)
            .expect("plain data can be written to memory");
        bytes
    }

    /// Reads what [`save`](Self::save) wrote for a game with this setup.
    ///
    /// # Errors
    /// The bytes are something else.
    pub fn load(setup: Setup, bytes: &[u8]) -> Result<Self, LoadError> {
        let Some((&FORMAT, body)) = bytes.split_first() else {
            return Err(LoadError::UnknownFormat);
        };
        let mut state: State =
            rmp_serde::from_slice(body).map_err(|error| LoadError::Damaged(error.to_string()))?;
        let boards = || state.elevations.iter().map(|here| &here.board);
        let fits =
            boards().map(|board| &*board.lines).eq(setup.layouts().map(|layout| &*layout.lines))
                && boards()
                    .flat_map(|board| &board.rooms)
                    .all(|room| usize::from(room.drawing) < setup.drawings().len());
        if !fits {
            return Err(LoadError::WrongSetup);
        }
        let faces = Face::of_each(setup.drawings());
        for here in &mut state.elevations {
            here.board.faces = faces.clone();
        }
        Ok(Self { setup: Arc::new(setup), state })
    }
}
