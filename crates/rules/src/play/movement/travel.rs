//! A move from its first square to its last.

use smallvec::SmallVec;

use super::{
    curse::suffer_curse,
    exchange::{can_exchange, can_go_on, exchange},
    landing::land,
    mover::{Halt, Mover},
    step::{Step, can_stop, step},
};
use crate::{
    catalog::Ability,
    command::{Exchange, Handling, Move},
    event::{Event, Mode},
    geometry::Direction,
    id::TokenId,
    play::{
        adjacency::adjacent,
        control, load,
        magic::{end_spells, has_gravity, is_null},
        traps,
    },
    refusal::Refusal,
    state::{Elevation, Place, Spot},
    view::Fate,
};

const MOST_EXCHANGES: usize = 40;

/// A move as far as it has been made.
struct Journey {
    mover: Mover,
    /// Where loads were dropped: these squares must obey the Second Golden Rule in the end.
    drops: SmallVec<[Spot; 2]>,
}

pub(crate) fn make_move(here: &mut Elevation, order: &Move) -> Result<(), Refusal> {
    let Journey { mover, drops } = travel(here, order)?;
    Refusal::EmptyPath.when(order.path.is_empty())?;
    can_stop(here, &mover)?;
    let end = mover.at;
    let mut elsewhere = drops.iter().filter(|&&spot| spot != end);
    Refusal::Crowded.unless(elsewhere.all(|&spot| load::may_share(here.tokens_at(spot))))?;
    match mover.halt {
        Halt::Falls => land(here, mover),
        Halt::No | Halt::Ends => mover.set_down(here),
    }
    Ok(())
}

/// Makes a partial move, and lists it with each step and exchange that could come next.
pub(crate) fn continuations(here: &mut Elevation, order: &Move) -> Result<Vec<Move>, Refusal> {
    let Journey { mover, .. } = travel(here, order)?;
    let mut next = Vec::new();
    for step in Direction::ALL.into_iter().filter_map(|side| step(here, &mover, side).ok()) {
        if can_go_on(here, &mover).is_ok()
            && here.allows(|trial| take_step(trial, &mut mover.clone(), step))
        {
            let mut longer = order.clone();
            longer.path.push(here.board.square(step.to));
            next.push(longer);
        }
    }
    let takes = here.tokens_at(mover.at).map(|token| (Handling::Take, token.id));
    let drops = mover.loads.iter().map(|&load| (Handling::Drop, load));
    for (action, token) in takes.chain(drops).filter(|_| order.exchanges.len() < MOST_EXCHANGES) {
        if can_exchange(here, &mover, action, token).is_ok() {
            let mut longer = order.clone();
            longer.exchanges.push(Exchange { step: mover.steps, action, token });
            next.push(longer);
        }
    }
    Ok(next)
}

/// Pays for a move, uses up the object that it is made with, and lifts the mover.
pub(super) fn set_out(
    here: &mut Elevation,
    by: TokenId,
    with: Option<TokenId>,
) -> Result<Mover, Refusal> {
    let (token, start) = control::actor(here, by)?;
    let on_magic = control::runs_on_magic(here, by);
    if let Some(id) = with {
        let object =
            load::objects(here, &token).find(|held| held.id == id).ok_or(Refusal::NotCarried)?;
        Refusal::NoSuchPower.unless(object.is(Ability::Strides))?;
        Refusal::CannotUse.when(token.can(Ability::HatesMagic))?;
        Refusal::NoMagic.when(is_null(here, start))?;
        Refusal::Gravity.when(has_gravity(here, start))?;
        here.remove(id, Fate::Used);
    }
    control::pay(here, by, 1)?;
    Ok(Mover { on_magic, striding: with.is_some(), ..Mover::lift(here, token, start) })
}

/// Follows a path, leaving the mover in hand on the last square.
fn travel(here: &mut Elevation, order: &Move) -> Result<Journey, Refusal> {
    let mut journey =
        Journey { mover: set_out(here, order.by, order.with)?, drops: SmallVec::new() };
    let in_order = order.exchanges.is_sorted_by_key(|exchange| exchange.step)
        && order.exchanges.iter().all(|exchange| usize::from(exchange.step) <= order.path.len());
    Refusal::BadExchanges.unless(in_order && order.exchanges.len() <= MOST_EXCHANGES)?;

    journey.make_exchanges(here, order)?;
    for &square in &order.path {
        let mover = &mut journey.mover;
        can_go_on(here, mover)?;
        let side = here.board.square(mover.at).side_facing(square).ok_or(Refusal::NotNextSquare)?;
        let step = step(here, mover, side)?;
        take_step(here, mover, step)?;
        journey.make_exchanges(here, order)?;
    }
    Ok(journey)
}

/// Takes a step, with the few things that act at once rather than when the action ends.
fn take_step(
    here: &mut Elevation,
    mover: &mut Mover,
    Step { to, mode, halt }: Step,
) -> Result<(), Refusal> {
    mover.advance(here, to, mode);
    mover.halt = halt;
    if mode == Mode::Walk {
        traps::tread(here, mover.token.id, to, mover.credit);
    }
    if here.marks.iter().any(|(_, mark)| mark.entry().magic) {
        lose_spells(here, mover);
    }
    suffer_curse(here, mover)
}

/// Spells end on a null square, and on those that a mover's own aura sweeps over.
fn lose_spells(here: &mut Elevation, mover: &Mover) {
    let mut subjects = Vec::new();
    if mover.is_null_at(here, mover.at) {
        subjects.extend(mover.loads.iter().chain([&mover.token.id]));
    }
    if mover.token.can(Ability::AbsorbsMagic) {
        let swept = adjacent(here, mover.at).chain([mover.at]);
        subjects.extend(swept.flat_map(|spot| here.tokens_at(spot)).map(|token| token.id));
    }
    for id in subjects {
        end_spells(here, id);
    }
}

impl Journey {
    /// Makes the exchanges that belong to the square that the mover has reached.
    fn make_exchanges(&mut self, here: &mut Elevation, order: &Move) -> Result<(), Refusal> {
        let (by, at, steps) = (order.by, self.mover.at, self.mover.steps);
        for &Exchange { action, token, .. } in order.exchanges.iter().filter(|e| e.step == steps) {
            exchange(here, &mut self.mover, action, token)?;
            if action == Handling::Take {
                here.emit(Event::Took { by, token });
                continue;
            }
            self.drops.push(at);
            here.emit(Event::Dropped { by, token });
            if here[token].is_character() {
                here[token].place = Place::Lifted;
                traps::tread(here, token, at, self.mover.credit);
                here[token].place = Place::At(at);
            }
        }
        Ok(())
    }
}
