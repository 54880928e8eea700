//! The case format, as its authors meet it.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use twister_rules::run_cases;

const EXAMPLES: &str = include_str!("../../cases/base/examples.case");

/// A position with a combat behind it. What is appended to it lands on line 15.
const PLAYED: &str = "\
case: A skirmish
room A
room B 5,0 face-down
wall 0,0 east
portcullis 3,3 east
marker open-portcullis 3,3 east
blue warrior 1,1 with sword
yellow troll 2,1
yellow goblin in B
yellow thief 4,4 with rope
blue: warrior attacks troll
cards +1 v +0
expect troll wounded

";

#[test]
fn a_false_line_is_reported_with_what_was_expected_and_found() {
    for (line, expected, found) in [
        ("expect troll standing", "yellow troll standing", "wounded"),
        ("expect troll at 2,1 dead", "yellow troll dead", "at 2,1"),
        ("expect goblin at 5,0", "yellow goblin at 5,0", "face down in B"),
        ("expect warrior holding nothing", "blue warrior holding none", "holding blue sword"),
        ("expect warrior marked haste", "blue warrior marked haste 1", "marked haste 0"),
        ("expect sword owner neutral", "blue sword owner neutral", "owner blue"),
        ("expect troll is goblin", "yellow troll is goblin", "is troll"),
        ("expect pit-trap 0,0", "at 0,0 pit-trap", "floor"),
        ("expect opening 1,0 west", "at 1,0 west opening", "wall"),
        ("expect no marker 4,3 west", "no marker at 4,3", "open-portcullis"),
        ("expect marker open-portcullis 3,3", "that open-portcullis at 3,3", "none"),
        ("expect aura anti-magic 0,0", "at 0,0 aura", "no aura"),
        ("expect mist 0,0", "at 0,0 mist", "no mist"),
        ("expect room A turned 1", "the room turned 1", "0"),
        ("expect room B at 5,0 face-up", "the room face-up", "face-down"),
        ("expect score blue 0, yellow 1", "yellow's score 1", "0"),
        ("expect action-cards blue 2", "blue's action-cards 2", "2, 3, 4"),
        ("expect ap 5", "ap 5", "4"),
        ("expect active yellow", "active yellow", "blue"),
        ("expect asked none", "asked none", "blue action"),
        ("expect defenders thief", "defenders yellow thief", "yellow troll"),
        ("expect strength 3 v 4", "strength 3 v 4", "4 v 4"),
        ("expect totals 4 to 4", "totals 4 to 4", "5 to 4"),
        ("expect blue sees goblin", "that the viewer sees", "cannot see"),
        ("expect result target won by blue", "result target, won by blue", "none"),
        ("expect ranks 1 2", "ranks [1, 2]", "[]"),
        ("cards +0 v +0", "a combat", "none"),
        ("wait for hide", "the wait to end", "the game over"),
        ("blue: ends turn => not offered", "the command to be not offered", "offered"),
        ("blue: warrior moves 4,0 => offered", "the command to be offered", "not offered"),
        ("yellow: ends turn => not offered", "yellow to be asked", "asked blue action"),
        ("yellow: ends turn => offered", "yellow to be asked", "asked blue action"),
        ("blue: ends turn => refused wall", "the command to be refused wall", "accepted"),
        ("blue: warrior moves 1,0 0,0", "the command to be accepted", "refused wall"),
        ("blue: passes => refused wall", "the command to be refused wall", "refused wrong_command"),
    ] {
        let reports = run_cases(&format!("{PLAYED}{line}")).unwrap();
        let failure = reports[0].failure.as_ref().unwrap_or_else(|| panic!("{line} passes"));
        assert_eq!(failure.line, 15, "{line}");
        assert!(failure.expected.starts_with(expected), "{line}: {failure}");
        assert!(failure.found.starts_with(found), "{line}: {failure}");
    }
}

#[test]
fn a_failed_case_does_not_stop_the_next() {
    let reports = run_cases("case: One\nexpect ap 0\ncase: Two\nexpect ap 5").unwrap();
    let told: Vec<_> = reports.iter().map(|r| (&*r.name, r.line, r.failure.is_some())).collect();
    assert_eq!(told, [("One", 1, true), ("Two", 3, false)]);
}

