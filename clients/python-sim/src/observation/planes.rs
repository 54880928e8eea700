//! The board: a few numbers for each square.

use strum::{EnumCount, VariantNames};
use twister_rules::{
    Direction, Marker, MarkerView, Piece, ROOM_SIZE, RoomView, Seat, Square, Terrain,
};

use super::{Known, piece_number};

/// A kind of thing is its place in the catalog, from 1. A seat is its [`Known::colour`].
#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Plane {
    Terrain,
    Walkable,
    Obstacle,
    Gear,
    Mist,
    /// Whose starting line it is.
    Line,
    North,
    East,
    South,
    West,
    Marker,
    /// A bit for each side, from north clockwise.
    Webs,
    /// 1 if the room turns clockwise, and 2 if not.
    Turns,
    FaceDown,
    OwnHidden,
    OtherHidden,
    Character,
    Owner,
    Speed,
    Strength,
    Wounded,
    /// An object, or a wounded character under a standing one.
    Load,
}

const SIDES: [Plane; 4] = [Plane::North, Plane::East, Plane::South, Plane::West];

pub(super) const COUNT: usize = Plane::COUNT;

pub(crate) const fn names() -> &'static [&'static str] {
    Plane::VARIANTS
}

pub(super) fn fill(known: &Known<'_>, bytes: &mut [u8]) {
    let (board, mut planes) = (known.board, Planes { known, bytes });
    board.rooms.iter().for_each(|room| planes.room(room));
    for line in &board.lines {
        for at in line.squares() {
            planes.terrain(at, Terrain::StartingLine, false);
            planes.set(at, Plane::Line, known.colour(Some(line.seat)));
        }
    }
    board.changed.iter().for_each(|square| planes.terrain(square.at, square.terrain, square.mist));
    board.markers.iter().for_each(|marker| planes.marker(marker));
    // The wounded go first, so that whoever stands over one takes its place.
    for wounded in [true, false] {
        for token in board.tokens.iter().filter(|token| token.wounded == wounded) {
            planes.token(token.at, token.piece, token.owner, wounded);
        }
    }
    for token in &board.face_down {
        let Some(at) = token.at else { continue };
        planes.set(at, Plane::Owner, known.colour(token.owner));
        if let Some(piece) = token.piece.or_else(|| known.secret(token.id)) {
            planes.token(at, piece, token.owner, false);
        }
    }
}

struct Planes<'a> {
    known: &'a Known<'a>,
    bytes: &'a mut [u8],
}

impl Planes<'_> {
    fn square(&mut self, at: Square) -> Option<&mut [u8]> {
        let frame = self.known.setup.frame;
        let (column, row) = frame.place(at)?;
        Some(&mut self.bytes[(row * frame.width + column) * COUNT..][..COUNT])
    }

    fn get(&mut self, at: Square, plane: Plane) -> u8 {
        self.square(at).map_or(0, |square| square[plane as usize])
    }

    fn set(&mut self, at: Square, plane: Plane, value: impl Into<u8>) {
        if let Some(square) = self.square(at) {
            square[plane as usize] = value.into().min(i8::MAX.cast_unsigned());
        }
    }

    fn terrain(&mut self, at: Square, terrain: Terrain, mist: bool) {
        self.set(at, Plane::Terrain, 1 + terrain as u8);
        self.set(at, Plane::Walkable, terrain.is_walkable());
        self.set(at, Plane::Obstacle, terrain.is_obstacle());
        self.set(at, Plane::Gear, terrain == Terrain::RotationGear);
        self.set(at, Plane::Mist, mist || terrain == Terrain::Mist);
    }

    fn room(&mut self, room: &RoomView) {
        let Known { setup, seat, board, .. } = *self.known;
        let shown = room.face.as_ref().and_then(|it| Some((it, setup.rules.drawing(&it.drawing)?)));
        let Some((face, drawing)) = shown else {
            let hidden = || board.face_down.iter().filter(|token| token.room == Some(room.id));
            let own = hidden().filter(|token| token.owner == Some(seat)).count();
            let others = hidden().count() - own;
            for at in room.squares() {
                self.set(at, Plane::FaceDown, true);
                self.set(at, Plane::OwnHidden, own as u8);
                self.set(at, Plane::OtherHidden, others as u8);
            }
            return;
        };
        for (index, cell) in (0..).zip(drawing.cells.as_flattened()) {
            let turned = face.orientation.square(Square::new(index % ROOM_SIZE, index / ROOM_SIZE));
            let at = room.at.offset(turned.x, turned.y);
            self.terrain(at, cell.terrain, cell.mist);
            self.set(at, Plane::Turns, 1 + face.turns as u8);
            for (side, edge) in Direction::ALL.into_iter().zip(cell.edges) {
                let plane = SIDES[face.orientation.side(side) as usize];
                self.set(at, plane, edge.map_or(0, |edge| 1 + edge as u8));
            }
        }
    }

    fn marker(&mut self, &MarkerView { kind, at, side, .. }: &MarkerView) {
        let Some(side) = side else { return self.set(at, Plane::Marker, 1 + kind as u8) };
        // Within a room both squares show an edge. Between two, each has its own half.
        let room = self.known.board.rooms.iter().find(|room| room.squares().any(|it| it == at));
        let is_inner = room.is_some_and(|room| room.squares().any(|it| it == at.step(side)));
        let behind = is_inner.then_some((at.step(side), side.opposite()));
        for (at, side) in [(at, side)].into_iter().chain(behind) {
            match kind {
                Marker::OpenPortcullis | Marker::BrokenPortcullis | Marker::BrokenWall => {
                    self.set(at, SIDES[side as usize], 0);
                }
                Marker::Web => {
                    let webs = self.get(at, Plane::Webs);
                    self.set(at, Plane::Webs, webs | (1 << side as u8));
                }
                _ => {}
            }
        }
    }

    fn token(&mut self, at: Square, piece: Piece, owner: Option<Seat>, wounded: bool) {
        let Some(character) = piece.character() else {
            return self.set(at, Plane::Load, piece_number(piece));
        };
        if let under @ 1.. = self.get(at, Plane::Character) {
            self.set(at, Plane::Load, under);
        }
        self.set(at, Plane::Character, piece_number(piece));
        self.set(at, Plane::Owner, self.known.colour(owner));
        self.set(at, Plane::Speed, character.speed());
        self.set(at, Plane::Strength, character.strength());
        self.set(at, Plane::Wounded, wounded);
    }
}
