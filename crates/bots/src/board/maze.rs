//! The map as a graph. A route may go to the gear of the room that it is in and turn that room,
//! so each square is four nodes, one for each number of quarters that its room has been turned.

use twister_rules::{Direction, Edge, Orientation, Rotation, Square};

use super::{
    frame::Frame,
    map::{Map, Tile},
};

/// A square's number, times four, plus the quarters.
pub(crate) type Node = u32;

/// How one node leads to another.
#[derive(Clone, Copy)]
pub(crate) enum Passage {
    /// A step that anyone can take.
    Clear,
    /// Any other step, with what closes each half of its border.
    Step([Option<Edge>; 2]),
    /// A quarter turn on a gear, with the room's arrow or against it.
    Turn { with_arrow: bool },
}

pub(crate) struct Maze {
    frame: Frame,
    /// One for each node.
    tiles: Vec<Tile>,
    /// The ways into every node, one node after another.
    ways: Vec<(Node, Passage)>,
    /// Where each node's ways begin, and where the last one's end.
    starts: Vec<usize>,
}

impl Maze {
    pub(crate) fn new(map: &Map) -> Self {
        let frame = map.frame;
        let turned = |square| Orientation::ALL.map(|by| map.tile_after(square, by));
        let tiles: Vec<_> = frame.squares().flat_map(turned).collect();
        let ways = Vec::with_capacity(4 * tiles.len());
        let mut maze = Self { frame, tiles, ways, starts: vec![0] };
        for square in frame.squares() {
            for quarters in 0..4 {
                if quarters < orientations(&map.tile(square)) {
                    maze.add_steps(square, quarters);
                    maze.add_turns(map, square, quarters);
                }
                maze.starts.push(maze.ways.len());
            }
        }
        maze
    }

    pub(crate) fn nodes(&self) -> usize {
        self.tiles.len()
    }

    pub(crate) fn node(&self, square: Square, quarters: u8) -> Option<Node> {
        self.frame.index(square).map(|index| 4 * index as Node + Node::from(quarters))
    }

    pub(crate) fn tile(&self, node: Node) -> &Tile {
        &self.tiles[node as usize]
    }

    /// Each node that leads to `node`, and how.
    pub(crate) fn ways_to(&self, node: Node) -> &[(Node, Passage)] {
        &self.ways[self.starts[node as usize]..self.starts[node as usize + 1]]
    }

    fn add_steps(&mut self, square: Square, quarters: u8) {
        let Some(to) = self.node(square, quarters).map(|node| *self.tile(node)) else { return };
        for side in Direction::ALL {
            let Some(beside) = self.node(square.step(side), 0) else { continue };
            let turns = match (self.tile(beside), quarters) {
                (tile, _) if tile.room == to.room && tile.is_on_board() => quarters..quarters + 1,
                // Another room may be left in any orientation, but this one is entered as it lies.
                (tile, 0) => 0..orientations(tile),
                _ => continue,
            };
            for from in turns.map(|quarters| beside + Node::from(quarters)) {
                // Within a room, both squares show the one edge.
                let near = self.tile(from).edge(side.opposite());
                let edges = [near, to.edge(side).filter(|_| self.tile(from).room != to.room)];
                let is_clear = edges == [None; 2] && to.is_clear();
                self.ways
                    .push((from, if is_clear { Passage::Clear } else { Passage::Step(edges) }));
            }
        }
    }

    fn add_turns(&mut self, map: &Map, square: Square, quarters: u8) {
        let gear = self.node(square, quarters).filter(|&node| self.tile(node).is_gear());
        let Some(room) = gear.and_then(|_| map.room_at(square)) else { return };
        for rotation in Rotation::ALL {
            let back = Orientation::default().turned(rotation).inverse();
            let from = self.node(room.carry(square, back), (quarters + u8::from(back)) % 4);
            let turn = Passage::Turn { with_arrow: room.turns == Some(rotation) };
            self.ways.extend(from.map(|from| (from, turn)));
        }
    }
}

/// In how many orientations a square is searched. Only face-up rooms can be turned.
fn orientations(tile: &Tile) -> u8 {
    match (tile.room, tile.terrain) {
        (Some(_), Some(_)) => 4,
        (None, None) => 0,
        _ => 1,
    }
}
