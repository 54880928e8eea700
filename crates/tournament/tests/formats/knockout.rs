//! Single elimination, in a bracket and at larger tables.

use twister_tournament::{Format, Round, Seating, pair, standings};

use crate::rounds::{game, groups, seating, sorted, wins};
use crate::simulation::Simulation;

const EIGHT: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];

fn next(present: &[usize], history: &[Round]) -> Round {
    let round = pair(Format::Knockout, Seating::DUELS, present, history);
    round.expect("a sound history").expect("a round")
}

fn upsets() -> Round {
    wins(&[[7, 0], [3, 4], [1, 6], [5, 2]], &[])
}

#[test]
fn the_best_seeds_meet_last_and_get_the_byes() {
    assert_eq!(groups(&next(&EIGHT, &[])), [[0, 7], [3, 4], [1, 6], [2, 5]]);
    let round = next(&EIGHT[..6], &[]);
    assert_eq!((groups(&round), round.byes), (vec![vec![3, 4], vec![2, 5]], vec![0, 1]));
}

#[test]
fn the_winner_of_an_upset_keeps_to_the_bracket() {
    assert_eq!(groups(&next(&EIGHT, &[upsets()])), [[3, 7], [1, 5]]);
}

#[test]
fn a_drawn_game_goes_to_victory_points_and_then_to_the_better_seed() {
    assert_eq!(game(&[(0, 1, 3), (5, 1, 4)]).winner(), Some(5));
    assert_eq!(game(&[(5, 1, 4), (2, 1, 4)]).winner(), Some(2));
    assert_eq!(game(&[(0, 2, 4), (5, 1, 0)]).winner(), Some(5));
    assert_eq!(game(&[(0, 0, 0), (5, 0, 0)]).winner(), None);
}

#[test]
fn a_place_left_by_a_withdrawal_or_two_no_shows_is_a_bye() {
    let withdrawn = next(&EIGHT[..7], &[upsets()]);
    assert_eq!((groups(&withdrawn), withdrawn.byes), (vec![vec![1, 5]], vec![3]));

    let mut first = upsets();
    first.tables[2] = game(&[(1, 0, 0), (6, 0, 0)]);
    let deserted = next(&EIGHT, &[first]);
    assert_eq!((groups(&deserted), deserted.byes), (vec![vec![3, 7]], vec![5]));
}

#[test]
fn a_stage_without_a_game_is_skipped() {
    assert_eq!(groups(&next(&[3, 5], &[upsets()])), [[3, 5]]);
}

#[test]
fn an_amended_result_changes_who_goes_on_until_the_next_round_is_paired() {
    let mut amended = upsets();
    amended.tables[0] = game(&[(0, 1, 5), (7, 2, 0)]);
    assert_eq!(groups(&next(&EIGHT, &[amended.clone()])), [[0, 3], [1, 5]]);
    assert_eq!(groups(&next(&EIGHT, &[amended, wins(&[[7, 3], [1, 5]], &[])])), [[1, 7]]);
}

#[test]
fn a_changed_pairing_still_halves_the_field() {
    let round = next(&EIGHT, &[wins(&[[0, 1], [3, 4], [7, 6], [2, 5]], &[])]);
    assert_eq!((round.tables.len(), sorted(round.entrants())), (2, vec![0, 2, 3, 7]));
}

#[test]
fn runners_up_fill_a_final_that_needs_four() {
    let first = pair(Format::Knockout, seating(4, 4), &EIGHT, &[]).unwrap().unwrap();
    assert_eq!(groups(&first), [[0, 3, 4, 7], [1, 2, 5, 6]]);
    let tables = vec![
        game(&[(7, 1, 6), (4, 2, 3), (3, 3, 2), (0, 4, 1)]),
        game(&[(1, 1, 6), (2, 2, 3), (5, 3, 2), (6, 4, 1)]),
    ];
    let last = pair(Format::Knockout, seating(4, 4), &EIGHT, &[Round::new(tables, vec![])]);
    assert_eq!(groups(&last.unwrap().unwrap()), [[1, 2, 4, 7]]);
}

#[test]
fn every_field_ends_on_time_with_the_winner_of_the_final_alone_in_first_place() {
    for seating in [Seating::DUELS, seating(3, 3), seating(2, 4), seating(3, 4), seating(4, 4)] {
        for field in (4..=70).chain([255, 256]) {
            let event = Simulation::orderly(field, 0).run(Format::Knockout, seating, |_, _| ());
            assert_eq!(event.history.len(), Format::Knockout.rounds(field, seating), "{field}");
            let last = event.history.last().unwrap();
            assert_eq!((last.tables.len(), last.byes.len()), (1, 0));
            let lines = standings(Format::Knockout, field, &event.history).unwrap();
            assert_eq!((Some(lines[0].entrant), lines[1].place), (last.tables[0].winner(), 2));
        }
    }
}

#[test]
fn nobody_who_lost_left_or_came_late_plays_on() {
    for (field, seed) in (3..=70).flat_map(|field| (0..4).map(move |seed| (field, seed))) {
        Simulation::unruly(field, seed).run(Format::Knockout, Seating::DUELS, |event, round| {
            let Some(last) = event.history.last() else { return };
            let winners = last.tables.iter().filter_map(|table| table.winner());
            let through = winners.chain(last.byes.clone()).filter(|e| event.present.contains(e));
            assert_eq!(sorted(round.entrants()), sorted(through));
            assert!(!round.tables.is_empty() && groups(round).iter().all(|g| g.len() == 2));
        });
    }
}
