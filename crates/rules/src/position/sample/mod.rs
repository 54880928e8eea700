//! A position made from a view, with a guess for whatever the view does not show.

mod forces;
mod pending;
mod rooms;
mod tokens;

use std::sync::Arc;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use twister_text::{Text, text};

use super::{Position, empty};
use crate::{
    english,
    game::Game,
    id::Seat,
    play::scoring,
    prompt::PromptKind,
    setup::Setup,
    state::{Dice, Elevation, Look, Turn},
    teams::{Force, Teams},
    view::{ElevationView, Scene, Secret, View, Viewer},
};

/// Why no game can be made from a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", english::say(&self.text()))]
#[non_exhaustive]
pub enum SampleError {
    /// Rooms and pieces are still being picked, so no board has been dealt.
    NotDealt,
    /// Nobody is being asked anything.
    Over,
    /// It comes from another setup or another seat, or it has been altered.
    Impossible,
}

impl SampleError {
    /// The cause, for any language. `Display` gives it in English.
    pub fn text(&self) -> Text {
        match self {
            Self::NotDealt => text!("sample-not-dealt"),
            Self::Over => text!("sample-over"),
            Self::Impossible => text!("sample-impossible"),
        }
    }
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
        let mut position = Position::guess(setup, view, seed)?;
        position.add_looks(view.secrets.iter().map(|secret| (seat, secret)));
        let game = Self::from_position(setup.clone(), position).ok();
        let game =
            game.filter(|game| seat.0 < setup.seats() && game.view(Viewer::Seat(seat)) == *view);
        game.ok_or(SampleError::Impossible)
    }
}

impl Position {
    /// The position that a stored scene shows. What no scene holds comes from `seed`: future draws,
    /// and which face-down rooms are twins where one pair was dealt twice. A move that has stopped
    /// for an answer goes on as a plain walk.
    ///
    /// # Errors
    /// The teams were still being built, the game was over, or the scene is not of this setup.
    pub fn from_scene(setup: &Setup, scene: &Scene, seed: u64) -> Result<Self, SampleError> {
        let mut position = Self::guess(setup, &scene.view(Viewer::Referee), seed)?;
        for tagged in &scene.secrets {
            position.add_looks(tagged.seen_by.iter().map(|&seat| (seat, &tagged.secret)));
        }
        Ok(position)
    }

    fn guess(setup: &Setup, view: &View, seed: u64) -> Result<Self, SampleError> {
        use PromptKind::{Handicap, PickPiece, PickRooms};
        match view.seats.iter().find_map(|seat| seat.deciding) {
            None => Err(SampleError::Over),
            Some(PickRooms | PickPiece | Handicap) => Err(SampleError::NotDealt),
            Some(_) => rebuild(setup, view, &mut ChaCha8Rng::seed_from_u64(seed))
                .ok_or(SampleError::Impossible),
        }
    }

    /// Notes which seat has seen which face-down room.
    fn add_looks<'a>(&mut self, seen: impl Iterator<Item = (Seat, &'a Secret)>) {
        for (seat, secret) in seen {
            let Secret::Room { room, orientation, .. } = *secret else { continue };
            for here in &mut self.elevations {
                let room = here.board.room_index(room).ok();
                here.looks.extend(room.map(|room| Look { seat, room, orientation }));
            }
        }
    }
}

fn rebuild(setup: &Setup, view: &View, rng: &mut impl Rng) -> Option<Position> {
    let mut seed = [0; 32];
    rng.fill_bytes(&mut seed);
    let dice = Dice::new(seed);
    let mut elevations = empty::elevations(setup, dice);
    if view.seats.len() != usize::from(setup.seats()) || view.elevations.len() != elevations.len() {
        return None;
    }
    rooms::deal(setup, view, &mut elevations, rng)?;
    for (here, board) in elevations.iter_mut().zip(&view.elevations) {
        tokens::restore(here, board, &view.secrets)?;
        for owner in here.players.iter().map(|player| player.seat).collect::<Vec<_>>() {
            restore_hand(here, view, owner);
            forces::deal(setup, view, here, owner, rng)?;
        }
        restore_turn(here, view, board);
        pending::restore(here, view, board)?;
    }
    let forces = Seat::all(setup.seats()).map(|seat| force(view, seat)).collect();
    let teams = Arc::new(Teams::built(forces, view.pairs.clone()));
    let mut position = Position::new(teams, elevations, dice);

    // Dealing cards plays a part of the combat, and a view may come from anywhere.
    if view.elevations.iter().any(|board| board.combat.is_some()) {
        position.check(setup).ok()?;
    }
    for (here, board) in position.elevations.iter_mut().zip(&view.elevations) {
        for index in 0..here.players.len() {
            let seat = here.players[index].seat;
            let for_pentacles = scoring::score(here, seat);
            here[seat].score = view.seats[seat.index()].score.checked_sub(for_pentacles)?;
        }
        if let Some(combat) = &board.combat {
            pending::deal_cards(here, view, combat, rng);
        }
    }
    Some(position)
}

fn restore_hand(here: &mut Elevation, view: &View, seat: Seat) {
    let (shown, player) = (&view.seats[seat.index()], &mut here[seat]);
    player.action_cards = shown.action_cards.as_slice().into();
    player.top_card = shown.top_card;
    player.combat_cards = shown.combat_cards.as_slice().into();
    player.jumps = shown.jumps;
    player.left = shown.left;
}

fn restore_turn(here: &mut Elevation, view: &View, board: &ElevationView) {
    let Some(turn) = board.turn else {
        // A board in setup shows no turn, but a reveal on the other one counts for it already.
        let mut rooms = view.elevations.iter().flat_map(|board| &board.rooms);
        here.turn.progress = rooms.any(|room| room.face.is_some());
        return;
    };
    here.turn = Turn {
        number: turn.number,
        seat: turn.seat,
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
