use super::*;

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const SECOND: Millis = 1000;

fn duel(turn_seconds: u32) -> Clock {
    Clock::new(TimeControl::turns_of(turn_seconds), [0, 0], 0).unwrap()
}

fn setup(seat: Seat) -> TimedPrompt {
    TimedPrompt { id: PromptId(0), seat, timing: Timing::Setup }
}

fn turn(seat: Seat, number: u32, extra_minutes: u8) -> TimedPrompt {
    TimedPrompt { id: PromptId(0), seat, timing: Timing::Turn { number, extra_minutes } }
}

fn answer(seat: Seat, id: u32) -> TimedPrompt {
    TimedPrompt { id: PromptId(id), seat, timing: Timing::Answer }
}

/// The whole seconds that `seat` has left at `second`, and whether its clock runs.
fn shown(clock: &Clock, seat: Seat, second: Millis) -> (u64, bool) {
    let shown = clock.show(seat, second * SECOND);
    (shown.remaining_ms / 1000, shown.running)
}

#[test]
fn a_table_may_have_no_clock() {
    assert_eq!(Clock::new(TimeControl::OFF, [0, 0], 0), None);
}

#[test]
fn setup_gives_each_seat_two_turns_in_all_and_charges_only_its_own_prompts() {
    let mut clock = duel(120);
    clock.sync([setup(A), setup(B)], 0);
    clock.sync([setup(B)], 30 * SECOND);
    assert_eq!((shown(&clock, A, 100), shown(&clock, B, 100)), ((210, false), (140, true)));
    clock.sync([setup(A)], 100 * SECOND);
    assert_eq!(clock.deadline(), Some((310 * SECOND + LAG, A)));
}

#[test]
fn every_kind_of_prompt_has_a_deadline_though_nobody_is_there() {
    for (prompt, seconds) in [(setup(A), 240), (turn(A, 1, 0), 120), (answer(A, 1), 20)] {
        let mut clock = duel(120);
        clock.sync([prompt], 0);
        assert_eq!(clock.deadline(), Some((seconds * SECOND + LAG, A)));
    }
}

#[test]
fn once_a_bank_is_empty_its_later_prompts_expire_at_once() {
    let mut clock = duel(10);
    clock.sync([turn(A, 1, 0)], 0);
    let (expiry, _) = clock.deadline().unwrap();
    clock.sync([turn(A, 1, 0)], expiry);
    assert_eq!(clock.deadline(), Some((expiry, A)));
}

#[test]
fn the_first_turn_is_whole_however_long_setup_took() {
    let mut clock = duel(120);
    clock.sync([setup(A), setup(B)], 0);
    clock.sync([turn(B, 1, 0)], 239 * SECOND);
    assert_eq!((shown(&clock, A, 249), shown(&clock, B, 249)), ((120, false), (110, true)));
}

#[test]
fn a_turn_that_waits_for_the_other_elevation_shows_what_is_left_of_it() {
    let mut clock = Clock::new(TimeControl::turns_of(120), [0, 0, 1, 1], 0).unwrap();
    clock.sync([turn(A, 1, 0), turn(Seat(3), 1, 0)], 0);
    clock.sync([answer(Seat(2), 7)], 50 * SECOND);
    assert_eq!((shown(&clock, A, 60), shown(&clock, B, 60)), ((70, false), (120, false)));
    clock.grant(A, 10 * SECOND, 60 * SECOND);
    clock.sync([turn(A, 1, 0), turn(Seat(3), 1, 0)], 60 * SECOND);
    assert_eq!(shown(&clock, A, 65), (75, true));
}

#[test]
fn the_turn_clock_waits_for_an_answer_and_then_goes_on() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0)], 0);
    clock.sync([turn(A, 1, 0), answer(B, 7)], 50 * SECOND);
    assert_eq!((shown(&clock, A, 60), shown(&clock, B, 60)), ((70, false), (10, true)));
    assert_eq!(clock.deadline(), Some((70 * SECOND + LAG, B)));
    clock.sync([turn(A, 1, 0)], 65 * SECOND);
    assert_eq!(clock.deadline(), Some((135 * SECOND + LAG, A)));
}

#[test]
fn another_seats_command_does_not_refill_an_open_answer() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0), answer(B, 7)], 0);
    clock.sync([answer(B, 7)], 15 * SECOND);
    assert_eq!((shown(&clock, A, 15), shown(&clock, B, 15)), ((120, false), (5, true)));
}

#[test]
fn an_answer_gets_a_sixth_of_a_turn_but_at_least_twenty_seconds_and_a_whole_slow_turn() {
    for (turn_seconds, answer_seconds) in
        [(5, 5), (60, 20), (120, 20), (300, 50), (600, 100), (601, 601)]
    {
        let mut clock = duel(turn_seconds);
        clock.sync([answer(B, 1)], 0);
        assert_eq!(shown(&clock, B, 0), (answer_seconds, true));
    }
}

