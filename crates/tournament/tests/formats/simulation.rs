//! Tournaments with random results.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_tournament::{Entrant, Finish, Format, Round, Seating, pair};

pub(crate) struct Simulation {
    pub(crate) present: Vec<Entrant>,
    pub(crate) history: Vec<Round>,
    field: usize,
    /// Whether entrants drop out, return, join late and fail to show.
    unruly: bool,
    rng: ChaCha8Rng,
}

impl Simulation {
    pub(crate) fn orderly(field: usize, seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed << 16 | field as u64);
        Self { present: (0..field).collect(), history: Vec::new(), field, unruly: false, rng }
    }

    pub(crate) fn unruly(field: usize, seed: u64) -> Self {
        Self { unruly: true, ..Self::orderly(field, seed) }
    }

    /// Plays to the end, showing each round to `check` before it is played.
    pub(crate) fn run(
        mut self,
        format: Format,
        seating: Seating,
        mut check: impl FnMut(&Self, &Round),
    ) -> Self {
        while let Some(round) =
            pair(format, seating, &self.present, &self.history).expect("a round or the end")
        {
            check(&self, &round);
            self.play(round);
        }
        self
    }

    pub(crate) fn play(&mut self, mut round: Round) {
        for table in &mut round.tables {
            table.result = Some(table.entrants.iter().map(|_| self.finish()).collect());
        }
        self.history.push(round);
        if self.unruly {
            self.come_and_go();
        }
    }

    fn finish(&mut self) -> Finish {
        let victory_points = self.rng.random_range(0..7);
        if self.unruly && self.rng.random_ratio(1, 25) {
            Finish::Absent
        } else {
            Finish::Placed { rank: 7 - victory_points, victory_points }
        }
    }

    fn come_and_go(&mut self) {
        for entrant in 0..self.field {
            let is_present = self.present.contains(&entrant);
            if is_present && self.present.len() > 4 && self.rng.random_ratio(1, 15) {
                self.present.retain(|&other| other != entrant);
            } else if !is_present && self.rng.random_ratio(1, 4) {
                self.present.push(entrant);
            }
        }
        if self.history.len() < 3 && self.rng.random_ratio(1, 3) {
            self.present.push(self.field);
            self.field += 1;
        }
    }
}
