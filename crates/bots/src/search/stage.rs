//! One elevation of a position, read for judging.

use std::rc::Rc;

use twister_rules::{
    Ability, ElevationView, Mark, Piece, Power, Seat, SeatView, Setup, Square, TokenView, View,
};

use super::atlas::Chart;
use crate::board::{aims::Aims, figure::Figure, gait::Gait};

/// What one AP is worth, in points, when nothing more is known.
pub(super) const AP: f32 = 0.09;
/// Rounds without progress before the bot begins to take chances, and before it takes any.
const PATIENCE: (f32, f32) = (3.0, 12.0);
/// How fast each rival's weight falls with their number.
const CROWD: f32 = 1.2;
const HIGHEST_CARD: u8 = 5;

pub(super) struct Stage<'a> {
    pub(super) setup: &'a Setup,
    /// The seat that is judging.
    pub(super) seat: Seat,
    pub(super) view: &'a View,
    pub(super) board: &'a ElevationView,
    pub(super) chart: Rc<Chart>,
    pub(super) actors: Vec<Actor<'a>>,
    /// What a point counts for that another side gains or loses.
    pub(super) rival: f32,
    /// For each square, by its number, the actor on it.
    occupants: Vec<Option<u8>>,
}

/// A character that is not being carried.
pub(super) struct Actor<'a> {
    pub(super) figure: Figure,
    token: &'a TokenView,
    reach: Rc<[f32]>,
    pub(super) casts_fire: bool,
    pub(super) shoots: bool,
    /// What it is worth to its seat as it is, and what it would be worth wounded.
    pub(super) worth: f32,
    pub(super) worth_wounded: f32,
}

/// What a seat can do before the others answer.
#[derive(Clone, Copy)]
pub(super) struct Tempo {
    pub(super) ap: u8,
    /// It acts first, once the judging seat has stopped.
    pub(super) is_next: bool,
}

impl Actor<'_> {
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.token.marks.contains_key(&mark)
    }

    /// Whether it will be able to act when its seat next does.
    pub(super) fn is_able(&self) -> bool {
        !(self.figure.wounded || self.has(Mark::Frozen) || self.has(Mark::Paralysed))
    }

    /// Whether it stands in an enemy's way, and joins fights.
    pub(super) fn is_upright(&self) -> bool {
        !self.figure.wounded && !self.has(Mark::TrapForm)
    }

    pub(super) fn own_ap(&self) -> u8 {
        own_ap(self.token)
    }
}

/// The AP that a potion, a charm or a taming has given to a character.
pub(super) fn own_ap(token: &TokenView) -> u8 {
    let is_ap = |mark| matches!(mark, Mark::Haste | Mark::CharmAp | Mark::TameAp);
    token.marks.iter().filter(|&(&mark, _)| is_ap(mark)).map(|(_, count)| count).sum()
}

impl<'a> Stage<'a> {
    pub(super) fn new(
        setup: &'a Setup,
        seat: Seat,
        view: &'a View,
        board: &'a ElevationView,
        chart: Rc<Chart>,
    ) -> Self {
        let occupants = vec![None; chart.map.frame.area()];
        let rival = -weight(view, seat, None);
        let mut stage = Self {
            setup,
            seat,
            view,
            board,
            chart,
            actors: Vec::with_capacity(16),
            rival,
            occupants,
        };
        for token in &board.tokens {
            let Some(figure) = Figure::read(token, &board.tokens) else { continue };
            if let Some(square) = stage.chart.map.frame.index(figure.at) {
                stage.occupants[square] = Some(stage.actors.len() as u8);
            }
            let reach = stage.chart.reach(stage.gait(&figure), figure.at);
            stage.actors.push(Actor {
                casts_fire: figure.casts_fire(),
                shoots: figure.knows(Power::Shoot),
                figure,
                token,
                reach,
                worth: 0.0,
                worth_wounded: 0.0,
            });
        }
        stage
    }

