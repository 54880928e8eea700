//! The board as a grid of tiles, read from a view.

use twister_rules::{
    Direction, Edge, ElevationView, Marker, Orientation, ROOM_SIZE, RoomId, RoomView, Rotation,
    Seat, Setup, Square, Terrain,
};

use super::frame::Frame;

/// What a route needs to know about a square.
#[derive(Clone, Copy, Default)]
pub(super) struct Tile {
    /// None in a face-down room, and off the board.
    pub(super) terrain: Option<Terrain>,
    /// What closes its north, east, south and west sides.
    pub(super) edges: [Option<Edge>; 4],
    /// An index into the map's rooms.
    pub(super) room: Option<u8>,
    /// The seat's characters leave the game here.
    pub(super) exit: bool,
    /// It is on the seat's own line.
    pub(super) home: bool,
    /// A Rope lies here.
    pub(super) roped: bool,
    /// An aura may keep flyers down here.
    pub(super) grounds: bool,
    /// The strength of the enemy that stands here.
    pub(super) guard: Option<u8>,
}

impl Tile {
    pub(super) fn is_hidden(&self) -> bool {
        self.terrain.is_none() && self.room.is_some()
    }

    pub(super) fn is_on_board(&self) -> bool {
        self.terrain.is_some() || self.room.is_some()
    }

    /// Whether anyone may walk onto it.
    pub(super) fn is_clear(&self) -> bool {
        self.terrain.is_some_and(Terrain::is_walkable) && self.guard.is_none()
    }

    pub(super) fn edge(&self, side: Direction) -> Option<Edge> {
        self.edges[side as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) id: RoomId,
    /// Its north-west square.
    at: Square,
    /// The way that its arrow points; none while it is face down.
    pub(super) turns: Option<Rotation>,
    pub(super) has_twin: bool,
}

impl Room {
    pub(super) fn squares(self) -> impl Iterator<Item = Square> {
        (0..ROOM_SIZE).flat_map(move |y| (0..ROOM_SIZE).map(move |x| self.at.offset(x, y)))
    }

    /// Where one of its squares goes when it is turned `by`.
    pub(super) fn carry(self, square: Square, by: Orientation) -> Square {
        let moved = by.square(square.offset(-self.at.x, -self.at.y));
        self.at.offset(moved.x, moved.y)
    }
}

/// One elevation, as one seat has to cross it.
#[derive(Clone)]
pub(super) struct Map {
    pub(super) rooms: Vec<Room>,
    pub(super) frame: Frame,
    tiles: Vec<Tile>,
}

impl Map {
    pub(super) fn new(setup: &Setup, board: &ElevationView, seat: Seat) -> Self {
        let mut map = Self::around(board);
        for room in &board.rooms {
            map.lay(setup, room);
        }
        for line in &board.lines {
            let home = line.seat == seat;
            let exit = !home && !setup.scenario().blockers.contains(&seat);
            let tile = Tile { terrain: Some(Terrain::StartingLine), exit, home, ..Tile::default() };
            line.squares().for_each(|square| map.edit(square, |old| *old = tile));
        }
        for changed in &board.changed {
            map.edit(changed.at, |tile| tile.terrain = Some(changed.terrain));
        }
        for &square in board.auras.iter().flat_map(|aura| &aura.squares) {
            map.edit(square, |tile| tile.grounds = true);
        }
        for marker in &board.markers {
            match (marker.kind, marker.side) {
                (
                    Marker::OpenPortcullis | Marker::BrokenPortcullis | Marker::BrokenWall,
                    Some(side),
                ) => map.clear(marker.at, side),
                // It stops whom a column stops.
                (Marker::Rubble | Marker::Undergrowth, _) => {
                    map.edit(marker.at, |tile| tile.terrain = Some(Terrain::Column))
                }
                (Marker::ClimbingPlant, _) => map.edit(marker.at, |tile| tile.roped = true),
                (Marker::Web, Some(side)) => {
                    map.edit(marker.at, |tile| tile.edges[side as usize] = Some(Edge::Wall));
                }
                _ => {}
            }
        }
        map
    }

