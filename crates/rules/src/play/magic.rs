//! Where magic and flight work. Auras are worked out when asked for, never stored.

use super::{
    adjacency::{adjacent, are_adjacent},
    terrain::terrain,
};
use crate::{
    catalog::{Ability, Terrain},
    geometry::Square,
    id::TokenId,
    state::{Elevation, Spot, Token},
};

/// Whether magic can neither start on, act on nor cross the spot.
pub(super) fn is_null(here: &Elevation, spot: Spot) -> bool {
    in_anti_magic_room(here, spot) || in_aura(here, spot)
}

pub(super) fn in_anti_magic_room(here: &Elevation, spot: Spot) -> bool {
    spot.room().is_some_and(|room| here.board.room_has(room, Terrain::AntiMagicArtifact))
}

/// Whether the spot is that of a character who absorbs magic, or adjacent to it.
pub(super) fn in_aura(here: &Elevation, spot: Spot) -> bool {
    let mut absorbers = here.tokens_with(Ability::AbsorbsMagic).filter(|token| !token.wounded);
    absorbers.any(|token| token.spot().is_some_and(|at| at == spot || are_adjacent(here, at, spot)))
}

/// Whether ultra-gravity grips the spot's room. It is magic, so an aura on its pit lifts it.
pub(super) fn has_gravity(here: &Elevation, spot: Spot) -> bool {
    let pulls = |pit| terrain(here, pit) == Terrain::UltraGravityPit && !is_null(here, pit);
    spot.room().is_some_and(|room| {
        here.board.room_has(room, Terrain::UltraGravityPit) && Spot::all_in(room).any(pulls)
    })
}

/// Every null square, for players to see.
pub(crate) fn null_spots(here: &Elevation) -> Vec<Spot> {
    let mut spots = whole_rooms(here, in_anti_magic_room);
    for (_, at) in here.characters().filter(|(token, _)| token.can(Ability::AbsorbsMagic)) {
        let aura: Vec<_> =
            adjacent(here, at).chain([at]).filter(|spot| !spots.contains(spot)).collect();
        spots.extend(aura);
    }
    spots
}

/// Every square under ultra-gravity, for players to see.
pub(crate) fn heavy_spots(here: &Elevation) -> Vec<Spot> {
    whole_rooms(here, has_gravity)
}

fn whole_rooms(here: &Elevation, applies: impl Fn(&Elevation, Spot) -> bool) -> Vec<Spot> {
    let corner = |room| Spot::in_room(room, Square::new(0, 0));
    let affected = here.board.face_up_rooms().filter(|&room| applies(here, corner(room)));
    affected.flat_map(Spot::all_in).collect()
}

/// Whether an object on the spot binds whoever holds it or comes to it.
pub(super) fn is_binding(here: &Elevation, object: &Token, spot: Spot) -> bool {
    object.is(Ability::Cursed) && !is_null(here, spot)
}

/// Ends the charms and potions that work on a token, and says whether there were any.
pub(super) fn end_spells(here: &mut Elevation, id: TokenId) -> bool {
    let before = here.marks.len();
    here.marks.retain(|&(marked, mark)| marked != id || !mark.entry().magic);
    here.marks.len() < before
}
