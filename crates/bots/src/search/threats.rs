//! What a seat could gain by attacking, shooting and burning.

use smallvec::SmallVec;
use twister_rules::{Ability, Mark, Power, Seat, Side, Square};

use super::{
    odds::Book,
    stage::{AP, Actor, Stage},
};
use crate::board::figure::DRAGONSLAYER;

/// The share of a threat that counts for the seat that is next, and for another.
const NEXT: f32 = 0.6;
const LATER: f32 = 0.3;
/// The share that counts of a threat that takes more than one turn.
const LURE: f32 = 0.25;
/// The share that counts of the threats to all but the best target.
const SECOND_TARGET: f32 = 0.4;
/// About what a shot adds, and what the neutral Dragon defends with.
const SHOT: i16 = 2;
const NEUTRAL_HAND: &[u8] = &[5];
/// What using up a wand costs.
const SPENT_WAND: f32 = 0.3;

#[derive(Default)]
pub(super) struct Threats {
    /// What they are worth, in points, once the judging seat has stopped.
    pub(super) standing: f32,
    /// What the best would gain that the seat has the AP for now.
    pub(super) immediate: f32,
}

/// One way to hit a target.
struct Blow {
    ap: f32,
    gain: f32,
}

/// The threats of `seat` to the judging seat's side or, if it is on that side, to everyone else.
pub(super) fn of(stage: &Stage, book: &mut Book, seat: Seat) -> Threats {
    let (tempo, is_ours) = (stage.tempo(seat), stage.is_ours(Some(seat)));
    let ap_now = stage.board.turn.filter(|turn| turn.seat == seat).map_or(0, |turn| turn.ap);
    let share = if tempo.is_next { NEXT } else { LATER };
    let (mut best, mut sum, mut immediate) = (0.0_f32, 0.0, 0.0_f32);
    let targets = stage.actors.iter().filter(|target| {
        stage.is_ours(target.figure.owner) != is_ours
            && !target.figure.is_untouchable()
            && !target.has(Mark::TrapForm)
    });
    // A neutral character obeys whoever is active.
    let attackers = stage.actors.iter().filter(|actor| {
        actor.is_able() && actor.figure.owner.map_or(tempo.is_next, |owner| owner == seat)
    });
    for target in targets {
        let mut threat = 0.0_f32;
        let beside: SmallVec<[Square; 4]> = stage.chart.map.adjacent(target.figure.at).collect();
        for attacker in attackers.clone().filter(|actor| actor.figure.id != target.figure.id) {
            blows(stage, book, seat, attacker, target, &beside, |Blow { ap, gain }| {
                let net = gain - AP * ap;
                threat = threat.max(LURE * gain * 0.8_f32.powf(ap));
                if ap <= f32::from(tempo.ap) {
                    threat = threat.max(share * net);
                }
                if ap <= f32::from(ap_now + attacker.own_ap()) && !target.has(Mark::FreshWound) {
                    immediate = immediate.max(net);
                }
            });
        }
        (best, sum) = (best.max(threat), sum + threat);
    }
    Threats { standing: best + SECOND_TARGET * (sum - best), immediate }
}

fn blows(
    stage: &Stage,
    book: &mut Book,
    seat: Seat,
    attacker: &Actor,
    target: &Actor,
    beside: &[Square],
    mut found: impl FnMut(Blow),
) {
    let (figure, victim) = (&attacker.figure, &target.figure);
    let theirs = victim.owner.map_or(NEUTRAL_HAND, |owner| &stage.hand(owner).combat_cards);
    let hands = [&stage.hand(seat).combat_cards, theirs];
    let is_peace =
        stage.board.turn.is_some_and(|turn| turn.peace && turn.seat == seat && seat != stage.seat);
    if !figure.can(Ability::Peaceful) && !is_peace {
        for &square in beside {
            let Some(moves) = stage.moves_to(attacker, square) else { continue };
            let (margin, gain, loss) = melee(stage, attacker, square, target);
            found(Blow { ap: moves + 1.0, gain: book.attack(hands, margin, gain, loss) });
        }
    }
    let is_sheltered =
        || victim.can(Ability::Fireproof) || stage.chart.map.tile(victim.at).shelters_from_fire();
    let gain = if attacker.casts_fire && !is_sheltered() {
        death(stage, target) - if figure.knows(Power::Breathe) { 0.0 } else { SPENT_WAND }
    } else if attacker.shoots {
        let margin = SHOT - i16::from(victim.strength(Side::Defence));
        book.attack(hands, margin, hit(stage, target), 0.0)
    } else {
        return;
    };
    let is_clear = |&at: &Square| stage.actor_at(at).is_none_or(|on| on.figure.id == figure.id);
    let posts = stage.chart.map.in_sight(victim.at, is_clear);
    if let Some(moves) = posts.filter_map(|post| stage.moves_to(attacker, post)).reduce(f32::min) {
        found(Blow { ap: moves + 1.0, gain });
    }
}

/// The attacker's margin, and what is at stake on each side, if it attacks from `square`.
fn melee(stage: &Stage, attacker: &Actor, square: Square, target: &Actor) -> (i16, f32, f32) {
    let side = |principal: &Actor, foe_at: Square, role| {
        let beside = stage.chart.map.adjacent(foe_at).filter_map(|at| stage.actor_at(at));
        let helpers = beside.filter(|helper| {
            helper.figure.owner == principal.figure.owner
                && helper.figure.id != principal.figure.id
                && helper.is_upright()
        });
        let strength = |actor: &Actor| {
            i16::from(actor.figure.strength(role)) + i16::from(actor.figure.can(Ability::Foresight))
        };
        helpers.fold((strength(principal), hit(stage, principal)), |(sum, stake), helper| {
            (sum + strength(helper), stake + hit(stage, helper))
        })
    };
    let (attack, loss) = side(attacker, target.figure.at, Side::Attack);
    let (defence, gain) = side(target, square, Side::Defence);
    let slays = attacker.figure.can(Ability::SlaysDragons) && target.figure.can(Ability::Dragon);
    let kills = slays || attacker.figure.can(Ability::CoupDeGrace);
    let gain = if kills { gain.max(death(stage, target)) } else { gain };
    (attack - defence + DRAGONSLAYER * i16::from(slays), gain, loss)
}

/// How much it matters to the judging seat that `actor` loses a combat.
fn hit(stage: &Stage, actor: &Actor) -> f32 {
    if actor.figure.wounded || actor.figure.owner.is_none() {
        return death(stage, actor);
    }
    stake(stage, actor, 0.0, actor.worth - actor.worth_wounded)
}

fn death(stage: &Stage, actor: &Actor) -> f32 {
    stake(stage, actor, stage.bounty(&actor.figure), actor.worth)
}

/// One side scores `points`, and more for the wounded in `actor`'s arms. The other loses `worth`.
fn stake(stage: &Stage, actor: &Actor, points: f32, worth: f32) -> f32 {
    let passengers = actor.figure.loads.iter().filter(|load| load.piece.character().is_some());
    let (points, rival) = (points + passengers.count() as f32, stage.rival);
    if stage.is_ours(actor.figure.owner) { rival * points + worth } else { points + rival * worth }
}