    /// The seats that play on this board.
    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<'a> {
        self.board.lines.iter().map(|line| line.seat)
    }

    pub(super) fn hand(&self, seat: Seat) -> &'a SeatView {
        &self.view.seats[seat.index()]
    }

    /// Whether a colour plays on the judging seat's side.
    pub(super) fn is_ours(&self, owner: Option<Seat>) -> bool {
        owner.is_some_and(|owner| self.hand(owner).team == self.hand(self.seat).team)
    }

    pub(super) fn weight(&self, owner: Option<Seat>) -> f32 {
        weight(self.view, self.seat, owner)
    }

    pub(super) fn actors_of(&self, seat: Seat) -> impl Iterator<Item = &Actor<'a>> + Clone {
        self.actors.iter().filter(move |actor| actor.figure.owner == Some(seat))
    }

    pub(super) fn actor_at(&self, square: Square) -> Option<&Actor<'a>> {
        let index = self.occupants[self.chart.map.frame.index(square)?]?;
        self.actors.get(usize::from(index))
    }

    /// The objects that anyone may take: those on the floor, and those of the wounded.
    pub(super) fn loose(&self) -> impl Iterator<Item = (Square, Piece)> {
        let objects = self.board.tokens.iter().filter(|token| token.piece.object().is_some());
        let is_held = |at| self.actor_at(at).is_some_and(|on| !on.figure.wounded);
        objects.filter(move |token| !is_held(token.at)).map(|token| (token.at, token.piece))
    }

    pub(super) fn gait<'f>(&self, figure: &'f Figure) -> Gait<'f> {
        Gait::of(figure, figure.owner.map_or(0, |owner| self.hand(owner).jumps))
    }

    /// The AP that it takes `actor` to get to a square nearby; infinite for one far away.
    pub(super) fn reach(&self, actor: &Actor, square: Square) -> f32 {
        self.chart.map.frame.index(square).map_or(f32::INFINITY, |index| actor.reach[index])
    }

    /// The whole AP that it takes `actor` to end a move on `square`, if it can.
    pub(super) fn moves_to(&self, actor: &Actor, square: Square) -> Option<f32> {
        let ap = self.reach(actor, square);
        let is_free = || self.actor_at(square).is_none_or(|on| on.figure.id == actor.figure.id);
        let holds = || self.gait(&actor.figure).stands_on(&self.chart.map.tile(square));
        (ap == 0.0 || (ap.is_finite() && is_free() && holds())).then(|| (ap - 0.01).ceil().max(0.0))
    }

    /// The points that a seat's team still needs.
    pub(super) fn needed(&self, seat: Seat) -> f32 {
        let mates = self.view.seats.iter().filter(|mate| mate.team == self.hand(seat).team);
        f32::from(self.view.target) - mates.map(|mate| f32::from(mate.score)).sum::<f32>()
    }

    /// The points that a character's death gives to its enemies.
    pub(super) fn bounty(&self, figure: &Figure) -> f32 {
        match figure.owner {
            Some(owner) if self.setup.scenario().blockers.contains(&owner) => 0.0,
            None if figure.can(Ability::Dragon) => figure.bounty() + 1.0,
            _ => figure.bounty(),
        }
    }

    pub(super) fn aims(&self, seat: Seat) -> Aims {
        Aims::of(self.setup, seat)
    }

    pub(super) fn tempo(&self, seat: Seat) -> Tempo {
        let Some(turn) = self.board.turn else { return Tempo { ap: 0, is_next: false } };
        let card =
            self.hand(seat).action_cards.last().copied().unwrap_or(HIGHEST_CARD).min(turn.cap);
        let goes_on = turn.seat != self.seat && (turn.card.is_none() || turn.ap > 0);
        match (seat == turn.seat, goes_on) {
            (true, true) => Tempo { ap: turn.card.map_or(card, |_| turn.ap), is_next: true },
            (is_active, _) => Tempo { ap: card, is_next: !is_active && !goes_on },
        }
    }

    /// From 0 while the game moves on, to 1 when it has long been stuck.
    pub(super) fn restlessness(&self) -> f32 {
        restlessness(self.board)
    }
}

pub(super) fn restlessness(board: &ElevationView) -> f32 {
    let quiet = f32::from(board.turn.map_or(0, |turn| turn.quiet_rounds));
    ((quiet - PATIENCE.0) / (PATIENCE.1 - PATIENCE.0)).clamp(0.0, 1.0)
}

/// What a point for `owner` is worth to `seat`. One of several rivals counts for little, since
/// holding it back helps the others as much.
pub(super) fn weight(view: &View, seat: Seat, owner: Option<Seat>) -> f32 {
    let team = |seat: Seat| view.seats[seat.index()].team;
    let rivals = view.seats.iter().map(|other| other.team).max().unwrap_or_default().max(1);
    match owner {
        Some(owner) if team(owner) == team(seat) => 1.0,
        _ => -f32::from(rivals).powf(-CROWD),
    }
}
