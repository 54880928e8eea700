use rand::{SeedableRng, rngs::ChaCha20Rng};
use serde::{Deserialize, Serialize};

/// A game's source of chance. Each draw takes a fresh stream of the seed, so the whole state is
/// a counter, and what one draw consumes never shifts the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Dice {
    #[serde(with = "serde_bytes")]
    #[cfg_attr(test, schemars(with = "[u8; 32]"))]
    seed: [u8; 32],
    /// Keeps the elevations, the deal and the timeouts of one game on separate streams.
    lane: u8,
    pub(crate) draws: u32,
}

impl Dice {
    const GLANCES: u8 = u8::MAX;

    pub(crate) const fn new(seed: [u8; 32]) -> Self {
        Self { seed, lane: 0, draws: 0 }
    }

    pub(crate) const fn for_elevation(self, index: u8) -> Self {
        Self { lane: index + 1, draws: 0, ..self }
    }

    /// The same count of draws from another seed.
    pub(crate) const fn reseeded(self, seed: [u8; 32]) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn roll(&mut self) -> ChaCha20Rng {
        self.draws += 1;
        self.stream(self.lane, self.draws)
    }

    /// Chance that depends only on `key`, and so leaves the game as it is.
    pub(crate) fn glance(&self, key: u32) -> ChaCha20Rng {
        self.stream(Self::GLANCES, key)
    }

    fn stream(&self, lane: u8, number: u32) -> ChaCha20Rng {
        let mut rng = ChaCha20Rng::from_seed(self.seed);
        rng.set_stream(u64::from(lane) << 32 | u64::from(number));
        rng
    }
}
