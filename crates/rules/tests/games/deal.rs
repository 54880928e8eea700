//! What setup leaves to chance.

use std::collections::{BTreeMap, HashSet};

use twister_rules::{Event, Game, Secret, Viewer};

use crate::tables::setup;

fn duels() -> impl Iterator<Item = Game> {
    let setup = setup("duel", "{}");
    (0..60).map(move |seed| Game::new(setup.clone(), [seed; 32]))
}

#[test]
fn rooms_are_dealt_in_whole_pairs_to_any_slot_in_any_orientation() {
    let (mut first_rooms, mut orientations) = (HashSet::new(), HashSet::new());
    for game in duels() {
        let mut pairs: BTreeMap<u8, HashSet<_>> = BTreeMap::new();
        for secret in game.view(Viewer::Referee).secrets {
            let Secret::Room { room, drawing, orientation } = secret else { continue };
            let drawing = game.setup().drawing(&drawing).unwrap();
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
            for event in game.apply(seat, &game.default_command(seat).unwrap()).unwrap() {
                if let Event::Drawn { seat } | Event::TurnBegan { seat, .. } = event {
                    drawn.push(seat);
                }
            }
        }
        draws.insert(drawn);
    }
    assert_eq!(draws.len(), 4);
}
