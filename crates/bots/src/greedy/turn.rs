//! What each option is worth.

use twister_rules::{Command, Figure, Handling, Move, RoomId, Rotation, TokenId};

use super::{field::after, fight, position::Position, powers};

/// A reveal brings friends into play, and lets the revealer place everything.
const REVEAL: f32 = 0.15;
/// An action must gain this much, so that rounding never makes two squares each the better one.
const WORTHWHILE: f32 = 1e-5;
/// A character with this much in prospect will get there on a high card.
const WITHIN_REACH: f32 = 0.55;

/// What `command` is worth; none if it is an action that is not worth taking.
pub(super) fn worth(position: &Position, command: &Command) -> Option<f32> {
    let board = &position.board;
    match *command {
        Command::CombatCard { card } => fight::card_worth(board, card),
        // Low cards are spent while nothing is near.
        Command::ActionCard { card } => {
            let is_pressing =
                board.friends().any(|it| !it.wounded && position.worth(it) > WITHIN_REACH);
            Some(if is_pressing { 1.0 } else { -1.0 } * f32::from(card))
        }
        _ => gain(position, command).filter(|&gain| gain > WORTHWHILE),
    }
}

fn gain(position: &Position, action: &Command) -> Option<f32> {
    match *action {
        Command::Reveal { .. } => Some(REVEAL),
        Command::Move(ref order) => travel(position, order),
        Command::Jump { by, ref path } => {
            let jumper = position.friend(by)?;
            let now = position.worth(jumper);
            let landed = now + position.arrival(jumper, jumper.moved(*path.last()?));
            Some(after(position.board.gait(jumper).jump?, landed) - now)
        }
        Command::Attack { by, target } => {
            let attacker = position.friend(by)?;
            fight::attack_worth(position, (attacker, attacker.at), target, None)
        }
        Command::Rotate { by, room, direction } => rotation(position, by, room, direction),
        Command::Use(ref order) => powers::worth(position, order),
        _ => None,
    }
}

fn travel(position: &Position, order: &Move) -> Option<f32> {
    let (mover, end) = (position.friend(order.by)?, *order.path.last()?);
    let arrived = exchange(position, mover, order)?.moved(end);
    // It seldom pays to put a load down for nothing, and finding out takes a search.
    let sheds = order.exchanges.iter().all(|exchange| exchange.action == Handling::Drop)
        && !order.exchanges.is_empty()
        && position.loads_at(end).next().is_none();
    (!sheds || position.restlessness > 0.0).then(|| position.arrival(mover, arrived))
}

/// The mover with the loads that `order` leaves it; none if it trades with a standing friend,
/// since they could hand a load back and forth for ever.
fn exchange(position: &Position, mover: &Figure, order: &Move) -> Option<Figure> {
    let mut laden = mover.without(order.with);
    for exchange in &order.exchanges {
        let square = match usize::from(exchange.step).checked_sub(1) {
            Some(index) => *order.path.get(index)?,
            None => mover.at,
        };
        match exchange.action {
            Handling::Drop => laden.loads.retain(|load| load.id != exchange.token),
            Handling::Take => {
                laden.loads.push(position.loads_at(square).find(|load| load.id == exchange.token)?);
            }
        }
    }
    Some(laden)
}

/// Routes already count on turning the room that a character is in. A twin may need several
/// quarters before anyone gains.
fn rotation(position: &Position, by: TokenId, id: RoomId, direction: Rotation) -> Option<f32> {
    let room = position.board.elevation.rooms.iter().find(|room| room.id == id)?;
    let is_within = position.board.map().room_at(position.friend(by)?.at) == Some(room);
    let mut turned = room.face.as_ref()?.orientation;
    let gains = (1..=if is_within { 1 } else { 3 }).filter_map(|quarters: u8| {
        turned = turned.turned(direction);
        Some(position.gain(|sandbox| sandbox.lay_room(id, turned))? / f32::from(quarters))
    });
    gains.reduce(f32::max)
}
