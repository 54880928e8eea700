//! The squares that a mover can reach, and the way to each.
//!
//! Most squares are plain: bare floor with nothing on it. Most movers can always walk there, so
//! the search skips the rule checks. Debug builds still run them, to verify the short cut.

use super::{
    crossing::needs_flight,
    curse::lying_curse,
    exchange::can_go_on,
    flight::cancels_flight,
    passengers,
    step::{Step, step_across},
};
use crate::{
    catalog::{Ability, Mark, Terrain},
    event::Mode,
    geometry::{Direction, ROOM_SIZE, Square},
    play::{scoring::is_exit, special, terrain::terrain},
    state::{Border, Elevation, FlightState, Halt, Mover, Spot},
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
    pub(super) plain: bool,
    /// The index of the square before it.
    pub(super) from: u16,
}

/// A set that takes squares 32 rows or columns apart for the same. No move goes half as far.
#[derive(Clone, Copy, Default)]
struct Squares([u32; 32]);

impl Squares {
    fn insert_room(&mut self, Square { x, y }: Square) {
        let row = ((1_u32 << ROOM_SIZE) - 1).rotate_left((x & 31) as u32);
        (y..y + ROOM_SIZE).for_each(|y| self.0[(y & 31) as usize] |= row);
    }

    fn insert(&mut self, Square { x, y }: Square) {
        self.0[(y & 31) as usize] |= 1 << (x & 31);
    }

    fn contains(&self, Square { x, y }: Square) -> bool {
        self.0[(y & 31) as usize] & (1 << (x & 31)) != 0
    }
}

/// What all the searches in one position share.
pub(in crate::play) struct Survey {
    /// At least the squares that hold a token or a marker.
    cluttered: Squares,
    /// Only squares that are face down or off the board.
    closed: Squares,
}

impl Survey {
    pub(in crate::play) fn of(here: &Elevation) -> Self {
        let (board, mut cluttered, mut open) =
            (&here.board, Squares::default(), Squares::default());
        let tokens = here.tokens.iter().filter_map(|token| token.spot());
        let spots = tokens.chain(board.markers.iter().map(|laid| laid.spot));
        spots.for_each(|spot| cluttered.insert(board.square(spot)));
        board.face_up_rooms().for_each(|room| open.insert_room(board.rooms[room].at));
        board.lines.iter().flat_map(|line| line.squares()).for_each(|square| open.insert(square));
        board.loose.iter().for_each(|&(square, _)| open.insert(square));
        Self { cluttered, closed: Squares(open.0.map(|row| !row)) }
    }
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
        plain: false,
        from: 0,
    };
    let mut search = Search {
        here,
        cluttered: &survey.cluttered,
        is_ordinary: is_ordinary(here, mover),
        reached: Vec::with_capacity(64),
        seen: survey.closed,
        postponed: Vec::new(),
    };
    // Only what slows a mover can make its speed differ from square to square.
    let speed = (!mover.holds(here, Ability::Slows)).then(|| mover.speed(here));
    let (mut resumed, mut index) = (Some(start), 0);
    while let Some(first) = resumed {
        search.reach(first);
        while let Some(&last) = search.reached.get(usize::from(index)) {
            (mover.at, mover.steps) = (last.at, last.steps);
            if last.halt == Halt::No
                && last.steps < speed.unwrap_or_else(|| mover.speed(here))
                && (last.plain || can_go_on(here, mover).is_ok())
            {
                search.step_from(mover, last, index);
            }
            index += 1;
        }
        resumed = search.postponed.iter().find(|next| !search.seen.contains(next.square)).copied();
    }
    search.reached
}

struct Search<'a> {
    here: &'a Elevation,
    cluttered: &'a Squares,
    is_ordinary: bool,
    reached: Vec<Reached>,
    /// The squares that have been reached, or never could be.
    seen: Squares,
    /// The steps that set something off.
    postponed: Vec<Reached>,
}

