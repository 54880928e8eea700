//! Each team's chance to win, by a logistic model that is fitted to self-play.

use twister_rules::{Game, Seat, Setup, View, Viewer};

use crate::{
    board::elevation_of,
    search::{Aims, Judge},
    weights::Weights,
};

/// What the model knows of a team: the position's worth to it as `search` judges it, how near it is
/// to the target, its tokens that are still face down, and whether it is about to play.
pub type Features = [f32; 4];

/// A weight for each of the [`Features`].
#[derive(Clone, Copy, Debug)]
pub struct Model(pub Features);

impl Model {
    /// As `cargo bench -p twister-bots --bench calibration` prints it.
    pub const FITTED: Self = Self([0.54, 0.06, 0.17, 0.08]);

    /// Each team's chance. A team that has left has no features, and no chance.
    pub fn chances(&self, teams: &[Option<Features>]) -> Vec<f32> {
        let merit = |team: &Features| team.iter().zip(self.0).map(|(it, weight)| it * weight).sum();
        let merits = teams.iter().map(|team| team.as_ref().map_or(f32::NEG_INFINITY, merit));
        let highest = merits.clone().fold(f32::MIN, f32::max);
        let odds = merits.map(|merit| (merit - highest).exp());
        let sum = odds.clone().sum::<f32>().max(1.0);
        odds.map(|odds| odds / sum).collect()
    }
}

/// The features of each team, from what is face up in a `view` of `seat`. None if no game can be
/// sampled from it.
pub fn features(setup: &Setup, seat: Seat, view: &View) -> Option<Vec<Option<Features>>> {
    Some(features_in(&Game::sample(setup, seat, view, 0).ok()?))
}

pub(super) fn features_in(game: &Game) -> Vec<Option<Features>> {
    let (setup, view) = (game.setup(), &game.view(Viewer::Spectator));
    let of_team = |team: u8| {
        let members = Seat::all(setup.seats()).filter(|&seat| setup.team(seat) == team);
        let members: Vec<_> = members.filter(|&seat| !game.has_left(seat)).collect();
        let first = *members.first()?;
        let needed = view.target.saturating_sub(view.seats[first.index()].points()).max(1);
        let tokens = view.elevations.iter().flat_map(|elevation| &elevation.face_down);
        let hidden = tokens.filter(|token| token.owner.is_some_and(|it| members.contains(&it)));
        let turns = members.iter().filter_map(|&seat| elevation_of(view, seat)?.turn);
        let to_play = turns.filter(|turn| members.contains(&turn.seat) && turn.card.is_none());
        let worth = Judge::new(setup, first, Weights::STANDARD, 0).verdict(game.clone()).stop;
        Some([worth, -f32::from(needed).ln(), hidden.count() as f32, to_play.count() as f32])
    };
    let last_team = view.seats.iter().map(|seat| seat.team).max().unwrap_or_default();
    (0..=last_team).map(of_team).collect()
}

/// The chance of `seat`'s team if its position were better by `points` than the `teams` have it.
pub(super) fn chance_with(
    points: f32,
    teams: &[Option<Features>],
    setup: &Setup,
    seat: Seat,
) -> f32 {
    let (own, mut teams) = (usize::from(setup.team(seat)), teams.to_vec());
    let aims = Aims::even(setup, seat, Weights::STANDARD);
    for (team, features) in teams.iter_mut().enumerate() {
        if let Some([worth, ..]) = features {
            *worth += points * aims.weight(Some(seat).filter(|_| team == own));
        }
    }
    Model::FITTED.chances(&teams)[own]
}
