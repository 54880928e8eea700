//! The squares that a mover can reach, and the way to each.
//!
//! Most steps are simple: over an open border onto bare floor, with no enemy there. Most movers
//! can always take them, so the search skips the rule checks. Debug builds still run them, to
//! verify the short cut.

use enumset::EnumSet;
use smallvec::{SmallVec, smallvec};

use super::{
    curse::lying_curse,
    exchange::can_go_on,
    flight::cancels_flight,
    passengers,
    step::{Step, step_across},
};
use crate::{
    catalog::{Ability, Mark, Terrain},
    command::{LONGEST_MOVE, Path},
    event::Mode,
    geometry::{Direction, Square},
    play::{
        special,
        survey::{Survey, TileTrait},
        terrain::terrain,
    },
    state::{Elevation, FlightState, Halt, Mover, Outline, Passage, Spot},
};

/// A square that the search has reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reached {
    pub(super) at: Spot,
    pub(super) square: Square,
    pub(super) steps: u8,
    pub(super) halt: Halt,
    /// The way here sets something off, so the search cannot be sure of it.
    pub(super) eventful: bool,
    /// Some step on the way is flown.
    pub(super) flown: bool,
    /// The last step was simple.
    pub(super) simple: bool,
    /// It was simple, and nothing lies here.
    pub(super) plain: bool,
    /// The spot before it.
    pub(super) from: Spot,
    /// The whole move so far, in the first `steps` entries.
    way: [Square; LONGEST_MOVE],
}

impl Reached {
    /// Where a mover is, once it has walked `path`.
    fn start(here: &Elevation, mover: &Mover, path: &[Square]) -> Self {
        let square = here.board.square(mover.at);
        let mut way = [square; LONGEST_MOVE];
        way.iter_mut().zip(path).for_each(|(step, &walked)| *step = walked);
        Self {
            at: mover.at,
            square,
            steps: mover.steps,
            halt: Halt::No,
            eventful: false,
            flown: mover.flight != FlightState::Unused,
            simple: false,
            plain: false,
            from: mover.at,
            way,
        }
    }

    #[inline]
    pub(super) fn path(&self) -> Path {
        Path::from_buf_and_len(self.way, self.steps.into())
    }

    /// One step further, with nothing known about that step.
    #[inline(always)]
    fn onward(&self, side: Direction, at: Spot) -> Self {
        let (square, mut way) = (self.square.step(side), self.way);
        way[usize::from(self.steps)] = square;
        let steps = self.steps + 1;
        Self { at, square, steps, simple: false, plain: false, from: self.at, way, ..*self }
    }
}

/// Every square within the mover's remaining steps, starting with its own. A path that sets
/// something off is taken only where no quiet one leads. The mover is left anywhere among them.
pub(super) fn search(
    here: &Elevation,
    survey: &Survey,
    mover: &mut Mover,
    walked: &[Square],
) -> Vec<Reached> {
    let start = Reached::start(here, mover, walked);
    let mut seen: SmallVec<[bool; 512]> = smallvec![false; survey.tiles.len()];
    let mut search = Search {
        here,
        survey,
        needs_rules: needs_rules(here, mover),
        passes_walls: mover.token.can(Ability::Incorporeal),
        reached: Vec::with_capacity(24),
        seen: &mut seen,
        postponed: Vec::new(),
    };
    // Only what slows a mover can make its speed differ from square to square.
    let speed = (!mover.holds(here, Ability::Slows)).then(|| mover.speed(here));
    let (mut resumed, mut index) = (Some(start), 0);
    while let Some(first) = resumed {
        search.reach(first, survey.index(first.square));
        while let Some(last) = search.reached.get(index) {
            (mover.at, mover.steps) = (last.at, last.steps);
            if last.steps < speed.unwrap_or_else(|| mover.speed(here))
                && (last.simple || (last.halt == Halt::No && can_go_on(here, mover).is_ok()))
            {
                search.step_from(mover, *last);
            }
            index += 1;
        }
        let is_new = |next: &Reached| !search.seen[survey.index(next.square)];
        resumed = search.postponed.iter().copied().find(is_new);
    }
    search.reached
}

