//! How a game is dealt, and what its setup leaves to chance.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use twister_rules::{Command, Event, Game, Seat};

use crate::{
    player::time_out,
    referee::{elevation_of, hidden_rooms},
    tables::setup,
};

fn duels() -> impl Iterator<Item = Game> {
    let setup = setup("duel", "{}");
    (0..60).map(move |seed| Game::new(setup.clone(), [seed; 32]))
}

#[test]
fn rooms_are_dealt_in_whole_pairs_to_any_slot_in_any_orientation() {
    let (mut first_rooms, mut orientations) = (HashSet::new(), HashSet::new());
    for game in duels() {
        let mut pairs: BTreeMap<u8, HashSet<_>> = BTreeMap::new();
        for (room, drawing, orientation) in hidden_rooms(&game) {
            pairs.entry(drawing.pair).or_default().insert(drawing.turns);
            if room.0 == 0 {
                first_rooms.insert(drawing.label());
                orientations.insert(orientation);
            }
        }
        assert_eq!(pairs.values().map(HashSet::len).collect::<Vec<_>>(), [2; 4]);
    }
    assert!(first_rooms.len() >= 8);
    assert_eq!(orientations.len(), 4);
}

#[test]
fn one_draw_picks_who_hides_first_and_another_who_plays_first() {
    let mut draws = HashSet::new();
    for mut game in duels() {
        let mut drawn = Vec::new();
        while drawn.len() < 2 {
            let seat = game.prompts().next().unwrap().seat;
            for event in time_out(&mut game, seat) {
                if let Event::Drawn { seat } | Event::TurnBegan { seat, .. } = event {
                    drawn.push(seat);
                }
            }
        }
        draws.insert(drawn);
    }
    assert_eq!(draws.len(), 4);
}

#[test]
fn a_mini_line_has_dots_on_all_but_its_middle_square() {
    let game = Game::new(setup("two-storeys", "{}"), [1; 32]);
    let dots = game.options(Seat(0)).into_iter().filter_map(|option| match option {
        Command::LineUp { at, .. } => Some(at.x),
        _ => None,
    });
    assert_eq!(dots.collect::<BTreeSet<_>>(), [0, 1, 3, 4].into());
}

#[test]
fn every_pair_has_one_room_on_each_elevation() {
    let game = Game::new(setup("two-storeys", "{}"), [1; 32]);
    let mut pairs = [BTreeSet::new(), BTreeSet::new()];
    for (room, drawing, _) in hidden_rooms(&game) {
        pairs[elevation_of(&game, room)].insert(drawing.pair);
    }
    assert_eq!((pairs[0].len(), &pairs[0]), (2, &pairs[1]));
}
