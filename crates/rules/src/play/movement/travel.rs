//! A move from its first square to its last.

use smallvec::SmallVec;

use super::{
    exchange::{can_exchange, can_go_on, exchange},
    mover::Mover,
    step::{can_stop, step},
};
use crate::{
    command::{Exchange, Handling, Move},
    event::Event,
    geometry::Direction,
    play::{control, load},
    refusal::Refusal,
    state::{Elevation, Spot},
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
    mover.set_down(here);
    Refusal::Crowded.unless(drops.iter().all(|&spot| load::may_share(here.tokens_at(spot))))
}

/// Makes a partial move, and lists it with each step and exchange that could come next.
pub(crate) fn continuations(here: &mut Elevation, order: &Move) -> Result<Vec<Move>, Refusal> {
    let Journey { mover, .. } = travel(here, order)?;
    let mut next = Vec::new();
    if can_go_on(here, &mover).is_ok() {
        for step in Direction::ALL.into_iter().filter_map(|side| step(here, &mover, side).ok()) {
            let mut longer = order.clone();
            longer.path.push(here.board.square(step.to));
            next.push(longer);
        }
    }
    let takes = here.tokens_at(mover.at).map(|token| (Handling::Take, token.id));
    let drops = mover.loads.iter().map(|&load| (Handling::Drop, load));
    for (action, token) in takes.chain(drops) {
        if order.exchanges.len() < MOST_EXCHANGES
            && can_exchange(here, &mover, action, token).is_ok()
        {
            let mut longer = order.clone();
            longer.exchanges.push(Exchange { step: mover.steps, action, token });
            next.push(longer);
        }
    }
    Ok(next)
}

/// Pays for a move and follows its path, leaving the mover in hand on the last square.
fn travel(here: &mut Elevation, order: &Move) -> Result<Journey, Refusal> {
    let (token, start) = control::actor(here, order.by)?;
    Refusal::NoSuchPower.when(order.with.is_some())?;
    let in_order = order.exchanges.is_sorted_by_key(|exchange| exchange.step)
        && order.exchanges.iter().all(|exchange| usize::from(exchange.step) <= order.path.len());
    Refusal::BadExchanges.unless(in_order && order.exchanges.len() <= MOST_EXCHANGES)?;
    control::pay(here, order.by, 1)?;

    let mut journey = Journey { mover: Mover::lift(here, token, start), drops: SmallVec::new() };
    journey.make_exchanges(here, order)?;
    for &square in &order.path {
        let mover = &mut journey.mover;
        can_go_on(here, mover)?;
        let side = here.board.square(mover.at).side_facing(square).ok_or(Refusal::NotNextSquare)?;
        let step = step(here, mover, side)?;
        mover.advance(here, step.to, step.mode);
        mover.halted = step.halts;
        journey.make_exchanges(here, order)?;
    }
    Ok(journey)
}

impl Journey {
    /// Makes the exchanges that belong to the square that the mover has reached.
    fn make_exchanges(&mut self, here: &mut Elevation, order: &Move) -> Result<(), Refusal> {
        let (by, steps) = (order.by, self.mover.steps);
        for &Exchange { action, token, .. } in order.exchanges.iter().filter(|e| e.step == steps) {
            exchange(here, &mut self.mover, action, token)?;
            match action {
                Handling::Take => here.emit(Event::Took { by, token }),
                Handling::Drop => {
                    self.drops.push(self.mover.at);
                    here.emit(Event::Dropped { by, token });
                }
            }
        }
        Ok(())
    }
}
