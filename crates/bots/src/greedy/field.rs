//! The worth of standing on each square: that of the best goal, less the AP to get there.
//!
//! Worth spreads backwards from the goals by Dijkstra's method. A route may go to the gear of
//! the room that it is in and turn that room, so each square is searched in four orientations.

use std::collections::BinaryHeap;

use twister_rules::{Direction, Orientation, Square, Terrain};

use super::{gait::Gait, map::Map};

/// The share of a goal's worth that is lost with each AP that it lies further away.
const HASTE: f32 = 0.14;
/// A turn takes 1 AP, and stopping on the gear wastes part of a move.
const TURN: f32 = 1.2;

/// What `worth` comes to when it is `ap` away.
pub(super) fn after(ap: f32, worth: f32) -> f32 {
    worth / (1.0 + HASTE * ap * (1.0 + HASTE * ap / 2.0))
}

/// A square, in a room that has been turned some quarters further than it lies.
type Node = (Square, u8);

#[derive(Clone)]
pub(super) struct Field {
    gait: Gait,
    worth: Vec<[f32; 4]>,
}

impl Field {
    /// The field that `goals`, each a square and its worth, make for `gait`.
    pub(super) fn new(map: &Map, gait: Gait, goals: &[(Square, f32)]) -> Self {
        let mut field = Self { gait, worth: vec![[0.0; 4]; map.area()] };
        field.add(map, goals);
        field
    }

    pub(super) fn at(&self, map: &Map, square: Square) -> f32 {
        self.of(map, (square, 0))
    }

    pub(super) fn add(&mut self, map: &Map, goals: &[(Square, f32)]) {
        // Positive floats are in the same order as their bits.
        let mut open: BinaryHeap<(u32, Node)> = BinaryHeap::new();
        let mut found: Vec<_> = goals.iter().map(|&(square, worth)| ((square, 0), worth)).collect();
        loop {
            for (node @ (square, quarters), worth) in found.drain(..) {
                if let Some(index) = map.index(square).filter(|_| worth > self.of(map, node)) {
                    self.worth[index][usize::from(quarters)] = worth;
                    open.push((worth.to_bits(), node));
                }
            }
            let Some((bits, node)) = open.pop() else { return };
            let worth = f32::from_bits(bits);
            if worth >= self.of(map, node) {
                self.ways_to(map, node, |from, ap| found.push((from, after(ap, worth))));
            }
        }
    }

    fn of(&self, map: &Map, (square, quarters): Node) -> f32 {
        map.index(square).map_or(0.0, |index| self.worth[index][usize::from(quarters)])
    }

    /// Calls `way` with each node from which one step or turn leads to this one, and its cost.
    fn ways_to(&self, map: &Map, (square, quarters): Node, mut way: impl FnMut(Node, f32)) {
        let turned = Orientation::from(quarters);
        let to = map.tile_after(square, turned);
        for side in Direction::ALL {
            let beside = square.step(side);
            let unturned = map.tile(beside);
            let orientations = match (unturned.room, unturned.terrain) {
                (None, None) => continue,
                _ if unturned.room == to.room => quarters..=quarters,
                // A room is always entered as it lies now.
                _ if quarters > 0 => continue,
                (Some(_), Some(_)) => 0..=3,
                _ => 0..=0,
            };
            for quarters in orientations {
                let from = map.tile_after(beside, quarters.into());
                if let Some(ap) = self.gait.cost(&from, side.opposite(), &to) {
                    way((beside, quarters), ap);
                }
            }
        }
        if to.terrain == Some(Terrain::RotationGear)
            && let Some(room) = map.room_at(square)
        {
            for rotation in room.turns.into_iter().flat_map(|arrow| self.gait.turns(arrow)) {
                let back = Orientation::default().turned(rotation).inverse();
                way((room.carry(square, back), (quarters + u8::from(back)) % 4), TURN);
            }
        }
    }
}
