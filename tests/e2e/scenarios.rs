//! Each À Feu et À Sang scenario, played over sockets to a win by score.

use std::sync::OnceLock;

use twister_protocol::{Status, TimeControl};
use twister_rules::{Ending, Seat};

use crate::harness::{Rehearsal, Store, TestServer};

/// Makes the tests of a scenario, which share one game.
macro_rules! won_by_score {
    ($($test:ident: $scenario:literal, $seats:literal seats, $target:literal points;)+) => {$(
        async fn $test(store: Store) {
            static GAME: OnceLock<Rehearsal> = OnceLock::new();
            let game = GAME.get_or_init(|| rehearse($scenario, $seats));
            assert_won_by_score(store, game, $target).await;
        }
        on_both_stores!($test);
    )+};
}

won_by_score! {
    those_who_die_is_won_by_score: "those-who-die", 4 seats, 5 points;
    taps_for_three_is_won_by_score: "taps", 3 seats, 5 points;
    taps_for_four_is_won_by_score: "taps", 4 seats, 5 points;
    dragons_in_the_mist_is_won_by_score: "dragons-in-the-mist", 4 seats, 7 points;
    grail_is_won_by_score: "grail", 4 seats, 6 points;
    last_of_the_dragons_is_won_by_score: "last-of-the-dragons", 4 seats, 6 points;
    linked_containers_is_won_by_score: "linked-containers", 4 seats, 4 points;
}

/// Bots may stall or tie on a deal, so one that they win is found first.
fn rehearse(scenario: &str, seats: u8) -> Rehearsal {
    let won = |play: &mut Rehearsal| {
        let outcome = play.play_out()?;
        (outcome.reason == Ending::Target && !outcome.winners.is_empty()).then_some(())
    };
    Rehearsal::find(scenario, seats, won).0
}

async fn assert_won_by_score(store: Store, game: &Rehearsal, target: u8) {
    let server = TestServer::start(store).await;
    let table = game.stage(&server, TimeControl::default()).await;
    let seats = || Seat::all(game.game.setup().seats());
    for update in seats().map(|seat| table.update(seat)) {
        let result = update.result.as_ref().unwrap();
        assert_eq!((update.status, result.reason), (Status::Finished, Ending::Target));
        let best = *result.scores.iter().max().unwrap();
        assert!(best >= target, "{result:?}");
        for seat in seats() {
            let is_best = result.scores[seat.index()] == best;
            assert_eq!(result.winners.contains(&seat), is_best);
            assert_eq!(result.ranks[seat.index()] == 1, is_best);
        }
    }
}
