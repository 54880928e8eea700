//! What a position is worth to one seat, in points: its side's score and prospects, less the others'.

use std::{cmp::Ordering, rc::Rc};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use twister_rules::{ElevationView, Game, Seat, Setup, TurnView, View, Viewer};

use super::{
    atlas::{Atlas, Chart},
    odds::{Book, hand_worth},
    race,
    stage::{AP, Stage, own_ap, weight},
    threats,
};
use crate::board::{board_of, map::Map};

const VICTORY: f32 = 8.0;
const JUMP_CARD: f32 = 0.07;
/// While there are AP left: the share that counts of the best attack that they pay for, and the
/// share of the danger that may yet be dodged.
const OPPORTUNITY: f32 = 0.6;
const DODGE: f32 = 0.5;

/// The worth of a position.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    /// If the seat ends its turn here.
    pub(super) stop: f32,
    /// With a guess at what the rest of its AP will bring.
    pub(super) go_on: f32,
}

/// Judges the positions of one decision, and counts the work.
pub(super) struct Judge<'a> {
    pub(super) setup: &'a Setup,
    pub(super) seat: Seat,
    pub(super) rng: ChaCha8Rng,
    atlas: Atlas,
    book: Book,
}

impl<'a> Judge<'a> {
    pub(super) fn new(setup: &'a Setup, seat: Seat, seed: u64) -> Self {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        Self { setup, seat, rng, atlas: Atlas::default(), book: Book::default() }
    }

    pub(super) fn nodes(&self) -> u32 {
        self.atlas.nodes.get()
    }

    pub(super) fn sample(&mut self, view: &View) -> Option<Game> {
        Game::sample(self.setup, self.seat, view, self.rng.random()).ok()
    }

    pub(super) fn view(&self, game: &Game) -> View {
        game.view(Viewer::Seat(self.seat))
    }

    pub(super) fn board<'v>(&self, view: &'v View) -> Option<&'v ElevationView> {
        board_of(view, self.seat)
    }

    pub(super) fn turn(&self, view: &View) -> Option<TurnView> {
        self.board(view)?.turn
    }

    /// The AP that the seat can still spend in this turn, its characters' own included.
    pub(super) fn ap_left(&self, view: &View) -> u8 {
        let Some(board) = self.board(view) else { return 0 };
        let turn = board.turn.filter(|turn| turn.seat == self.seat);
        turn.map_or(0, |turn| turn.ap + board.tokens.iter().map(own_ap).sum::<u8>())
    }

    pub(super) fn chart(&mut self, board: &ElevationView) -> Rc<Chart> {
        self.atlas.chart(self.setup, board, self.seat)
    }

    pub(super) fn stage<'v>(&mut self, view: &'v View, board: &'v ElevationView) -> Stage<'v>
    where
        'a: 'v,
    {
        Stage::new(self.setup, self.seat, view, board, self.chart(board))
    }

    /// The position on another map than the view's.
    pub(super) fn stage_on<'v>(
        &self,
        view: &'v View,
        board: &'v ElevationView,
        map: Map,
    ) -> Stage<'v>
    where
        'a: 'v,
    {
        Stage::new(self.setup, self.seat, view, board, self.atlas.draw(map))
    }

    /// What the seats' Combat cards add to a verdict.
    pub(super) fn cards(&self, view: &View) -> f32 {
        let hands = Seat::all(self.setup.seats()).zip(&view.seats);
        hands
            .map(|(seat, hand)| {
                weight(view, self.seat, Some(seat)) * hand_worth(&hand.combat_cards)
            })
            .sum()
    }

    pub(super) fn verdict(&mut self, view: &View) -> Verdict {
        self.atlas.nodes.update(|nodes| nodes + 1);
        let (mut stop, mut hope) = (self.standings(view) + self.cards(view), 0.0);
        for board in &view.elevations {
            let mut stage = self.stage(view, board);
            // In a game that is stuck, it gives up standing guard and keeping out of harm's way.
            let rivalry = 1.0 - 0.8 * stage.restlessness();
            for seat in stage.seats() {
                let jumps = JUMP_CARD * f32::from(stage.hand(seat).jumps);
                let weight = stage.weight(Some(seat));
                let weight = if weight < 0.0 { weight * rivalry } else { weight };
                stop += weight * (race::appraise(&mut stage, seat) + jumps);
            }
            for seat in stage.seats() {
                let threats = threats::of(&stage, &mut self.book, seat);
                if stage.is_ours(Some(seat)) {
                    stop += threats.standing;
                    hope += OPPORTUNITY * threats.immediate;
                } else {
                    stop -= rivalry * threats.standing;
                    hope += DODGE * rivalry * threats.standing;
                }
            }
        }
        let go_on = match self.ap_left(view) {
            0 => stop,
            ap => stop + hope + AP * f32::from(ap),
        };
        Verdict { stop, go_on }
    }

    /// Whether the game is the seat's if the turn ends now.
    pub(super) fn has_won(&self, view: &View) -> bool {
        self.result(view) == Some(Ordering::Greater)
    }

    /// The scores, and the game itself if it ends with this turn.
    fn standings(&self, view: &View) -> f32 {
        let points = Seat::all(self.setup.seats()).zip(&view.seats);
        points
            .map(|(seat, hand)| weight(view, self.seat, Some(seat)) * f32::from(hand.score))
            .sum::<f32>()
            + VICTORY * self.result(view).map_or(0.0, |result| f32::from(result as i8))
    }

    /// How the seat's side ends against the best of the others, if the game ends with this turn.
    fn result(&self, view: &View) -> Option<Ordering> {
        let score = |team| {
            view.seats
                .iter()
                .filter(|seat| seat.team == team)
                .map(|seat| u16::from(seat.score))
                .sum()
        };
        let own_team = view.seats[self.seat.index()].team;
        let others = view.seats.iter().filter(|seat| seat.team != own_team && seat.left.is_none());
        let (ours, theirs): (u16, u16) =
            (score(own_team), others.map(|seat| score(seat.team)).max().unwrap_or_default());
        let is_over = ours.max(theirs) >= view.target.into()
            || view.seats.iter().all(|seat| seat.deciding.is_none());
        is_over.then(|| ours.cmp(&theirs))
    }
}
