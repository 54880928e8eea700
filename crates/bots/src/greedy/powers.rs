//! What using a power is worth. A power that is not listed here is never used.

use twister_rules::{Power, Use};

use super::{goals::RECOVERY, judge::Judge};

/// What `order` gains, in points.
pub(super) fn worth(judge: &mut Judge, order: &Use) -> Option<f32> {
    let position = judge.position;
    let user = position.friend(order.by)?;
    let target = order.target.and_then(|id| position.figure(id));
    match order.power {
        Power::Heal => position.is_friend(target?).then_some(RECOVERY),
        Power::Regenerate => Some(RECOVERY),
        Power::OpenPortcullis | Power::BreakPortcullis => {
            Some(judge.change(&position.opened(order.at?, order.side?)))
        }
        Power::ThroughTheWall => Some(judge.arrival(user, user.clone(), order.at?)),
        // Four AP of its own take a character about half of the way to anywhere.
        Power::DrinkSpeed => Some(judge.worth(user) / 2.0),
        Power::Fireball => (!position.is_friend(target?)).then_some(1.0),
        _ => None,
    }
}