    /// An empty map with space for all of `board`.
    fn around(board: &ElevationView) -> Self {
        let last = ROOM_SIZE - 1;
        let corners = board.rooms.iter().flat_map(|room| [room.at, room.at.offset(last, last)]);
        let lines = board.lines.iter().flat_map(|line| line.squares());
        let loose = board.changed.iter().map(|changed| changed.at);
        let squares: Vec<Square> = corners.chain(lines).chain(loose).collect();
        let frame = Frame::around(&squares);
        Self { rooms: Vec::new(), frame, tiles: vec![Tile::default(); frame.area()] }
    }

    fn lay(&mut self, setup: &Setup, view: &RoomView) {
        let index = Some(self.rooms.len() as u8);
        let face = view.face.as_ref();
        let drawing = face.and_then(|face| setup.drawing(&face.drawing));
        let room = Room {
            id: view.id,
            at: view.at,
            turns: face.map(|face| face.turns),
            has_twin: face.is_some_and(|face| face.twin.is_some()),
        };
        self.rooms.push(room);
        let mut cells = drawing.into_iter().flat_map(|drawing| drawing.cells.as_flattened());
        for square in room.squares() {
            let cell = cells.next();
            self.edit(square, |tile| {
                tile.room = index;
                tile.terrain = cell.map(|cell| cell.terrain);
                tile.edges = cell.map(|cell| cell.edges).unwrap_or_default();
            });
        }
        if let Some(face) = face {
            self.turn(room, face.orientation);
        }
    }

    pub(super) fn turn(&mut self, room: Room, by: Orientation) {
        let turned: Vec<_> = room.squares().map(|square| self.tile_after(square, by)).collect();
        for (square, tile) in room.squares().zip(turned) {
            self.edit(square, |old| *old = tile);
        }
    }

    /// Opens an edge. Between two rooms, only the half that belongs to `square` opens.
    pub(super) fn clear(&mut self, square: Square, side: Direction) {
        self.edit(square, |tile| tile.edges[side as usize] = None);
        if self.tile(square.step(side)).room == self.tile(square).room {
            self.edit(square.step(side), |tile| tile.edges[side.opposite() as usize] = None);
        }
    }

    pub(super) fn edit(&mut self, square: Square, change: impl FnOnce(&mut Tile)) {
        if let Some(index) = self.frame.index(square) {
            change(&mut self.tiles[index]);
        }
    }

    pub(super) fn tile(&self, square: Square) -> Tile {
        self.frame.index(square).map(|index| self.tiles[index]).unwrap_or_default()
    }

    /// The tile that would lie on `square` if its room were turned `by`.
    pub(super) fn tile_after(&self, square: Square, by: Orientation) -> Tile {
        let Some(room) = self.room_at(square) else { return self.tile(square) };
        let mut tile = self.tile(room.carry(square, by.inverse()));
        tile.edges.rotate_right(u8::from(by).into());
        tile
    }

    pub(super) fn has(&self, terrain: Terrain) -> bool {
        self.tiles.iter().any(|tile| tile.terrain == Some(terrain))
    }

    pub(super) fn room(&self, id: RoomId) -> Option<Room> {
        self.rooms.iter().copied().find(|room| room.id == id)
    }

    pub(super) fn room_at(&self, square: Square) -> Option<Room> {
        self.tile(square).room.map(|index| self.rooms[usize::from(index)])
    }

    /// The face-up square beyond `side`, if nothing closes the way to it.
    pub(super) fn beyond(&self, square: Square, side: Direction) -> Option<Square> {
        let far = self.tile(square.step(side));
        let open = self.tile(square).edge(side).or(far.edge(side.opposite())).is_none();
        (open && far.terrain.is_some()).then_some(square.step(side))
    }

    pub(super) fn adjacent(&self, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |side| self.beyond(square, side))
    }

    pub(super) fn are_adjacent(&self, one: Square, other: Square) -> bool {
        one.side_facing(other).is_some_and(|side| self.beyond(one, side).is_some())
    }
}
