//! A row of numbers for each option. An action is only an index, so these say what it means.

use strum::{EnumCount, VariantNames};
use twister_rules::{
    Command, Direction, Handling, Piece, ROOM_SIZE, RoomId, Side, Square, TokenId,
};

use super::{Known, byte, piece_number};

#[derive(Clone, Copy, EnumCount, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Feature {
    // The command's type.
    Pick,
    PickRooms,
    LineUp,
    Hide,
    ActionCard,
    Reveal,
    Put,
    Rotate,
    Move,
    Jump,
    Attack,
    Use,
    Join,
    CombatCard,
    Pass,
    EndTurn,
    // The piece that acts, or is picked or placed.
    Piece,
    Owner,
    Speed,
    Strength,
    /// Columns and rows of the planes, from 1.
    FromX,
    FromY,
    /// The square aimed at, or the middle of the room.
    ToX,
    ToY,
    Steps,
    /// How much further from the seat's own line it ends.
    Advance,
    /// Whether it ends on another seat's line.
    Escapes,
    Takes,
    Drops,
    /// A card's value, a pair's number, or the number that a power asks for.
    Number,
    Power,
    /// The object that it is done with.
    Object,
    /// A rotation, a side of a square or a side in a combat, from 1.
    Direction,
    TargetPiece,
    TargetOwner,
    TargetStrength,
    TargetWounded,
}

pub(super) const COUNT: usize = Feature::COUNT;

pub(crate) const fn names() -> &'static [&'static str] {
    Feature::VARIANTS
}

pub(super) fn fill(known: &Known<'_>, options: &[Command], bytes: &mut [u8]) {
    for (option, bytes) in options.iter().zip(bytes.chunks_exact_mut(COUNT)) {
        Row { known, bytes }.command(option);
    }
}

struct Row<'a> {
    known: &'a Known<'a>,
    bytes: &'a mut [u8],
}

impl Row<'_> {
    fn command(&mut self, command: &Command) {
        match *command {
            Command::Pick { piece } => self.is(Feature::Pick).piece(piece),
            Command::PickRooms { pair } => self.is(Feature::PickRooms).set(Feature::Number, pair),
            Command::LineUp { piece, at } => self.is(Feature::LineUp).piece(piece).aim(at),
            Command::Hide { piece, room } => self.is(Feature::Hide).piece(piece).room(room),
            Command::ActionCard { card } => self.is(Feature::ActionCard).set(Feature::Number, card),
            Command::Reveal { by, room } => self.is(Feature::Reveal).actor(by).room(room),
            Command::Put { token, at } => self.is(Feature::Put).revealed(token).aim(at),
            Command::Rotate { by, room, direction } => {
                self.is(Feature::Rotate).actor(by).room(room);
                self.set(Feature::Direction, 1 + direction as u8)
            }
            Command::Move(ref order) => {
                let count =
                    |action| order.exchanges.iter().filter(|it| it.action == action).count();
                self.is(Feature::Move).travel(order.by, &order.path).object(order.with);
                self.set(Feature::Takes, count(Handling::Take) as u8);
                self.set(Feature::Drops, count(Handling::Drop) as u8);
                self.set(Feature::Number, order.card.unwrap_or(0))
            }
            Command::Jump { by, ref path } => self.is(Feature::Jump).travel(by, path),
            Command::Attack { by, target } => self.is(Feature::Attack).actor(by).target(target),
            Command::Use(order) => {
                self.is(Feature::Use).actor(order.by).object(order.object);
                order.room.map(|room| self.room(room));
                order.target.map(|target| self.target(target));
                order.at.map(|at| self.aim(at));
                self.set(Feature::Power, 1 + order.power as u8);
                self.set(Feature::Direction, order.side.map_or(0, |side| 1 + side as u8));
                self.set(Feature::Number, order.number.unwrap_or(0))
            }
            Command::Join { side } => {
                self.is(Feature::Join).set(Feature::Direction, 1 + u8::from(side == Side::Defence))
            }
            Command::CombatCard { card } => self.is(Feature::CombatCard).set(Feature::Number, card),
            Command::Pass {} => self.is(Feature::Pass),
            Command::EndTurn {} => self.is(Feature::EndTurn),
            _ => self,
        };
    }

    fn set(&mut self, feature: Feature, value: impl Into<i64>) -> &mut Self {
        self.bytes[feature as usize] = byte(value);
        self
    }

    fn is(&mut self, feature: Feature) -> &mut Self {
        self.set(feature, true)
    }

    fn piece(&mut self, piece: Piece) -> &mut Self {
        let character = piece.character();
        self.set(Feature::Piece, piece_number(piece))
            .set(Feature::Speed, character.map_or(0, |it| it.speed()))
            .set(Feature::Strength, character.map_or(0, |it| it.strength()))
    }

    fn actor(&mut self, id: TokenId) -> &mut Self {
        let Some(token) = self.known.token(id) else { return self };
        self.set(Feature::Owner, self.known.colour(token.owner))
            .piece(token.piece)
            .square([Feature::FromX, Feature::FromY], token.at)
    }

    fn revealed(&mut self, id: TokenId) -> &mut Self {
        let mut tokens = self.known.board.reveal.iter().flat_map(|reveal| &reveal.tokens);
        let Some(token) = tokens.find(|token| token.id == id) else { return self };
        self.set(Feature::Owner, self.known.colour(token.owner)).piece(token.piece)
    }

    fn object(&mut self, id: Option<TokenId>) -> &mut Self {
        let object = id.and_then(|id| self.known.token(id));
        self.set(Feature::Object, object.map_or(0, |token| piece_number(token.piece)))
    }

    fn target(&mut self, id: TokenId) -> &mut Self {
        let Some(token) = self.known.token(id) else { return self };
        self.set(Feature::TargetOwner, self.known.colour(token.owner))
            .aim(token.at)
            .set(Feature::TargetPiece, piece_number(token.piece))
            .set(Feature::TargetStrength, token.piece.character().map_or(0, |it| it.strength()))
            .set(Feature::TargetWounded, token.wounded)
    }

    fn room(&mut self, id: RoomId) -> &mut Self {
        let mut rooms = self.known.view.elevations.iter().flat_map(|board| &board.rooms);
        let Some(room) = rooms.find(|room| room.id == id) else { return self };
        self.aim(room.at.offset(ROOM_SIZE / 2, ROOM_SIZE / 2))
    }

    fn aim(&mut self, at: Square) -> &mut Self {
        self.square([Feature::ToX, Feature::ToY], at)
    }

    fn square(&mut self, [x, y]: [Feature; 2], at: Square) -> &mut Self {
        let Some((column, row)) = self.known.setup.frame.place(at) else { return self };
        self.set(x, 1 + column as i64).set(y, 1 + row as i64)
    }

    fn travel(&mut self, by: TokenId, path: &[Square]) -> &mut Self {
        let Known { seat, board, .. } = *self.known;
        let Some((mover, &end)) = self.known.token(by).zip(path.last()) else { return self };
        let home = board.lines.iter().find(|line| line.seat == seat);
        let from_home = |at: Square| match home {
            Some(line) if line.runs == Direction::East => at.y.abs_diff(line.at.y),
            Some(line) => at.x.abs_diff(line.at.x),
            None => 0,
        };
        let escapes = board.lines.iter().any(|line| line.seat != seat && line.holds(end));
        self.actor(by)
            .aim(end)
            .set(Feature::Steps, path.len() as i64)
            .set(Feature::Advance, i16::from(from_home(end)) - i16::from(from_home(mover.at)))
            .set(Feature::Escapes, escapes)
    }
}
