//! Rooms and scenarios that are loaded on top of the built-in ones.

use twister_rules::{Library, Seat, Settings, SetupError};

use crate::{ROOM, SCENARIO};

#[test]
fn a_loaded_room_replaces_the_one_with_its_pair_and_arrow_in_new_games_only() {
    let mut library = Library::builtin();
    let old = library.rooms().next().unwrap().id.clone();
    let before = library.setup("duel", Settings::default()).unwrap();
    let new = library.add_room(&ROOM.replace("pair: 40", "pair: 1")).unwrap().id.clone();
    let after = library.setup("duel", Settings::default()).unwrap();
    assert!(before.drawing(&old).is_some() && before.drawing(&new).is_none());
    assert!(after.drawing(&old).is_none() && after.drawing(&new).is_some());
    assert_eq!(Library::builtin().rooms().next().unwrap().id, old);
}

#[test]
fn a_room_is_not_dealt_until_its_twin_is_loaded() {
    let mut library = Library::builtin();
    let room = library.add_room(ROOM).unwrap();
    library.add_scenario(&SCENARIO.replace("pairs = [1, 2]", "pairs = [1, 40]")).unwrap();
    assert_eq!(library.twin_of(&room), None);
    let refused = library.setup("towers", Settings::default());
    assert_eq!(refused, Err(SetupError::TooFewRooms { needed: 2, found: 1 }));

    let twin = library.add_room(&ROOM.replace("clockwise", "anticlockwise")).unwrap();
    assert_eq!(library.twin_of(&room), Some(&*twin));
    assert!(library.setup("towers", Settings::default()).unwrap().drawing(&room.id).is_some());
}

#[test]
fn a_loaded_scenario_replaces_the_one_with_its_id() {
    let mut library = Library::builtin();
    library.add_scenario(&SCENARIO.replace("towers", "duel")).unwrap();
    assert_eq!(library.scenarios().filter(|scenario| scenario.id == "duel").count(), 1);
    let setup = library.setup("duel", Settings::default()).unwrap();
    assert_eq!((setup.elevation(Seat(3)), setup.team(Seat(3))), (1, 0));
}

#[test]
fn a_faulty_file_adds_nothing() {
    let mut library = Library::builtin();
    assert!(library.add_room(&ROOM.replace('@', ".")).is_err());
    assert!(library.add_scenario(&SCENARIO.replace("target = 5", "target = 0")).is_err());
    assert!(library.rooms().eq(Library::builtin().rooms()));
    let unknown = SetupError::UnknownScenario("towers".into());
    assert_eq!(library.setup("towers", Settings::default()), Err(unknown));
}
