//! Converting a position to a game, and back.

use std::sync::Arc;

use super::Game;
use crate::{
    position::{Position, PositionError},
    prompt::{Prompt, PromptKind},
    setup::Setup,
    state::{Elevation, Pending},
};

impl Game {
    /// The game that goes on from `position`. Snapshots, samples and cases all come in this way.
    ///
    /// # Errors
    /// The position is not one of this setup, or no game could go on from it.
    pub fn from_position(setup: Setup, mut position: Position) -> Result<Self, PositionError> {
        position.attach_drawings(&setup);
        position.elevations.iter_mut().for_each(Elevation::rebuild_index);
        position.check(&setup)?;
        let mut game = Self { setup: Arc::new(setup), position };
        game.issue_prompts(|_| false);
        if game.outcome().is_none() {
            game.check_can_go_on()?;
        }
        Ok(game)
    }

    /// The game as plain data, with its seed and every secret.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    fn check_can_go_on(&self) -> Result<(), PositionError> {
        PositionError::OneSideLeft.unless(self.teams_left() > 1)?;
        PositionError::NobodyAsked.unless(self.prompts().next().is_some())?;
        for here in &self.position.elevations {
            // A rotation waits for the other elevation, and asks nobody.
            let waits = !matches!(here.pending.last(), None | Some(Pending::Rotation { .. }));
            let asks = here.seats().any(|seat| self.prompt(seat).is_some());
            PositionError::NobodyAsked.unless(asks || !waits)?;
        }
        self.prompts().try_for_each(|Prompt { seat, kind, .. }| {
            // A turn can always be ended, which spares listing the moves.
            let has_option = kind == PromptKind::Action || !self.options(seat).is_empty();
            PositionError::NoAnswer(seat, kind).unless(has_option && !self.has_left(seat))
        })
    }
}