impl Search<'_> {
    #[inline]
    fn reach(&mut self, next: Reached) {
        self.reached.push(next);
        self.seen.insert(next.square);
    }

    /// Takes each step from `last`, where the mover is, to a square not yet reached.
    fn step_from(&mut self, mover: &Mover, last: Reached, index: u16) {
        let (here, sides) = (self.here, self.here.board.sides(last.at));
        let passes_walls = mover.token.can(Ability::Incorporeal);
        let is_barred = |barrier| !passes_walls && needs_flight(here, mover, [barrier]).is_err();
        for side in Direction::ALL {
            let square = last.square.step(side);
            if self.seen.contains(square) || sides.barrier(side).is_some_and(is_barred) {
                continue;
            }
            let Ok(border) = sides.border(side) else { continue };
            let plain = self.is_ordinary
                && border.is_open()
                && !self.cluttered.contains(square)
                && is_bare(here, border.to);
            let Some(entry) = enter(here, mover, border, plain) else { continue };
            let sets_off = entry.sets_off || (last.flown && cancels_flight(here, mover, border.to));
            let next = Reached {
                at: border.to,
                square,
                steps: last.steps + 1,
                halt: entry.halt,
                eventful: last.eventful || sets_off,
                flown: last.flown || entry.flown,
                plain,
                from: index,
            };
            if sets_off { self.postponed.push(next) } else { self.reach(next) }
        }
    }
}

/// `prefix`, then the way from where the search began to one of the squares that it reached.
#[inline]
pub(super) fn path(prefix: &[Square], reached: &[Reached], end: &Reached) -> Vec<Square> {
    let (mut path, mut at) = (Vec::with_capacity(end.steps.into()), end);
    path.extend_from_slice(prefix);
    path.resize(end.steps.into(), end.square);
    for square in path[prefix.len()..].iter_mut().rev() {
        *square = at.square;
        at = &reached[usize::from(at.from)];
    }
    path
}

/// What a step comes to.
#[derive(Debug, PartialEq)]
struct Entry {
    halt: Halt,
    flown: bool,
    sets_off: bool,
}

#[inline]
fn enter(here: &Elevation, mover: &Mover, border: Border, plain: bool) -> Option<Entry> {
    if !plain {
        return enter_by_the_rules(here, mover, border);
    }
    let halt = if is_exit(here, &mover.token, border.to) { Halt::Ends } else { Halt::No };
    let entry = Some(Entry { halt, flown: false, sets_off: false });
    debug_assert_eq!(entry, enter_by_the_rules(here, mover, border));
    entry
}

#[inline(never)]
fn enter_by_the_rules(here: &Elevation, mover: &Mover, border: Border) -> Option<Entry> {
    let Step { to, mode, halt } = step_across(here, mover, border).ok()?;
    let sets_off = (mode == Mode::Walk && terrain(here, to) == Terrain::TrapRelease)
        || lying_curse(here, mover, to).is_some()
        || passengers::doomed(here, mover, to, mode).is_some()
        || (here.has(mover.token.id, Mark::Levitating) && mover.is_null_at(here, to));
    Some(Entry { halt, flown: mode == Mode::Fly, sets_off })
}

/// Whether all plain squares are alike to the mover: it depends on no magic, and its loads
/// neither end its move nor kill it.
fn is_ordinary(here: &Elevation, mover: &Mover) -> bool {
    !(mover.striding
        || mover.on_magic
        || here.has(mover.token.id, Mark::Levitating)
        || mover.carried(here).any(|load| special::stops_at_lines(load) || load.is(Ability::Holy)))
}

/// For a square with no marker on it.
#[inline]
fn is_bare(here: &Elevation, spot: Spot) -> bool {
    use Terrain::{Floor, RotationGear, SnowyGround, StartingLine};
    matches!(here.board.cell(spot).terrain, Floor | RotationGear | SnowyGround | StartingLine)
        && spot.room().is_none_or(|room| here.board.rooms[room].level == 0)
}
