use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    face::{Face, Features, Outlines},
    spot::Spot,
};
use crate::{
    catalog::{Marker, Terrain},
    geometry::{Direction, Orientation, ROOM_SIZE, Square},
    id::{RoomId, Seat, TokenId},
    refusal::Refusal,
    room::{Cell, Drawing},
    scenario::Line,
    view::MarkerView,
};

/// The rooms, lines and loose squares of one elevation, and the markers on them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Board {
    pub rooms: Vec<Room>,
    pub lines: Arc<[Line]>,
    /// Squares that belong to no room or line.
    pub loose: Vec<(Square, Terrain)>,
    pub markers: Vec<Laid>,
    /// The squares that the scenario keeps for the characters of their room.
    pub posts: Vec<Spot>,
    /// The setup's drawings, which a snapshot leaves out.
    #[serde(skip)]
    pub(crate) faces: Arc<[Face]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Room {
    pub id: RoomId,
    pub at: Square,
    pub limit: u8,
    pub face_up: bool,
    /// An index into the setup's drawings.
    pub drawing: u16,
    pub orientation: Orientation,
    /// It may lie on another elevation.
    pub twin: Option<RoomId>,
    /// Characters hidden on it are removed when it is revealed.
    pub objects_only: bool,
    /// -1 when flooded, 1 when drained.
    pub level: i8,
}

/// A marker on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Laid {
    pub kind: Marker,
    pub spot: Spot,
    /// For a marker on an edge, the side as drawn.
    pub side: Option<Direction>,
    pub maker: Option<TokenId>,
    /// A chaos gear's reference: positive if it turns clockwise.
    pub number: Option<i8>,
}

impl Room {
    /// A slot that has yet to be dealt its drawing.
    pub(crate) fn face_down(id: RoomId, at: Square, limit: u8) -> Self {
        let orientation = Orientation::default();
        Self {
            id,
            at,
            limit,
            face_up: false,
            drawing: 0,
            orientation,
            twin: None,
            objects_only: false,
            level: 0,
        }
    }

    pub(crate) fn covers(&self, square: Square) -> bool {
        square.minus(self.at).is_in_room()
    }

    /// How far it is, along rows and columns, from the rectangle with these opposite corners.
    #[inline]
    pub(crate) fn steps_to(&self, north_west: Square, south_east: Square) -> i32 {
        let gap = |own: i8, first: i8, last: i8| {
            let [own, first, last] = [own, first, last].map(i32::from);
            (own - last).max(first - own - i32::from(ROOM_SIZE - 1)).max(0)
        };
        gap(self.at.x, north_west.x, south_east.x) + gap(self.at.y, north_west.y, south_east.y)
    }
}

impl Laid {
    pub(crate) fn on_square(kind: Marker, spot: Spot) -> Self {
        Self { kind, spot, side: None, maker: None, number: None }
    }

    pub(crate) fn by(self, maker: TokenId) -> Self {
        Self { maker: Some(maker), ..self }
    }
}

/// The drawings are the setup's, and may not have been attached yet.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let Self { rooms, lines, loose, markers, posts, faces: _ } = self;
        (rooms, lines, loose, markers, posts)
            == (&other.rooms, &other.lines, &other.loose, &other.markers, &other.posts)
    }
}

impl Board {
    pub(crate) fn room_index(&self, id: RoomId) -> Result<usize, Refusal> {
        self.rooms.iter().position(|room| room.id == id).ok_or(Refusal::NoSuchRoom)
    }

    pub(crate) fn drawing(&self, room: usize) -> &Drawing {
        &self.face(room).drawing
    }

    pub(crate) fn outlines(&self, room: usize) -> &Outlines {
        &self.face(room).outlines
    }

    /// The north-west and south-east corners of the smallest rectangle that holds the board.
    pub(crate) fn corners(&self) -> [Square; 2] {
        let (mut low, mut high) = (Square::new(i8::MAX, i8::MAX), Square::new(i8::MIN, i8::MIN));
        let mut include = |first: Square, last: Square| {
            low = Square::new(low.x.min(first.x), low.y.min(first.y));
            high = Square::new(high.x.max(last.x), high.y.max(last.y));
        };
        let across = Square::new(ROOM_SIZE - 1, ROOM_SIZE - 1);
        self.rooms.iter().for_each(|room| include(room.at, across.plus(room.at)));
        self.lines.iter().for_each(|line| include(line.at, line.end()));
        self.loose.iter().for_each(|&(square, _)| include(square, square));
        [low, high]
    }

    /// Whether any square of a room is printed with `terrain`.
    pub(crate) fn room_has(&self, room: usize, terrain: Terrain) -> bool {
        self.face(room).features.terrains.contains(terrain)
    }

    /// What is printed on the face-up rooms and the loose squares.
    pub(crate) fn features(&self) -> Features {
        self.features_of(self.face_up_rooms())
    }

    /// The same, less the rooms that neither hold nor touch `square`.
    pub(crate) fn features_near(&self, square: Square) -> Features {
        let is_near = |&room: &usize| self.rooms[room].steps_to(square, square) <= 1;
        self.features_of(self.face_up_rooms().filter(is_near))
    }

