//! What a position is worth to one seat, in points: its side's score and prospects, less the others'.

use std::{cmp::Ordering, rc::Rc};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twister_rules::{Ability, ElevationView, Game, Seat, Setup, TurnView, View, Viewer};

use super::{
    aims::Aims,
    odds::{Odds, hand_worth},
    race, threats,
};
use crate::{
    board::{Actor, Board, Layout, Map, Memo, elevation_of, restlessness},
    weights::Weights,
};

/// What one AP is worth, in points, when nothing more is known.
pub(super) const AP: f32 = 0.09;
const VICTORY: f32 = 8.0;
/// The share of the danger that may yet be dodged while there are AP left.
const DODGE: f32 = 0.5;

/// A position with its worth.
pub(crate) struct Verdict {
    pub(crate) game: Game,
    pub(crate) view: View,
    /// The AP that the seat can still spend in this turn, its characters' own included.
    pub(super) ap: u8,
    /// If the seat ends its turn here.
    pub(crate) stop: f32,
    /// With a guess at what the rest of its AP will bring.
    pub(super) go_on: f32,
}

/// Judges the positions of one decision, and counts the work.
pub(crate) struct Judge<'a> {
    pub(super) setup: &'a Setup,
    pub(super) seat: Seat,
    pub(super) aims: Aims,
    pub(super) rng: ChaCha8Rng,
    /// Most positions of a search share their layout, and their fights.
    layouts: Rc<Memo<Rc<Layout>>>,
    odds: Rc<Memo<Odds>>,
    verdicts: u32,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(setup: &'a Setup, seat: Seat, weights: Weights, seed: u64) -> Self {
        let (aims, rng) = (Aims::even(setup, seat, weights), ChaCha8Rng::seed_from_u64(seed));
        let (layouts, odds) = (Rc::new(Memo::new()), Rc::new(Memo::new()));
        Self { setup, seat, aims, rng, layouts, odds, verdicts: 0 }
    }

    /// Fits its aims to the position in which the decision is made.
    pub(super) fn focus(&mut self, game: &Game, view: &View) {
        if let Some(board) = self.board(game, view) {
            self.aims.focus(&board);
        }
    }

    /// A judge for the other seat on this board, if there is just one. They share their work.
    pub(super) fn opponent(&mut self) -> Option<Self> {
        let Self { setup, seat, .. } = *self;
        let is_opponent = |&it: &Seat| it != seat && setup.elevation(it) == setup.elevation(seat);
        let [opponent] = Vec::from_iter(Seat::all(setup.seats()).filter(is_opponent))[..] else {
            return None;
        };
        let (layouts, odds) = (self.layouts.clone(), self.odds.clone());
        Some(Self {
            layouts,
            odds,
            ..Self::new(setup, opponent, self.aims.weights, self.rng.random())
        })
    }

    pub(super) fn nodes(&self) -> u32 {
        self.verdicts + self.layouts.0.borrow().values().map(|it| it.nodes() as u32).sum::<u32>()
    }

    pub(crate) fn sample(&mut self, view: &View) -> Option<Game> {
        Game::sample(self.setup, self.seat, view, self.rng.random()).ok()
    }

    pub(super) fn view(&self, game: &Game) -> View {
        game.view(Viewer::Seat(self.seat))
    }

    pub(super) fn turn(&self, view: &View) -> Option<TurnView> {
        elevation_of(view, self.seat)?.turn
    }

    /// The seat's own board. `view` is its view of `game`.
    pub(super) fn board<'v>(&self, game: &Game, view: &'v View) -> Option<Board<'v>> {
        Some(self.read(game, view, elevation_of(view, self.seat)?))
    }

    fn read<'v>(&self, game: &Game, view: &'v View, elevation: &'v ElevationView) -> Board<'v> {
        let ElevationView { rooms, lines, changed, markers, tokens, .. } = elevation;
        let sandbox = game.sandbox(lines[0].seat);
        let ropes = tokens.iter().filter(|it| it.piece.has(Ability::Rope)).map(|it| it.at);
        let tied = ropes.filter(|&at| {
            tokens.iter().filter(|it| it.at == at).count() == 1
                && sandbox.footing(at).is_some_and(|footing| !footing.is_plain)
        });
        // All that routes depend on, but for the auras that move with a character.
        let of = (rooms, changed, markers, Vec::from_iter(tied));
        let layout = self.layouts.get(of, || Layout::new(Map::new(&sandbox, elevation)));
        Board::new(sandbox, self.seat, view, elevation, layout)
    }

    /// What the seats' Combat cards add to a verdict.
    pub(super) fn cards(&self, view: &View) -> f32 {
        let hands = Seat::all(self.setup.seats()).zip(&view.seats);
        let worths =
            hands.map(|(seat, it)| self.aims.weight(Some(seat)) * hand_worth(&it.combat_cards));
        self.aims.weights.combat_cards * worths.sum::<f32>()
    }

    pub(crate) fn verdict(&mut self, game: Game) -> Verdict {
        self.verdicts += 1;
        let (view, aims) = (self.view(&game), &self.aims);
        let (mut stop, mut hope, mut ap) = (self.standings(&view) + self.cards(&view), 0.0, 0);
        for elevation in &view.elevations {
            let board = self.read(&game, &view, elevation);
            // In a game that is stuck, it gives up standing guard and keeping out of harm's way.
            let rivalry = 1.0 - 0.8 * restlessness(elevation);
            for seat in board.seats() {
                let jumps = aims.weights.jump_card * f32::from(board.hand(seat).jumps);
                let share =
                    if board.is_ours(Some(seat)) { 1.0 } else { rivalry * aims.weights.rivalry };
                stop +=
                    share * aims.weight(Some(seat)) * (race::appraise(&board, aims, seat) + jumps);
            }
            for seat in board.seats() {
                let threats = threats::of(&board, aims, &self.odds, seat);
                if board.is_ours(Some(seat)) {
                    stop += threats.standing;
                    hope += aims.weights.opportunity * threats.immediate;
                } else {
                    stop -= rivalry * threats.standing;
                    hope += DODGE * rivalry * threats.standing;
                }
            }
            if let Some(turn) = elevation.turn.filter(|turn| turn.seat == self.seat) {
                ap = turn.ap + board.actors.iter().map(Actor::own_ap).sum::<u8>();
            }
        }
        let go_on = if ap == 0 { stop } else { stop + hope + AP * f32::from(ap) };
        Verdict { game, view, ap, stop, go_on }
    }

    /// Whether the game is the seat's if the turn ends now.
    pub(super) fn has_won(&self, view: &View) -> bool {
        self.result(view) == Some(Ordering::Greater)
    }

    /// The scores, and the game itself if it ends with this turn.
    fn standings(&self, view: &View) -> f32 {
        let points = Seat::all(self.setup.seats()).zip(&view.seats);
        points.map(|(seat, hand)| self.aims.weight(Some(seat)) * f32::from(hand.score)).sum::<f32>()
            + VICTORY * self.result(view).map_or(0.0, |result| f32::from(result as i8))
    }

    /// How the seat's side ends against the best of the others, if the game ends with this turn.
    fn result(&self, view: &View) -> Option<Ordering> {
        let own = &view.seats[self.seat.index()];
        let others = view.seats.iter().filter(|seat| seat.team != own.team && seat.left.is_none());
        let (ours, theirs) = (own.points(), others.map(|it| it.points()).max().unwrap_or_default());
        let is_over = ours.max(theirs) >= view.target
            || view.seats.iter().all(|seat| seat.deciding.is_none());
        is_over.then(|| ours.cmp(&theirs))
    }
}
