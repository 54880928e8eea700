//! The moves that a prompt lists: each destination by a safe path, with the loads kept, left on
//! the first square, or changed once on the way. Any other legal path can be spelled out.

use smallvec::SmallVec;

use super::{
    exchange::exchange,
    search::{Reached, search},
    step::{can_stop, survives},
    travel::{make_move, set_out},
};
use crate::{
    catalog::{Ability, Terrain},
    command::{Command, Exchange, Handling, Move},
    id::TokenId,
    play::{control, load, survey::Survey, terrain::terrain},
    state::{Elevation, FlightState, Halt, Mover, Place, Scratch, Spot, Token},
};

type Change = SmallVec<[(Handling, TokenId); 2]>;

/// Adds the moves of a character that is free to act and has an AP to spend.
pub(in crate::play) fn move_options(
    scratch: &mut Scratch<'_>,
    survey: &Survey,
    token: Token,
    start: Spot,
    options: &mut Vec<Command>,
) {
    // Paying changes nothing that a search looks at, so putting the mover back is enough.
    let (here, trial) = (scratch.original, scratch.fresh());
    let on_magic = control::runs_on_magic(here, token.id);
    let mut mover = Mover { on_magic, ..Mover::lift(trial, token, start) };
    Moves { here, scratch: trial, survey }.list(&mut mover, &Move::new(token.id), options);
    mover.place(trial, Place::At(start));
    scratch.mark_restored();

    for bare in with_objects(here, &mover) {
        let trial = scratch.fresh();
        if let Ok(mut mover) = set_out(trial, &bare) {
            Moves { here, scratch: trial, survey }.list(&mut mover, &bare, options);
        }
    }
}

struct Moves<'a> {
    here: &'a Elevation,
    /// A copy, on which the mover is lifted.
    scratch: &'a mut Elevation,
    survey: &'a Survey,
}

impl Moves<'_> {
    /// Adds every move that begins as `bare`. The mover is left anywhere within its reach.
    fn list(&mut self, mover: &mut Mover, bare: &Move, options: &mut Vec<Command>) {
        let reached = self.extend(mover, bare, options);
        (mover.halt, mover.trail) = (Halt::No, SmallVec::new());
        for square in reached.iter().filter(|square| !square.plain) {
            for handling in changes(self.scratch, mover, square) {
                let flight = if square.flown { FlightState::Begun } else { FlightState::Unused };
                let mut changed =
                    Mover { at: square.at, steps: square.steps, flight, ..mover.clone() };
                if change(self.scratch, &mut changed, &handling) {
                    let exchange =
                        |&(action, token): &_| Exchange { step: square.steps, action, token };
                    let exchanges = handling.iter().map(exchange).collect();
                    let prefix = Move { path: square.path(), exchanges, ..*bare };
                    self.extend(&mut changed, &prefix, options);
                }
                for (action, id) in handling {
                    self.scratch[id].place = match action {
                        Handling::Take => Place::At(square.at),
                        Handling::Drop => Place::Lifted,
                    };
                }
            }
        }
    }

    /// Adds `prefix` extended to each square where the mover may stop, and gives all that it
    /// reaches. Only a puppet is offered its death, and a carpet only where it is needed.
    fn extend(&self, mover: &mut Mover, prefix: &Move, options: &mut Vec<Command>) -> Vec<Reached> {
        let scratch = &*self.scratch;
        let expendable = control::is_puppet(scratch, prefix.by);
        let weighs_on_release =
            !prefix.exchanges.is_empty() && terrain(scratch, mover.at) == Terrain::TrapRelease;
        let has_room =
            mover.loads.is_empty() || load::may_share(mover.carried(scratch).chain([&mover.token]));
        let reached = search(scratch, self.survey, mover, &prefix.path);
        for square in reached[1..].iter().filter(|square| square.flown || prefix.card.is_none()) {
            let must_try = square.eventful || weighs_on_release;
            let mut may_stop = || {
                (mover.at, mover.halt) = (square.at, square.halt);
                mover.trail.clear();
                mover.trail.push(square.from);
                (must_try || can_stop(scratch, mover).is_ok())
                    && (expendable || survives(scratch, mover))
            };
            if square.plain && has_room {
                debug_assert!(may_stop());
            } else if square.simple && !must_try && scratch.standing_at(square.at).is_some() {
                debug_assert!(!may_stop());
                continue;
            } else if !may_stop() {
                continue;
            }
            let order =
                || Move { path: square.path(), exchanges: prefix.exchanges.clone(), ..*prefix };
            if !must_try || self.here.allows(|trial| make_move(trial, &order())) {
                options.push(Command::Move(order()));
            }
        }
        reached
    }
}

/// The empty moves that are made with boots or a carpet.
fn with_objects(here: &Elevation, mover: &Mover) -> Vec<Move> {
    let mut ways = Vec::new();
    for object in mover.carried(here).filter(|load| !load.is_character()) {
        let with = Move { with: Some(object.id), ..Move::new(mover.token.id) };
        if object.is(Ability::Strides) {
            ways.push(with);
        } else if object.is(Ability::Carpet) {
            let cards = here[here.turn.seat].combat_cards.iter();
            ways.extend(cards.map(|&card| Move { card: Some(card), ..with.clone() }));
        }
    }
    ways.dedup();
    ways
}

/// The pick-ups, swaps and drops worth listing on a square. On the last one there are none: a
/// character carries whatever it ends on.
fn changes(here: &Elevation, mover: &Mover, square: &Reached) -> Vec<Change> {
    let drops = mover.loads.iter().map(|&load| (Handling::Drop, load));
    if square.steps == 0 {
        return drops.map(|drop| Change::from_slice(&[drop])).collect();
    }
    let mut changes = Vec::new();
    if square.halt != Halt::No || square.eventful {
        return changes;
    }
    for found in
        here.tokens_at(square.at).filter(|found| load::can_carry(here, &mover.token, found))
    {
        let take = (Handling::Take, found.id);
        changes.push(Change::from_slice(&[take]));
        changes.extend(drops.clone().map(|drop| Change::from_slice(&[drop, take])));
    }
    changes
}

/// Makes a change of loads, and says whether it may be made.
fn change(scratch: &mut Elevation, mover: &mut Mover, handling: &Change) -> bool {
    handling.iter().all(|&(action, id)| exchange(scratch, mover, action, id).is_ok())
        && (handling.iter().all(|&(action, _)| action == Handling::Take)
            || load::may_share(scratch.tokens_at(mover.at)))
}
