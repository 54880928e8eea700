//! What each option of the seat's own turn is worth.

use twister_rules::{Command, Handling, Move, Orientation, RoomId, Rotation, TokenId};

use super::{field::after, fight, judge::Judge, position::Position, powers};
use crate::board::figure::Figure;

/// A reveal brings friends into play, and lets the revealer place everything.
const REVEAL: f32 = 0.15;
/// An action must gain this much, so that rounding never makes two squares each the better one.
const WORTHWHILE: f32 = 1e-5;
/// A character with this much in prospect will get there on a high card.
const WITHIN_REACH: f32 = 0.55;

/// What `command` is worth, if it is an action worth taking.
pub(super) fn action_worth(judge: &mut Judge, command: &Command) -> Option<f32> {
    let position = judge.position;
    let worth = match *command {
        Command::Reveal { .. } => REVEAL,
        Command::Move(ref order) => travel(judge, order)?,
        Command::Jump { by, ref path } => {
            let jumper = position.friend(by)?;
            let now = judge.worth(jumper);
            let landed = now + judge.arrival(jumper, jumper.clone(), *path.last()?);
            after(position.gait(jumper).jump?, landed) - now
        }
        Command::Attack { by, target } => {
            fight::attack_worth(position, position.friend(by)?, position.figure(target)?)?
        }
        Command::Rotate { by, room, direction } => rotation(judge, by, room, direction)?,
        Command::Use(ref order) => powers::worth(judge, order)?,
        _ => return None,
    };
    Some(worth).filter(|&worth| worth > WORTHWHILE)
}

/// Whether this is a turn for a high Action card. Low ones are spent while nothing is near.
pub(super) fn is_pressing(judge: &mut Judge) -> bool {
    let mut able = judge.position.friends().filter(|friend| !friend.wounded);
    able.any(|friend| judge.worth(friend) > WITHIN_REACH)
}

fn travel(judge: &mut Judge, order: &Move) -> Option<f32> {
    let mover = judge.position.friend(order.by)?;
    let (laden, end) = (exchange(judge.position, mover, order)?, *order.path.last()?);
    // It seldom pays to put a load down for nothing, and finding out takes a search.
    let sheds = order.exchanges.iter().all(|exchange| exchange.action == Handling::Drop)
        && !order.exchanges.is_empty()
        && judge.position.loads_at(end).next().is_none();
    (!sheds || judge.position.restlessness() > 0.0).then(|| judge.arrival(mover, laden, end))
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
fn rotation(judge: &mut Judge, by: TokenId, id: RoomId, direction: Rotation) -> Option<f32> {
    let position = judge.position;
    let room = position.map.room(id)?;
    let is_within = position.map.room_at(position.friend(by)?.at).is_some_and(|own| own.id == id);
    let mut turned = Orientation::default();
    let gains = (1..=if is_within { 1 } else { 3 }).map(|quarters: u8| {
        turned = turned.turned(direction);
        judge.change(&position.turned(room, turned)) / f32::from(quarters)
    });
    gains.reduce(f32::max)
}
