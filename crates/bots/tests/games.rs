//! Short seeded runs that guard the figures in docs/bots.md.
#![cfg(test)]

use std::collections::BTreeSet;

use twister_bots::{NAMES, named, with_budget};
use twister_rules::{
    Ability, Command, Ending, Game, GameBox, Library, Outcome, Position, Power, PromptKind, Seat,
    Settings, Setup, TeamMode, Viewer,
};

/// A fraction of the default, to keep the tests quick.
const NODES: u32 = 200;

fn setup(scenario: &str) -> Setup {
    Library::builtin().setup(scenario, Settings::default()).unwrap()
}

fn duel_with(boxes: &[GameBox], teams: TeamMode) -> Setup {
    let mut settings = Settings::default();
    (settings.boxes, settings.teams) = (boxes.to_vec(), Some(teams));
    Library::builtin().setup("duel", settings).unwrap()
}

/// What a bot that has never seen this game answers.
fn ask(bot: &str, seed: u64, game: &Game, seat: Seat) -> Command {
    let (view, options) = (game.view(Viewer::Seat(seat)), game.options(seat));
    let command =
        with_budget(bot, seed, NODES).unwrap().choose(game.setup(), seat, &view, &options);
    assert!(options.contains(&command), "{bot} made up {command:?}");
    command
}

/// Plays a game with a new bot for each prompt, as a server does, and shows `watch` each choice.
fn play(
    setup: &Setup,
    bots: &[&str],
    seed: u8,
    mut watch: impl FnMut(&Game, Seat, &Command),
) -> Outcome {
    let mut game = Game::new(setup.clone(), [seed; 32]);
    loop {
        // The oldest first, or one elevation of two would play on alone for ever.
        let oldest = game.prompts().min_by_key(|prompt| prompt.id);
        let Some(prompt) = oldest else { return game.outcome().unwrap().clone() };
        let bot = bots[prompt.seat.index() % bots.len()];
        let command = ask(bot, u64::from(prompt.id.0) << 8 | u64::from(seed), &game, prompt.seat);
        watch(&game, prompt.seat, &command);
        game.apply(prompt.seat, &command).unwrap();
    }
}

fn stalled(setup: &Setup, games: u8) -> usize {
    let outcomes = (0..games).map(|seed| play(setup, &["greedy"], seed, |_, _, _| ()));
    outcomes.filter(|outcome| outcome.reason == Ending::NoProgress).count()
}

#[test]
fn at_most_a_tenth_of_greedy_duels_stall_and_they_use_the_whole_game() {
    let (duel, mut commands) = (setup("duel"), Vec::new());
    let outcomes = (0..30)
        .map(|seed| play(&duel, &["greedy"], seed, |_, _, command| commands.push(command.clone())));
    assert!(outcomes.filter(|outcome| outcome.reason != Ending::Target).count() <= 3);

    assert!(commands.iter().any(|command| matches!(command, Command::Rotate { .. })));
    assert!(commands.iter().any(|command| matches!(command, Command::Jump { .. })));
    assert!(commands.iter().any(|command| matches!(command, Command::Attack { .. })));
    for power in [Power::OpenPortcullis, Power::BreakPortcullis, Power::DrinkSpeed, Power::Fireball]
    {
        let uses = |command: &Command| matches!(command, Command::Use(used) if used.power == power);
        assert!(commands.iter().any(uses), "{power} is never used");
    }
}

#[test]
fn greedy_wins_nine_duels_in_ten_against_random_from_either_seat() {
    let duel = setup("duel");
    for (bots, seat) in [(["greedy", "random"], Seat(0)), (["random", "greedy"], Seat(1))] {
        let won = (0..10).filter(|&seed| play(&duel, &bots, seed, |_, _, _| ()).winners == [seat]);
        assert!(won.count() >= 9);
    }
}

#[test]
fn the_lowest_level_beats_random_and_loses_to_the_fifth() {
    let duel = setup("beginner");
    for bots in [["level-1", "random"], ["level-5", "level-1"]] {
        let won =
            (0..10).filter(|&seed| play(&duel, &bots, seed, |_, _, _| ()).winners == [Seat(0)]);
        assert!(won.count() >= 8, "{bots:?}");
    }
}

#[test]
fn greedy_finishes_games_of_every_scenario() {
    for scenario in Library::builtin().scenarios() {
        assert!(stalled(&setup(&scenario.id), 3) <= 1, "{}", scenario.id);
    }
}

