//! Whether a saved team can be picked at a table. It is tried in a game of the same setup, so the
//! rules decide.

use std::collections::BTreeSet;

use twister_protocol::{CheckedTeam, SavedTeam};
use twister_rules::{Command, Event, Game, Piece, PromptKind, Seat, Setup, Viewer};

/// Every seat has the same choice.
const SEAT: Seat = Seat(0);

/// None are given unless seats pick their characters in secret.
pub(crate) fn check_teams(setup: Setup, teams: Vec<SavedTeam>) -> Vec<CheckedTeam> {
    let game = Game::new(setup, [0; 32]);
    teams.into_iter().filter_map(|team| try_team(game.clone(), team)).collect()
}

fn try_team(mut game: Game, team: SavedTeam) -> Option<CheckedTeam> {
    let mut left = team.pieces.clone();
    for given in &game.view(Viewer::Seat(SEAT)).seats[SEAT.index()].forces {
        take(&mut left, *given);
    }
    let mut offered = BTreeSet::new();
    let is_pick = |kind| matches!(kind, PromptKind::PickRooms | PromptKind::PickPiece);
    while game.prompt(SEAT).is_some_and(|prompt| is_pick(prompt.kind)) {
        let options = game.options(SEAT);
        offered.extend(options.iter().filter_map(piece_of));
        let wanted = options.iter().find(|it| piece_of(it).is_some_and(|it| take(&mut left, it)));
        let events = game.apply(SEAT, wanted.or(options.first())?).ok()?;
        if events.iter().any(is_open_pick) {
            return None;
        }
    }
    offered.iter().find(|piece| piece.character().is_some())?;
    let (surplus, unavailable) = left.into_iter().partition(|piece| offered.contains(piece));
    Some(CheckedTeam::builder().team(team).unavailable(unavailable).surplus(surplus).build())
}

/// Takes one of `piece` out, and tells whether there was one.
fn take(pieces: &mut Vec<Piece>, piece: Piece) -> bool {
    pieces.iter().position(|&other| other == piece).map(|index| pieces.remove(index)).is_some()
}

const fn piece_of(option: &Command) -> Option<Piece> {
    if let Command::Pick { piece } = option { Some(*piece) } else { None }
}

fn is_open_pick(event: &Event) -> bool {
    matches!(event, Event::Picked(pick) if pick.piece.is_some() || pick.pair.is_some())
}
