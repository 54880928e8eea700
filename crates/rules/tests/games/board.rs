//! One elevation as a player reads it off a view, so that judges need nothing of the engine.

use twister_rules::{
    Cell, Direction, Edge, ElevationView, Marker, Piece, ROOM_SIZE, RoomView, Setup, Square,
    Terrain, TokenId, TokenView,
};

#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) view: &'a ElevationView,
    pub(crate) setup: &'a Setup,
}

impl<'a> Board<'a> {
    pub(crate) fn room(self, at: Square) -> Option<&'a RoomView> {
        let covers = |room: &&RoomView| {
            [at.x - room.at.x, at.y - room.at.y].iter().all(|n| (0..ROOM_SIZE).contains(n))
        };
        self.view.rooms.iter().find(covers)
    }

    /// The square of a face-up room, as it is drawn.
    pub(crate) fn cell(self, at: Square) -> Option<&'a Cell> {
        let room = self.room(at)?;
        let face = room.face.as_ref()?;
        let drawn = face.orientation.inverse().square(at.offset(-room.at.x, -room.at.y));
        Some(&self.setup.drawing(&face.drawing)?.cells[drawn.y as usize][drawn.x as usize])
    }

    /// What a square counts as now; nothing if it is face down or off the board.
    pub(crate) fn terrain(self, at: Square) -> Option<Terrain> {
        let changed = self.view.changed.iter().find(|square| square.at == at);
        let is_line = || self.view.lines.iter().any(|line| line.holds(at));
        (changed.map(|square| square.terrain))
            .or_else(|| self.cell(at).map(|cell| cell.terrain))
            .or_else(|| is_line().then_some(Terrain::StartingLine))
    }

    pub(crate) fn is(self, terrain: Terrain, at: Square) -> bool {
        self.terrain(at) == Some(terrain)
    }

    pub(crate) fn room_has(self, terrain: Terrain, at: Square) -> bool {
        let face = self.room(at).and_then(|room| room.face.as_ref());
        face.and_then(|face| self.setup.drawing(&face.drawing)).is_some_and(|it| it.has(terrain))
    }

    /// The edge that is drawn on one side of a square.
    pub(crate) fn edge(self, at: Square, side: Direction) -> Option<Edge> {
        let orientation = self.room(at)?.face.as_ref()?.orientation;
        self.cell(at)?.edge(orientation.inverse().side(side))
    }

    /// The edges that are drawn between two neighbouring squares.
    pub(crate) fn edges(self, from: Square, to: Square) -> impl Iterator<Item = Edge> {
        let halves = move |side: Direction| [self.edge(from, side), self.edge(to, side.opposite())];
        from.side_facing(to).into_iter().flat_map(halves).flatten()
    }

    pub(crate) fn has_marker(self, kind: Marker, at: Square) -> bool {
        self.view.markers.iter().any(|marker| marker.kind == kind && marker.at == at)
    }

    pub(crate) fn token(self, id: TokenId) -> Option<&'a TokenView> {
        self.view.tokens.iter().find(|token| token.id == id)
    }

    pub(crate) fn tokens_at(self, at: Square) -> impl Iterator<Item = &'a TokenView> {
        self.view.tokens.iter().filter(move |token| token.at == at)
    }

    pub(crate) fn holds(self, piece: impl Into<Piece>, at: Square) -> bool {
        let piece = piece.into();
        self.tokens_at(at).any(|token| token.piece == piece)
    }

    pub(crate) fn characters(self) -> impl Iterator<Item = &'a TokenView> {
        self.view.tokens.iter().filter(|token| token.piece.character().is_some())
    }
}
