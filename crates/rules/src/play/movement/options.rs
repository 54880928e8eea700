//! The moves that a prompt lists: each destination by a safe path, with the loads kept, left on
//! the first square, or changed once on the way. Any other legal path can be spelled out.

use smallvec::SmallVec;

use super::{
    curse::lying_curse,
    exchange::{can_go_on, exchange},
    step::{Step, can_stop, step, survives},
    travel::{make_move, set_out},
};
use crate::{
    catalog::{Ability, Mark, Terrain},
    command::{Command, Exchange, Handling, Move},
    event::Mode,
    geometry::{Direction, Square},
    id::TokenId,
    play::{control, load, terrain::terrain},
    state::{Elevation, Halt, Mover, Place, Spot, Token},
};

/// A square that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    at: Spot,
    steps: u8,
    halt: Halt,
    /// The way here sets something off, so the search cannot be sure of it.
    eventful: bool,
    /// Some step on the way is flown.
    flown: bool,
    /// The index of the square before it.
    from: usize,
}

/// One character's moves being listed.
struct Listing<'a> {
    here: &'a Elevation,
    /// A copy with the mover lifted.
    scratch: Elevation,
    options: &'a mut Vec<Command>,
}

pub(in crate::play) fn move_options(here: &Elevation, token: Token, options: &mut Vec<Command>) {
    let mut ways = vec![Move::new(token.id)];
    for object in load::objects(here, &token) {
        let with = Move { with: Some(object.id), ..Move::new(token.id) };
        if object.is(Ability::Strides) {
            ways.push(with);
        } else if object.is(Ability::Carpet) {
            ways.extend(
                here[here.turn.seat]
                    .combat_cards
                    .iter()
                    .map(|&card| Move { card: Some(card), ..with.clone() }),
            );
        }
    }
    ways.dedup();
    for bare in ways {
        let mut scratch = here.clone();
        if let Ok(mover) = set_out(&mut scratch, &bare) {
            Listing { here, scratch, options }.list_all(&mover, &bare);
        }
    }
}

impl Listing<'_> {
    fn list_all(&mut self, mover: &Mover, bare: &Move) {
        let reached = search(&self.scratch, mover);
        self.list(mover, bare, &reached);
        for (index, square) in reached.iter().enumerate() {
            for handling in changes(&self.scratch, mover, square) {
                let mut changed = Mover { at: square.at, steps: square.steps, ..mover.clone() };
                if change(&mut self.scratch, &mut changed, &handling) {
                    let exchange =
                        |&(action, token): &_| Exchange { step: square.steps, action, token };
                    let path = path(&self.scratch, &[], &reached, index);
                    let prefix =
                        Move { path, exchanges: handling.iter().map(exchange).collect(), ..*bare };
                    self.list(&changed, &prefix, &search(&self.scratch, &changed));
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

    /// Adds `prefix` extended to each reached square where the mover may stop. Only a puppet is
    /// offered its death, and a carpet only where it is needed.
    fn list(&mut self, mover: &Mover, prefix: &Move, reached: &[Reached]) {
        let (scratch, mut probe) = (&self.scratch, mover.clone());
        let expendable = control::is_puppet(scratch, prefix.by);
        let weighs_on_release =
            terrain(scratch, mover.at) == Terrain::TrapRelease && !prefix.exchanges.is_empty();
        for (index, square) in reached
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(_, square)| square.flown || prefix.card.is_none())
        {
            (probe.at, probe.halt) = (square.at, square.halt);
            let must_try = square.eventful || weighs_on_release;
            if !(must_try || can_stop(scratch, &probe).is_ok())
                || !(expendable || survives(scratch, &probe))
            {
                continue;
            }
            let path = path(scratch, &prefix.path, reached, index);
            let order = Move { path, exchanges: prefix.exchanges.clone(), ..*prefix };
            if !must_try || self.here.allows(|trial| make_move(trial, &order)) {
                self.options.push(Command::Move(order));
            }
        }
    }
}

type Change = SmallVec<[(Handling, TokenId); 2]>;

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

/// Makes a change of loads, and says whether the mover could walk away from it.
fn change(scratch: &mut Elevation, mover: &mut Mover, handling: &Change) -> bool {
    handling.iter().all(|&(action, id)| exchange(scratch, mover, action, id).is_ok())
        && can_go_on(scratch, mover).is_ok()
        && (handling.iter().all(|&(action, _)| action == Handling::Take)
            || load::may_share(scratch, scratch.tokens_at(mover.at)))
}

/// Every square within the mover's remaining steps, starting with its own. A path that sets
/// something off is taken only where no quiet one leads.
fn search(here: &Elevation, mover: &Mover) -> Vec<Reached> {
    let mut reached = Vec::with_capacity(32);
    reached.push(Reached {
        at: mover.at,
        steps: mover.steps,
        halt: Halt::No,
        eventful: false,
        flown: false,
        from: 0,
    });
    let (mut probe, mut postponed, mut from) = (mover.clone(), Vec::new(), 0);
    let is_new = |reached: &[Reached], at| reached.iter().all(|known: &Reached| known.at != at);
    loop {
        while let Some(&Reached { at, steps, halt, eventful, flown, .. }) = reached.get(from) {
            (probe.at, probe.steps, probe.halt) = (at, steps, halt);
            for step in Direction::ALL.into_iter().filter_map(|side| step(here, &probe, side).ok())
            {
                if is_new(&reached, step.to) {
                    let sets_off = sets_off(here, &probe, step);
                    let next = Reached {
                        at: step.to,
                        steps: steps + 1,
                        halt: step.halt,
                        eventful: eventful || sets_off,
                        flown: flown || step.mode == Mode::Fly,
                        from,
                    };
                    if sets_off { &mut postponed } else { &mut reached }.push(next);
                }
            }
            from += 1;
        }
        match postponed.iter().find(|next| is_new(&reached, next.at)) {
            Some(&next) => reached.push(next),
            None => return reached,
        }
    }
}

fn sets_off(here: &Elevation, mover: &Mover, step: Step) -> bool {
    (step.mode == Mode::Walk && terrain(here, step.to) == Terrain::TrapRelease)
        || lying_curse(here, mover, step.to).is_some()
        || (here.has(mover.token.id, Mark::Levitating) && mover.is_null_at(here, step.to))
}

fn path(here: &Elevation, prefix: &[Square], reached: &[Reached], mut index: usize) -> Vec<Square> {
    let mut path = Vec::with_capacity(reached[index].steps.into());
    while index > 0 {
        path.push(here.board.square(reached[index].at));
        index = reached[index].from;
    }
    path.extend(prefix.iter().rev());
    path.reverse();
    path
}