#[test]
fn greedy_stays_to_fight_when_nobody_can_win_by_escapes_alone() {
    // Each seat has six runners and needs seven points. In these deals nobody dies by chance.
    for deal in [14, 28] {
        let outcome = play(&setup("dragons-in-the-mist"), &["greedy"], deal, |_, _, _| ());
        assert_eq!(outcome.reason, Ending::Target, "deal {deal}");
    }
}

fn case(lines: &str) -> Game {
    let (setup, position) = Position::from_case(&format!("case: A test\n{lines}")).unwrap();
    Game::from_position(setup, position).unwrap()
}

/// What a bot plays first for Blue in the position of a case.
fn first_action(bot: &str, lines: &str) -> Command {
    ask(bot, 0, &case(lines), Seat(0))
}

#[test]
fn only_one_who_is_at_home_in_a_waterfall_sets_out_for_an_exit_beyond_it() {
    // Both Elementals cross water. The exit is several moves away, with no Jump card left.
    let position = |elemental| {
        format!(
            "room A 0,0\nroom B 0,5\nline yellow 0,10\nwaterfall 0,9 1,9 2,9 3,9 4,9\n\
             jumps blue 0\nblue {elemental} 2,0"
        )
    };
    for bot in ["greedy", "search"] {
        let [water, ice] = ["water-elemental", "ice-elemental"].map(position);
        assert!(matches!(first_action(bot, &water), Command::Move(_)), "{bot}");
        assert_eq!(first_action(bot, &ice), Command::EndTurn {}, "{bot}");
    }
}

#[test]
fn a_shot_counts_with_the_value_of_the_bow_and_not_the_strength_of_its_holder() {
    // Neither side has a card but its +0, and the Crossbow shoots with 2.
    let shoots = |shooter, target| {
        let lines = format!(
            "rift 1,0 1,1 1,2 1,3 1,4 2,0 2,1 2,2 2,3 2,4\njumps blue 0\ncombat-cards blue +0\n\
             combat-cards yellow +0\nblue {shooter} 0,0 with crossbow\nyellow {target} 3,0"
        );
        matches!(first_action("greedy", &lines), Command::Use(order) if order.power == Power::Shoot)
    };
    assert!(shoots("goblin", "wizard"), "2 beats 1, though the Goblin's own strength is 1");
    assert!(!shoots("troll", "warrior"), "2 loses to 3, though the Troll's own strength is 4");
}

#[test]
fn greedy_builds_a_team_in_every_mode() {
    for mode in [TeamMode::FreeChoice, TeamMode::MutualChoice, TeamMode::Draft] {
        assert!(stalled(&duel_with(GameBox::ALL, mode), 2) <= 1, "{mode:?}");
    }
}

#[test]
fn the_top_level_picks_a_team_that_scores_whatever_the_opponent_has_picked() {
    let mut game = Game::new(duel_with(GameBox::ALL, TeamMode::FreeChoice), [0; 32]);
    let mut team = Vec::new();
    while let Some(prompt) = game.prompts().min_by_key(|prompt| prompt.id)
        && prompt.kind != PromptKind::LineUp
    {
        let (seat, seed) = (prompt.seat, prompt.id.0.into());
        let command = ask("level-8", seed, &game, seat);
        assert_eq!(command, ask("level-8", seed, &game.twin(Viewer::Seat(seat), [9; 32]), seat));
        if let (Seat(0), Command::Pick { piece }) = (seat, &command) {
            team.push(*piece);
        }
        game.apply(seat, &command).unwrap();
    }
    let count = |ability| team.iter().filter(|piece| piece.has(ability)).count();
    assert_eq!(count(Ability::Prized), 2, "the Goblin and a Treasure: {team:?}");
    assert!((1..=2).contains(&count(Ability::Rope)), "{team:?}");
    assert_eq!(count(Ability::Peaceful) + count(Ability::Cursed), 0, "{team:?}");
    assert!(team.iter().filter_map(|piece| piece.character()).all(|it| it.speed() > 0), "{team:?}");
}

#[test]
fn a_bot_with_one_seed_gives_one_answer_whatever_is_hidden_from_it() {
    play(&setup("beginner"), &["greedy"], 1, |game, seat, _| {
        let twin = game.twin(Viewer::Seat(seat), [9; 32]);
        for bot in NAMES {
            assert_eq!(ask(bot, 5, game, seat), ask(bot, 5, &twin, seat), "{bot}");
        }
    });
}

