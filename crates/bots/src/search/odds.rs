//! What a combat is worth when both sides play their cards well.

use smallvec::SmallVec;

use super::matrix::{self, Mix};
use crate::board::{Fight, Memo};

/// What a Combat card is worth for later fights: so much a pip, and so much for their square.
const PIP: f32 = 0.015;
const HIGH_PIP: f32 = 0.004;
/// Stakes that round to the same multiple of this are played with the same mixes.
const STAKE_STEP: f32 = 0.3;
const QUICK_ROUNDS: u16 = 30;

/// What holding some Combat cards is worth, in points.
pub(super) fn hand_worth(cards: &[u8]) -> f32 {
    cards.iter().map(|&card| f32::from(card) * (PIP + HIGH_PIP * f32::from(card))).sum()
}

/// One card, or two at once.
pub(super) type Play = SmallVec<[u8; 2]>;

/// A combat from one side.
pub(super) struct Contest {
    /// By how much this side is the stronger, before cards.
    pub(super) margin: i16,
    /// What a win adds to a tie, and what a loss takes from it.
    pub(super) gain: f32,
    pub(super) loss: f32,
    /// The share that counts of what the cards are worth for later fights.
    pub(super) thrift: f32,
    /// What this side may play, and what the other may.
    pub(super) plays: [Vec<Play>; 2],
}

/// How a contest comes out, on average.
#[derive(Clone, Copy, Default)]
pub(super) struct Odds {
    pub(super) win: f32,
    pub(super) lose: f32,
    /// The worth of the cards that the other side spends, less that of this side's.
    cards: f32,
}

impl Odds {
    pub(super) fn worth(self, gain: f32, loss: f32) -> f32 {
        self.win * gain - self.lose * loss + self.cards
    }
}

impl Contest {
    pub(super) fn payoff(&self, ours: usize, theirs: usize) -> f32 {
        self.outcome(ours, theirs).worth(self.gain, self.loss)
    }

    pub(super) fn solve(&self, rounds: u16) -> [Mix; 2] {
        matrix::solve(self.plays.each_ref().map(Vec::len), |a, b| self.payoff(a, b), rounds)
    }

    pub(super) fn odds(&self, [ours, theirs]: &[Mix; 2]) -> Odds {
        let mut odds = Odds::default();
        for (row, one) in ours.iter().enumerate() {
            for (column, other) in theirs.iter().enumerate() {
                let outcome = self.outcome(row, column);
                odds.win += one * other * outcome.win;
                odds.lose += one * other * outcome.lose;
                odds.cards += one * other * outcome.cards;
            }
        }
        odds
    }

    pub(super) fn lead(&self, ours: &Play, theirs: &Play) -> i16 {
        self.margin + i16::from(ours.iter().sum::<u8>()) - i16::from(theirs.iter().sum::<u8>())
    }

    fn outcome(&self, ours: usize, theirs: usize) -> Odds {
        let (ours, theirs) = (&self.plays[0][ours], &self.plays[1][theirs]);
        let lead = self.lead(ours, theirs);
        Odds {
            win: f32::from(lead > 0),
            lose: f32::from(lead < 0),
            cards: self.thrift * (hand_worth(theirs) - hand_worth(ours)),
        }
    }
}

/// Each different card of a hand.
pub(super) fn singles(hand: &[u8]) -> Vec<Play> {
    hand.chunk_by(|one, other| one == other).map(|alike| Play::from_slice(&alike[..1])).collect()
}

/// What it is worth to start a fight. A search meets the same few again and again.
pub(super) fn attack_worth(
    known: &Memo<Odds>,
    Fight { margin, gain, loss, hands }: Fight,
    thrift: f32,
) -> f32 {
    let steps = [gain, loss].map(|stake| (stake / STAKE_STEP).ceil() as i16);
    let odds = known.get((hands, margin, steps), || {
        let [gain, loss] = steps.map(|steps| (f32::from(steps) - 0.5).max(0.0) * STAKE_STEP);
        let contest = Contest { margin, gain, loss, thrift, plays: hands.map(singles) };
        contest.odds(&contest.solve(QUICK_ROUNDS))
    });
    odds.worth(gain, loss)
}
