//! Powers that lay several markers in one action, each next to the last: climbing plants, ice and
//! corridors of light. The first comes with the action, and the others are asked for one by one.

use super::aim;
use crate::{
    catalog::{Class, Marker, Power, Terrain, Trait},
    command::{Command, Use},
    event::Event,
    geometry::Direction,
    play::{
        adjacency::{adjacent, adjacent_towards, are_adjacent},
        ice::lay_ice,
        magic::is_null,
        sight::in_sight,
        terrain::{class, ground},
        usage,
    },
    refusal::Refusal,
    state::{Elevation, Laid, Pending, Spot, Spread},
};

const PLANTS_A_GAME: usize = 3;
const ICE_MARKERS: u8 = 8;
const RING_CORRIDORS: u8 = 5;
const LONGEST_CORRIDOR: i8 = 3;

pub(super) fn begin(here: &mut Elevation, order: &Use) -> Result<(), Refusal> {
    let mut spread = fresh(here, order);
    Refusal::NoneLeft.when(spread.left == 0)?;
    if order.power.is(Trait::WastedOnNull) && is_null(here, aim::user(here, order)?.1) {
        here.emit(Event::Fizzled { by: order.by });
        return Ok(());
    }
    lay(here, &mut spread, order)?;
    here.pending.push(Pending::Spread(spread));
    Ok(())
}

pub(super) fn fresh(here: &Elevation, order: &Use) -> Spread {
    let grown = here
        .board
        .markers
        .iter()
        .filter(|laid| laid.kind == Marker::ClimbingPlant && laid.maker == Some(order.by));
    let left = match order.power {
        Power::GrowPlants => PLANTS_A_GAME.saturating_sub(grown.count()) as u8,
        Power::LayIce => ICE_MARKERS,
        Power::Illuminate => RING_CORRIDORS,
        _ => 1,
    };
    Spread { by: order.by, power: order.power, left, laid: Vec::new() }
}

/// The ways to lay the next marker.
pub(in crate::play) fn next_uses(here: &Elevation, spread: &Spread) -> Vec<Use> {
    let Some(from) = here[spread.by].spot().filter(|_| spread.left > 0) else { return Vec::new() };
    let mut spots: Vec<Spot> = match spread.power {
        Power::GrowPlants => in_sight(here, &here[spread.by]),
        Power::LayIce => {
            spread.laid.iter().chain([&from]).flat_map(|&spot| adjacent(here, spot)).collect()
        }
        _ => here
            .board
            .face_up_spots()
            .filter(|&spot| class(here, spot) == Class::Darkness)
            .collect(),
    };
    spots.sort_by_key(|&spot| here.board.square(spot));
    spots.dedup();
    let at = |spot| Use { at: Some(here.board.square(spot)), ..Use::new(spread.by, spread.power) };
    let uses: Vec<Use> = match spread.power {
        Power::GrowPlants | Power::LayIce => spots.into_iter().map(at).collect(),
        _ => {
            let longer = (2..=LONGEST_CORRIDOR)
                .flat_map(|length| [(Direction::East, length), (Direction::South, length)]);
            let shapes = || [(Direction::East, 1)].into_iter().chain(longer.clone());
            let shaped = |spot| {
                shapes().map(move |(side, length)| Use {
                    side: Some(side),
                    number: Some(length),
                    ..at(spot)
                })
            };
            spots.into_iter().flat_map(shaped).collect()
        }
    };
    uses.into_iter().filter(|order| squares(here, spread, order).is_ok()).collect()
}

pub(in crate::play) fn answer(
    here: &mut Elevation,
    spread: &mut Spread,
    command: &Command,
) -> Result<(), Refusal> {
    match command {
        Command::Pass {} => spread.left = 0,
        Command::Use(order) if (order.by, order.power) == (spread.by, spread.power) => {
            Refusal::BadAim.unless(order.object.is_none() && usage::fits(order))?;
            here.emit(Event::Used(*order));
            lay(here, spread, order)?;
        }
        _ => return Err(Refusal::WrongCommand),
    }
    Ok(())
}

fn lay(here: &mut Elevation, spread: &mut Spread, order: &Use) -> Result<(), Refusal> {
    for spot in squares(here, spread, order)? {
        match spread.power {
            Power::LayIce => lay_ice(here, spot),
            // A Living Trap spits the plant back out.
            Power::GrowPlants if here.board.has_marker(Marker::TrapForm, spot) => {}
            Power::GrowPlants => {
                here.lay(Laid::on_square(Marker::ClimbingPlant, spot).by(spread.by))
            }
            _ => here.lay(Laid::on_square(Marker::Corridor, spot)),
        }
        spread.laid.push(spot);
    }
    spread.left -= 1;
    Ok(())
}

/// The squares that one use would cover.
fn squares(here: &Elevation, spread: &Spread, order: &Use) -> Result<Vec<Spot>, Refusal> {
    let ((_, from), first) = (aim::user(here, order)?, aim::square(here, order)?);
    let ground = ground(here, first);
    let is_new = |kind| !here.board.has_marker(kind, first) && !spread.laid.contains(&first);
    let spots = match spread.power {
        Power::GrowPlants => {
            aim::magic_reaches(here, order, first)?;
            Refusal::WrongTerrain
                .unless(ground.class.takes_rope() && is_new(Marker::ClimbingPlant))?;
            vec![first]
        }
        Power::LayIce => {
            let takes_ice = ground.class == Class::Floor
                || matches!(ground.terrain, Terrain::Mist | Terrain::Water | Terrain::Rift);
            Refusal::WrongTerrain.unless(takes_ice && is_new(Marker::Ice))?;
            vec![first]
        }
        _ => corridor(here, first, order)?,
    };
    // Plants start anywhere in sight and grow from each other; the rest also grow from the user.
    let user = (spread.power != Power::GrowPlants).then_some(&from);
    let mut roots = spread.laid.iter().chain(user).peekable();
    let joins = roots.peek().is_none()
        || roots.any(|&root| spots.iter().any(|&spot| are_adjacent(here, root, spot)));
    Refusal::NotAdjacent.unless(joins)?;
    Refusal::NoMagic
        .when(spread.power.is(Trait::Magic) && spots.iter().any(|&spot| is_null(here, spot)))?;
    Ok(spots)
}

/// A straight strip of darkness within one room, with no wall across it.
fn corridor(here: &Elevation, first: Spot, order: &Use) -> Result<Vec<Spot>, Refusal> {
    let (side, length) = order
        .side
        .zip(order.number)
        .filter(|(_, length)| (1..=LONGEST_CORRIDOR).contains(length))
        .ok_or(Refusal::BadAim)?;
    let strip = std::iter::successors(Some(first), |&spot| adjacent_towards(here, spot, side));
    let dark = strip
        .take_while(|&spot| spot.shares_room_with(first) && class(here, spot) == Class::Darkness);
    let spots: Vec<_> = dark.take(length as usize).collect();
    Refusal::WrongTerrain.unless(spots.len() == length as usize)?;
    Ok(spots)
}
