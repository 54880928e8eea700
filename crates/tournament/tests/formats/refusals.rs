//! What cannot be paired is refused with its cause.

use twister_tournament::{Entrant, Format, Round, Seating, Table, pair, standings};

use crate::rounds::{seating, wins};

const SWISS: Format = Format::Swiss { rounds: 3 };

fn refusal(format: Format, seating: Seating, present: &[Entrant], history: &[Round]) -> String {
    pair(format, seating, present, history).expect_err("a refusal").to_string()
}

#[test]
fn tables_that_make_no_sense_are_refused() {
    for (smallest, largest) in [(1, 2), (4, 3), (2, 5)] {
        assert!(Seating::new(smallest, largest).is_err());
    }
    assert_eq!(
        refusal(Format::RoundRobin, seating(3, 3), &[0, 1, 2], &[]),
        "a round robin is played at tables of two; for larger tables, choose Swiss"
    );
    assert_eq!(
        refusal(SWISS, seating(4, 4), &[0, 1, 2, 2], &[]),
        "a table needs 4 entrants, and there are 3"
    );
}

#[test]
fn the_event_neither_goes_on_nor_ends_before_its_last_game() {
    let mut round = wins(&[[0, 1]], &[]);
    round.tables.push(Table::new(vec![2, 3]));
    for format in [Format::Swiss { rounds: 1 }, Format::RoundRobin, Format::Knockout] {
        let refusal = refusal(format, Seating::DUELS, &[0], &[round.clone()]);
        assert_eq!(refusal, "round 1 is still being played");
    }
}

#[test]
fn an_event_ends_when_one_entrant_is_left() {
    for format in [SWISS, Format::RoundRobin, Format::Knockout] {
        assert_eq!(pair(format, Seating::DUELS, &[0], &[wins(&[[0, 1], [2, 3]], &[])]), Ok(None));
    }
}

#[test]
fn a_history_that_contradicts_itself_is_refused() {
    let cause = |round: Round| standings(SWISS, 3, &[round]).unwrap_err().to_string();
    let alone = |table: Table| Round::new(vec![table], vec![]);
    assert_eq!(cause(wins(&[[0, 1]], &[1])), "round 1 has an entrant in two places");
    assert_eq!(cause(wins(&[[0, 3]], &[])), "entrant 3 is outside a field of 3");
    assert_eq!(cause(alone(Table::new(vec![0]))), "round 1 has a table that does not seat 2 to 4");
    assert_eq!(
        cause(alone(Table::new(vec![0, 1]).with_result(Some(vec![])))),
        "round 1 has a result that does not place each entrant of its table"
    );
    assert!(refusal(SWISS, Seating::DUELS, &[0, usize::MAX], &[]).ends_with("a field of 1024"));
}
