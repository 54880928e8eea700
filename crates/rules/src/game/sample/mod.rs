//! A game made from one seat's view, with a guess for all that the seat cannot see.

mod forces;
mod pending;
mod rooms;
mod tokens;

use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Game, State, deal};
use crate::{
    id::Seat,
    play::scoring,
    prompt::PromptKind,
    setup::{COMBAT_CARDS, Setup},
    state::{Dice, Elevation, Turn},
    teams::{Force, Teams},
    view::{ElevationView, Secret, View, Viewer},
};

/// Why no game can be made from a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// Rooms and pieces are still being picked, so no board has been dealt.
    #[error("the teams are still being built")]
    NotDealt,
    /// Nobody is being asked anything.
    #[error("the game is over")]
    Over,
    /// It comes from another setup or another seat, or it has been altered.
    #[error("no game with this setup gives the seat this view")]
    Impossible,
}

impl Game {
    /// A game that gives `seat` exactly this view, and the same options. Face-down rooms and
    /// tokens, secret picks, committed cards and future draws are dealt from `seed`, so a bot can
    /// try out its commands without knowing more than its seat does.
    ///
    /// ```
    /// use twister_rules::{Game, Library, Seat, Settings, Viewer};
    ///
    /// let setup = Library::builtin().setup("duel", Settings::default())?;
    /// let real = Game::new(setup.clone(), [7; 32]);
    /// let view = real.view(Viewer::Seat(Seat(0)));
    ///
    /// let guess = Game::sample(&setup, Seat(0), &view, 1)?;
    /// assert_eq!(guess.options(Seat(0)), real.options(Seat(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The teams are still being built, the game is over, or the view is not this seat's.
    pub fn sample(setup: &Setup, seat: Seat, view: &View, seed: u64) -> Result<Self, SampleError> {
        use PromptKind::{Handicap, PickPiece, PickRooms};
        match view.seats.iter().find_map(|seat| seat.deciding) {
            None => return Err(SampleError::Over),
            Some(PickRooms | PickPiece | Handicap) => return Err(SampleError::NotDealt),
            Some(_) => {}
        }
        let game = rebuild(setup, seat, view, &mut ChaCha8Rng::seed_from_u64(seed));
        game.filter(|game| game.view(Viewer::Seat(seat)) == *view).ok_or(SampleError::Impossible)
    }
}

/// A view may come from anywhere, so whatever it names is looked up before it is trusted.
fn rebuild(setup: &Setup, seat: Seat, view: &View, rng: &mut impl Rng) -> Option<Game> {
    let mut seed = [0; 32];
    rng.fill_bytes(&mut seed);
    let dice = Dice::new(seed);
    let mut elevations = deal::empty_elevations(setup, dice);
    if seat.0 >= setup.seats()
        || view.seats.len() != usize::from(setup.seats())
        || view.elevations.len() != elevations.len()
    {
        return None;
    }
    rooms::deal(setup, seat, view, &mut elevations, rng)?;
    for (here, board) in elevations.iter_mut().zip(&view.elevations) {
        tokens::restore(here, board, &view.secrets)?;
        for owner in here.players.iter().map(|player| player.seat).collect::<Vec<_>>() {
            restore_hand(here, view, owner)?;
            forces::deal(setup, view, here, owner, rng)?;
        }
        restore_turn(here, view, board)?;
        pending::restore(here, view, board, rng)?;
    }
    let forces = Seat::all(setup.seats()).map(|seat| force(view, seat)).collect();
    let state = State::new(Teams::built(forces, view.pairs.clone()), elevations, dice);
    let mut game = Game { setup: Arc::new(setup.clone()), state };
    game.issue_prompts(|_| true);
    Some(game)
}

fn restore_hand(here: &mut Elevation, view: &View, seat: Seat) -> Option<()> {
    let (shown, for_pentacles) = (&view.seats[seat.index()], scoring::score(here, seat));
    let player = &mut here[seat];
    let is_sound = shown.action_cards.iter().all(|card| player.action_cards.contains(card))
        && shown.combat_cards.iter().all(|card| COMBAT_CARDS.contains(card))
        && shown.combat_cards.contains(&0);
    player.score = shown.score.checked_sub(for_pentacles)?;
    player.action_cards = shown.action_cards.as_slice().into();
    player.top_card = shown.top_card;
    player.combat_cards = shown.combat_cards.as_slice().into();
    player.jumps = shown.jumps;
    player.left = shown.left;
    is_sound.then_some(())
}

fn restore_turn(here: &mut Elevation, view: &View, board: &ElevationView) -> Option<()> {
    let Some(turn) = board.turn else { return Some(()) };
    here.turn = Turn {
        number: turn.number,
        seat: seated(here, turn.seat)?,
        running: !board.underway.is_empty() || asked(here, view).is_some(),
        card: turn.card,
        ap: turn.ap,
        actions: turn.actions,
        extra_minutes: 0,
        peace: turn.peace,
        first: turn.first,
        cap: turn.cap,
        quiet_rounds: turn.quiet_rounds,
        progress: turn.progress,
    };
    (turn.number < u32::MAX && turn.actions < u8::MAX).then_some(())
}

fn force(view: &View, owner: Seat) -> Force {
    let mut force = Force { open: view.seats[owner.index()].forces.clone(), ..Force::default() };
    for secret in &view.secrets {
        match secret {
            Secret::Pairs { seat, pairs } if *seat == owner => force.pairs.clone_from(pairs),
            Secret::Removed { seat, pieces } if *seat == owner => force.removed.clone_from(pieces),
            _ => {}
        }
    }
    force
}

/// The first seat of an elevation that holds a prompt.
fn asked(here: &Elevation, view: &View) -> Option<(Seat, PromptKind)> {
    let mut seats = here.players.iter().map(|player| player.seat);
    seats.find_map(|seat| Some((seat, view.seats[seat.index()].deciding?)))
}

/// `seat`, if it plays on this elevation.
fn seated(here: &Elevation, seat: Seat) -> Option<Seat> {
    here.players.iter().any(|player| player.seat == seat).then_some(seat)
}