struct Search<'a> {
    here: &'a Elevation,
    survey: &'a Survey,
    /// A step onto a tile with any of these is not simple.
    needs_rules: EnumSet<TileTrait>,
    passes_walls: bool,
    reached: Vec<Reached>,
    /// One for each tile.
    seen: &'a mut [bool],
    /// The steps that set something off.
    postponed: Vec<Reached>,
}

impl Search<'_> {
    #[inline(always)]
    fn reach(&mut self, next: Reached, tile: usize) {
        self.reached.push(next);
        self.seen[tile] = true;
    }

    /// Takes each step from the square where the mover is to one not yet reached.
    fn step_from(&mut self, mover: &Mover, last: Reached) {
        let tile = self.survey.index(last.square);
        let near = self.survey.tiles[tile].outline;
        // Not a loop, so that each step is compiled for its own side.
        self.step(mover, &last, tile, near, Direction::North);
        self.step(mover, &last, tile, near, Direction::East);
        self.step(mover, &last, tile, near, Direction::South);
        self.step(mover, &last, tile, near, Direction::West);
    }

    #[inline(always)]
    fn step(&mut self, mover: &Mover, last: &Reached, tile: usize, near: Outline, side: Direction) {
        let is_shut =
            |outline: Outline, side| outline.is(side, Passage::Shut) && !self.passes_walls;
        let beyond = self.survey.step(tile, side);
        if is_shut(near, side) || self.seen[beyond] {
            return;
        }
        let to = &self.survey.tiles[beyond];
        if !to.traits.contains(TileTrait::FaceUp) || is_shut(to.outline, side.opposite()) {
            return;
        }
        let is_simple = near.is(side, Passage::Open)
            && to.outline.is(side.opposite(), Passage::Open)
            && to.traits.is_disjoint(self.needs_rules)
            && !(last.flown && cancels_flight(self.here, mover, to.spot));
        if !is_simple {
            return self.step_by_the_rules(mover, last, side);
        }
        let next = last.onward(side, to.spot);
        debug_assert_eq!(by_the_rules(self.here, mover, last, side), Some((next, false)));
        let plain = !to.traits.contains(TileTrait::Occupied);
        self.reach(Reached { simple: true, plain, ..next }, beyond);
    }

    #[inline(never)]
    fn step_by_the_rules(&mut self, mover: &Mover, last: &Reached, side: Direction) {
        match by_the_rules(self.here, mover, last, side) {
            Some((next, true)) => self.postponed.push(next),
            Some((next, false)) => self.reach(next, self.survey.index(next.square)),
            None => {}
        }
    }
}

/// Where a step from `last` leads, and whether it sets something off.
fn by_the_rules(
    here: &Elevation,
    mover: &Mover,
    last: &Reached,
    side: Direction,
) -> Option<(Reached, bool)> {
    let border = here.board.border(last.at, side).ok()?;
    let Step { to, mode, halt } = step_across(here, mover, border).ok()?;
    let sets_off = (mode == Mode::Walk && terrain(here, to) == Terrain::TrapRelease)
        || lying_curse(here, mover, to).is_some()
        || passengers::doomed(here, mover, to, mode).is_some()
        || (here.has(mover.token.id, Mark::Levitating) && mover.is_null_at(here, to))
        || (last.flown && cancels_flight(here, mover, to));
    let (eventful, flown) = (last.eventful || sets_off, last.flown || mode == Mode::Fly);
    Some((Reached { halt, eventful, flown, ..last.onward(side, to) }, sets_off))
}

/// No step is simple for a puppet, for one who depends on magic, or for one whose loads may end its
/// move or kill it. One who is in the air may have to come down, and so needs an empty square.
fn needs_rules(here: &Elevation, mover: &Mover) -> EnumSet<TileTrait> {
    let is_special = mover.token.owner != Some(here.turn.seat)
        || mover.striding
        || mover.on_magic
        || here.has(mover.token.id, Mark::Levitating)
        || mover.carried(here).any(|load| special::stops_at_lines(load) || load.is(Ability::Holy));
    match mover.flight {
        _ if is_special => EnumSet::all(),
        FlightState::Begun => TileTrait::Foreign | TileTrait::Unusual | TileTrait::Occupied,
        FlightState::Unused | FlightState::Cancelled => TileTrait::Foreign | TileTrait::Unusual,
    }
}
