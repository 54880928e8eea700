//! Laying out the boards, and handing each seat its pieces.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::Game;
use crate::{
    geometry::Orientation,
    id::RoomId,
    play::placement,
    scenario::Slot,
    setup::Setup,
    state::{Board, Dice, Elevation, Room},
    teams::Teams,
};

/// The boards with no drawing dealt to their slots yet.
pub(super) fn empty_elevations(setup: &Setup, dice: Dice) -> Vec<Elevation> {
    let mut ids = (0..).map(RoomId);
    let mut elevations = Vec::new();
    for (index, layout) in (0..).zip(setup.layouts()) {
        let room = |(slot, id): (&Slot, RoomId)| Room::face_down(id, slot.at, slot.limit);
        let board = Board {
            rooms: layout.rooms.iter().zip(&mut ids).map(room).collect(),
            lines: layout.lines.clone(),
            loose: Vec::new(),
            markers: Vec::new(),
            drawings: setup.drawings().clone(),
        };
        let mut elevation = Elevation::new(index, board, dice.for_elevation(index));
        for player in &mut elevation.players {
            let given_up = setup.handicap(player.seat).into_iter().flat_map(|h| &h.cards);
            given_up.for_each(|&card| player.spend_combat_card(card));
        }
        elevations.push(elevation);
    }
    elevations
}

impl Game {
    /// Once the teams are built, deals the rooms and begins the placement.
    pub(super) fn deal_if_ready(&mut self) {
        let state = &mut self.state;
        if !state.teams.is_built() {
            return;
        }
        deal_rooms(&self.setup, &state.teams, &mut state.elevations, &mut state.dice.roll());
        for here in &mut state.elevations {
            for player in &mut here.players {
                player.unplaced = state.teams.forces[player.seat.index()].pieces();
            }
            placement::begin(here);
        }
    }
}

/// Twins go to random slots: on one board, or one on each of two.
fn deal_rooms(setup: &Setup, teams: &Teams, elevations: &mut [Elevation], rng: &mut impl Rng) {
    let mut slots: Vec<Vec<&mut Room>> =
        elevations.iter_mut().map(|here| here.board.rooms.iter_mut().collect()).collect();
    slots.iter_mut().for_each(|slots| slots.shuffle(rng));
    let boards = slots.len();
    for pair in pairs(setup, teams, rng) {
        let (Some(one), Some(other)) = (slots[0].pop(), slots[boards - 1].pop()) else { break };
        let mut drawings = setup.twins(pair);
        if rng.random() {
            drawings.reverse();
        }
        (one.twin, other.twin) = (Some(other.id), Some(one.id));
        for (room, drawing) in [one, other].into_iter().zip(drawings) {
            room.drawing = drawing;
            room.orientation = Orientation::from(rng.random::<u8>());
        }
    }
}

/// The pairs that were picked, and random ones for the rest.
fn pairs(setup: &Setup, teams: &Teams, rng: &mut impl Rng) -> Vec<u8> {
    let brought = teams.forces.iter().flat_map(|force| &force.pairs);
    let mut pairs: Vec<u8> = teams.pairs.iter().chain(brought).copied().collect();
    let others: Vec<u8> = setup.pairs().filter(|pair| !pairs.contains(pair)).collect();
    pairs.extend(others.sample(rng, setup.pairs_needed().saturating_sub(pairs.len())));
    pairs
}
