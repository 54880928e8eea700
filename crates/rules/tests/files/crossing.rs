//! Built-in rooms fit together, however they are dealt and turned.

use std::collections::{BTreeMap, BTreeSet};

use rand::{
    SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_chacha::ChaCha8Rng;
use twister_rules::{
    Direction, Drawing, Edge, GameBox, Layout, Library, Orientation, Settings, Square, Terrain,
};

use crate::rooms_of;

const DEALS: usize = 1000;

#[test]
fn any_two_sides_of_built_in_rooms_have_an_opening_that_meets() {
    let library = Library::builtin();
    let open_on = |side, (room, orientation)| -> BTreeSet<i8> {
        let mut board = Board::default();
        board.lay(room, orientation, Square::new(0, 0));
        let x = if side == Direction::East { 4 } else { 0 };
        (0..5).filter(|&y| board.enters(Square::new(x, y), side, false)).collect()
    };
    let lying = || library.rooms().flat_map(|room| Orientation::ALL.map(|turn| (room, turn)));
    let west_sides: Vec<_> = lying().map(|room| open_on(Direction::West, room)).collect();
    for room in lying() {
        let east_side = open_on(Direction::East, room);
        let meets = west_sides.iter().all(|west_side| !west_side.is_disjoint(&east_side));
        assert!(meets, "{} in {:?}", room.0.label(), room.1);
    }
}

#[test]
fn a_dealt_duel_can_often_be_crossed_on_foot_and_always_past_its_hazards() {
    let library = Library::builtin();
    let setup = library.setup("duel", Settings::default()).unwrap();
    let layout = &setup.scenario().elevations[0];
    for &game_box in GameBox::ALL {
        let (on_foot, equipped) = crossable_deals(&rooms_of(&library, game_box), layout);
        println!("{game_box}: of {DEALS} deals, {on_foot} on foot and {equipped} past hazards");
        // Too few open deals would stall games, and too many would leave the gears idle.
        // An expansion has ways that this count leaves out, such as swims and small bridges.
        let fewest = if game_box == GameBox::Base { DEALS / 4 } else { DEALS / 6 };
        assert!((fewest..DEALS * 3 / 4).contains(&on_foot), "{game_box}");
        assert_eq!(equipped, DEALS, "{game_box}");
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
