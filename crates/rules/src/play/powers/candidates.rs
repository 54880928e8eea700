//! The aims worth trying for each kind of power.

use super::{aim, floods, telekinesis};
use crate::{
    catalog::{Aim, Power, Terrain},
    command::Use,
    geometry::Direction,
    play::{
        adjacency::adjacent,
        load,
        sight::in_sight,
        terrain::{is_empty_floor, terrain},
    },
    state::{Elevation, Spot, Token},
};

/// Whether every candidate is known to be allowed. Those that are many are found exactly.
pub(super) fn are_exact(power: Power) -> bool {
    matches!(power.entry().aim, Aim::SquareNextDoor | Aim::ObjectToSquare | Aim::FaceDownRoom)
}

pub(super) fn candidates(here: &Elevation, order: Use) -> Vec<Use> {
    let Ok((user, from)) = here.on_board(order.by) else { return Vec::new() };
    let board = &here.board;
    let at_token = |token: &Token| Use { target: Some(token.id), ..order };
    let at_character = |spot| here.character_at(spot).map(at_token);
    let at_square = |spot| Use { at: Some(board.square(spot)), ..order };
    let at_room = |room: usize| Use { room: Some(board.rooms[room].id), ..order };
    let beside = |kinds: &'static [Terrain]| {
        adjacent(here, from).filter(|&spot| kinds.contains(&terrain(here, spot)))
    };
    let next_door = || from.room().into_iter().flat_map(|room| board.rooms_beside(room));

    match order.power.entry().aim {
        Aim::Nothing => vec![order],
        Aim::AdjacentCharacter => adjacent(here, from).filter_map(at_character).collect(),
        Aim::CharacterInSight => {
            in_sight(here, &user).into_iter().filter_map(at_character).collect()
        }
        Aim::CharacterInRoom => here
            .characters()
            .filter(|(_, spot)| spot.shares_room_with(from))
            .map(|(token, _)| at_token(token))
            .collect(),
        Aim::AdjacentObject => {
            let held = adjacent(here, from).filter(|&spot| here.character_at(spot).is_some());
            held.flat_map(|spot| here.tokens_at(spot))
                .filter(|token| !token.is_character())
                .map(at_token)
                .collect()
        }
        Aim::DiscardedObject => {
            here.tokens.iter().filter(|t| t.is_gone() && !t.is_character()).map(at_token).collect()
        }
        Aim::Edge(kinds) => aim::edges_around(here, from)
            .filter(|&(spot, side)| {
                board.printed_edge(spot, side).is_some_and(|edge| kinds.contains(&edge))
            })
            .map(|(spot, side)| Use { side: Some(side), ..at_square(spot) })
            .collect(),
        Aim::BeyondEdge => {
            let borders =
                Direction::ALL.into_iter().filter_map(|side| board.border(from, side).ok());
            borders
                .filter(|border| border.edges().next().is_some())
                .map(|border| at_square(border.to))
                .collect()
        }
        Aim::Beside(kinds) => beside(kinds).map(at_square).collect(),
        Aim::SquareInSight => in_sight(here, &user).into_iter().map(at_square).collect(),
        Aim::SquareNextDoor => {
            let spots =
                next_door().filter(|&room| board.rooms[room].face_up).flat_map(Spot::all_in);
            spots.filter(|&spot| is_empty_floor(here, spot)).map(at_square).collect()
        }
        Aim::OwnMarker => board
            .markers
            .iter()
            .filter(|laid| laid.maker == Some(user.id))
            .map(|laid| at_square(laid.spot))
            .collect(),
        Aim::RoomNextDoor => next_door().map(at_room).collect(),
        Aim::FaceDownRoom => {
            (0..board.rooms.len()).filter(|&room| !board.rooms[room].face_up).map(at_room).collect()
        }
        Aim::ObjectToSquare => {
            let flights = telekinesis::flights(here, &user, from).into_iter();
            flights.map(|(object, spot)| Use { target: Some(object), ..at_square(spot) }).collect()
        }
        Aim::WeaponAtForge => {
            let at_forge = |forge| {
                load::objects(here, &user)
                    .map(move |held| Use { target: Some(held.id), ..at_square(forge) })
            };
            beside(&[Terrain::Forge]).flat_map(at_forge).collect()
        }
        Aim::Shore => {
            let spots =
                floods::geared_rooms(here, user.id).into_iter().flatten().flat_map(Spot::all_in);
            let shores = spots.flat_map(|spot| Direction::ALL.map(|side| (spot, side)));
            let shores =
                shores.filter(|&(spot, side)| floods::flood_from(here, spot, side).is_ok());
            shores.map(|(spot, side)| Use { side: Some(side), ..at_square(spot) }).collect()
        }
        Aim::Level => {
            let levels =
                |room| [-1, 0, 1].map(|level| Use { number: Some(level), ..at_room(room) });
            floods::geared_rooms(here, user.id)
                .into_iter()
                .flatten()
                .take(1)
                .flat_map(levels)
                .collect()
        }
        // Not for actions.
        Aim::Orientation => Vec::new(),
    }
}
