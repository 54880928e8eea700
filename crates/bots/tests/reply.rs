//! The top level sees replies that no estimate of a position shows.
#![cfg(test)]

use twister_bots::{DEFAULT_NODES, Weights, named, with_weights};
use twister_rules::{Command, Game, Position, Seat, Viewer};

const BLUE: Seat = Seat(0);

#[test]
fn an_escape_is_put_off_to_stop_a_room_from_being_turned() {
    // The Cleric would turn the twin, so that the Thief's corridor opens onto Blue's line.
    let case = "case: A test\nroom A\nrotation-gear 2,2\nroom B 6,0 anticlockwise twin A\n\
                line yellow 0,5 mini\nline blue 6,-1 mini\nwall 10,2 north 10,2 south 10,2 west\n\
                yellow cleric 2,2\nyellow thief 10,2\nblue troll 2,3\nblue goblin 0,4\n\
                ap 1\nscore yellow 4\ncombat-cards yellow +0";
    let (setup, position) = Position::from_case(case).unwrap();
    let game = Game::from_position(setup, position).unwrap();
    let (view, options) = (game.view(Viewer::Seat(BLUE)), game.options(BLUE));
    for seed in 0..3 {
        let bots =
            [named("level-8", seed).unwrap(), with_weights(Weights::TUNED, seed, DEFAULT_NODES)];
        let [with_reply, without] =
            bots.map(|mut it| it.choose(game.setup(), BLUE, &view, &options));
        assert!(matches!(with_reply, Command::Attack { .. }), "{with_reply:?}");
        assert!(matches!(without, Command::Move(_)), "{without:?}");
    }
}
