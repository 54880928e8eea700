use serde_json::json;

use crate::run::twister;

#[test]
fn wins_are_counted_by_bot_whichever_seat_it_has() {
    let mut tally = twister("selfplay --bots random,greedy --games 4 --seed 1 --json").json();
    // Each of the 28 tokens of a duel is placed by a command.
    assert!(tally["actions"].take().as_u64().unwrap() > 4 * 28);
    // With no wins in n games, Wilson's interval ends at z² / (n + z²).
    let rates = json!([{"rate": 0.0, "low": 0.0, "high": 0.4899}, {"rate": 1.0, "low": 0.5101, "high": 1.0}]);
    let expected = json!({
        "games": 4, "actions": null, "wins": [0, 4], "draws": 0, "stalled": 0, "win_rates": rates,
    });
    assert_eq!(tally, expected);
}

#[test]
fn the_seed_decides_the_games_and_the_number_of_threads_does_not() {
    let play =
        |more| twister(&format!("selfplay --scenario beginner --games 5 --json {more}")).json();
    let alone = play("--seed 7 --threads 1");
    assert_eq!(alone, play("--seed 7 --threads 3"));
    assert_ne!(alone, play("--seed 8"));
}

#[test]
fn the_budget_of_search_can_be_set() {
    let play = |nodes| {
        let args = "selfplay --scenario beginner --bots search,random --games 1 --json";
        twister(&format!("{args} --nodes {nodes}")).json()
    };
    let (hasty, careful) = (play(0), play(300));
    assert_eq!(careful["wins"], json!([1, 0]));
    assert_ne!(hasty["actions"], careful["actions"]);
}

#[test]
fn by_default_each_seat_has_a_greedy_of_its_own() {
    let tally = twister("selfplay --scenario three-way --boxes base --games 2 --json").json();
    let wins = tally["wins"].as_array().unwrap();
    let decided: u64 = wins.iter().filter_map(|wins| wins.as_u64()).sum();
    assert_eq!((wins.len(), decided + tally["draws"].as_u64().unwrap()), (3, 2));
}

#[test]
fn games_between_random_bots_are_counted_as_stalled() {
    let tally = twister("selfplay --bots random,random --games 4 --json").json();
    assert!(tally["stalled"].as_u64().unwrap() > 0, "{tally}");
}

#[test]
fn a_scenario_from_a_content_folder_is_played_and_reported_as_text() {
    let run = twister("selfplay --content . --scenario skirmish --bots greedy,random --games 2");
    let rows = "greedy wins 2 100.0% 95% interval 34.2% to 100.0% random wins 0 0.0%";
    let words: Vec<_> = run.out.split_whitespace().collect();
    assert!(words.join(" ").contains(rows), "{run:?}");
    assert_eq!(run.err, "", "there is no progress bar without a terminal");
}

#[test]
fn a_wrong_choice_is_refused_with_the_right_ones() {
    let mistakes = [
        ("--scenario chess", "duel"),
        ("--bots greedy,clever", "random"),
        ("--boxes crate", "base"),
        ("--seats 3", "not for 3 seats"),
    ];
    for (args, hint) in mistakes {
        let run = twister(&format!("selfplay {args}"));
        assert!(run.code != Some(0) && run.out.is_empty() && run.err.contains(hint), "{run:?}");
    }
}