    pub(crate) fn face_up_rooms(&self) -> impl Iterator<Item = usize> {
        (0..self.rooms.len()).filter(|&room| self.rooms[room].face_up)
    }

    /// The rooms that share a side of at least one square with this one.
    pub(crate) fn rooms_beside(&self, room: usize) -> impl Iterator<Item = usize> {
        let at = self.rooms[room].at;
        (0..self.rooms.len()).filter(move |&other| {
            let (east, south) =
                (at.x.abs_diff(self.rooms[other].at.x), at.y.abs_diff(self.rooms[other].at.y));
            east.max(south) == ROOM_SIZE as u8 && east != south
        })
    }

    pub(crate) fn has_posts(&self, room: usize) -> bool {
        self.posts.iter().any(|post| post.room() == Some(room))
    }

    /// Every spot of every face-up room.
    pub(crate) fn face_up_spots(&self) -> impl Iterator<Item = Spot> {
        self.face_up_rooms().flat_map(Spot::all_in)
    }

    /// Where a spot lies now.
    #[inline]
    pub(crate) fn square(&self, spot: Spot) -> Square {
        let Some(room) = spot.room().map(|room| &self.rooms[room]) else { return spot.square };
        room.orientation.square(spot.square).plus(room.at)
    }

    /// The spot that lies at `square`, whether its room is face up or not.
    pub fn locate(&self, square: Square) -> Option<Spot> {
        if let Some(index) = self.rooms.iter().position(|room| room.covers(square)) {
            let Room { at, orientation, .. } = self.rooms[index];
            return Some(Spot::in_room(index, orientation.inverse().square(square.minus(at))));
        }
        let exists = self.lines.iter().any(|line| line.holds(square))
            || self.loose.iter().any(|&(loose, _)| loose == square);
        exists.then_some(Spot::outside(square))
    }

    /// Whether a spot is on the board.
    pub(crate) fn has(&self, spot: Spot) -> bool {
        match spot.room() {
            Some(room) => room < self.rooms.len() && spot.square.is_in_room(),
            None => self.locate(spot.square) == Some(spot),
        }
    }

    /// A marker for a square or, with a side, for that edge of it.
    pub(crate) fn marker(&self, kind: Marker, at: Square, side: Option<Direction>) -> Option<Laid> {
        let spot = self.locate(at)?;
        Some(side.map_or(Laid::on_square(kind, spot), |side| self.on_edge(kind, spot, side)))
    }

    /// The face-up spot that lies at `square`.
    pub(crate) fn spot(&self, square: Square) -> Result<Spot, Refusal> {
        let spot = self.locate(square).ok_or(Refusal::OffBoard)?;
        Refusal::RoomFaceDown.when(spot.room().is_some_and(|room| !self.rooms[room].face_up))?;
        Ok(spot)
    }

    /// Whose starting line a spot is on.
    #[inline]
    pub(crate) fn line_at(&self, spot: Spot) -> Option<Seat> {
        if spot.room().is_some() {
            return None;
        }
        self.lines.iter().find(|line| line.holds(spot.square)).map(|line| line.seat)
    }

    /// A spot as it is printed.
    #[inline(always)]
    pub(crate) fn cell(&self, spot: Spot) -> Cell {
        match spot.room() {
            Some(room) => *self.drawing(room).cell(spot.square),
            None => Cell::open(self.terrain_outside(spot.square)),
        }
    }

    /// The square that a statue on `spot` faces.
    pub(crate) fn in_front_of(&self, spot: Spot) -> Option<Square> {
        let side = self.orientation(spot).side(self.cell(spot).facing?);
        Some(self.square(spot).step(side))
    }

    /// The markers on a square itself, oldest first.
    pub(crate) fn markers_on(&self, spot: Spot) -> impl Iterator<Item = &Laid> {
        self.markers.iter().filter(move |laid| laid.spot == spot && laid.side.is_none())
    }

    pub(crate) fn has_marker(&self, kind: Marker, spot: Spot) -> bool {
        self.markers_on(spot).any(|laid| laid.kind == kind)
    }

    pub(crate) fn show(&self, laid: Laid) -> MarkerView {
        let side = laid.side.map(|drawn| self.orientation(laid.spot).side(drawn));
        MarkerView {
            kind: laid.kind,
            at: self.square(laid.spot),
            side,
            maker: laid.maker,
            number: laid.number,
            body: None,
        }
    }

    fn features_of(&self, rooms: impl Iterator<Item = usize>) -> Features {
        let loose = Features::of(self.loose.iter().map(|&(_, terrain)| Cell::open(terrain)));
        rooms.fold(loose, |all, room| all | self.face(room).features)
    }

    fn terrain_outside(&self, square: Square) -> Terrain {
        let loose = self.loose.iter().find(|&&(at, _)| at == square);
        loose.map_or(Terrain::StartingLine, |&(_, terrain)| terrain)
    }

    fn face(&self, room: usize) -> &Face {
        &self.faces[usize::from(self.rooms[room].drawing)]
    }

    pub(super) fn orientation(&self, spot: Spot) -> Orientation {
        spot.room().map(|room| self.rooms[room].orientation).unwrap_or_default()
    }
}
