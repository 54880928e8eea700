//! How the built-in rooms fit together when they are dealt.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    SeedableRng,
    rngs::ChaCha8Rng,
    seq::{IndexedRandom, SliceRandom},
};
use twister_rules::{
    Direction, Drawing, Edge, GameBox, Layout, Library, Orientation, Settings, Square, Terrain,
};

use crate::rooms_of;

const DEALS: usize = 1000;

#[test]
fn every_side_of_a_built_in_room_can_be_entered_on_foot() {
    for room in Library::builtin().rooms() {
        for orientation in Orientation::ALL {
            let mut board = Board::default();
            board.lay(room, orientation, Square::new(0, 0));
            let is_open = (0..5).any(|y| board.enters(Square::new(0, y), Direction::West, false));
            assert!(is_open, "{} in {orientation:?}", room.label());
        }
    }
}

#[test]
fn a_dealt_duel_can_seldom_be_crossed_on_foot_but_mostly_past_its_hazards() {
    let library = Library::builtin();
    let setup = library.setup("duel", Settings::default()).unwrap();
    let layout = &setup.scenario().elevations[0];
    for &game_box in GameBox::ALL {
        let (on_foot, equipped) = crossable_deals(&rooms_of(&library, game_box), layout);
        println!("{game_box}: of {DEALS} deals, {on_foot} on foot and {equipped} past hazards");
        // Too many open deals would leave the gears idle, and too few would stall games.
        assert!((1..DEALS / 3).contains(&on_foot), "{game_box}");
        assert!(equipped > DEALS / 2, "{game_box}");
    }
}

/// How many random deals of `rooms` can be crossed on foot, and how many past hazards.
fn crossable_deals(rooms: &[&Drawing], layout: &Layout) -> (usize, usize) {
    let mut pairs: Vec<_> = rooms.chunks(2).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut on_foot, mut equipped) = (0, 0);
    for _ in 0..DEALS {
        pairs.shuffle(&mut rng);
        let mut dealt = pairs[..4].concat();
        dealt.shuffle(&mut rng);
        let mut board = Board::default();
        for (slot, room) in layout.rooms.iter().zip(dealt) {
            board.lay(
                room,
                *Orientation::ALL.choose(&mut rng).expect("four orientations"),
                slot.at,
            );
        }
        on_foot += usize::from(board.is_crossable(layout, false));
        equipped += usize::from(board.is_crossable(layout, true));
    }
    (on_foot, equipped)
}

/// Each side of each square of some rooms that nobody turns.
#[derive(Default)]
struct Board(BTreeMap<(Square, Direction), (Terrain, Option<Edge>)>);

impl Board {
    fn lay(&mut self, room: &Drawing, orientation: Orientation, at: Square) {
        for (index, cell) in (0..).zip(room.cells.iter().flatten()) {
            let turned = orientation.square(Square::new(index % 5, index / 5));
            for side in Direction::ALL {
                let place = (at.offset(turned.x, turned.y), orientation.side(side));
                self.0.insert(place, (cell.terrain, cell.edge(side)));
            }
        }
    }

    /// The `equipped` pass obstacles and portcullises. Nobody takes a slope, even downhill.
    fn enters(&self, square: Square, side: Direction, equipped: bool) -> bool {
        self.0.get(&(square, side)).is_some_and(|&(terrain, edge)| {
            if equipped {
                matches!(edge, None | Some(Edge::Portcullis))
                    && (terrain.is_walkable() || terrain.is_obstacle())
            } else {
                edge.is_none() && terrain.is_walkable()
            }
        })
    }

    /// Whether a way leads from the north line to the south line.
    fn is_crossable(&self, layout: &Layout, equipped: bool) -> bool {
        let mut ahead: Vec<_> =
            layout.lines[0].squares().map(|at| (at, Direction::South)).collect();
        let mut reached = BTreeSet::new();
        while let Some((from, side)) = ahead.pop() {
            let to = from.step(side);
            if layout.lines[1].squares().any(|exit| exit == to) {
                return true;
            }
            if self.enters(to, side.opposite(), equipped) && reached.insert(to) {
                let exits = Direction::ALL.into_iter().filter(|&s| self.enters(to, s, equipped));
                ahead.extend(exits.map(|side| (to, side)));
            }
        }
        false
    }
}
