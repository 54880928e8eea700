//! The warnings about a room that can be played, but may play badly.

use twister_rules::{DesignWarning, Direction, Drawing, Orientation, Square};

use crate::{ROOM, edited};

fn warnings(text: &str) -> Vec<DesignWarning> {
    text.parse::<Drawing>().expect("a playable room").warnings(None)
}

#[test]
fn too_many_or_too_few_hazards_and_walls_are_counted() {
    let sentences = |text: &str| warnings(text).iter().map(ToString::to_string).collect::<Vec<_>>();
    assert_eq!(sentences(&ROOM.replace('#', "|")), ["portcullises: 0, where 1 to 3 play best"]);
    assert!(
        sentences(&ROOM.replacen('.', "O", 3)).contains(&"pits: 4, where 1 to 3 play best".into())
    );
    let bare = sentences(&ROOM.replace("---", "   "));
    assert_eq!(
        bare[..2],
        ["inner walls: 5, where 10 to 17 play best", "walls on the rim: 4, where 5 to 9 play best"]
    );
}

#[test]
fn a_portcullis_on_the_rim_is_pointed_out() {
    let gate = DesignWarning::PortcullisOnRim { square: Square::new(2, 0), side: Direction::North };
    assert_eq!(warnings(&edited(ROOM, &[(6, "+   +   +###+   +---+")])), [gate]);
}

#[test]
fn an_opening_onto_a_pit_does_not_count() {
    let text = edited(ROOM, &[(7, "| O   O | .   .   .")]);
    assert_eq!(warnings(&text), [DesignWarning::FewOpenings(Direction::North)]);
}

#[test]
fn a_gear_behind_a_portcullis_and_a_pit_is_out_of_reach() {
    let text = edited(ROOM, &[(11, "  .   . | @   O   ."), (12, "+---+   +###+---+   +")]);
    assert_eq!(warnings(&text), [DesignWarning::GearOutOfReach]);
}

#[test]
fn a_gear_across_water_or_a_small_bridge_is_within_reach() {
    let across = |square: &str| {
        let row = format!("  .   . | @   {square:2}  .");
        warnings(&edited(
            ROOM,
            &[(2, "box: fire-and-water"), (11, &row), (12, "+---+   +###+---+   +")],
        ))
    };
    assert_eq!(across("~"), []);
    assert_eq!(across("=^"), []);
    assert_eq!(across("^"), [DesignWarning::GearOutOfReach]);
}

#[test]
fn an_expansion_room_needs_an_obstacle_of_any_kind_but_no_portcullis() {
    let room = edited(ROOM, &[(2, "box: paladins-and-dragons")]).replace('#', "|");
    assert_eq!(warnings(&room.replace('O', "X")), []);
    let none = DesignWarning::Count { what: "obstacles", found: 0, usual: 1..=8 };
    assert_eq!(warnings(&room.replace("O ", "FY")), [none]);
}

#[test]
fn floor_is_walled_in_only_if_no_portcullis_or_pit_leads_to_it() {
    let with_door = |door| edited(ROOM, &[(6, "+---+   +   +   +---+"), (7, door)]);
    let walled_in = DesignWarning::WalledIn(Square::new(0, 0));
    assert_eq!(warnings(&with_door("| . | . | .   .   .")), [walled_in]);
    assert_eq!(warnings(&with_door("| . # . | .   .   .")), []);
    assert_eq!(warnings(&with_door("| .   O | .   .   .")), []);
}

#[test]
fn a_slope_leads_down_into_a_pocket_but_not_up_into_it() {
    let with_door = |door| edited(ROOM, &[(6, "+---+   +   +   +---+"), (7, door)]);
    assert_eq!(warnings(&with_door("| . < . | .   .   .")), []);
    let walled_in = DesignWarning::WalledIn(Square::new(0, 0));
    assert_eq!(warnings(&with_door("| . > . | .   .   .")), [walled_in]);
}

#[test]
fn slits_secret_passages_and_sconces_count_as_walls() {
    for sign in ["-:-", "-?-"] {
        assert_eq!(warnings(&ROOM.replace("---", sign)), [], "{sign}");
    }
    assert_eq!(warnings(&ROOM.replace(" | ", " { ")), []);
}

#[test]
fn a_mirror_needs_two_walls_that_meet() {
    let with_row = |row| warnings(&edited(ROOM, &[(7, row)]));
    let astray = |x| [DesignWarning::MirrorOutOfCorner(Square::new(x, 0))];
    assert_eq!(with_row("| MI  . | .   .   ."), []);
    assert_eq!(with_row("| .   MI| .   .   ."), astray(1));
    assert_eq!(with_row("| .   . | .   MI  ."), astray(3));
}

#[test]
fn turning_changes_nothing_once_every_side_is_joined_to_every_other() {
    assert_eq!(
        warnings(&ROOM.replace('O', ".").replacen('.', "O", 1)),
        [DesignWarning::TurningChangesNothing]
    );
}

#[test]
fn a_twin_that_is_only_turned_is_the_same_room() {
    let room: Drawing = ROOM.parse().unwrap();
    let header = "name: Copy\nbox: base\npair: 40\nturns: anticlockwise\n";
    for orientation in Orientation::ALL {
        let twin = format!("{header}{}", room.picture(orientation)).parse().unwrap();
        assert_eq!(room.warnings(Some(&twin)), [DesignWarning::SameAsTwin]);
    }
}
