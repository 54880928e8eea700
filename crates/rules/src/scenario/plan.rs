use std::{collections::BTreeMap, ops::RangeInclusive};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::special::{Choice, Need, RoomKind, Variant};
use crate::{
    catalog::{Character, GameBox, Object, Piece},
    geometry::{Direction, Square},
    id::Seat,
    room::Drawing,
    translation::Translation,
};

/// The dots on a starting line of either length, and so the characters that start there.
pub(crate) const DOTS: usize = 4;

const USUAL_HIGHEST_TARGET: u8 = 8;

static FULL_TEAM: Choice =
    Choice { characters: 8, objects: 6, given: Vec::new(), barred: Vec::new() };

/// A way to play: where the rooms and lines lie, who starts with what, and what wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Scenario {
    /// How tables and the command line name it.
    pub id: String,
    /// Its title.
    pub name: String,
    /// What the players try to do, in a sentence or two.
    pub goal: String,
    /// Its name and goal in other languages, by language tag in lower case.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<String, Translation>,
    /// The numbers of seats that it can be played with; the first is the default.
    pub seats: Vec<u8>,
    /// The points that end the game, unless the table asks for more.
    pub target: u8,
    /// The most points that a table may ask for, where that is not 8.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub highest_target: Option<u8>,
    /// Seats that share a score, never two on one elevation. Empty when each plays alone.
    pub teams: Vec<Vec<Seat>>,
    /// The pairs that its rooms are drawn from. Empty for any pair of the table's boxes.
    pub pairs: Vec<u8>,
    /// The teams that it deals out. Empty when the table's boxes provide them.
    pub forces: Vec<Forces>,
    /// Its boards. Two elevations play at the same time, with one room of every pair on each.
    pub elevations: Vec<Layout>,
    /// The boxes that it is played with, unless the table names others. Empty for the base game.
    pub boxes: Vec<GameBox>,
    /// The kinds of room that it needs.
    pub needs: Vec<Need>,
    /// The teams that seats pick, where these are not any 8 characters and 6 objects.
    pub choice: Option<Choice>,
    /// Its special rules.
    pub rules: Vec<Variant>,
    /// The seats that score by killing and never escape. Their opponents score only by escaping.
    pub blockers: Vec<Seat>,
}

/// The characters and objects that some seats start with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Forces {
    /// Who gets them. Empty for every seat.
    pub seats: Vec<Seat>,
    /// At least four, since four start on the line.
    pub characters: Vec<Character>,
    /// The objects.
    pub objects: Vec<Object>,
}

/// The board of one elevation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Layout {
    /// The number of seats at the table that this board is for, if not all of the scenario's.
    pub seats: Option<u8>,
    /// Where the rooms lie.
    pub rooms: Vec<Slot>,
    /// One starting line for each seat that plays here.
    pub lines: Vec<Line>,
    /// The loose square on which the Grail lies.
    pub hole: Option<Square>,
}

/// A place for a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Slot {
    /// Its north-west square.
    pub at: Square,
    /// How many face-down tokens it takes at setup.
    pub limit: u8,
    /// The label of the one unpaired room that lies here, such as `25a`.
    pub room: Option<String>,
    /// Whether a character hidden here is removed when the room is revealed.
    pub objects_only: bool,
    /// Tokens of no colour that lie here, beyond the limit.
    pub neutral: Vec<Piece>,
    /// The character that every seat starts here.
    pub takes: Option<Character>,
    /// The squares of the unturned room on which its characters are put. A room with posts takes
    /// no other token.
    pub posts: Vec<Square>,
}

/// A starting line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// Whose it is.
    pub seat: Seat,
    /// Its north or west end.
    pub at: Square,
    /// East or south.
    pub runs: Direction,
    /// 10 squares, or 5 for a mini line.
    pub length: u8,
}

impl Scenario {
    /// The boards in use at a table of `seats`.
    pub fn layouts(&self, seats: u8) -> impl Iterator<Item = &Layout> {
        self.elevations.iter().filter(move |layout| layout.serves(seats))
    }

    /// The targets that a table may choose from.
    pub fn targets(&self) -> RangeInclusive<u8> {
        self.target..=self.highest_target.unwrap_or(USUAL_HIGHEST_TARGET).max(self.target)
    }

    /// A kind that every pair must be of, and that `pair` is not.
    pub(crate) fn kind_lacked_by(&self, pair: [&Drawing; 2]) -> Option<RoomKind> {
        let of_all = self.needs.iter().filter(|need| need.pairs.is_none());
        of_all.map(|need| need.kind).find(|kind| !kind.fits(pair))
    }

    /// The team that the scenario deals to `seat`, if it deals one.
    pub(crate) fn forces_of(&self, seat: Seat) -> Option<&Forces> {
        self.forces.iter().find(|forces| forces.serves(seat))
    }

    /// What each seat picks, where the scenario deals no team.
    pub(crate) fn choice(&self) -> &Choice {
        self.choice.as_ref().unwrap_or(&FULL_TEAM)
    }

    /// How many tokens `seat` has left to put on rooms once its dots are filled.
    pub(super) fn tokens_on_rooms(&self, seat: Seat) -> usize {
        let tokens = |forces: &Forces| forces.characters.len() + forces.objects.len();
        let Choice { characters, objects, given, .. } = self.choice();
        self.forces_of(seat).map_or(usize::from(characters + objects) + given.len(), tokens) - DOTS
    }
}

impl Forces {
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Piece> {
        let characters = self.characters.iter().copied().map(Piece::from);
        characters.chain(self.objects.iter().copied().map(Piece::from))
    }

    pub(super) fn serves(&self, seat: Seat) -> bool {
        self.seats.is_empty() || self.seats.contains(&seat)
    }
}

impl Layout {
    pub(super) fn serves(&self, seats: u8) -> bool {
        self.seats.is_none_or(|only| only == seats)
    }
}

impl Slot {
    /// Its 25 squares, in board order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let at = self.at;
        Square::of_room().map(move |square| at.offset(square.x, square.y))
    }
}

impl Line {
    /// Whether `square` is on it.
    #[inline]
    pub fn holds(&self, square: Square) -> bool {
        let Square { x: east, y: south } = square.minus(self.at);
        let (along, across) =
            if self.runs == Direction::East { (east, south) } else { (south, east) };
        across == 0 && along.cast_unsigned() < self.length
    }

    /// Its squares, from `at` on.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let runs = self.runs;
        std::iter::successors(Some(self.at), move |square| Some(square.step(runs)))
            .take(self.length.into())
    }

    /// Its south or east end.
    pub(crate) fn end(&self) -> Square {
        let last = self.length.saturating_sub(1).cast_signed();
        let (east, south) = if self.runs == Direction::East { (last, 0) } else { (0, last) };
        Square::new(east, south).plus(self.at)
    }

    /// The four squares on which characters start.
    pub fn dots(&self) -> impl Iterator<Item = Square> + use<> {
        let dots: [usize; DOTS] = if self.length == 5 { [0, 1, 3, 4] } else { [1, 3, 6, 8] };
        self.squares().enumerate().filter(move |(i, _)| dots.contains(i)).map(|(_, dot)| dot)
    }
}
