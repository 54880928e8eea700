//! How long one Swiss round of 256 entrants takes to pair.

use divan::Bencher;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_tournament::{Finish, Format, Round, Seating, pair};

const FIELD: usize = 256;

fn main() {
    divan::main();
}

#[divan::bench(args = [1, 2, 5, 9], sample_count = 10)]
fn duels(bencher: Bencher, round: usize) {
    measure(bencher, Seating::DUELS, round);
}

#[divan::bench(args = [2, 9], sample_count = 10)]
fn tables_of_four(bencher: Bencher, round: usize) {
    measure(bencher, Seating::new(3, 4).expect("sizes from 2 to 4"), round);
}

/// Plays the earlier rounds by dice, and times the pairing of this one.
fn measure(bencher: Bencher, seating: Seating, round: usize) {
    let present: Vec<_> = (0..FIELD).collect();
    let next = |history: &[Round]| {
        let round = pair(Format::Swiss { rounds: 9 }, seating, &present, history);
        round.expect("a sound history").expect("a round")
    };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut history = Vec::new();
    for _ in 1..round {
        let mut round = next(&history);
        for table in &mut round.tables {
            let scores = table.entrants.iter().map(|_| rng.random_range(0..7));
            let finish =
                |victory_points| Finish::Placed { rank: 7 - victory_points, victory_points };
            table.result = Some(scores.map(finish).collect());
        }
        history.push(round);
    }
    bencher.bench(|| next(&history));
}
