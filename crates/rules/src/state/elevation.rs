use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    board::Board,
    combat::{Combat, Stage},
    dice::Dice,
    pending::Pending,
    player::Player,
    rules::Rules,
    spot::Spot,
    token::{Place, Token},
    token_index::TokenIndex,
    turn::Turn,
};
use crate::{
    catalog::{Ability, Mark, Piece},
    event::Event,
    geometry::Orientation,
    id::{Seat, TokenId},
    refusal::Refusal,
    view::Fate,
};

/// Token ids that each elevation has to itself. Stored games rely on this number.
const IDS_PER_ELEVATION: u16 = 1000;

/// One board with its seats, tokens and turn: all of a game, unless it is a linked one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Elevation {
    pub index: u8,
    pub rules: Arc<Rules>,
    pub board: Board,
    /// In the order of their ids.
    // The rules change one only as `here[id]`, which tells `token_index`.
    pub tokens: Vec<Token>,
    /// A mark is listed as many times as its token carries it.
    pub marks: Vec<(TokenId, Mark)>,
    /// In clockwise order.
    pub players: Vec<Player>,
    pub turn: Turn,
    /// A stack: the last is what is being decided.
    pub pending: Vec<Pending>,
    pub(crate) dice: Dice,
    /// Counts the things that no undo may cross.
    pub(crate) barriers: u32,
    /// Oldest first.
    pub looks: Vec<Look>,
    /// What the command being applied has done so far.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
    #[serde(skip)]
    pub(crate) token_index: TokenIndex,
}

/// A face-down room as a seat last saw it. A later look by another may have turned it since.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Look {
    pub seat: Seat,
    pub room: usize,
    pub orientation: Orientation,
}

impl Elevation {
    pub(crate) fn new(index: u8, rules: Arc<Rules>, board: Board, dice: Dice) -> Self {
        let mut players: Vec<_> = board.lines.iter().map(|line| Player::new(line.seat)).collect();
        players.sort_by_key(|player| player.seat);
        Self {
            index,
            rules,
            board,
            tokens: Vec::new(),
            marks: Vec::new(),
            players,
            turn: Turn::BEFORE_FIRST,
            pending: Vec::new(),
            dice,
            barriers: 0,
            looks: Vec::new(),
            events: Vec::new(),
            token_index: TokenIndex::default(),
        }
    }

    /// Makes the tokens that have changed quick to find again.
    pub(crate) fn refresh_index(&mut self) {
        self.token_index.refresh(&self.tokens);
    }

    /// Indexes tokens that may have been changed in any way.
    pub(crate) fn rebuild_index(&mut self) {
        self.token_index = TokenIndex::default();
        self.refresh_index();
    }

    pub(crate) fn emit(&mut self, event: Event) {
        if event.is_final() {
            self.bar_undo();
        }
        self.events.push(event);
    }

    /// Nothing done so far can be taken back.
    pub(crate) fn bar_undo(&mut self) {
        self.barriers += 1;
    }

    /// Tries something on a copy.
    pub(crate) fn allows(&self, act: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> bool {
        act(&mut self.clone()).is_ok()
    }

    pub(crate) fn is_between_turns(&self) -> bool {
        self.turn.number > 0 && !self.turn.running
    }

    /// The combat whose cards are yet to be shown.
    pub(crate) fn combat(&self) -> Option<&Combat> {
        match self.pending.last()? {
            Pending::Combat(combat) if combat.stage != Stage::Heirs => Some(combat),
            _ => None,
        }
    }

    /// The seats still playing here, clockwise from the one after `seat` round to `seat` itself.
    pub(crate) fn seats_after(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let later = self.seats().filter(move |&other| other > seat);
        later.chain(self.seats().filter(move |&other| other <= seat))
    }

    /// The seats still playing here.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.players.iter().filter(|player| player.left.is_none()).map(|player| player.seat)
    }

    pub(crate) fn add_token(&mut self, piece: Piece, owner: Option<Seat>, place: Place) -> TokenId {
        let id = self.id_at(self.tokens.len());
        self.token_index.touch(self.tokens.len());
        self.tokens.push(Token { id, piece, owner, place, wounded: false });
        id
    }

    /// The id of the token at this place in the list.
    pub(crate) fn id_at(&self, index: usize) -> TokenId {
        TokenId(u16::from(self.index) * IDS_PER_ELEVATION + index as u16)
    }

    /// Whether a seat plays on this elevation, or did until it left.
    pub(crate) fn has_seat(&self, seat: Seat) -> bool {
        self.players.iter().any(|player| player.seat == seat)
    }

    /// Whether an id is one of those that this elevation issues.
    pub(crate) fn has_id(&self, id: TokenId) -> bool {
        id.0 / IDS_PER_ELEVATION == u16::from(self.index)
    }

    /// Brings a new token into play, face up.
    pub(crate) fn create(&mut self, piece: Piece, owner: Option<Seat>, spot: Spot) -> TokenId {
        let id = self.add_token(piece, owner, Place::At(spot));
        self.emit(Event::Appeared { token: self[id].shown(), at: self.board.square(spot) });
        id
    }

    pub(crate) fn put(&mut self, token: TokenId, spot: Spot) {
        self[token].place = Place::At(spot);
        self.emit(Event::Put { token, at: self.board.square(spot) });
    }

    /// Whether everyone knows what a face-down token is: it is placed openly, or by the scenario.
    pub(crate) fn is_common_knowledge(&self, token: &Token) -> bool {
        let is_posted = matches!(token.place, Place::Hidden(room) if self.board.has_posts(room));
        token.is(Ability::Conspicuous) || token.owner.is_none() || is_posted
    }