#[test]
fn a_bot_with_nothing_to_choose_from_passes() {
    let game = Game::new(setup("duel"), [0; 32]);
    let view = game.view(Viewer::Spectator);
    for (bot, seat) in NAMES.iter().flat_map(|bot| [(bot, Seat(0)), (bot, Seat(9))]) {
        assert_eq!(named(bot, 0).unwrap().choose(game.setup(), seat, &view, &[]), Command::Pass {});
    }
    for unknown in ["clever", "level-0", "level-9", "level-+1"] {
        assert!(named(unknown, 0).is_none(), "{unknown}");
    }
}

#[test]
fn greedy_finishes_games_in_every_box() {
    for &game_box in GameBox::ALL.iter().filter(|&&of| of != GameBox::FireAndBlood) {
        assert!(stalled(&duel_with(&[game_box], TeamMode::Random), 7) <= 1, "{game_box}");
    }
}

#[test]
fn search_wins_most_duels_against_greedy_even_on_a_small_budget() {
    let (duel, sides) = (setup("duel"), [["search", "greedy"], ["greedy", "search"]]);
    let wins = |&seed: &u8| {
        play(&duel, &sides[usize::from(seed % 2)], seed / 2, |_, _, _| ()).winners
            == [Seat(seed % 2)]
    };
    assert!((0..8).filter(wins).count() >= 6);
}

#[test]
fn search_has_an_answer_of_its_own_in_every_scenario_and_box() {
    let library = Library::builtin();
    let scenarios = library.scenarios().map(|scenario| setup(&scenario.id));
    let boxes = GameBox::ALL.iter().filter(|&&of| of != GameBox::FireAndBlood);
    for setup in scenarios.chain(boxes.map(|&of| duel_with(&[of], TeamMode::Random))) {
        // Where it cannot sample or search, it would answer as `greedy` does.
        let mut game = Game::new(setup, [0; 32]);
        loop {
            let prompt =
                game.prompts().min_by_key(|prompt| prompt.id).expect("an answer of its own");
            let greedy = ask("greedy", 0, &game, prompt.seat);
            if prompt.kind == PromptKind::Action && ask("search", 0, &game, prompt.seat) != greedy {
                break;
            }
            game.apply(prompt.seat, &greedy).unwrap();
        }
    }
}

#[test]
fn search_does_not_always_play_the_same_card_in_a_close_fight() {
    // Between equals the highest card is simply best. The weaker by one must guess.
    let mut game =
        case("room A 0,0\nroom B 0,5\nline yellow 0,10\nblue troll 2,4\nyellow warrior 2,5");
    let attack = game.options(Seat(0)).into_iter().find(|it| matches!(it, Command::Attack { .. }));
    game.apply(Seat(0), &attack.unwrap()).unwrap();
    let cards = (0..20).map(|seed| format!("{:?}", ask("search", seed, &game, Seat(1))));
    let cards = BTreeSet::from_iter(cards);
    assert!(cards.len() >= 3, "{cards:?}");
}

#[test]
fn search_finds_a_win_that_needs_no_luck_and_then_stops() {
    let mut sure_wins = 0;
    for deal in 0..6 {
        // The last turn of a game between two `greedy` bots, from its last fight or reveal.
        let mut finish = None;
        let outcome = play(&setup("beginner"), &["greedy"], deal, |game, seat, _| {
            match game.prompt(seat).unwrap().kind {
                PromptKind::Action => _ = finish.get_or_insert_with(|| (game.clone(), seat)),
                _ => finish = None,
            }
        });
        let Some((mut game, seat)) = finish else { continue };
        while game.prompt(seat).is_some() {
            let (view, options) = (game.view(Viewer::Seat(seat)), game.options(seat));
            let command = named("search", 0).unwrap().choose(game.setup(), seat, &view, &options);
            let has_won = view.seats[seat.index()].score >= view.target;
            assert!(!has_won || command == Command::EndTurn {}, "{command:?}");
            game.apply(seat, &command).unwrap();
        }
        assert_eq!(game.outcome().map(|end| &end.winners), Some(&outcome.winners), "deal {deal}");
        sure_wins += 1;
    }
    assert!(sure_wins > 0);
}

#[test]
fn search_builds_a_team_and_plays_on_with_no_budget_at_all() {
    let mut game = Game::new(duel_with(GameBox::ALL, TeamMode::FreeChoice), [0; 32]);
    while let Some(prompt) = game.prompts().next() {
        let (view, options) = (game.view(Viewer::Seat(prompt.seat)), game.options(prompt.seat));
        let mut bot = with_budget("search", prompt.id.0.into(), 0).unwrap();
        game.apply(prompt.seat, &bot.choose(game.setup(), prompt.seat, &view, &options)).unwrap();
    }
    assert_eq!(game.outcome().unwrap().reason, Ending::Target);
}