#[test]
fn a_line_that_makes_no_sense_is_named_with_its_cause() {
    for (lines, cause) in [
        ("blue dentist 0,0", "a character or an object, found \"dentist\""),
        ("blue troll 1, 1", "a square such as 2,3"),
        ("blue troll 9,9", "9,9 is not a face-up square"),
        ("blue troll 0,0 happy", "found \"happy\""),
        ("blue rope 0,0 wounded", "for a character"),
        ("red troll 0,0", "red has no seat"),
        ("blue troll in A", "face-down room"),
        ("blue troll 0,0\nblue thief 0,0", "two standing characters"),
        ("blue troll 0,0 marked haste 255", "`marks` is 255, and may be at most 200"),
        ("room B", "in order"),
        ("room A\nroom B 4,0", "4,0 is already taken"),
        ("room A twin A", "an earlier room"),
        ("line blue 0,4", "already taken"),
        ("wall 7,7 east", "7,7 is in no room"),
        ("seats 5", "from 2 to 4"),
        ("combat-cards blue +1", "the +0"),
        ("scenario chess", "a scenario's id"),
        ("scenario duel\nblue troll 0,0", "not a position"),
        ("from nowhere", "no position above"),
        ("case Untitled", "takes a colon"),
        ("expect ap 5\nblue troll 0,0", "the position comes first"),
        ("expect ap 5 6", "the end of the line"),
        ("expect troll dead", "there is no troll"),
        ("blue rope 0,0\nblue rope 1,0\nexpect rope lost", "blue rope#1 or blue rope#2"),
        ("blue rope 0,0\nexpect rope#0 lost", "no rope#0"),
        ("blue: ends turn => refused rudely", "a refusal's code"),
    ] {
        let error = run_cases(&format!("case: Odd\n{lines}\nexpect ap 5")).unwrap_err();
        assert_eq!(error.line, 1 + lines.lines().count(), "{lines}: {error}");
        assert!(error.cause.contains(cause), "{lines}: {error}");
    }
}

