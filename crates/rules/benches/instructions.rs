//! Plays whole games for `scripts/instructions`, which has callgrind count one of the two functions
//! that are never inlined. Prints the actions (total, median, maximum) and options per prompt.

mod games;

use std::{env, hint::black_box};

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use twister_rules::{Game, Seat};

use crate::games::Boxes;

/// What any player of the game pays for an action. Gives the number of options.
#[inline(never)]
fn list_and_apply(game: &mut Game, seat: Seat, dice: &mut ChaCha8Rng) -> usize {
    let options = game.options(seat);
    let command = options.choose(dice).expect("a prompt has an option");
    black_box(game.apply(seat, command).expect("an option is accepted"));
    options.len()
}

/// What a server adds: a copy for undo, the scene and the snapshot.
#[inline(never)]
fn clone_show_and_save(game: &Game) {
    black_box((game.clone(), game.scene(), game.save()));
}

fn main() {
    let setting = |name| env::var(name).ok();
    let boxes = setting("BOXES").map_or(Boxes::Base, |it| it.parse().expect("`base` or `all`"));
    let games = setting("GAMES").map_or(1, |it| it.parse().expect("a number of games"));

    let (setup, mut lengths, mut options) = (boxes.duel(), Vec::new(), 0);
    for number in 0..games {
        let mut actions = 0;
        games::play(&setup, number, |game, seat, dice| {
            options += list_and_apply(game, seat, dice);
            clone_show_and_save(game);
            actions += 1;
        });
        lengths.push(actions);
    }
    lengths.sort_unstable();
    let actions: usize = lengths.iter().sum();
    let (median, most) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
    println!("{actions} {median} {most} {:.1}", options as f64 / actions as f64);
}
