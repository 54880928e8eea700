//! What is always true of the tokens, judged from views alone.

use std::collections::{BTreeMap, BTreeSet};

use twister_rules::{
    ElevationView, Game, Piece, PromptKind, Seat, Secret, Square, TokenId, TokenView, View, Viewer,
};

use crate::record::{Act, check_steps};

pub(crate) fn assert_golden_rules(view: &View) {
    for (index, board) in (0..).zip(&view.elevations) {
        let mut seats = view.seats.iter().filter(|seat| seat.elevation == index);
        let is_choosing = seats.any(|seat| seat.deciding == Some(PromptKind::Action));
        let is_busy = board.combat.is_some() || board.reveal.is_some();
        assert!(!(is_choosing && is_busy), "an action is offered while another is unfinished");

        let mut squares: BTreeMap<Square, Vec<&TokenView>> = BTreeMap::new();
        for token in &board.tokens {
            squares.entry(token.at).or_default().push(token);
        }
        for (&at, tokens) in &squares {
            assert!(may_share(tokens), "these share a square: {tokens:?}");
            assert!(is_face_up(board, at), "these are on no face-up square: {tokens:?}");
        }
    }
}

fn may_share(tokens: &[&TokenView]) -> bool {
    let (characters, objects): (Vec<&TokenView>, Vec<_>) =
        tokens.iter().partition(|token| token.piece.character().is_some());
    match (characters.as_slice(), objects.len()) {
        ([] | [_], 0 | 1) => true,
        ([one, other], 0) => one.owner == other.owner && one.wounded != other.wounded,
        _ => false,
    }
}

fn is_face_up(board: &ElevationView, at: Square) -> bool {
    let covers =
        |corner: Square| [at.x - corner.x, at.y - corner.y].iter().all(|n| (0..5).contains(n));
    board.rooms.iter().any(|room| room.face.is_some() && covers(room.at))
        || board.lines.iter().any(|line| line.holds(at))
        || board.changed.iter().any(|square| square.at == at)
}

/// Every token with its colour and piece, wherever it is. None may be listed twice.
fn census(view: &View) -> BTreeMap<TokenId, (Option<Seat>, Piece)> {
    let hidden = |id| {
        let piece = view.secrets.iter().find_map(|secret| match *secret {
            Secret::Token { token, piece } if token == id => Some(piece),
            _ => None,
        });
        piece.expect("the referee sees every face-down token")
    };
    let mut tokens = Vec::new();
    for board in &view.elevations {
        tokens.extend(board.tokens.iter().map(|t| (t.id, (t.owner, t.piece))));
        tokens.extend(board.face_down.iter().map(|t| (t.id, (t.owner, hidden(t.id)))));
        tokens.extend(board.gone.iter().map(|t| (t.id, (t.owner, t.piece))));
        let shown = board.reveal.iter().flat_map(|reveal| &reveal.tokens);
        tokens.extend(shown.map(|t| (t.id, (t.owner, t.piece))));
    }
    let census: BTreeMap<_, _> = tokens.iter().copied().collect();
    assert_eq!(census.len(), tokens.len(), "a token is in two places");
    census
}

/// A seat's pieces, placed or not.
fn pieces(view: &View, whose: Seat) -> Vec<Piece> {
    let placed = census(view).into_values().filter(|&(owner, _)| owner == Some(whose));
    let mut pieces: Vec<_> = placed.map(|(_, piece)| piece).collect();
    for secret in &view.secrets {
        if let Secret::Unplaced { seat, pieces: unplaced } = secret {
            pieces.extend(unplaced.iter().filter(|_| *seat == whose));
        }
    }
    pieces.sort();
    pieces
}

fn is_building_teams(game: &Game) -> bool {
    use PromptKind::{Handicap, PickPiece, PickRooms};
    game.prompts().any(|prompt| matches!(prompt.kind, PickRooms | PickPiece | Handicap))
}

#[test]
fn the_golden_rules_hold_after_every_action() {
    check_steps(1, |moment, _| assert_golden_rules(&moment.after.view(Viewer::Spectator)));
}

#[test]
fn no_token_is_lost_or_doubled() {
    check_steps(1, |moment, _| {
        let [before, after] = [moment.before, moment.after].map(|game| game.view(Viewer::Referee));
        let now = census(&after);
        assert!(census(&before).iter().all(|(id, token)| now.get(id) == Some(token)));
        let seats = Seat::all(moment.after.setup().seats());
        for seat in
            seats.filter(|&s| !moment.after.has_left(s) && !is_building_teams(moment.before))
        {
            assert_eq!(pieces(&before, seat), pieces(&after, seat), "seat {seat}");
        }
    });
}

#[test]
fn only_an_undo_brings_back_a_token_that_has_gone() {
    let gone = |game: &Game| -> BTreeSet<TokenId> {
        let boards = game.view(Viewer::Spectator).elevations;
        boards.into_iter().flat_map(|board| board.gone).map(|token| token.id).collect()
    };
    check_steps(1, |moment, _| {
        let is_undo = matches!(moment.step.act, Act::Undo(_));
        assert!(is_undo || gone(moment.before).is_subset(&gone(moment.after)));
    });
}
