//! The moves that a prompt lists: each destination by a shortest path, with the loads kept, left
//! on the first square, or changed once on the way. Any other legal path can be spelled out.

use smallvec::SmallVec;

use super::{
    exchange::{can_go_on, exchange},
    mover::Mover,
    step::{can_stop, step},
};
use crate::{
    command::{Command, Exchange, Handling, Move},
    geometry::{Direction, Square},
    id::TokenId,
    play::load,
    state::{Elevation, Place, Spot, Token},
};

/// A square that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    at: Spot,
    steps: u8,
    halted: bool,
    /// The index of the square before it.
    from: usize,
}

/// Lists a character's moves. `scratch` is left as it was found.
pub(in crate::play) fn move_options(
    scratch: &mut Elevation,
    token: Token,
    start: Spot,
    options: &mut Vec<Command>,
) {
    let mover = Mover::lift(scratch, token, start);
    let bare = Move { by: token.id, path: Vec::new(), exchanges: Vec::new(), with: None };
    let reached = search(scratch, &mover);
    list(scratch, &mover, &bare, &reached, options);

    for (index, square) in reached.iter().enumerate() {
        for handling in changes(scratch, &mover, square) {
            let mut changed = Mover { at: square.at, steps: square.steps, ..mover.clone() };
            let exchanges = handling.iter().map(|&(action, token)| Exchange {
                step: square.steps,
                action,
                token,
            });
            let prefix = Move {
                path: path(scratch, &[], &reached, index),
                exchanges: exchanges.collect(),
                ..bare
            };
            if change(scratch, &mut changed, &handling) {
                list(scratch, &changed, &prefix, &search(scratch, &changed), options);
            }
            for (action, id) in handling {
                scratch[id].place = match action {
                    Handling::Take => Place::At(square.at),
                    Handling::Drop => Place::Lifted,
                };
            }
        }
    }
    mover.place(scratch, Place::At(start));
}

type Change = SmallVec<[(Handling, TokenId); 2]>;

/// The pick-ups, swaps and drops worth listing on a square. On the last one there are none: a
/// character carries whatever it ends on.
fn changes(here: &Elevation, mover: &Mover, square: &Reached) -> Vec<Change> {
    if square.halted || square.steps == mover.speed() {
        return Vec::new();
    }
    let drops = mover.loads.iter().map(|&load| (Handling::Drop, load));
    if square.steps == 0 {
        return drops.map(|drop| Change::from_slice(&[drop])).collect();
    }
    let mut changes = Vec::new();
    for found in here.tokens_at(square.at).filter(|found| load::can_carry(&mover.token, found)) {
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
        && load::may_share(scratch.tokens_at(mover.at))
}

/// Every square within the mover's remaining steps, nearest first, starting with its own.
fn search(here: &Elevation, mover: &Mover) -> Vec<Reached> {
    let mut reached = Vec::with_capacity(32);
    reached.push(Reached { at: mover.at, steps: mover.steps, halted: false, from: 0 });
    let mut probe = mover.clone();
    let mut from = 0;
    while let Some(&Reached { at, steps, halted, .. }) = reached.get(from) {
        (probe.at, probe.steps, probe.halted) = (at, steps, halted);
        for side in Direction::ALL {
            if let Ok(step) = step(here, &probe, side)
                && reached.iter().all(|known| known.at != step.to)
            {
                reached.push(Reached { at: step.to, steps: steps + 1, halted: step.halts, from });
            }
        }
        from += 1;
    }
    reached
}

/// Adds `prefix` extended to each reached square where the mover may stop.
fn list(
    here: &Elevation,
    mover: &Mover,
    prefix: &Move,
    reached: &[Reached],
    options: &mut Vec<Command>,
) {
    let mut probe = mover.clone();
    for (index, square) in reached.iter().enumerate().skip(1) {
        probe.at = square.at;
        if can_stop(here, &probe).is_ok() {
            let path = path(here, &prefix.path, reached, index);
            options.push(Command::Move(Move {
                path,
                exchanges: prefix.exchanges.clone(),
                ..*prefix
            }));
        }
    }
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
