//! Reading a scenario file.

use twister_rules::{Character, Direction, MAX_FILE_BYTES, Object, Scenario, Seat, Square};

use crate::{SCENARIO, as_people_save_it, assert_refused, edited};

const DUEL: &str = include_str!("../../content/scenarios/duel.toml");
const THREE_WAY: &str = include_str!("../../content/scenarios/three-way.toml");

#[track_caller]
fn assert_edits_refused(edits: &[(usize, &str)], line: usize, cause: &str) {
    assert_refused::<Scenario>(&edited(SCENARIO, edits), line, cause);
}

/// The line of `text` that starts with `start`.
fn line_of(text: &str, start: &str) -> usize {
    text.lines().take_while(|line| !line.starts_with(start)).count() + 1
}

#[test]
fn a_scenario_file_gives_its_teams_forces_and_boards() {
    let scenario: Scenario = SCENARIO.parse().unwrap();
    assert_eq!((scenario.id.as_str(), scenario.target), ("towers", 5));
    assert_eq!(scenario.teams, [[Seat(0), Seat(3)], [Seat(1), Seat(2)]]);
    assert_eq!(scenario.forces[0].objects, [Object::Rope, Object::Sword]);
    assert_eq!(scenario.forces[1].characters[3], Character::WallWalker);
    assert_eq!(scenario.elevations[0].rooms[1].at, Square::new(2, 6));
    let line = scenario.elevations[1].lines[1];
    assert_eq!((line.seat, line.runs), (Seat(3), Direction::South));
    assert_eq!(line.squares().last(), Some(Square::new(11, 9)));
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() {
    let mut texts = as_people_save_it(SCENARIO);
    let shouted = SCENARIO.to_uppercase();
    texts.push(edited(&shouted, &[(2, "Name = 'Towers'"), (3, "Goal = '''\n  Escape.\n'''")]));
    for text in texts {
        assert_eq!(text.parse(), Ok(SCENARIO.parse::<Scenario>().unwrap()), "{text:?}");
    }
}

#[test]
fn a_scenario_may_have_a_board_for_each_number_of_seats() {
    let (_, for_two) = DUEL.split_once("[[elevations]]").unwrap();
    let for_three = THREE_WAY.replace("[3]", "[3, 2]").replace("\nrooms", "\nseats = 3\nrooms");
    assert_refused::<Scenario>(&for_three, line_of(&for_three, "seats"), "no elevation is for 2");
    let both: Scenario = format!("{for_three}[[elevations]]\nseats = 2{for_two}").parse().unwrap();
    let rooms = |seats| both.layouts(seats).map(|layout| layout.rooms.len()).collect::<Vec<_>>();
    assert_eq!((rooms(2), rooms(3)), (vec![8], vec![12]));
}

#[test]
fn a_faulty_line_of_a_scenario_is_named_with_its_cause() {
    for (line, text, cause) in [
        (1, "id = '../towers'", "an id is"),
        (1, "id = ''", "an id is"),
        (2, "name = ' '", "1 to 60 characters"),
        (2, "name = Towers", "text goes in quotes"),
        (1, "pairs: [1, 2]", "not valid TOML"),
        (2, "ID = 'other'", "two letter cases"),
        (3, "gaol = 'Escape.'", "unknown field `gaol`"),
        (4, "seats = [5]", "from 2 to 4, not 5"),
        (4, "seats = []", "no number of seats"),
        (4, "seats = [4, 4]", "4 is listed twice"),
        (5, "target = 0", "from 1 to 20, not 0"),
        (5, "target = 300", "from 1 to 20, not 300"),
        (5, "target = '5'", "expected a whole number"),
        (5, "target\u{a0}= 5", "no-break space"),
        (6, "teams = [[0, 3], [1]]", "seat 2 must be in one team, and is in 0"),
        (6, "teams = [[0, 3], [1, 2], [3]]", "seat 3 must be in one team, and is in 2"),
        (6, "teams = [[0, 3], [1, 2], []]", "a team has no seat"),
        (6, "teams = [[0, 1], [2, 3]]", "0 and 1 are on the same elevation"),
        (7, "pairs = [1]", "needs 2 pairs, not 1"),
        (7, "pairs = [1, 1]", "1 is listed twice"),
        (9, "seats = [0, 4]", "from 0 to 3, not 4"),
        (10, "characters = ['goblin', 'thief', 'wizard']", "4 to 8 characters, not 3"),
        (10, "characters = ['goblin', 'thief', 'wizard', 'Thief']", "thief is listed twice"),
        (10, "characters = ['rope']", "unknown character \"rope\""),
        (11, "objects = ['spoon']", "unknown object \"spoon\""),
        (11, &format!("objects = [{}]", "'rope',".repeat(9)), "at most 8 objects"),
        (18, "{ at = [2, 5], limit = 1 },", "overlaps the room at 0,1"),
        (18, "{ at = [5, 6], limit = 1 },", "no chain of rooms"),
        (18, "{ at = [-1, 6], limit = 1 },", "x must be from 0 to 99, not -1"),
        (18, "{ at = [96, 6], limit = 1 },", "boards end at 99"),
        (18, "{ at = [2, 6, 0], limit = 1 },", "two numbers"),
        (18, "{ at = [2, 6], limit = 21 },", "from 0 to 20"),
        (18, "{ at = [2, 6] },", "missing field `limit`"),
        (18, "{ at = [2, 6], limit = 1, pair = 1 },", "unknown field `pair`"),
        (22, "{ seat = 0, at = [2, 11], runs = 'east', length = 5 },", "already has a line"),
        (22, "{ seat = 1, at = [2, 12], runs = 'east', length = 5 },", "touches no room"),
        (22, "{ seat = 1, at = [2, 10], runs = 'east', length = 5 },", "the room at 2,6"),
        (22, "{ seat = 1, at = [4, 0], runs = 'east', length = 5 },", "the line at 0,0"),
        (22, "{ seat = 1, at = [2, 11], runs = 'west', length = 5 },", "east, south"),
        (22, "{ seat = 1, at = [2, 11], runs = 'east', length = 6 },", "5 or 10"),
    ] {
        assert_edits_refused(&[(line, text)], line, cause);
    }
}

#[test]
fn forces_go_to_every_seat_once() {
    assert_edits_refused(&[(13, "seats = [1]")], 8, "seat 3 has no forces");
    assert_edits_refused(&[(13, "seats = [1, 2, 3]")], 12, "seat 2 already has forces");
    assert_edits_refused(&[(13, "")], 12, "seat 0 already has forces");
}

#[test]
fn the_limits_of_each_elevation_must_hold_its_tokens() {
    assert_edits_refused(&[(17, "{ at = [0, 1], limit = 0 },")], 16, "add up to 1, but 2 tokens");
    let tight = DUEL.replacen("limit = 3", "limit = 2", 1);
    assert_refused::<Scenario>(&tight, line_of(DUEL, "rooms"), "add up to 19, but 20 tokens");
}

#[test]
fn rooms_come_in_pairs_and_sixteen_at_most() {
    let rooms = line_of(DUEL, "rooms");
    let with_more = |count| {
        let room = |i| format!("{{ at = [{}, 1], limit = 0 }},", 10 + 5 * i);
        edited(DUEL, &[(rooms, &format!("rooms = [{}", (0..count).map(room).collect::<String>()))])
    };
    assert!(with_more(8).parse::<Scenario>().is_ok());
    assert_refused::<Scenario>(&with_more(1), rooms, "come in pairs, and there are 9");
    assert_refused::<Scenario>(&with_more(10), rooms, "1 to 16 rooms, not 18");
    assert_edits_refused(&[(28, "{ at = [1, 5], limit = 0 }]")], 25, "have 2 and 3 rooms");
}

#[test]
fn every_seat_needs_a_line_and_an_opponent_on_its_elevation() {
    assert_edits_refused(&[(22, "")], 20, "two seats or more");
    let crowded = DUEL.replace("[2]", "[3]");
    assert_refused::<Scenario>(&crowded, line_of(DUEL, "lines"), "seat 2 has no line");
}

#[test]
fn a_second_elevation_needs_teams_and_a_third_is_refused() {
    assert_edits_refused(&[(6, "")], 24, "two elevations need `teams`");
    let (_, last) = SCENARIO.rsplit_once("[[elevations]]").unwrap();
    assert_refused::<Scenario>(&format!("{SCENARIO}[[elevations]]{last}"), 33, "at most two");
    assert_edits_refused(&[(24, "[[elevations]]\nseats = 3")], 25, "not for 3 seats");
}

#[test]
fn an_empty_huge_or_deeply_nested_scenario_is_refused() {
    assert_refused::<Scenario>("", 1, "missing field `id`");
    assert_refused::<Scenario>(&"#".repeat(MAX_FILE_BYTES + 1), 1, "64 KiB");
    for nested in [format!("id = {}", "[".repeat(60_000)), format!("{}a = 1", "a.".repeat(30_000))]
    {
        assert_refused::<Scenario>(&nested, 1, "recurs");
    }
}
