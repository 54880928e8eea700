//! Everything about a game that is fixed and public before it starts.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    catalog::{Character, GameBox, Object, Piece},
    id::Seat,
    room::{Drawing, DrawingId},
    scenario::{Layout, Scenario},
    settings::{Handicap, Settings, TeamMode},
};

const HIGHEST_TARGET: u8 = 8;
const DEFAULT_STALL_ROUNDS: u8 = 20;
const MOST_STALL_ROUNDS: u8 = 100;

/// The characters that every seat starts with on its line.
pub(crate) const ON_THE_LINE: usize = 4;
/// The characters in a full team.
pub(crate) const TEAM_CHARACTERS: usize = 8;
/// The objects in a full team.
pub(crate) const TEAM_OBJECTS: usize = 6;
/// A seat's Combat cards at the start.
pub(crate) const COMBAT_CARDS: [u8; 9] = [0, 1, 2, 2, 3, 3, 4, 5, 6];

/// A scenario, a table's settings, and the game's own copy of every room that it may be dealt.
/// It holds no secret, and no later change to a room or scenario file affects it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    scenario: Arc<Scenario>,
    settings: Settings,
    drawings: Arc<[Arc<Drawing>]>,
}

/// Why a game cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("There is no scenario called {0:?}.")]
    UnknownScenario(String),
    #[error("This scenario is not for {0} seats.")]
    Seats(u8),
    #[error("The target must be from {lowest} to {highest} points.")]
    Target { lowest: u8, highest: u8 },
    #[error("The rounds without progress must be from 1 to {MOST_STALL_ROUNDS}.")]
    StallRounds,
    #[error("The handicap of seat {seat} is not possible: {cause}.")]
    Handicap { seat: Seat, cause: &'static str },
    #[error("Teams cannot be built this way: {0}.")]
    Teams(&'static str),
    #[error("The board needs {needed} pairs of rooms, and only {found} fit.")]
    TooFewRooms { needed: usize, found: usize },
}

impl Setup {
    /// Checks `settings` against `scenario`, and keeps those of `rooms` that the game may use.
    /// `rooms` holds whole pairs, each with its clockwise twin first.
    pub(crate) fn new(
        scenario: Arc<Scenario>,
        settings: Settings,
        rooms: &[Arc<Drawing>],
    ) -> Result<Self, SetupError> {
        let mut setup = Self { scenario, settings, drawings: Arc::default() };
        setup.check_settings()?;
        setup.drawings = setup.usable(rooms)?.into();
        Ok(setup)
    }

    /// The scenario.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The table's choices.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many play.
    pub fn seats(&self) -> u8 {
        self.settings.seats.or(self.scenario.seats.first().copied()).unwrap_or_default()
    }

    /// The points that end the game.
    pub fn target(&self) -> u8 {
        self.settings.target.unwrap_or(self.scenario.target)
    }

    /// The number that `seat` shares with its team-mates.
    pub fn team(&self, seat: Seat) -> u8 {
        let team = self.scenario.teams.iter().position(|team| team.contains(&seat));
        team.map_or(seat.0, |team| team as u8)
    }

    /// The elevation that `seat` plays on.
    pub fn elevation(&self, seat: Seat) -> u8 {
        let plays_on = |layout: &Layout| layout.lines.iter().any(|line| line.seat == seat);
        self.layouts().position(plays_on).unwrap_or_default() as u8
    }

    /// The drawing that a view refers to.
    pub fn drawing(&self, id: &DrawingId) -> Option<&Drawing> {
        self.drawings.iter().find(|drawing| drawing.id == *id).map(Arc::as_ref)
    }

    pub(crate) fn drawings(&self) -> &Arc<[Arc<Drawing>]> {
        &self.drawings
    }

    pub(crate) fn layouts(&self) -> impl Iterator<Item = &Layout> {
        self.scenario.layouts(self.seats())
    }

    pub(crate) fn stall_rounds(&self) -> u8 {
        self.settings.stall_rounds.unwrap_or(DEFAULT_STALL_ROUNDS)
    }

    pub(crate) fn boxes(&self) -> &[GameBox] {
        if self.settings.boxes.is_empty() { &[GameBox::Base] } else { &self.settings.boxes }
    }

    /// How teams are built, unless the scenario deals them out.
    pub(crate) fn team_mode(&self) -> Option<TeamMode> {
        let one_box = self.characters().len() == TEAM_CHARACTERS;
        let default = if one_box { TeamMode::StandAlone } else { TeamMode::FreeChoice };
        self.scenario.forces.is_empty().then(|| self.settings.teams.unwrap_or(default))
    }

    /// The characters that may be picked.
    pub(crate) fn characters(&self) -> Vec<Piece> {
        let all = Character::ALL.iter().copied().map(Piece::from);
        all.filter(|piece| self.boxes().contains(&piece.game_box())).collect()
    }

    /// The objects that may be picked.
    pub(crate) fn objects(&self) -> Vec<Piece> {
        let is_boxed =
            |object: &&Object| self.boxes().iter().any(|of| of.objects().contains(object));
        Object::ALL.iter().filter(is_boxed).copied().map(Piece::from).collect()
    }

    /// The numbers of the pairs that may be dealt.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = u8> {
        self.drawings.iter().step_by(2).map(|drawing| drawing.pair)
    }

    /// Where a pair's two rooms are among the drawings.
    pub(crate) fn twins(&self, pair: u8) -> [u16; 2] {
        let first =
            self.drawings.iter().position(|drawing| drawing.pair == pair).unwrap_or_default();
        [first as u16, first as u16 + 1]
    }

    /// The next seat clockwise that plays against `seat` on its own board.
    pub(crate) fn next_opponent(&self, seat: Seat) -> Seat {
        let mut others = (1..self.seats()).map(|step| Seat((seat.0 + step) % self.seats()));
        others.find(|&other| self.elevation(other) == self.elevation(seat)).unwrap_or(seat)
    }

    pub(crate) fn handicap(&self, seat: Seat) -> Option<&Handicap> {
        self.settings.handicaps.iter().find(|handicap| handicap.seat == seat)
    }

    pub(crate) fn pairs_needed(&self) -> usize {
        self.layouts().map(|layout| layout.rooms.len()).sum::<usize>().div_ceil(2)
    }

    fn check_settings(&self) -> Result<(), SetupError> {
        if !self.scenario.seats.contains(&self.seats()) {
            return Err(SetupError::Seats(self.seats()));
        }
        let (lowest, highest) = (self.scenario.target, self.scenario.target.max(HIGHEST_TARGET));
        if !(lowest..=highest).contains(&self.target()) {
            return Err(SetupError::Target { lowest, highest });
        }
        if !(1..=MOST_STALL_ROUNDS).contains(&self.stall_rounds()) {
            return Err(SetupError::StallRounds);
        }
        self.check_teams().map_err(SetupError::Teams)?;
        self.settings.handicaps.iter().try_for_each(|handicap| {
            self.check_handicap(handicap)
                .map_err(|cause| SetupError::Handicap { seat: handicap.seat, cause })
        })
    }

    fn check_teams(&self) -> Result<(), &'static str> {
        let pool = self.characters().len();
        match self.team_mode() {
            None if self.settings.teams.is_some() => Err("this scenario deals out its own teams"),
            Some(TeamMode::StandAlone) if pool != TEAM_CHARACTERS => {
                Err("a stand-alone game takes its pieces from one box")
            }
            Some(TeamMode::Draft) if pool < TEAM_CHARACTERS * usize::from(self.seats()) => {
                Err("a draft needs a box of characters for every seat")
            }
            _ => Ok(()),
        }
    }

    fn check_handicap(&self, handicap: &Handicap) -> Result<(), &'static str> {
        let seat = handicap.seat;
        if seat.0 >= self.seats() {
            return Err("there is no such seat");
        }
        if self.settings.handicaps.iter().filter(|other| other.seat == seat).count() > 1 {
            return Err("the seat is listed twice");
        }
        let team = self.scenario.forces_of(seat).map_or(TEAM_CHARACTERS, |f| f.characters.len());
        if team < ON_THE_LINE + usize::from(handicap.characters) {
            return Err("four characters must be left for the line");
        }
        if handicap.banned && self.team_mode() == Some(TeamMode::FreeChoice) {
            return Err("an opponent cannot ban characters from a secret team");
        }
        let copies = |cards: &[u8], card| cards.iter().filter(|&&other| other == card).count();
        let cards = &handicap.cards;
        if cards.iter().any(|&card| copies(cards, card) > copies(&COMBAT_CARDS[1..], card)) {
            return Err("the cards to give up are +1, +2, +2, +3, +3, +4, +5 and +6");
        }
        Ok(())
    }

    fn usable(&self, rooms: &[Arc<Drawing>]) -> Result<Vec<Arc<Drawing>>, SetupError> {
        let of = |boxes: &[GameBox]| -> Vec<_> {
            let fits = |drawing: &&Arc<Drawing>| match self.scenario.pairs.as_slice() {
                [] => boxes.contains(&drawing.game_box),
                pairs => pairs.contains(&drawing.pair),
            };
            rooms.iter().filter(fits).cloned().collect()
        };
        // An expansion has four pairs, so a larger board borrows from the base game.
        let mut usable = of(self.boxes());
        if usable.len() / 2 < self.pairs_needed() {
            usable = of(&[self.boxes(), &[GameBox::Base]].concat());
        }
        let (needed, found) = (self.pairs_needed(), usable.len() / 2);
        if found < needed {
            return Err(SetupError::TooFewRooms { needed, found });
        }
        Ok(usable)
    }
}
