//! Laying and lifting markers, and the tokens that stand for those that fight.

use super::{
    board::Laid,
    elevation::Elevation,
    spot::Spot,
    token::{Place, Token},
};
use crate::{
    catalog::{Character, Marker, Piece},
    event::Event,
    id::TokenId,
    view::MarkerView,
};

impl Elevation {
    pub(crate) fn lay(&mut self, laid: Laid) {
        self.board.markers.push(laid);
        self.give_body(laid);
        self.emit(Event::MarkerLaid { elevation: self.index, marker: self.show(laid) });
    }

    /// Lays the one marker of a kind that `maker` has, taking it from wherever it was.
    pub(crate) fn lay_own(&mut self, kind: Marker, spot: Spot, maker: TokenId) {
        self.lift_markers(|laid| laid.kind == kind && laid.maker == Some(maker));
        self.lay(Laid::on_square(kind, spot).by(maker));
    }

    pub(crate) fn lift_marker(&mut self, laid: Laid) {
        self.emit(Event::MarkerLifted { elevation: self.index, marker: self.show(laid) });
        self.board.markers.retain(|&other| other != laid);
        if let Some(body) = self.body_of(laid).map(|body| body.id) {
            self[body].place = Place::Rooted(None);
        }
    }

    pub(crate) fn show(&self, laid: Laid) -> MarkerView {
        MarkerView { body: self.body_of(laid).map(Token::shown), ..self.board.show(laid) }
    }

    /// A marker that fights gets a token of its maker's colour. Tokens are used again, since a
    /// tree can be enchanted any number of times.
    pub(crate) fn give_body(&mut self, laid: Laid) {
        let Some((piece, maker)) = body_piece(laid.kind).zip(laid.maker) else { return };
        let (owner, place) = (self[maker].owner, Place::Rooted(Some(laid.spot)));
        let spare = self
            .tokens_in(Place::Rooted(None))
            .find(|body| (body.piece, body.owner) == (piece, owner));
        match spare.map(|spare| spare.id) {
            Some(spare) => self[spare].place = place,
            None => _ = self.add_token(piece, owner, place),
        }
    }

    fn body_of(&self, laid: Laid) -> Option<&Token> {
        self.plant_at(laid.spot).filter(|body| Some(body.piece) == body_piece(laid.kind))
    }

    /// The marker that fights on a spot.
    pub(crate) fn plant_at(&self, spot: Spot) -> Option<&Token> {
        self.tokens_in(Place::Rooted(Some(spot))).next()
    }

    /// Takes away the marker that fights on a spot.
    pub(crate) fn uproot_plant(&mut self, spot: Spot) {
        self.lift_markers(|laid| laid.spot == spot && body_piece(laid.kind).is_some());
    }

    pub(crate) fn lift_markers(&mut self, which: impl Fn(&Laid) -> bool) {
        while let Some(&laid) = self.board.markers.iter().find(|laid| which(laid)) {
            self.lift_marker(laid);
        }
    }
}

fn body_piece(kind: Marker) -> Option<Piece> {
    match kind {
        Marker::Undergrowth => Some(Character::Undergrowth.into()),
        Marker::LivingTree => Some(Character::LivingTree.into()),
        _ => None,
    }
}
