//! A character on the board, with what it carries.

use smallvec::SmallVec;
use twister_rules::{
    Ability, Character, Mark, Piece, Power, Seat, Side, Square, TokenId, TokenView,
};

/// How many walls one character may break in a game.
const WALL_BREAKS: u8 = 3;
/// What a Dragonslayer adds against a dragon, which then dies outright.
pub(crate) const DRAGONSLAYER: i16 = 4;

/// An object, or a wounded friend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Load {
    pub(crate) id: TokenId,
    pub(crate) piece: Piece,
}

#[derive(Clone)]
pub(crate) struct Figure {
    pub(crate) id: TokenId,
    pub(crate) character: Character,
    pub(crate) owner: Option<Seat>,
    pub(crate) at: Square,
    pub(crate) wounded: bool,
    /// Healed this turn, so it joins no combat.
    pub(crate) resting: bool,
    /// It may break no more walls.
    spent: bool,
    pub(crate) loads: SmallVec<[Load; 2]>,
}

impl Figure {
    /// A character that stands with empty hands.
    pub(crate) fn new(id: TokenId, character: Character, owner: Option<Seat>, at: Square) -> Self {
        Self {
            id,
            character,
            owner,
            at,
            wounded: false,
            resting: false,
            spent: false,
            loads: SmallVec::new(),
        }
    }

    /// The character that `token` shows, unless it is an object or is being carried.
    pub(crate) fn read(token: &TokenView, all: &[TokenView]) -> Option<Self> {
        let character = token.piece.character()?;
        let company = all.iter().filter(|other| other.at == token.at && other.id != token.id);
        if token.wounded && company.clone().any(|other| other.piece.character().is_some()) {
            return None;
        }
        Some(Self {
            wounded: token.wounded,
            resting: token.marks.contains_key(&Mark::Resting),
            spent: token.marks.get(&Mark::WallBroken).is_some_and(|&walls| walls >= WALL_BREAKS),
            loads: company
                .filter(|_| !token.piece.has(Ability::CarriesNothing))
                .map(|load| Load { id: load.id, piece: load.piece })
                .collect(),
            ..Self::new(token.id, character, token.owner, token.at)
        })
    }

    /// The same character after it has used up `object`.
    pub(crate) fn without(&self, object: Option<TokenId>) -> Self {
        let mut lighter = self.clone();
        lighter.loads.retain(|load| Some(load.id) != object);
        lighter
    }

    pub(crate) fn has_free_hand(&self) -> bool {
        let hands = if self.can(Ability::TwoLoads) { 2 } else { 1 };
        self.loads.len() < hands && !self.can(Ability::CarriesNothing)
    }

    pub(crate) fn speed(&self) -> u8 {
        self.character.speed().saturating_sub(self.can(Ability::Slows).into())
    }

    /// Itself and its objects: whatever gives it abilities and powers.
    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let objects = self.loads.iter().filter_map(|load| load.piece.object());
        objects.map(Piece::from).chain([self.character.into()])
    }

    pub(crate) fn can(&self, ability: Ability) -> bool {
        self.pieces().any(|piece| piece.has(ability))
    }

    pub(crate) fn knows(&self, power: Power) -> bool {
        self.pieces().any(|piece| piece.powers().contains(&power))
            && !(self.spent && power == Power::BreakWall)
    }

    /// Whether it kills from afar.
    pub(crate) fn casts_fire(&self) -> bool {
        self.knows(Power::Breathe) || (self.knows(Power::Fireball) && self.can(Ability::WandBearer))
    }

    /// The points that it scores by escaping.
    pub(crate) fn prize(&self) -> f32 {
        1.0 + self.pieces().filter(|piece| piece.has(Ability::Prized)).count() as f32
    }

    /// The points that its death scores.
    pub(crate) fn bounty(&self) -> f32 {
        if Piece::from(self.character).has(Ability::Dragon) { 2.0 } else { 1.0 }
    }

    /// Whether no attack and no fire may be aimed at it.
    pub(crate) fn is_untouchable(&self) -> bool {
        !self.wounded && self.can(Ability::Charming)
    }

    pub(crate) fn strength(&self, side: Side) -> i8 {
        let bonus = match side {
            Side::Attack => Piece::attack_bonus,
            Side::Defence => Piece::defence_bonus,
        };
        let own = if self.wounded { 0 } else { self.character.strength() as i8 };
        own + self.pieces().map(bonus).sum::<i8>()
    }

    /// How much better off it is with `load` than without, as a factor.
    pub(crate) fn liking(&self, load: Piece) -> f32 {
        let gives = |power| load.powers().contains(&power);
        match load {
            // One who is carried out cannot be killed for a point.
            Piece::Character(_) => 1.05,
            _ if load.has(Ability::Returns) => 3.0,
            _ if load.has(Ability::Cursed) => 0.8,
            _ if load.has(Ability::Prized) => 1.6,
            _ if gives(Power::Fireball) && self.can(Ability::WandBearer) => 1.6,
            _ if gives(Power::DrinkSpeed) => 1.3,
            _ if load.has(Ability::SlaysDragons) => 1.2,
            _ if gives(Power::Teleport) || load.has(Ability::Strides) => 1.15,
            _ if gives(Power::OpenPortcullis) || load.has(Ability::Rope) => 1.08,
            _ => 1.0 + 0.05 * f32::from(load.attack_bonus() + load.defence_bonus()),
        }
    }
}
