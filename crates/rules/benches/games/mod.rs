//! The games that are measured: seeded duels in which every option is as likely as any other.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use strum::{Display, EnumString};
use twister_rules::{Game, GameBox, Library, Seat, Settings, Setup, TeamMode};

/// Where a duel's rooms and pieces come from.
#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Boxes {
    Base,
    All,
}

impl Boxes {
    pub(crate) fn duel(self) -> Setup {
        let mut settings = Settings::default();
        if let Self::All = self {
            settings.boxes = GameBox::ALL.to_vec();
            settings.teams = Some(TeamMode::Random);
        }
        Library::builtin().setup("duel", settings).expect("a duel can be played with any boxes")
    }
}

/// Plays game `number` from its deal to its end. `act` answers the prompt of a seat.
pub(crate) fn play(
    setup: &Setup,
    number: u64,
    mut act: impl FnMut(&mut Game, Seat, &mut ChaCha8Rng),
) {
    let mut dice = ChaCha8Rng::seed_from_u64(number);
    let mut game = Game::new(setup.clone(), dice.random());
    while let Some(prompt) = game.prompts().next() {
        act(&mut game, prompt.seat, &mut dice);
    }
}
