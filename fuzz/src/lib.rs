//! What the targets share: random play that checks a game can always go on.

mod mutation;

use std::mem::discriminant;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use twister_rules::{
    Command, FileError, Game, GameBox, Library, Seat, Settings, Setup, TeamMode, Viewer,
};

pub use self::mutation::{cross, mutate};

const BRAWL: &str = include_str!("../../crates/rules/tests/games/brawl.toml");

/// Every built-in scenario once, and crowded brawls between teams from all boxes.
pub fn setups(brawls: usize) -> Vec<Setup> {
    let mut library = Library::builtin();
    let plain = |id| library.setup(id, Settings::default()).expect("a built-in scenario sets up");
    let mut setups: Vec<_> = library.scenarios().map(|scenario| plain(&scenario.id)).collect();
    let brawl = library.add_scenario(BRAWL).expect("the brawl is a scenario");
    let mut mixed = Settings::default();
    (mixed.boxes, mixed.teams) = (GameBox::ALL.to_vec(), Some(TeamMode::Random));
    let brawl = library.setup(&brawl.id, mixed).expect("the brawl sets up");
    setups.extend((0..brawls).map(|_| brawl.clone()));
    setups
}

/// Whether two commands do the same sort of thing.
pub fn is_alike(one: &Command, other: &Command) -> bool {
    match (one, other) {
        (Command::Use(one), Command::Use(other)) => one.power == other.power,
        _ => discriminant(one) == discriminant(other),
    }
}

/// Deals a game, and [plays on](play_on).
pub fn play(setup: Setup, seed: u8, steps: usize, visit: impl FnMut(&Game, Seat, &[Command])) {
    play_on(Game::new(setup, [seed; 32]), seed, steps, visit);
}

/// Plays up to `steps` commands, showing `visit` each prompt's options first.
/// Every sort of command is as likely as any other, or moves would crowd out the rest.
pub fn play_on(
    mut game: Game,
    seed: u8,
    steps: usize,
    mut visit: impl FnMut(&Game, Seat, &[Command]),
) {
    let mut rng = ChaCha8Rng::from_seed([seed; 32]);
    // In mid-action characters may share any square, so a forged start may end where no game can.
    let is_between_actions = game.position().elevations.iter().all(|here| here.pending.is_empty());
    let is_real = is_between_actions || game.position().elevations[0].turn.number == 0;
    for _ in 0..steps {
        let Some(prompt) = game.prompts().next() else {
            assert!(game.outcome().is_some(), "a running game asks nobody");
            break;
        };
        let options = game.options(prompt.seat);
        visit(&game, prompt.seat, &options);
        let sorts: Vec<_> = options.chunk_by(is_alike).collect();
        let sort = sorts.choose(&mut rng).unwrap_or_else(|| panic!("{prompt:?} has no option"));
        let command = sort.choose(&mut rng).expect("no chunk is empty");
        if let Err(refusal) = game.apply(prompt.seat, command) {
            panic!("the option {command:?} is refused: {refusal}");
        }
    }
    game.view(Viewer::Referee);
    if let Err(error) = Game::load(game.setup().clone(), &game.save()) {
        assert!(!is_real, "a saved game does not load: {error}");
    }
}

/// A seed that changes with the text, so that similar files are dealt differently.
pub fn seed_of(text: &str) -> u8 {
    text.bytes().fold(0, u8::wrapping_add)
}

/// A refusal must name a cause and a line of the file.
pub fn check_refusal(error: &FileError, text: &str) {
    let lines = 1 + text.matches(['\r', '\n']).count();
    assert!((1..=lines).contains(&error.line) && !error.cause.is_empty(), "{error}");
}
