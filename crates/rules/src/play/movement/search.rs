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
    command::Path,
    event::Mode,
    geometry::{Direction, Square},
    play::{
        special,
        survey::{Survey, TileTrait},
        terrain::terrain,
    },
    state::{Elevation, FlightState, Halt, Mover, Passage, Spot},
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
    /// The index of the square before it.
    pub(super) from: u16,
}

/// Every square within the mover's remaining steps, starting with its own. A path that sets
/// something off is taken only where no quiet one leads. The mover is left anywhere among them.
pub(super) fn search(here: &Elevation, mover: &mut Mover, survey: &Survey) -> Vec<Reached> {
    let start = Reached {
        at: mover.at,
        square: here.board.square(mover.at),
        steps: mover.steps,
        halt: Halt::No,
        eventful: false,
        flown: mover.flight != FlightState::Unused,
        simple: false,
        plain: false,
        from: 0,
    };
    let mut seen: SmallVec<[bool; 512]> = smallvec![false; survey.tiles.len()];
    let mut search = Search {
        here,
        survey,
        needs_rules: needs_rules(here, mover),
        passes_walls: mover.token.can(Ability::Incorporeal),
        reached: Vec::with_capacity(64),
        seen: &mut seen,
        postponed: Vec::new(),
    };
    // Only what slows a mover can make its speed differ from square to square.
    let speed = (!mover.holds(here, Ability::Slows)).then(|| mover.speed(here));
    let (mut resumed, mut index) = (Some(start), 0);
    while let Some(first) = resumed {
        search.reach(first, survey.index(first.square));
        while let Some(last) = search.reached.get(usize::from(index)) {
            (mover.at, mover.steps) = (last.at, last.steps);
            if last.steps < speed.unwrap_or_else(|| mover.speed(here))
                && (last.simple || (last.halt == Halt::No && can_go_on(here, mover).is_ok()))
            {
                search.step_from(mover, index);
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
    fn step_from(&mut self, mover: &Mover, index: u16) {
        let tile = self.survey.index(self.reached[usize::from(index)].square);
        // Not a loop, so that each step is compiled for its own side.
        self.step(mover, index, tile, Direction::North);
        self.step(mover, index, tile, Direction::East);
        self.step(mover, index, tile, Direction::South);
        self.step(mover, index, tile, Direction::West);
    }

    #[inline(always)]
    fn step(&mut self, mover: &Mover, index: u16, tile: usize, side: Direction) {
        let (near, beyond) = (self.survey.tiles[tile].outline, self.survey.step(tile, side));
        if (near.is(side, Passage::Shut) && !self.passes_walls) || self.seen[beyond] {
            return;
        }
        let to = &self.survey.tiles[beyond];
        if !to.traits.contains(TileTrait::FaceUp)
            || (to.outline.is(side.opposite(), Passage::Shut) && !self.passes_walls)
        {
            return;
        }
        let is_open = near.is(side, Passage::Open) && to.outline.is(side.opposite(), Passage::Open);
        let last = self.reached[usize::from(index)];
        let next = Reached {
            at: to.spot,
            square: last.square.step(side),
            steps: last.steps + 1,
            simple: true,
            plain: !to.traits.contains(TileTrait::Occupied),
            from: index,
            ..last
        };
        if !is_open
            || !to.traits.is_disjoint(self.needs_rules)
            || (last.flown && cancels_flight(self.here, mover, to.spot))
        {
            return self.step_by_the_rules(mover, index, side);
        }
        debug_assert_eq!(
            by_the_rules(self.here, mover, last, index, side),
            Some((Reached { simple: false, plain: false, ..next }, false))
        );
        self.reach(next, beyond);
    }

    #[inline(never)]
    fn step_by_the_rules(&mut self, mover: &Mover, index: u16, side: Direction) {
        match by_the_rules(self.here, mover, self.reached[usize::from(index)], index, side) {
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
    last: Reached,
    index: u16,
    side: Direction,
) -> Option<(Reached, bool)> {
    let border = here.board.border(last.at, side).ok()?;
    let Step { to, mode, halt } = step_across(here, mover, border).ok()?;
    let sets_off = (mode == Mode::Walk && terrain(here, to) == Terrain::TrapRelease)
        || lying_curse(here, mover, to).is_some()
        || passengers::doomed(here, mover, to, mode).is_some()
        || (here.has(mover.token.id, Mark::Levitating) && mover.is_null_at(here, to))
        || (last.flown && cancels_flight(here, mover, to));
    let next = Reached {
        at: to,
        square: last.square.step(side),
        steps: last.steps + 1,
        halt,
        eventful: last.eventful || sets_off,
        flown: last.flown || mode == Mode::Fly,
        simple: false,
        plain: false,
        from: index,
    };
    Some((next, sets_off))
}

/// `prefix`, then the way from where the search began to one of the squares that it reached.
#[inline(always)]
pub(super) fn path(prefix: &[Square], reached: &[Reached], end: &Reached) -> Path {
    let (mut path, mut at) = (Path::from_elem(end.square, end.steps.into()), end);
    for (step, square) in path.iter_mut().enumerate().rev().skip(1) {
        at = &reached[usize::from(at.from)];
        *square = prefix.get(step).copied().unwrap_or(at.square);
    }
    path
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