#[test]
fn a_mistyped_word_gets_the_nearest_that_could_stand_there() {
    for (lines, meant) in [
        ("bleu troll 0,0", r#""blue""#),
        ("blue trol 0,0", r#""troll""#),
        ("blue troll 0,0 wonded", r#""wounded""#),
        ("blue troll 0,0 with boots", r#""seven-league-boots""#),
        ("blue troll 0,0 marked hsate", r#""haste""#),
        ("pit 1,1", r#""pit-trap""#),
        ("portculis 1,1 east", r#""portcullis""#),
        ("wall 1,1 eats", r#""east""#),
        ("marker open-portculis 1,1 east", r#""open-portcullis""#),
        ("rom A", r#""room""#),
        ("room A facedown", r#""face-down""#),
        ("line blue 0,5 suoth", r#""south""#),
        ("actve blue", r#""active""#),
        ("targte 6", r#""target""#),
        ("rules grial", r#""grail""#),
        ("boxes mercenarys", r#""mercenaries""#),
        ("teams free_choise", r#""free-choice""#),
        ("scenario duel\nsede 1", r#""seed""#),
        ("position: Two trolls\nfrom two trols", r#""two trolls""#),
        ("expcet ap 5", r#""expect""#),
        ("csae: Another", r#""case""#),
        ("yelow: passes", r#""yellow""#),
        ("blue: ends trun", r#""turn" for "trun""#),
        ("blue: resings", r#""resigns""#),
        ("blue troll 0,0\nblue: blue trol#1 moves 1,0", r#""troll" for "trol""#),
        ("blue troll 0,0\nblue: troll move 1,0", r#""moves""#),
        ("blue troll 0,0\nblue: troll moves 1,0 dorp rope", r#""drop""#),
        ("blue wizard 0,0\nblue: wizard uses firebal", r#""fireball""#),
        ("blue: passes => refused wrong-comand", r#""wrong_command""#),
        ("blue: passes => ofered", r#""offered""#),
        ("blue: passes => not ofered", r#""offered" for "ofered""#),
        ("blue troll 0,0\nexpect troll ded", r#""dead""#),
        ("expect trol dead", r#""troll""#),
        ("expect lavva 0,0", r#""lava""#),
        ("expect no markr 0,0", r#""marker""#),
        ("expect aura antimagic 0,0", r#""anti-magic""#),
        ("expect scroe blue 0", r#""score""#),
        ("expect asked blue acton", r#""action""#),
        ("expect result targt won by blue", r#""target""#),
    ] {
        let error = run_cases(&format!("case: Odd\n{lines}")).unwrap_err();
        assert_eq!(error.line, 1 + lines.lines().count(), "{lines}: {error}");
        assert!(error.cause.ends_with(&format!("; did you mean {meant}?")), "{lines}: {error}");
    }
}

#[test]
fn a_word_that_is_near_nothing_or_only_out_of_place_gets_no_suggestion() {
    for lines in ["blue dentist 0,0", "blue troll 0,0 7", "expect score red 0", "blue passes"] {
        let error = run_cases(&format!("case: Odd\n{lines}")).unwrap_err();
        assert!(!error.cause.contains("did you mean"), "{lines}: {error}");
    }
}

#[test]
fn a_file_or_case_that_checks_nothing_is_an_error() {
    assert!(run_cases("").unwrap_err().cause.contains("case:"));
    assert!(run_cases("case: Idle\nblue troll 0,0").unwrap_err().cause.contains("expects nothing"));
}

#[test]
fn positions_that_double_each_other_are_refused_quickly() {
    let doubling = (0..60).map(|n| format!("position: p{}\nfrom p{n}\nfrom p{n}\n", n + 1));
    let text = format!("position: p0\nseed 1\n{}", doubling.collect::<String>());
    assert!(run_cases(&text).unwrap_err().cause.contains("at most 500 lines"));
}

#[test]
fn a_file_gives_the_same_verdicts_however_it_was_saved() {
    let cases = run_cases(EXAMPLES).unwrap().len();
    for text in [
        format!("\u{feff}{}", EXAMPLES.replace('\n', "\r\n")),
        EXAMPLES.replace('\n', "\r"),
        EXAMPLES.replace('\n', "  \n\n"),
        EXAMPLES.replace("\n  ", "\n\t"),
        EXAMPLES.to_uppercase(),
    ] {
        let reports = run_cases(&text).unwrap();
        assert_eq!(reports.iter().filter(|report| report.failure.is_none()).count(), cases);
    }
}

#[test]
fn the_manual_opens_with_a_case_that_passes() {
    let manual = std::fs::read_to_string("../../docs/cases.md").unwrap();
    let reports = run_cases(manual.split("```").nth(1).unwrap()).unwrap();
    assert_eq!(reports[0].failure, None);
}

#[test]
fn a_mangled_case_is_played_or_faulted_on_one_of_its_lines() {
    let files = super::case_files("cases".as_ref()).into_iter().map(std::fs::read_to_string);
    let texts: Vec<String> = files.map(Result::unwrap).collect();
    let lines: Vec<&str> = texts.iter().flat_map(|text| text.lines()).collect();
    let odd =
        ["110,110", "-110,-110", "127,0", "255", "0", "z", "green", "neutral", "none", "é", ":"];
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5000 {
        let text = format!("\n{}", texts.choose(&mut rng).unwrap());
        let mut parts: Vec<_> = text.split("\ncase:").collect();
        let case = parts.swap_remove(rng.random_range(1..parts.len()));
        let mut mangled: Vec<_> =
            format!("{}\ncase:{case}", parts[0]).lines().map(String::from).collect();
        for _ in 0..rng.random_range(1..4) {
            let (at, other) = (rng.random_range(0..mangled.len()), lines.choose(&mut rng).unwrap());
            let mut words: Vec<_> = mangled[at].split(' ').collect();
            let word = rng.random_range(0..words.len());
            words[word] = odd.choose(&mut rng).unwrap();
            match rng.random_range(0..3) {
                0 => mangled[at] = words.join(" "),
                1 => mangled[at].clear(),
                _ => mangled.insert(at, (*other).into()),
            }
        }
        if let Err(error) = run_cases(&mangled.join("\n")) {
            assert!((1..=mangled.len()).contains(&error.line), "{error}");
        }
    }
}
