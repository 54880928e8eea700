//! What is not on the board: the turn, and each seat's score and hand.

use std::ops::RangeInclusive;

use twister_rules::{MAX_SEATS, SeatView, Side};

use super::{Known, byte};

const TURN: [&str; 9] = [
    "prompt",
    "target",
    "active",
    "ap",
    "cap",
    "quiet_rounds",
    "attacking",
    "own_strength",
    "other_strength",
];
const SEAT: [&str; 4] = ["plays", "ally", "score", "jumps"];
const ACTION_CARDS: RangeInclusive<u8> = 2..=5;
const COMBAT_CARDS: RangeInclusive<u8> = 0..=6;
const PER_SEAT: usize = SEAT.len() + size(ACTION_CARDS) + size(COMBAT_CARDS);

pub(super) const COUNT: usize = TURN.len() + MAX_SEATS * PER_SEAT;

const fn size(cards: RangeInclusive<u8>) -> usize {
    (*cards.end() - *cards.start() + 1) as usize
}

/// Seats are numbered by [`Known::colour`], so `seat1` is the observer.
pub(crate) fn names() -> Vec<String> {
    let of_seat = |seat| {
        let action = ACTION_CARDS.map(|card| format!("action_card_{card}"));
        let combat = COMBAT_CARDS.map(|card| format!("combat_card_{card}"));
        let names = SEAT.map(String::from).into_iter().chain(action).chain(combat);
        names.map(move |name| format!("seat{seat}_{name}"))
    };
    TURN.map(String::from).into_iter().chain((1..=MAX_SEATS).flat_map(of_seat)).collect()
}

pub(super) fn fill(known: &Known<'_>, bytes: &mut [u8]) {
    let (seats, index) = (&known.view.seats, known.seat.index());
    let clockwise = seats[index..].iter().chain(&seats[..index]);
    let values = turn(known).into_iter().chain(clockwise.flat_map(|it| seat(it, &seats[index])));
    bytes.iter_mut().zip(values).for_each(|(place, value)| *place = byte(value));
}

fn turn(known: &Known<'_>) -> [u8; TURN.len()] {
    let Known { seat, view, board, .. } = *known;
    let attacks = board.combat.as_ref().is_some_and(|combat| combat.attack.seat == Some(seat));
    let own = if attacks { Side::Attack } else { Side::Defence };
    let strength = |side| board.combat.as_ref().map_or(0, |combat| combat.side(side).strength);
    [
        view.seats[seat.index()].deciding.map_or(0, |kind| 1 + kind as u8),
        view.target,
        board.turn.map_or(0, |turn| known.colour(Some(turn.seat))),
        board.turn.map_or(0, |turn| turn.ap),
        board.turn.map_or(0, |turn| turn.cap),
        board.turn.map_or(0, |turn| turn.quiet_rounds),
        attacks.into(),
        strength(own),
        strength(own.other()),
    ]
}

fn seat<'a>(seat: &'a SeatView, observer: &SeatView) -> impl Iterator<Item = u8> + use<'a> {
    let held = |hand: &[u8], card| hand.iter().filter(|&&it| it == card).count() as u8;
    let first: [u8; SEAT.len()] = [
        seat.left.is_none().into(),
        (seat.team == observer.team).into(),
        seat.points(),
        seat.jumps,
    ];
    (first.into_iter())
        .chain(ACTION_CARDS.map(move |card| held(&seat.action_cards, card)))
        .chain(COMBAT_CARDS.map(move |card| held(&seat.combat_cards, card)))
}