#[test]
fn a_speed_potion_adds_a_minute_to_one_turn_and_undoing_it_takes_the_minute_back() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0)], 0);
    clock.sync([turn(A, 1, 1)], 20 * SECOND);
    assert_eq!(shown(&clock, A, 20), (160, true));
    clock.undo(A, 30 * SECOND);
    clock.sync([turn(A, 1, 0)], 30 * SECOND);
    assert_eq!(shown(&clock, A, 30), (90, true));
    clock.sync([turn(A, 1, 1)], 30 * SECOND);
    clock.sync([turn(A, 3, 0)], 40 * SECOND);
    assert_eq!(shown(&clock, A, 40), (120, true));
}

#[test]
fn no_loop_of_attack_undo_and_reload_gains_time() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0)], 0);
    for round in 0..5 {
        let start = Millis::from(round) * 20 * SECOND;
        clock.sync([turn(A, 1, 0), answer(B, round)], start + SECOND);
        clock = rmp_serde::from_slice(&rmp_serde::to_vec_named(&clock).unwrap()).unwrap();
        clock.undo(A, start + 20 * SECOND);
        clock.sync([turn(A, 1, 0)], start + 20 * SECOND);
    }
    assert_eq!(clock.deadline(), Some((120 * SECOND + LAG, A)));
}

#[test]
fn an_undo_is_not_charged_for_an_answer_that_was_given() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0), answer(B, 1)], 0);
    clock.sync([turn(A, 1, 0)], 15 * SECOND);
    clock.undo(A, 25 * SECOND);
    assert_eq!(shown(&clock, A, 25), (110, true));
}

#[test]
fn an_answer_on_one_elevation_does_not_stop_the_other() {
    let mut clock = Clock::new(TimeControl::turns_of(120), [0, 0, 1, 1], 0).unwrap();
    clock.sync([turn(A, 1, 0), answer(B, 1), turn(Seat(2), 4, 0)], 0);
    assert_eq!((shown(&clock, A, 10), shown(&clock, Seat(2), 10)), ((120, false), (110, true)));
}

#[test]
fn time_that_steps_back_is_neither_charged_nor_refunded() {
    let mut clock = duel(120);
    clock.sync([turn(A, 1, 0)], 10 * SECOND);
    clock.sync([turn(A, 1, 0)], 9 * SECOND);
    assert_eq!(shown(&clock, A, 9), (120, true));
    assert_eq!(clock.deadline(), Some((130 * SECOND + LAG, A)));
}

#[test]
fn times_out_of_range_are_refused() {
    let control = |turn_seconds, answer_seconds| {
        TimeControl::default().with_turn_seconds(turn_seconds).with_answer_seconds(answer_seconds)
    };
    for (turn, answer) in [(Some(0), None), (Some(2_592_001), None), (Some(5), Some(6))] {
        assert!(check(control(turn, answer)).is_err());
    }
    assert!(check(control(None, Some(5))).is_err());
    assert!(check(control(Some(2_592_000), Some(1))).is_ok());
}

#[test]
fn a_slow_setup_leaves_a_turn_for_each_choice_until_a_seat_runs_out() {
    const DAY: Millis = 86_400;
    let choice = |id| [TimedPrompt { id: PromptId(id), ..setup(A) }];
    let mut clock = duel(86_400);
    clock.sync(choice(1), 0);
    clock.sync(choice(1), 3 * DAY / 2 * SECOND);
    assert_eq!(shown(&clock, A, 3 * DAY / 2), (43_200, true));
    clock.sync(choice(2), 3 * DAY / 2 * SECOND);
    assert_eq!(shown(&clock, A, 3 * DAY / 2), (86_400, true));
    clock.sync(choice(3), 3 * DAY * SECOND);
    assert_eq!(shown(&clock, A, 3 * DAY), (0, true));
}

#[test]
fn a_stopped_clock_is_charged_only_from_when_it_starts_again() {
    let mut clock = duel(3600);
    clock.sync([turn(A, 1, 0)], 0);
    clock.stop_until(A, Some(10_000 * SECOND), 600 * SECOND);
    assert_eq!(shown(&clock, A, 9_000), (3000, false));
    assert_eq!(shown(&clock, A, 10_100), (2900, true));
    assert_eq!(clock.deadline(), Some((13_000 * SECOND + LAG, A)));
    clock.stop_until(A, None, 5_000 * SECOND);
    assert_eq!(clock.deadline(), Some((8_000 * SECOND + LAG, A)));
}
