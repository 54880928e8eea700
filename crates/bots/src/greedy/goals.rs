//! Where a character would like to be. Worth is counted in points.

use twister_rules::{Direction, Power, Square, Terrain};

use super::{
    field::{Field, after},
    fight,
    figure::{Figure, Load},
    position::Position,
};

/// What it is worth to have a wounded friend back on its feet.
pub(super) const RECOVERY: f32 = 0.7;
/// What it is worth to come within reach of a face-down room, for each friend in it.
const DISCOVERY: f32 = 0.12;
/// The last resort of a character with no route: from a gear, it may open one for someone.
const GEAR: f32 = 0.01;
/// A victim may have moved by the time the hunter arrives.
const CHASE: f32 = 0.7;

type Goal = (Square, f32);

/// The worth of every square to `figure`, with the loads that it has.
pub(super) fn prospects(position: &Position, figure: &Figure) -> Field {
    let mut goals = exits(position, figure.prize());
    goals.extend(rooms(position));
    let stops = victims(position, figure).into_iter().chain(patients(position, figure));
    goals.extend(stops.filter(|&(square, _)| is_free_for(position, figure, square)));
    let mut field = Field::new(position.maze(), position.gait(figure), &goals);
    if figure.loads.is_empty() {
        field.add(position.maze(), &errands(position, figure, &field));
    }
    field
}

/// What `figure` is worth where it stands in `field`, loads included.
pub(super) fn standing(position: &Position, figure: &Figure, field: &Field) -> f32 {
    let loads: f32 = figure.loads.iter().map(|load| figure.liking(load.piece)).product();
    field.at(position.maze(), figure.at) * loads
}

/// What each standing friend is worth where it stands, in the order of the position.
pub(super) fn team(position: &Position) -> Vec<f32> {
    let able = position.friends().filter(|friend| !friend.wounded);
    able.map(|friend| standing(position, friend, &prospects(position, friend))).collect()
}

pub(super) fn exits(position: &Position, prize: f32) -> Vec<Goal> {
    let lines = position.board.lines.iter().flat_map(|line| line.squares());
    lines.filter(|&square| position.map.tile(square).exit).map(|square| (square, prize)).collect()
}

/// Face-down rooms, and gears that turn a twin.
fn rooms(position: &Position) -> Vec<Goal> {
    let mut goals = Vec::new();
    for room in &position.map.rooms {
        if room.turns.is_none() {
            let hidden = position.board.face_down.iter();
            let own = hidden
                .filter(|token| token.room == Some(room.id) && token.owner == Some(position.seat));
            let worth = DISCOVERY * (1 + own.count()) as f32;
            goals.extend(room.squares().map(|square| (square, worth)));
        } else if room.has_twin {
            let is_gear =
                |&at: &Square| position.map.tile(at).terrain == Some(Terrain::RotationGear);
            goals.extend(room.squares().filter(is_gear).map(|gear| (gear, GEAR)));
        }
    }
    goals
}

/// Squares from which to attack or burn an enemy.
fn victims(position: &Position, figure: &Figure) -> Vec<Goal> {
    let mut goals = Vec::new();
    let mut hunter = figure.clone();
    for enemy in position.enemies() {
        for square in position.map.adjacent(enemy.at) {
            hunter.at = square;
            let worth = fight::attack_worth(position, &hunter, enemy);
            goals.extend(worth.map(|worth| (square, after(1.0, worth * CHASE))));
        }
        if figure.casts_fire() {
            let in_sight =
                Direction::ALL.into_iter().flat_map(|way| sight(position, figure, enemy.at, way));
            goals.extend(in_sight.map(|square| (square, after(1.0, CHASE))));
        }
    }
    goals
}

/// The squares in a line from `start`, up to the first wall or character other than `viewer`.
fn sight(
    position: &Position,
    viewer: &Figure,
    start: Square,
    way: Direction,
) -> impl Iterator<Item = Square> {
    let next = move |&square: &Square| position.map.beyond(square, way);
    std::iter::successors(next(&start), next)
        .take_while(|&square| position.figure_at(square).is_none_or(|on| on.id == viewer.id))
}

/// Squares from which to heal a friend.
fn patients(position: &Position, figure: &Figure) -> Vec<Goal> {
    let wounded = position.friends().filter(|friend| friend.wounded && figure.knows(Power::Heal));
    let beside = wounded.flat_map(|friend| position.map.adjacent(friend.at));
    beside.map(|square| (square, after(1.0, RECOVERY))).collect()
}

/// Objects to fetch on the way. Each is worth a little less than having it, so that a character
/// who gets there goes on.
fn errands(position: &Position, figure: &Figure, field: &Field) -> Vec<Goal> {
    let errand = |&(square, load): &(Square, Load)| {
        (square, after(0.3, field.at(position.maze(), square) * figure.liking(load.piece)))
    };
    position.loose.iter().map(errand).collect()
}

fn is_free_for(position: &Position, figure: &Figure, square: Square) -> bool {
    let has_object = || position.loose.iter().any(|&(at, _)| at == square);
    let tile = position.map.tile(square);
    position.gait(figure).stands_on(&tile)
        && !tile.exit
        && position.figure_at(square).is_none_or(|on| on.id == figure.id)
        && (figure.loads.is_empty() || !has_object())
}
