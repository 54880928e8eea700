//! Whom a seat plays against, and who stays behind to fight. Both are settled once for a decision,
//! so that no line of a search gains by changing them.

use std::cmp::Reverse;

use smallvec::SmallVec;
use twister_rules::{Ability, Figure, MAX_SEATS, Seat, Secret, Setup, TokenId};

use super::race;
use crate::{
    board::{Board, prize},
    weights::Weights,
};

/// How fast each rival's weight falls with their number.
const CROWD: f32 = 1.2;
/// How fast a rival's weight grows with each point by which it leads the other rivals.
const LEAD: f32 = 0.6;
/// How many characters stay to fight, when escapes alone cannot reach the target.
const HUNTERS: usize = 2;

pub(crate) struct Aims {
    pub(super) weights: Weights,
    /// What a point for each seat is worth to the judging seat.
    by_seat: [f32; MAX_SEATS],
    /// The same for a rival that neither leads nor trails.
    any_rival: f32,
    pub(super) hunters: SmallVec<[TokenId; HUNTERS]>,
}

impl Aims {
    /// Aims that treat all rivals alike. One of several counts for little, since holding it back
    /// helps the others as much.
    pub(crate) fn even(setup: &Setup, seat: Seat, weights: Weights) -> Self {
        let seats = || Seat::all(setup.seats());
        let rivals = seats().map(|it| setup.team(it)).max().unwrap_or_default().max(1);
        let any_rival = -f32::from(rivals).powf(-CROWD);
        let mut by_seat = [any_rival; MAX_SEATS];
        for mate in seats().filter(|&it| setup.team(it) == setup.team(seat)) {
            by_seat[mate.index()] = 1.0;
        }
        Self { weights, by_seat, any_rival, hunters: SmallVec::new() }
    }

    /// Against several rivals, turns on the one that is likeliest to win, and picks the hunters.
    pub(super) fn focus(&mut self, board: &Board) {
        let rivals = Vec::from_iter(board.seats().filter(|&seat| !board.is_ours(Some(seat))));
        if rivals.len() < 2 {
            return;
        }
        let menace = |&seat: &Seat| match board.hand(seat).left {
            None => (LEAD * (race::appraise(board, self, seat) - board.needed(seat))).exp(),
            Some(_) => 0.0,
        };
        let menaces = Vec::from_iter(rivals.iter().map(menace));
        let mean = menaces.iter().sum::<f32>() / menaces.len() as f32;
        for (seat, menace) in rivals.iter().zip(menaces) {
            self.by_seat[seat.index()] = self.any_rival * menace / mean.max(f32::MIN_POSITIVE);
        }
        self.hunters = hunters(board);
    }

    /// What a point for `owner` is worth to the judging seat.
    pub(crate) fn weight(&self, owner: Option<Seat>) -> f32 {
        owner.map_or(self.any_rival, |owner| self.by_seat[owner.index()])
    }
}

/// The seat's strongest runners, if it would fall short of the target even if they all escaped.
fn hunters(board: &Board) -> SmallVec<[TokenId; HUNTERS]> {
    // The Grail comes back, so there are always more points to run for.
    if board.elevation.tokens.iter().any(|token| token.piece.has(Ability::Returns)) {
        return SmallVec::new();
    }
    let runs =
        |it: &&Figure| prize(&board.sandbox, it) > 0.0 && it.character.speed() > 0 && !it.wounded;
    let mut runners = Vec::from_iter(board.friends().filter(runs));
    let is_own =
        |id| board.elevation.face_down.iter().any(|it| it.id == id && board.is_ours(it.owner));
    let hidden = board.view.secrets.iter().filter(|secret| {
        matches!(**secret, Secret::Token { token, piece }
            if is_own(token) && piece.character().is_some_and(|it| it.speed() > 0))
    });
    let in_sight: f32 = runners.iter().map(|runner| prize(&board.sandbox, runner)).sum();
    if in_sight + hidden.count() as f32 >= board.needed(board.seat) {
        return SmallVec::new();
    }
    runners.sort_by_key(|it| Reverse((it.character.strength(), it.character.speed())));
    runners.iter().take(HUNTERS).map(|runner| runner.id).collect()
}
