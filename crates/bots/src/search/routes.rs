//! Shortest ways through a maze, in AP.

use std::{cmp::Reverse, collections::BinaryHeap};

use twister_rules::{Orientation, Square};

use crate::board::{
    gait::Gait,
    map::Map,
    maze::{Maze, Node, Passage},
};

/// How far a character's reach is followed.
const HORIZON: f32 = 4.01;

/// A maze that can be walked in both directions.
pub(super) struct Routes {
    maze: Maze,
    /// The ways out of every node, one node after another.
    exits: Vec<(Node, Passage)>,
    starts: Vec<usize>,
    /// For each node, where its square lies before the route turns its room.
    squares: Vec<Square>,
}

/// How far each node is from the nearest of some goals.
pub(super) struct Distances {
    ap: Vec<f32>,
    /// The node to go to from each; the node itself at a goal.
    next: Vec<Node>,
}

impl Routes {
    pub(super) fn new(map: &Map) -> Self {
        let maze = Maze::new(map);
        let nodes = || 0..maze.nodes() as Node;
        let mut starts = vec![0; maze.nodes() + 1];
        nodes().flat_map(|to| maze.ways_to(to)).for_each(|&(from, _)| starts[from as usize] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut exits = vec![(0, Passage::Clear); starts[maze.nodes()]];
        for to in nodes() {
            for &(from, passage) in maze.ways_to(to) {
                starts[from as usize] -= 1;
                exits[starts[from as usize]] = (to, passage);
            }
        }
        let unturned = |square| {
            let room = map.room_at(square);
            Orientation::ALL.map(|by| room.map_or(square, |room| room.carry(square, by.inverse())))
        };
        Self { maze, exits, starts, squares: map.frame.squares().flat_map(unturned).collect() }
    }

    /// Distances to `goals`, each a square and the AP still to spend there, with nobody in the way.
    pub(super) fn distances(&self, gait: Gait, goals: &[(Square, f32)]) -> Distances {
        let mut open = Frontier::new(self.maze.nodes());
        let mut next: Vec<Node> = (0..self.maze.nodes() as Node).collect();
        for &(square, ap) in goals {
            self.maze.node(square, 0).inspect(|&goal| _ = open.reach(goal, ap, 0.0));
        }
        while let Some((to, ap)) = open.pop() {
            for &(from, passage) in self.maze.ways_to(to) {
                if open.ap[from as usize] > ap
                    && let Some(cost) = self.cost(gait, from, passage, to)
                    && open.reach(from, ap + cost, 0.0)
                {
                    next[from as usize] = to;
                }
            }
        }
        Distances { ap: open.ap, next }
    }

    /// The AP to each square near `start`, by its number, with no room turned or revealed.
    pub(super) fn reach(&self, gait: Gait, start: Square) -> Vec<f32> {
        let mut open = Frontier::new(self.maze.nodes());
        self.maze.node(start, 0).inspect(|&start| _ = open.reach(start, 0.0, 0.0));
        while let Some((from, ap)) = open.pop() {
            for &(to, passage) in self.ways_from(from) {
                if open.ap[to as usize] > ap
                    && !matches!(passage, Passage::Turn { .. })
                    && !self.maze.tile(to).is_hidden()
                    && let Some(cost) = self.cost(gait, from, passage, to)
                    && ap + cost <= HORIZON
                {
                    open.reach(to, ap + cost, 0.0);
                }
            }
        }
        open.ap.into_iter().step_by(Orientation::ALL.len()).collect()
    }

    pub(super) fn distance(&self, distances: &Distances, start: Square) -> f32 {
        self.maze.node(start, 0).map_or(f32::INFINITY, |node| distances.ap[node as usize])
    }

    /// The squares of the shortest way from `start`.
    pub(super) fn way(&self, distances: &Distances, start: Square) -> impl Iterator<Item = Square> {
        let next = |&node: &Node| Some(distances.next[node as usize]).filter(|&next| next != node);
        let nodes = std::iter::successors(self.maze.node(start, 0), next);
        nodes.skip(1).map(|node| self.squares[node as usize])
    }

    /// The distance from `start` when some squares take a `toll`. The distances without it guide
    /// the search (A*), so it looks at little more than the detour.
    pub(super) fn tolled(
        &self,
        gait: Gait,
        distances: &Distances,
        start: Square,
        toll: impl Fn(Square) -> f32,
    ) -> f32 {
        if self.way(distances, start).all(|square| toll(square) == 0.0) {
            return self.distance(distances, start);
        }
        let mut open = Frontier::new(self.maze.nodes());
        self.maze.node(start, 0).inspect(|&start| _ = open.reach(start, 0.0, 0.0));
        while let Some((from, ap)) = open.pop() {
            if distances.next[from as usize] == from {
                return ap + distances.ap[from as usize];
            }
            for &(to, passage) in self.ways_from(from) {
                if open.ap[to as usize] > ap
                    && let Some(cost) = self.cost(gait, from, passage, to)
                {
                    let is_step = !matches!(passage, Passage::Turn { .. });
                    let toll = if is_step { toll(self.squares[to as usize]) } else { 0.0 };
                    // Leaning on the guide breaks ties in favour of those who have come furthest.
                    open.reach(to, ap + cost + toll, 1.01 * distances.ap[to as usize]);
                }
            }
        }
        f32::INFINITY
    }

    fn ways_from(&self, node: Node) -> &[(Node, Passage)] {
        &self.exits[self.starts[node as usize]..self.starts[node as usize + 1]]
    }

    fn cost(&self, gait: Gait, from: Node, passage: Passage, to: Node) -> Option<f32> {
        gait.cost(passage, self.maze.tile(from), self.maze.tile(to))
    }
}

/// The best AP known for each node, and the nodes yet to be searched from, the nearest first.
/// Positive floats are in the same order as their bits, so an entry is one integer.
struct Frontier {
    ap: Vec<f32>,
    is_done: Vec<bool>,
    open: BinaryHeap<Reverse<u64>>,
}

impl Frontier {
    fn new(nodes: usize) -> Self {
        let open = BinaryHeap::with_capacity(64);
        Self { ap: vec![f32::INFINITY; nodes], is_done: vec![false; nodes], open }
    }

    /// Says whether `ap` is the best yet for a node that has at least `to_go` still to go.
    fn reach(&mut self, node: Node, ap: f32, to_go: f32) -> bool {
        let is_better = ap < self.ap[node as usize] && to_go.is_finite();
        if is_better {
            self.ap[node as usize] = ap;
            self.open.push(Reverse(u64::from((ap + to_go).to_bits()) << 32 | u64::from(node)));
        }
        is_better
    }

    fn pop(&mut self) -> Option<(Node, f32)> {
        loop {
            let node = self.open.pop()?.0 as Node;
            if !std::mem::replace(&mut self.is_done[node as usize], true) {
                return Some((node, self.ap[node as usize]));
            }
        }
    }
}
