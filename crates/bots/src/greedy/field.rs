//! The worth of standing on each square: that of the best goal, less the AP to get there.
//! Worth spreads backwards from the goals by Dijkstra's method.

use std::collections::BinaryHeap;

use twister_rules::Square;

use crate::board::{
    gait::Gait,
    maze::{Maze, Node},
};

/// The share of a goal's worth that is lost with each AP that it lies further away.
const HASTE: f32 = 0.14;

/// What `worth` comes to when it is `ap` away.
pub(super) fn after(ap: f32, worth: f32) -> f32 {
    worth / (1.0 + HASTE * ap * (1.0 + HASTE * ap / 2.0))
}

pub(super) struct Field {
    /// One for each node of the maze.
    worth: Vec<f32>,
}

impl Field {
    /// The field that `goals`, each a square and its worth, make for `gait`.
    pub(super) fn new(maze: &Maze, gait: Gait, goals: &[(Square, f32)]) -> Self {
        let mut field = Self { worth: vec![0.0; maze.nodes()] };
        field.add(maze, gait, goals);
        field
    }

    pub(super) fn at(&self, maze: &Maze, square: Square) -> f32 {
        maze.node(square, 0).map_or(0.0, |node| self.worth[node as usize])
    }

    pub(super) fn add(&mut self, maze: &Maze, gait: Gait, goals: &[(Square, f32)]) {
        let mut open = Frontier::default();
        for &(square, worth) in goals {
            if let Some(node) = maze.node(square, 0) {
                self.raise(&mut open, node, worth);
            }
        }
        while let Some((to, worth)) = open.pop() {
            if worth < self.worth[to as usize] {
                continue;
            }
            for &(from, passage) in maze.ways_to(to) {
                if self.worth[from as usize] < worth
                    && let Some(ap) = gait.cost(passage, maze.tile(from), maze.tile(to))
                {
                    self.raise(&mut open, from, after(ap, worth));
                }
            }
        }
    }

    fn raise(&mut self, open: &mut Frontier, node: Node, worth: f32) {
        if worth > self.worth[node as usize] {
            self.worth[node as usize] = worth;
            open.push(node, worth);
        }
    }
}

/// Nodes to spread from, the best first. Positive floats are in the same order as their bits, so
/// an entry is one integer, which is quick to compare.
#[derive(Default)]
struct Frontier(BinaryHeap<u64>);

impl Frontier {
    fn push(&mut self, node: Node, worth: f32) {
        self.0.push(u64::from(worth.to_bits()) << 32 | u64::from(node));
    }

    fn pop(&mut self) -> Option<(Node, f32)> {
        self.0.pop().map(|entry| (entry as Node, f32::from_bits((entry >> 32) as u32)))
    }
}
