//! The board as a grid of tiles, read from a view.

use twister_rules::{
    Direction, Drawing, Edge, ElevationView, Marker, Orientation, ROOM_SIZE, RoomId, RoomView,
    Rotation, Seat, Setup, Square, Terrain,
};

use super::frame::Frame;

/// What a route needs to know about a square.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tile {
    /// None in a face-down room, and off the board.
    pub(crate) terrain: Option<Terrain>,
    /// What closes its north, east, south and west sides.
    pub(crate) edges: [Option<Edge>; 4],
    /// An index into the map's rooms.
    pub(crate) room: Option<u8>,
    /// The seat's characters leave the game here.
    pub(crate) exit: bool,
    /// It is on the seat's own line.
    pub(crate) home: bool,
    /// A Rope lies here.
    pub(crate) roped: bool,
    /// An aura may keep flyers down here.
    pub(crate) grounds: bool,
    /// The strength of the enemy that stands here.
    pub(crate) guard: Option<u8>,
}

impl Tile {
    pub(crate) fn is_hidden(&self) -> bool {
        self.terrain.is_none() && self.room.is_some()
    }

    pub(crate) fn is_gear(&self) -> bool {
        self.terrain == Some(Terrain::RotationGear)
    }

    pub(crate) fn shelters_from_fire(&self) -> bool {
        matches!(self.terrain, Some(Terrain::Water | Terrain::Mist))
    }

    pub(crate) fn is_on_board(&self) -> bool {
        self.terrain.is_some() || self.room.is_some()
    }

    /// Whether anyone may walk onto it.
    pub(crate) fn is_clear(&self) -> bool {
        self.terrain.is_some_and(Terrain::is_walkable) && self.guard.is_none()
    }

    pub(crate) fn edge(&self, side: Direction) -> Option<Edge> {
        self.edges[side as usize]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Room {
    pub(crate) id: RoomId,
    /// Its north-west square.
    at: Square,
    /// The way that its arrow points; none while it is face down.
    pub(crate) turns: Option<Rotation>,
    pub(crate) has_twin: bool,
}

impl Room {
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        (0..ROOM_SIZE).flat_map(move |y| (0..ROOM_SIZE).map(move |x| self.at.offset(x, y)))
    }

    /// Where one of its squares goes when it is turned `by`.
    pub(crate) fn carry(self, square: Square, by: Orientation) -> Square {
        let moved = by.square(square.offset(-self.at.x, -self.at.y));
        self.at.offset(moved.x, moved.y)
    }
}

/// One elevation, as one seat has to cross it.
#[derive(Clone)]
pub(crate) struct Map {
    pub(crate) rooms: Vec<Room>,
    pub(crate) frame: Frame,
    tiles: Vec<Tile>,
}

impl Map {
    pub(crate) fn new(setup: &Setup, board: &ElevationView, seat: Seat) -> Self {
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
        room.squares().for_each(|square| self.edit(square, |tile| tile.room = index));
        if let Some((drawing, face)) = drawing.zip(face) {
            self.show(room, drawing, face.orientation);
        }
    }

    pub(crate) fn show(&mut self, room: Room, drawing: &Drawing, orientation: Orientation) {
        for (square, cell) in room.squares().zip(drawing.cells.as_flattened()) {
            self.edit(square, |tile| (tile.terrain, tile.edges) = (Some(cell.terrain), cell.edges));
        }
        self.turn(room, orientation);
    }

    pub(crate) fn turn(&mut self, room: Room, by: Orientation) {
        let turned: Vec<_> = room.squares().map(|square| self.tile_after(square, by)).collect();
        for (square, tile) in room.squares().zip(turned) {
            self.edit(square, |old| *old = tile);
        }
    }

    /// Opens an edge. Between two rooms, only the half that belongs to `square` opens.
    pub(crate) fn clear(&mut self, square: Square, side: Direction) {
        self.edit(square, |tile| tile.edges[side as usize] = None);
        if self.tile(square.step(side)).room == self.tile(square).room {
            self.edit(square.step(side), |tile| tile.edges[side.opposite() as usize] = None);
        }
    }

    pub(crate) fn edit(&mut self, square: Square, change: impl FnOnce(&mut Tile)) {
        if let Some(index) = self.frame.index(square) {
            change(&mut self.tiles[index]);
        }
    }

    pub(crate) fn tile(&self, square: Square) -> Tile {
        self.frame.index(square).map(|index| self.tiles[index]).unwrap_or_default()
    }

    /// The tile that would lie on `square` if its room were turned `by`.
    pub(crate) fn tile_after(&self, square: Square, by: Orientation) -> Tile {
        let Some(room) = self.room_at(square) else { return self.tile(square) };
        let mut tile = self.tile(room.carry(square, by.inverse()));
        tile.edges.rotate_right(u8::from(by).into());
        tile
    }

    pub(crate) fn has(&self, terrain: Terrain) -> bool {
        self.tiles.iter().any(|tile| tile.terrain == Some(terrain))
    }

    pub(crate) fn room(&self, id: RoomId) -> Option<Room> {
        self.rooms.iter().copied().find(|room| room.id == id)
    }

    pub(crate) fn room_at(&self, square: Square) -> Option<Room> {
        self.tile(square).room.map(|index| self.rooms[usize::from(index)])
    }

    /// The face-up square beyond `side`, if nothing closes the way to it.
    pub(crate) fn beyond(&self, square: Square, side: Direction) -> Option<Square> {
        let far = self.tile(square.step(side));
        let open = self.tile(square).edge(side).or(far.edge(side.opposite())).is_none();
        (open && far.terrain.is_some()).then_some(square.step(side))
    }

    pub(crate) fn adjacent(&self, square: Square) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().filter_map(move |side| self.beyond(square, side))
    }

    /// The squares in line with `start`, each way up to the first wall or square that is not clear.
    pub(crate) fn in_sight(
        &self,
        start: Square,
        is_clear: impl Fn(&Square) -> bool + Copy,
    ) -> impl Iterator<Item = Square> {
        Direction::ALL.into_iter().flat_map(move |way| {
            let next = move |&square: &Square| self.beyond(square, way);
            std::iter::successors(next(&start), next).take_while(is_clear)
        })
    }

    pub(crate) fn are_adjacent(&self, one: Square, other: Square) -> bool {
        one.side_facing(other).is_some_and(|side| self.beyond(one, side).is_some())
    }
}
