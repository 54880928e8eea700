//! The targets worth trying for each kind of power.

use super::{aim, spread, telekinesis, webs};
use crate::{
    catalog::{Aim, Power, Terrain},
    command::Use,
    geometry::Direction,
    play::{
        adjacency::adjacent,
        load,
        sight::{in_sight, look},
        special::{taps, water_levels},
        terrain::{is_empty_floor, terrain},
    },
    state::{Elevation, Spot, Token},
};

/// Whether every candidate is known to be allowed. Those that are many are found exactly.
pub(super) fn are_exact(power: Power) -> bool {
    matches!(power.entry().aim, Aim::SquareNextDoor | Aim::ObjectToSquare | Aim::FaceDownRoom)
}

pub(super) fn candidates(here: &Elevation, order: Use) -> Vec<Use> {
    // One in the form of terrain has nothing to aim at.
    let Ok((user, from)) = here.on_board(order.by) else { return vec![order] };
    let board = &here.board;
    let at_token = |token: &Token| Use { target: Some(token.id), ..order };
    let at_character =
        |spot| here.character_at(spot).into_iter().chain(here.plant_at(spot)).map(at_token);
    let at_edge = |(spot, side)| Use { at: Some(board.square(spot)), side: Some(side), ..order };
    let at_square = |spot| Use { at: Some(board.square(spot)), ..order };
    let at_room = |room: usize| Use { room: Some(board.rooms[room].id), ..order };
    let beside = |kinds: &'static [Terrain]| {
        adjacent(here, from).filter(|&spot| kinds.contains(&terrain(here, spot)))
    };
    let next_door = || from.room().into_iter().flat_map(|room| board.rooms_beside(room));

    match order.power.entry().aim {
        Aim::Nothing => vec![order],
        Aim::AdjacentCharacter => adjacent(here, from)
            .chain([from])
            .flat_map(at_character)
            .filter(|aimed| aimed.target != Some(user.id))
            .collect(),
        Aim::CharacterInSight => in_sight(here, &user).into_iter().flat_map(at_character).collect(),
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
            .map(at_edge)
            .collect(),
        Aim::BeyondEdge => {
            let sides = board.sides(from);
            let borders = Direction::ALL.into_iter().filter_map(|side| sides.border(side).ok());
            borders.filter(|border| !border.is_open()).map(|border| at_square(border.to)).collect()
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
        Aim::Shore => taps::candidates(here, order),
        Aim::Level => water_levels::candidates(here, order),
        Aim::Fire => {
            let sight = look(here, &user, false);
            let webs = sight
                .webs
                .into_iter()
                .filter_map(|(spot, side)| webs::web_beyond(here, spot, side))
                .map(|web| board.show(web));
            let at_web = webs.map(|web| Use { at: Some(web.at), side: web.side, ..order });
            sight.spots.into_iter().flat_map(at_character).chain(at_web).collect()
        }
        Aim::SelfOrInSight => {
            in_sight(here, &user).into_iter().chain([from]).flat_map(at_character).collect()
        }
        Aim::AdjacentSquare => adjacent(here, from).map(at_square).collect(),
        Aim::SquareInRoom => from
            .room()
            .into_iter()
            .flat_map(Spot::all_in)
            .filter(|&spot| is_empty_floor(here, spot))
            .map(at_square)
            .collect(),
        Aim::TreeInSight => {
            let spots = in_sight(here, &user).into_iter().chain([from]);
            spots.filter(|&spot| terrain(here, spot) == Terrain::Tree).map(at_square).collect()
        }
        Aim::OpenEdge => aim::edges_around(here, from)
            .filter(|&(spot, side)| board.edge(spot, side).is_none())
            .map(at_edge)
            .collect(),
        Aim::Underfoot(kind) => {
            (terrain(here, from) == kind).then_some(order).into_iter().collect()
        }
        Aim::Patch | Aim::Corridor => {
            let firsts = spread::next_uses(here, &spread::fresh(here, &order)).into_iter();
            firsts.map(|first| Use { object: order.object, ..first }).collect()
        }
        Aim::Gear => {
            let senses = |room| [1, -1].map(|sense| Use { number: Some(sense), ..at_room(room) });
            (0..board.rooms.len())
                .filter(|_| terrain(here, from) == Terrain::RotationGear)
                .flat_map(senses)
                .collect()
        }
        // Not for actions.
        Aim::Orientation | Aim::Card => Vec::new(),
    }
}
