//! The time that each call on a game takes, over every position of some random duels.

mod games;

use divan::Bencher;
use rand::seq::IndexedRandom;
use twister_rules::{Command, Game, Seat, Viewer};

use crate::games::Boxes;

const BOXES: [Boxes; 2] = [Boxes::Base, Boxes::All];
const GAMES: u64 = 10;

/// A game at a prompt, with the answer that was given.
struct Position {
    game: Game,
    seat: Seat,
    command: Command,
}

/// Times `call` on what `prepare` makes of each position in turn. Positions differ widely, so the
/// mean is the figure to read.
fn time<Input, Output>(
    bencher: Bencher,
    boxes: Boxes,
    prepare: impl Fn(&Position) -> Input,
    call: impl Fn(&Position, Input) -> Output,
) {
    let (setup, mut positions) = (boxes.duel(), Vec::new());
    for number in 0..GAMES {
        games::play(&setup, number, |game, seat, dice| {
            let command = game.options(seat).choose(dice).expect("an option").clone();
            positions.push(Position { game: game.clone(), seat, command: command.clone() });
            game.apply(seat, &command).expect("an option is accepted");
        });
    }
    let mut inputs = positions.iter().cycle().map(|position| (position, prepare(position)));
    bencher
        .with_inputs(|| inputs.next().expect("a cycle has no end"))
        .bench_local_values(|(position, input)| drop(divan::black_box(call(position, input))));
}

#[divan::bench_group(sample_count = 500, sample_size = 100)]
mod game {
    use super::*;

    #[divan::bench(args = BOXES)]
    fn options(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |_| (), |at, ()| at.game.options(at.seat));
    }

    #[divan::bench(args = BOXES)]
    fn apply(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |at| at.game.clone(), |at, mut game| game.apply(at.seat, &at.command));
    }

    #[divan::bench(args = BOXES)]
    fn clone(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |_| (), |at, ()| at.game.clone());
    }

    #[divan::bench(args = BOXES)]
    fn scene(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |_| (), |at, ()| at.game.scene());
    }

    #[divan::bench(args = BOXES)]
    fn view(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |_| (), |at, ()| at.game.view(Viewer::Seat(at.seat)));
    }

    #[divan::bench(args = BOXES)]
    fn save(bencher: Bencher, boxes: Boxes) {
        time(bencher, boxes, |_| (), |at, ()| at.game.save());
    }

    #[divan::bench(args = BOXES)]
    fn load(bencher: Bencher, boxes: Boxes) {
        let saved = |at: &Position| (at.game.setup().clone(), at.game.save());
        time(bencher, boxes, saved, |_, (setup, bytes)| Game::load(setup, &bytes));
    }
}

fn main() {
    divan::main();
}
