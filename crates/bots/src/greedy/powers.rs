//! What using a power is worth. A power that is not named here is never used.

use twister_rules::{Power, Use};

use super::{fight, goals::RECOVERY, judge::Judge};
use crate::board::figure::Load;

/// What an AP is worth, in points, when nothing more is known.
const AP: f32 = 0.08;

/// What `order` gains, in points.
pub(super) fn worth(judge: &mut Judge, order: &Use) -> Option<f32> {
    let position = judge.position;
    // A neutral character obeys whoever is active.
    let user = position
        .figure(order.by)
        .filter(|user| user.owner.is_none() || position.is_friend(user))?;
    let target = order.target.and_then(|id| position.figure(id));
    match order.power {
        Power::Heal => position.is_friend(target?).then_some(RECOVERY),
        Power::Regenerate | Power::DrinkFromFountain | Power::DrinkLife => Some(RECOVERY),
        Power::OpenPortcullis | Power::BreakPortcullis | Power::BreakWall => {
            Some(judge.change(&position.opened(order.at?, order.side?)))
        }
        Power::ThroughTheWall | Power::Teleport => {
            Some(judge.arrival(user, user.without(order.object), order.at?))
        }
        // Four AP of its own take a character about half of the way to anywhere.
        Power::DrinkSpeed => Some(judge.worth(user) / 2.0),
        Power::Fireball | Power::Breathe => fight::burn_worth(position, target?),
        Power::Shoot => fight::shot_worth(position, user, target?),
        Power::QuickAttack => Some(fight::attack_worth(position, user, target?)? + AP),
        Power::Steal => {
            let is_loot = |load: &&Load| Some(load.id) == order.target;
            let loot = position.enemies().flat_map(|enemy| &enemy.loads).find(is_loot)?;
            Some(user.liking(loot.piece) - 1.0)
        }
        Power::Search => Some(judge.worth(user) * AP),
        // Each of these is offered once in a combat, and can only help.
        Power::Wield | Power::Support | Power::Confuse => Some(AP),
        Power::DrinkStrength => position.board.combat.is_some().then_some(AP),
        // A new character is a new chance to escape.
        Power::Breed | Power::RaiseFromTomb => Some(RECOVERY / 2.0),
        Power::Raise => Some(RECOVERY),
        Power::Summon | Power::Flee | Power::Leave => Some(1.0),
        _ => None,
    }
}
