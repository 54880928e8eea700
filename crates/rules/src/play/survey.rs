//! The board as a flat grid, made once for each listing of actions and then dropped.
//!
//! It decides nothing. It only tells the squares on which nothing can happen from those on which
//! the rules must be asked.

use enumset::{EnumSet, EnumSetType};

use crate::{
    catalog::{Ability, Terrain},
    geometry::{Direction, ROOM_SIZE, Square},
    state::{Board, Elevation, Laid, Outline, Passage, Spot, Token},
};

/// Every square of the board, with a margin of one.
pub(super) struct Survey {
    north_west: Square,
    width: usize,
    /// What a step through each side adds to an index.
    strides: [isize; 4],
    /// Row by row.
    pub(super) tiles: Vec<Tile>,
}

/// One square, on the board or not.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    pub(super) spot: Spot,
    pub(super) outline: Outline,
    pub(super) traits: EnumSet<TileTrait>,
}

#[derive(EnumSetType)]
pub(super) enum TileTrait {
    FaceUp,
    /// Some token lies or stands on it.
    Occupied,
    /// It holds a character or a plant that is not the active seat's, or is on another's line.
    Foreign,
    /// It is anything but bare floor, or holds an object that acts on whoever enters.
    Unusual,
}

impl Survey {
    pub(super) fn of(here: &Elevation) -> Self {
        let board = &here.board;
        let mut survey = Self::blank(board);
        board.face_up_rooms().for_each(|room| survey.add_room(board, room));
        for &(square, _) in &board.loose {
            survey.add_outside(square, TileTrait::FaceUp | TileTrait::Unusual);
        }
        for line in board.lines.iter() {
            let foreign = (line.seat != here.turn.seat).then_some(TileTrait::Foreign);
            let traits = foreign.into_iter().chain([TileTrait::FaceUp]).collect();
            line.squares().for_each(|square| survey.add_outside(square, traits));
        }
        board.markers.iter().for_each(|&laid| survey.add_marker(board, laid));
        here.tokens.iter().for_each(|token| survey.add_token(here, token));
        survey
    }

    #[inline]
    pub(super) fn index(&self, square: Square) -> usize {
        let Square { x, y } = square.minus(self.north_west);
        usize::from(y.cast_unsigned()) * self.width + usize::from(x.cast_unsigned())
    }

    /// The index of the next tile.
    #[inline]
    pub(super) fn step(&self, index: usize, side: Direction) -> usize {
        index.wrapping_add_signed(self.strides[side as usize])
    }

    /// Whether a square with `wanted` lies next to this one, unless a wall is sure to be between.
    pub(super) fn is_beside(&self, square: Square, wanted: TileTrait) -> bool {
        let index = self.index(square);
        Direction::ALL.into_iter().any(|side| {
            self.tiles[self.step(index, side)].traits.contains(wanted)
                && !self.tiles[index].outline.is(side, Passage::Shut)
        })
    }

    pub(super) fn has(&self, square: Square, wanted: TileTrait) -> bool {
        self.tiles[self.index(square)].traits.contains(wanted)
    }

    fn blank(board: &Board) -> Self {
        let [north_west, south_east] = board.corners();
        let width = usize::from(south_east.x.abs_diff(north_west.x)) + 3;
        let height = usize::from(south_east.y.abs_diff(north_west.y)) + 3;
        let nothing = Tile {
            spot: Spot::in_room(0, Square::new(0, 0)),
            outline: Outline::default(),
            traits: EnumSet::empty(),
        };
        Self {
            north_west: north_west.offset(-1, -1),
            width,
            strides: [-width.cast_signed(), 1, width.cast_signed(), -1],
            tiles: vec![nothing; width * height],
        }
    }

    fn add_room(&mut self, board: &Board, room: usize) {
        use Terrain::{Floor, RotationGear, SnowyGround};
        let (orientation, is_level) = (board.rooms[room].orientation, board.rooms[room].level == 0);
        let (cells, outlines) = (&board.drawing(room).cells, board.outlines(room));
        let [east, south] = [Direction::East, Direction::South].map(|side| orientation.side(side));
        let mut row = self.index(board.square(Spot::in_room(room, Square::new(0, 0))));
        for y in 0..ROOM_SIZE {
            let mut index = row;
            for x in 0..ROOM_SIZE {
                let terrain = cells[y as usize][x as usize].terrain;
                let is_bare = is_level && matches!(terrain, Floor | RotationGear | SnowyGround);
                let unusual = if is_bare { EnumSet::empty() } else { TileTrait::Unusual.into() };
                self.tiles[index] = Tile {
                    spot: Spot::in_room(room, Square::new(x, y)),
                    outline: outlines[y as usize][x as usize].turned(orientation),
                    traits: unusual | TileTrait::FaceUp,
                };
                index = self.step(index, east);
            }
            row = self.step(row, south);
        }
    }

    fn add_outside(&mut self, square: Square, traits: EnumSet<TileTrait>) {
        *self.tile(square) =
            Tile { spot: Spot::outside(square), outline: Outline::default(), traits };
    }

    fn add_marker(&mut self, board: &Board, laid: Laid) {
        let shown = board.show(laid);
        let Some(side) = shown.side else {
            return self.tile(shown.at).traits |= TileTrait::Unusual;
        };
        let open = |from, side| board.border(from, side).ok().filter(|border| border.is_open());
        let way_back = open(laid.spot, side).and_then(|there| open(there.to, side.opposite()));
        let passage = if way_back.is_some() { Passage::Open } else { Passage::Unsure };
        self.tile(shown.at).outline.set(side, passage);
        self.tile(shown.at.step(side)).outline.set(side.opposite(), passage);
    }

    fn add_token(&mut self, here: &Elevation, token: &Token) {
        let Some(spot) = token.station() else { return };
        let traits = &mut self.tile(here.board.square(spot)).traits;
        *traits |= TileTrait::Occupied;
        if token.is_character() && token.owner != Some(here.turn.seat) {
            *traits |= TileTrait::Foreign;
        }
        if token.is(Ability::Cursed) || token.is(Ability::Holy) || token.is(Ability::Flame) {
            *traits |= TileTrait::Unusual;
        }
    }

    fn tile(&mut self, square: Square) -> &mut Tile {
        let index = self.index(square);
        &mut self.tiles[index]
    }
}