    /// Whether a token's owner has left the game.
    pub(crate) fn is_deserted(&self, token: &Token) -> bool {
        token.owner.is_some_and(|owner| self[owner].left.is_some())
    }

    /// A token that a command names, with its spot.
    pub(crate) fn on_board(&self, id: TokenId) -> Result<(Token, Spot), Refusal> {
        let token = self.token(id)?;
        Ok((token, token.spot().ok_or(Refusal::NoSuchToken)?))
    }

    /// The characters on the board, with their spots.
    pub(crate) fn characters(&self) -> impl Iterator<Item = (&Token, Spot)> {
        let characters = self.tokens.iter().filter(|token| token.is_character());
        characters.filter_map(|token| Some((token, token.spot()?)))
    }

    #[inline]
    pub(crate) fn tokens_in(&self, place: Place) -> impl Iterator<Item = &Token> + Clone {
        self.token_index.maybe_in(&self.tokens, place).filter(move |token| token.place == place)
    }

    #[inline]
    pub(crate) fn tokens_at(&self, spot: Spot) -> impl Iterator<Item = &Token> + Clone {
        let candidates = self.token_index.maybe_in(&self.tokens, Place::At(spot));
        candidates.filter(move |token| token.spot() == Some(spot))
    }

    /// The tokens on which an ability is printed, wherever they are.
    #[inline]
    pub(crate) fn tokens_with(&self, ability: Ability) -> impl Iterator<Item = &Token> {
        self.token_index.maybe_with(&self.tokens, ability).filter(move |token| token.is(ability))
    }

    pub(crate) fn standing_at(&self, spot: Spot) -> Option<&Token> {
        self.tokens_at(spot).find(|token| token.is_standing())
    }

    /// The character on a spot that is not being carried.
    pub(crate) fn character_at(&self, spot: Spot) -> Option<&Token> {
        self.tokens_at(spot).filter(|token| token.is_character()).min_by_key(|token| token.wounded)
    }

    /// Takes a token off the board, other than by death.
    pub(crate) fn remove(&mut self, token: TokenId, fate: Fate) {
        self.retire(token, fate);
        self.emit(Event::Gone { token, fate });
    }

    /// Every object on the spot is lost, whoever holds it.
    pub(crate) fn lose_objects(&mut self, spot: Spot) {
        let objects = self.tokens_at(spot).filter(|token| !token.is_character());
        for object in objects.map(|object| object.id).collect::<Vec<_>>() {
            self.remove(object, Fate::Lost);
        }
    }

    /// A weapon stays reforged, in case it is reconstructed.
    pub(crate) fn retire(&mut self, token: TokenId, fate: Fate) {
        self[token].place = Place::Gone(fate);
        self.marks.retain(|&(marked, mark)| marked != token || mark == Mark::Reforged);
    }

    pub(crate) fn has(&self, token: TokenId, mark: Mark) -> bool {
        self.marks.contains(&(token, mark))
    }

    pub(crate) fn count(&self, token: TokenId, mark: Mark) -> u8 {
        self.marks.iter().filter(|&&other| other == (token, mark)).count() as u8
    }

    pub(crate) fn mark(&mut self, token: TokenId, mark: Mark) {
        self.marks.push((token, mark));
    }

    /// Marks a token, with an event to say so.
    pub(crate) fn mark_openly(&mut self, token: TokenId, mark: Mark) {
        self.mark(token, mark);
        self.emit(Event::Marked { token, mark });
    }

    /// Takes off one such mark, and says whether there was one.
    pub(crate) fn unmark(&mut self, token: TokenId, mark: Mark) -> bool {
        let found = self.marks.iter().position(|&other| other == (token, mark));
        found.map(|index| self.marks.remove(index)).is_some()
    }

    /// A character or a marker that a command names for a combat, with where it fights from.
    pub(crate) fn combatant(&self, id: TokenId) -> Result<(Token, Spot), Refusal> {
        let token = self.token(id)?;
        Ok((token, token.station().ok_or(Refusal::NoSuchToken)?))
    }

    /// Any token that a command names. Callers must refuse a face-down one without telling more.
    pub(crate) fn token(&self, id: TokenId) -> Result<Token, Refusal> {
        self.tokens
            .get(position(id))
            .filter(|token| token.id == id)
            .copied()
            .ok_or(Refusal::NoSuchToken)
    }

    fn player_index(&self, seat: Seat) -> usize {
        let index = self.players.iter().position(|player| player.seat == seat);
        index.expect("a seat is only ever looked up on its own elevation")
    }
}

fn position(id: TokenId) -> usize {
    (id.0 % IDS_PER_ELEVATION).into()
}

impl Index<TokenId> for Elevation {
    type Output = Token;

    fn index(&self, id: TokenId) -> &Token {
        &self.tokens[position(id)]
    }
}

impl IndexMut<TokenId> for Elevation {
    fn index_mut(&mut self, id: TokenId) -> &mut Token {
        self.token_index.touch(position(id));
        &mut self.tokens[position(id)]
    }
}

impl Index<Seat> for Elevation {
    type Output = Player;

    fn index(&self, seat: Seat) -> &Player {
        &self.players[self.player_index(seat)]
    }
}

impl IndexMut<Seat> for Elevation {
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        let index = self.player_index(seat);
        &mut self.players[index]
    }
}
