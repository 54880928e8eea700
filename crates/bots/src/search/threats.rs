//! What a seat could gain by attacking, shooting and burning.

use smallvec::SmallVec;
use twister_rules::{Blow, Mark, Power, Seat, Side, Square, Use};

use super::{
    aims::Aims,
    judge::AP,
    odds::{Odds, attack_worth},
    tempo::Tempo,
};
use crate::board::{Actor, Board, Memo};

/// The share that counts of the threats to all but the best target.
const SECOND_TARGET: f32 = 0.4;
/// What using up a wand costs.
const SPENT_WAND: f32 = 0.3;

#[derive(Default)]
pub(super) struct Threats {
    /// What they are worth, in points, once the judging seat has stopped.
    pub(super) standing: f32,
    /// What the best would gain that the seat has the AP for now.
    pub(super) immediate: f32,
}

/// The threats of `seat` to the judging seat's side or, if it is on that side, to everyone else.
pub(super) fn of(board: &Board, aims: &Aims, odds: &Memo<Odds>, seat: Seat) -> Threats {
    let (tempo, is_ours) = (Tempo::of(board, seat), board.is_ours(Some(seat)));
    let turn = board.elevation.turn.filter(|turn| turn.seat == seat);
    let ap_now = turn.map_or(0, |turn| turn.ap);
    let is_peace = turn.is_some_and(|turn| turn.peace) && seat != board.seat;
    let weights = &aims.weights;
    let share = if tempo.is_next { weights.next_threat } else { weights.later_threat };
    let (mut best, mut sum, mut immediate) = (0.0_f32, 0.0, 0.0_f32);
    let targets =
        board.actors.iter().filter(|target| board.is_ours(target.figure.owner) != is_ours);
    // A neutral character obeys whoever is active.
    let attackers = board.actors.iter().filter(|actor| {
        actor.is_able() && actor.figure.owner.map_or(tempo.is_next, |owner| owner == seat)
    });
    let armed =
        attackers.map(|it| (it, it.figure.fire().or_else(|| it.figure.order(Power::Shoot))));
    let armed: SmallVec<[_; 12]> = armed.collect();
    for target in targets {
        let (mut threat, id) = (0.0_f32, target.figure.id);
        let rival = -aims.weight(if is_ours { target.figure.owner } else { Some(seat) });
        let beside: SmallVec<[Square; 4]> = board.sandbox.adjacent(target.figure.at).collect();
        for &(attacker, ranged) in armed.iter().filter(|(actor, _)| actor.figure.id != id) {
            // The AP that an attack from a square takes, and what it gains.
            let from = |at, power: Option<Use>| {
                let ap = board.moves_to(attacker, at)? + 1.0;
                let spent = power.and_then(|order| order.object).map_or(0.0, |_| SPENT_WAND);
                Some((
                    ap,
                    match &*board.blow(seat, (&attacker.figure, at), target, power)? {
                        Blow::Kill => hit(board, rival, target, true) - spent,
                        Blow::Combat(matchup) => {
                            let stake = |actor: &Actor, dies| hit(board, rival, actor, dies);
                            attack_worth(
                                odds,
                                board.fight(matchup, Side::Attack, stake),
                                weights.combat_cards,
                            )
                        }
                    },
                ))
            };
            let melees = beside.iter().filter(|_| !is_peace).filter_map(|&at| from(at, None));
            let afar = ranged.and_then(|_| {
                let mut posts: SmallVec<[Square; 16]> = board.sandbox.in_sight(id).collect();
                posts.sort_by_key(|&at| board.reach(attacker, at).to_bits());
                posts.into_iter().find_map(|at| from(at, ranged))
            });
            for (ap, gain) in melees.chain(afar) {
                let net = gain - AP * ap;
                threat = threat.max(weights.distant_threat * gain * 0.8_f32.powf(ap));
                if ap <= f32::from(tempo.ap) {
                    threat = threat.max(share * net);
                }
                if ap <= f32::from(ap_now + attacker.own_ap()) && !target.has(Mark::FreshWound) {
                    immediate = immediate.max(net);
                }
            }
        }
        (best, sum) = (best.max(threat), sum + threat);
    }
    Threats { standing: best + SECOND_TARGET * (sum - best), immediate }
}

/// How much it matters to the judging seat that `actor` is wounded, or dies. One side scores
/// points, and the other loses what the actor was worth. A point for the other side counts as `rival`.
fn hit(board: &Board, rival: f32, actor: &Actor, dies: bool) -> f32 {
    let (worth, wounded) = actor.worth.get();
    let bounty = f32::from(board.sandbox.bounty(actor.figure.id));
    let (points, lost) = if dies { (bounty, worth) } else { (0.0, worth - wounded) };
    let points = points + board.passengers(&actor.figure);
    if board.is_ours(actor.figure.owner) { rival * points + lost } else { points + rival * lost }
}
