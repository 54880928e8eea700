//! One copy of an elevation, on which many options are tried in turn.

use super::elevation::Elevation;

/// The copy is made when it is first needed, and then reset in place.
pub(crate) struct Scratch<'a> {
    pub(crate) original: &'a Elevation,
    copy: Option<Elevation>,
    is_changed: bool,
}

impl<'a> Scratch<'a> {
    pub(crate) const fn of(original: &'a Elevation) -> Self {
        Self { original, copy: None, is_changed: false }
    }

    /// The copy, equal to the original, to change freely.
    pub(crate) fn fresh(&mut self) -> &mut Elevation {
        let copy = self.copy.get_or_insert_with(|| self.original.clone());
        if std::mem::replace(&mut self.is_changed, true) {
            reset(copy, self.original);
        }
        debug_assert_eq!(copy, self.original);
        copy
    }

    /// Spares the next reset, once the caller has undone all its changes.
    pub(crate) fn mark_restored(&mut self) {
        self.copy.iter_mut().for_each(Elevation::refresh_index);
        self.is_changed = false;
    }
}

/// The rules, lines, loose squares and posts are left alone, since no command changes them.
fn reset(copy: &mut Elevation, original: &Elevation) {
    copy.board.rooms.clone_from(&original.board.rooms);
    copy.board.markers.clone_from(&original.board.markers);
    copy.tokens.clone_from(&original.tokens);
    copy.token_index = original.token_index;
    copy.marks.clone_from(&original.marks);
    if copy.players != original.players {
        copy.players.clone_from(&original.players);
    }
    copy.pending.clone_from(&original.pending);
    copy.looks.clone_from(&original.looks);
    copy.events.clone_from(&original.events);
    (copy.turn, copy.dice, copy.barriers) = (original.turn, original.dice, original.barriers);
}
