//! Arenas: pieces of all boxes, crowded into one pair of rooms.

use rand::{RngExt, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::{Value, json};
use twister_rules::{Ability, Character, Drawing, Object, Piece, Setup};

use crate::{coverage::Sign, tables::LIBRARY};

/// An arena that holds what it takes to show `wanted`, among random rooms and pieces.
pub(crate) fn arena(wanted: Option<&Sign>, rng: &mut ChaCha8Rng) -> Setup {
    let seats = rng.random_range(2..=4);
    let rooms: Vec<&Drawing> = LIBRARY.rooms().collect();
    let suited: Vec<_> =
        rooms.iter().filter(|room| wanted.is_some_and(|sign| sign.needs_room(room))).collect();
    let room = suited.choose(rng).copied().or(rooms.choose(rng)).expect("a room");
    let rule = wanted.and_then(Sign::needs_rule).or_else(|| {
        ["taps", "water-levels", "grail"].choose(rng).copied().filter(|_| rng.random_ratio(1, 4))
    });
    let lines = [
        json!({"seat": 0, "at": [0, 0], "runs": "east", "length": 10}),
        json!({"seat": 1, "at": [1, 6], "runs": "east", "length": 10}),
        json!({"seat": 2, "at": [11, 1], "runs": "south", "length": 5}),
        json!({"seat": 3, "at": [0, 2], "runs": "south", "length": 5}),
    ];
    let mut board = json!({
        "rooms": [{"at": [1, 1], "limit": 13}, {"at": [6, 1], "limit": 13}],
        "lines": lines[..seats],
    });
    if rng.random_ratio(1, 6) {
        board["rooms"][0]["neutral"] = json!(["red-dragon"]);
    }
    if rule == Some("grail") {
        board["hole"] = json!([0, 1]);
    }
    let file = json!({
        "id": "arena",
        "name": "Arena",
        "goal": "Survive the crowd.",
        "seats": [seats],
        "target": 12,
        "pairs": [room.pair],
        "rules": Vec::from_iter(rule),
        "forces": (0..seats).map(|seat| forces(seat, seats, wanted, rng)).collect::<Vec<_>>(),
        "elevations": [board],
    });
    let mut library = LIBRARY.clone();
    let text = toml::to_string(&file).expect("a table");
    library.add_scenario(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    library.setup("arena", Default::default()).unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// The fewer the seats, the more each brings. Objects come in twos, for those who carry two.
fn forces(seat: usize, seats: usize, wanted: Option<&Sign>, rng: &mut ChaCha8Rng) -> Value {
    let mut draw = |all: Vec<Piece>, count| {
        let is_needed = |piece: &&Piece| wanted.is_some_and(|sign| sign.needs_piece(**piece));
        let (needed, others): (Vec<Piece>, Vec<Piece>) = all.iter().partition(is_needed);
        let mut drawn: Vec<Piece> = needed.sample(rng, 3).copied().collect();
        drawn.extend(others.sample(rng, count));
        drawn.truncate(count);
        drawn
    };
    let characters = Character::ALL.iter().map(|&character| Piece::from(character));
    let objects = Object::ALL.iter().filter(|&&it| it != Object::Grail).map(|&it| it.into());
    json!({
        "seats": [seat],
        "characters": draw(characters.filter(|it| !it.has(Ability::Created)).collect(), 10 - seats),
        "objects": draw(objects.collect(), if seats == 2 { 3 } else { 2 }).repeat(2),
    })
}
