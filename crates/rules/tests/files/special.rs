//! The keys of a scenario file that set special rules, teams and rooms.

use twister_rules::{Library, Scenario, Settings, SetupError};

use crate::{as_people_save_it, assert_refused, edited};

const LAIR: &str = r#"id = "lair"
name = "Lair"
goal = "Escape."
seats = [2]
target = 5
rules = ["grail", "taps"]
boxes = ["base", "fire-and-water"]
needs = [{ kind = "water", pairs = 1 }]
blockers = [1]
[choice]
characters = 4
objects = 1
given = ["troll"]
barred = ["treasure"]
[[elevations]]
hole = [5, 3]
rooms = [
  { at = [0, 1], limit = 2, objects_only = true },
  { at = [0, 6], limit = 0, room = "13a", neutral = ["red-dragon"], posts = [[2, 2]] },
  { at = [0, 11], limit = 2 },
]
lines = [
  { seat = 0, at = [0, 0], runs = "east", length = 5 },
  { seat = 1, at = [0, 16], runs = "east", length = 5 },
]
"#;

fn set_up(text: &str) -> Result<(), SetupError> {
    let mut library = Library::builtin();
    library.add_scenario(text).expect("a sound scenario");
    library.setup("lair", Settings::default()).map(drop)
}

#[test]
fn the_special_keys_read_the_same_however_they_were_saved() {
    assert_eq!(set_up(LAIR), Ok(()));
    let mut texts = as_people_save_it(LAIR);
    texts.push(LAIR.replace("grail", "Grail").replace("13a", "13A").replace("kind", "KIND"));
    for text in texts {
        assert_eq!(text.parse(), Ok(LAIR.parse::<Scenario>().unwrap()), "{text:?}");
    }
}

#[test]
fn a_faulty_special_key_is_named_with_its_line_and_cause() {
    for (line, text, cause) in [
        (6, "rules = ['floods']", "floods"),
        (6, "rules = ['taps', 'taps']", "twice"),
        (7, "boxes = ['ice']", "ice"),
        (8, "needs = [{ kind = 'wet' }]", "wet"),
        (8, "needs = [{ kind = 'lava', pairs = 0 }]", "the number of pairs"),
        (8, "needs = [{ kind = 'lava', pairs = 2 }]", "the needs add up to 2 pairs"),
        (8, "needs = ['lava']", "a table with `kind`"),
        (9, "blockers = [2]", "seat"),
        (9, "blockers = [0, 1]", "not a blocker"),
        (11, "characters = 8", "the number of characters to pick"),
        (11, "characters = 2", "the number of characters to pick"),
        (12, "objects = 9", "the number of objects to pick"),
        (13, "given = ['rope']", "rope"),
        (14, "barred = ['gold']", "gold"),
        (14, "banned = ['rope']", "unknown field `banned`"),
        (16, "hole = [4, 3]", "overlaps the room at 0,1"),
        (16, "hole = [5]", "two numbers"),
        (16, "hole = [9, 9]", "the hole touches no room"),
        (18, "{ at = [0, 1], limit = 2, objects_only = 'yes' },", "boolean"),
        (19, "{ at = [0, 6], limit = 0, room = '13a', posts = [[5, 2]] },", "a post is a square"),
        (19, "{ at = [0, 6], limit = 0, room = '13a', neutral = ['wyrm'] },", "wyrm"),
        (19, "{ at = [0, 6], limit = 0, room = '13a', takes = 'troll' },", "needs `posts`"),
        (
            20,
            "{ at = [0, 11], limit = 2, neutral = ['key', 'key', 'key', 'key', 'key'] },",
            "at most 4 neutral",
        ),
    ] {
        assert_refused::<Scenario>(&edited(LAIR, &[(line, text)]), line, cause);
    }
}

#[test]
fn keys_that_contradict_each_other_are_refused() {
    let forces = "[[forces]]\ncharacters = ['troll', 'thief', 'goblin', 'cleric']\n";
    assert_refused::<Scenario>(&format!("{LAIR}{forces}"), 10, "not both");
    let takes = "{ at = [0, 6], limit = 2, room = '13a', takes = 'golem', posts = [[2, 2]] },";
    assert_refused::<Scenario>(&edited(LAIR, &[(19, takes)]), 17, "every seat's [[forces]]");
    assert_refused::<Scenario>(&edited(LAIR, &[(16, "")]), 6, "needs a `hole`");
}

#[test]
fn rooms_that_the_library_lacks_are_named_when_a_table_is_set_up() {
    assert_eq!(set_up(&LAIR.replace("13a", "99a")), Err(SetupError::MissingRoom("99a".into())));
    let dry = edited(LAIR, &[(7, "pairs = [1]")]);
    assert_eq!(set_up(&dry), Err(SetupError::TooFewRooms { needed: 1, found: 0 }));
}
