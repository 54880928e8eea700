//! Picking among a prompt's options.

use twister_rules::{Command, ElevationView, Seat, ShownToken, Square, TokenId};

/// The option that is worth most. The first wins among equals.
pub(crate) fn best<'a>(
    options: impl IntoIterator<Item = &'a Command>,
    mut worth: impl FnMut(&Command) -> Option<f32>,
) -> Option<Command> {
    let weighed = options.into_iter().filter_map(|option| Some((option, worth(option)?)));
    let best = weighed.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(option, _)| option.clone())
}

/// The revealed token to place next. Friends go first and objects last, so that each is placed in
/// sight of what matters to it.
pub(crate) fn next_to_put(
    board: &ElevationView,
    seat: Seat,
    options: &[Command],
) -> Option<ShownToken> {
    (board.reveal.as_ref()?.tokens.iter())
        .filter(|token| options.iter().any(|option| square_for(token.id, option).is_some()))
        .min_by_key(|token| (token.piece.object().is_some(), token.owner != Some(seat)))
        .copied()
}

/// Where `option` puts the token `id`, if that is what it does.
pub(crate) fn square_for(id: TokenId, option: &Command) -> Option<Square> {
    match *option {
        Command::Put { token, at } if token == id => Some(at),
        _ => None,
    }
}
