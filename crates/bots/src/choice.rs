//! Picking among a prompt's options.

use twister_rules::{
    Ability, Command, ElevationView, Figure, Piece, Power, Seat, ShownToken, Square, TokenId,
};

/// The option that is worth most. The first wins among equals.
pub(crate) fn best(
    options: &[Command],
    mut worth: impl FnMut(&Command) -> Option<f32>,
) -> Option<Command> {
    let weighed = options.iter().filter_map(|option| Some((option, worth(option)?)));
    let best = weighed.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(option, _)| option.clone())
}

/// Whether `option` is the one that does nothing.
pub(crate) fn declines(option: &Command) -> bool {
    matches!(option, Command::Pass {} | Command::EndTurn {})
}

/// The option that puts the token `id` on the square that is worth most.
pub(crate) fn best_square(
    id: TokenId,
    options: &[Command],
    mut worth: impl FnMut(Square) -> Option<f32>,
) -> Option<Command> {
    best(options, |option| match *option {
        Command::Put { token, at } if token == id => worth(at),
        _ => None,
    })
}

/// The revealed token to place next. Friends go first and objects last, so that each is placed in
/// sight of what matters to it.
pub(crate) fn next_to_put(
    elevation: &ElevationView,
    seat: Seat,
    options: &[Command],
) -> Option<ShownToken> {
    (elevation.reveal.as_ref()?.tokens.iter().copied())
        .filter(|token| best_square(token.id, options, |_| Some(0.0)).is_some())
        .min_by_key(|token| (token.piece.object().is_some(), token.owner != Some(seat)))
}

/// What an object is worth to `figure`, in points, beyond the score and the routes that it gives.
pub(crate) fn usefulness(figure: &Figure, object: Piece) -> f32 {
    let gives = |power| object.powers().contains(&power);
    match object {
        _ if object.has(Ability::Cursed) => -0.15,
        _ if gives(Power::DrinkSpeed) => 0.3 * f32::from(figure.character.speed().min(4)) / 4.0,
        _ if gives(Power::Fireball) && figure.is(Ability::WandBearer) => 0.3,
        _ if gives(Power::Charm) && figure.is(Ability::Spellcaster) => 0.25,
        _ if gives(Power::Teleport) || object.has(Ability::Strides) => 0.2,
        _ if gives(Power::DrinkLife) || gives(Power::DrinkStrength) || gives(Power::Shoot) => 0.12,
        _ => 0.04 + 0.03 * f32::from(object.attack_bonus() + object.defence_bonus()),
    }
}
