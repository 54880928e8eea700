//! Team building, for `search` too. Only the order of the values matters.

use twister_rules::{
    Ability, Character, Command, Figure, Piece, Power, Seat, Secret, Square, TokenId, View,
};

use crate::{choice::usefulness, weights::Weights};

/// What an object that scores or opens a way is of use for, in points.
const OF_USE_TO_ANYONE: f32 = 0.2;

/// How much the team of `seat` wants what `command` picks.
pub(super) fn merit(view: &View, seat: Seat, weights: &Weights, command: &Command) -> f32 {
    let &Command::Pick { piece } = command else { return 0.0 };
    let Piece::Character(character) = piece else {
        return object_merit(piece) + weights.pick_use * use_to(picked(view, seat), piece);
    };
    let is_gifted = is_agile(piece) || !piece.powers().is_empty();
    let sum = weights.pick_speed * f32::from(character.speed())
        + weights.pick_strength * f32::from(character.strength())
        + weights.pick_agility * f32::from(is_agile(piece) || piece.has(Ability::Acrobatic))
        + weights.pick_prize * scoring(character)
        + f32::from(is_gifted);
    sum / 3.0
}

pub(super) fn is_agile(piece: Piece) -> bool {
    let ways = [Ability::Flight, Ability::MagicFlight, Ability::Incorporeal, Ability::PitStander];
    ways.into_iter().any(|way| piece.has(way)) || piece.powers().contains(&Power::ThroughTheWall)
}

/// One more for a character whose escape is prized, and one less if it never escapes or never kills.
fn scoring(character: Character) -> f32 {
    let has = |ability| Piece::from(character).has(ability);
    let is_limited = character.speed() == 0 || has(Ability::Worthless) || has(Ability::Peaceful);
    f32::from(has(Ability::Prized)) - f32::from(is_limited)
}

fn object_merit(object: Piece) -> f32 {
    if object.has(Ability::Cursed) {
        return -1.0;
    }
    f32::from(suits_anyone(object))
        + f32::from(object.attack_bonus() + object.defence_bonus()) / 2.0
}

fn suits_anyone(object: Piece) -> bool {
    object.has(Ability::Prized)
        || object.has(Ability::Rope)
        || object.powers().contains(&Power::DrinkSpeed)
}

/// What `object` is worth to the member of `team` that it suits best. Each copy that the team
/// already has takes off as much as the first is worth.
fn use_to(team: &[Piece], object: Piece) -> f32 {
    let members = team.iter().filter_map(|piece| piece.character());
    let figures = members.map(|it| Figure::new(TokenId(0), it, None, Square::new(0, 0)));
    let least = OF_USE_TO_ANYONE * f32::from(suits_anyone(object));
    let best = figures.map(|figure| usefulness(&figure, object)).fold(least, f32::max);
    best * (1.0 - team.iter().filter(|&&piece| piece == object).count() as f32)
}

fn picked(view: &View, seat: Seat) -> &[Piece] {
    let pieces = view.secrets.iter().find_map(|secret| match secret {
        Secret::Unplaced { seat: whose, pieces } if *whose == seat => Some(pieces.as_slice()),
        _ => None,
    });
    pieces.unwrap_or_default()
}
