//! The questions that bots ask. Each is answered by the functions that referee a game, so that
//! nobody needs a copy of the rules.

mod figure;

pub use self::figure::{Figure, Load};
use super::{
    adjacency::adjacent,
    combat::{self, Blow, Matchup},
    load::{self, Loads},
    movement::Walker,
    powers, scoring,
    sight::in_sight,
    terrain::{ground, is_sacred, terrain},
};
use crate::{
    catalog::{Mark, Marker, Power, Terrain},
    command::Use,
    geometry::{Direction, Orientation, Square},
    id::{RoomId, Seat, TokenId},
    scenario::Line,
    state::{Barrier, Elevation, Pending, Place, Token},
};

/// A copy of one board, to change freely and ask the rules about. It tells only of what is face up.
///
/// ```
/// use twister_rules::{Blow, Game, Position, Seat, Square};
///
/// let (setup, position) = Position::from_case("case: Apart\n blue troll 0,0\n yellow thief 4,4")?;
/// let sandbox = Game::from_position(setup, position)?.sandbox(Seat(0));
/// let [troll, thief] = [0, 1].map(|n| sandbox.figures().nth(n).unwrap());
///
/// let blow = sandbox.attack(Seat(0), &troll.moved(Square::new(3, 4)), thief.id, None);
/// assert!(matches!(blow, Some(Blow::Combat(it)) if it.combat.attack.strength == 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sandbox(pub(crate) Elevation);

/// A face-up square as it is now.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Footing {
    /// What it counts as.
    pub terrain: Terrain,
    /// Whether anyone may walk and stop on it. For any other square, ask a [`Walker`].
    pub is_plain: bool,
    /// What meets someone who leaves it to the north, east, south and west.
    pub barriers: [Option<Barrier>; 4],
}

impl Sandbox {
    /// Lays a room face up, with all that is in it.
    pub fn lay_room(&mut self, id: RoomId, orientation: Orientation) {
        for room in self.0.board.rooms.iter_mut().filter(|room| room.id == id) {
            (room.face_up, room.orientation) = (true, orientation);
        }
    }

    /// Takes away the wall or portcullis on one side of a square.
    pub fn open(&mut self, at: Square, side: Direction) {
        let opening = self.0.board.marker(Marker::BrokenWall, at, Some(side));
        self.0.board.markers.extend(opening);
    }

    /// Stands a character on its square with its loads. None if there is no such token or square.
    pub fn place(&mut self, figure: &Figure) -> Option<()> {
        let (loads, here) = (self.loads(figure), &mut self.0);
        let (token, spot) = (here.token(figure.id).ok()?, here.board.spot(figure.at).ok()?);
        let held = load::loads(here, &token).filter(|_| token.spot().is_some());
        let held: Loads = held.map(|load| load.id).collect();
        held.into_iter().for_each(|id| here[id].place = Place::Lifted);
        loads.into_iter().chain([token.id]).for_each(|id| here[id].place = Place::At(spot));
        here[token.id].wounded = false;
        Some(())
    }

    /// The characters that are not being carried.
    pub fn figures(&self) -> impl Iterator<Item = Figure> {
        self.0.tokens.iter().filter_map(|token| {
            let (character, at) = (token.piece.character()?, self.square(token)?);
            let marks = self.0.marks.iter().filter(|&&(marked, _)| marked == token.id);
            let loads = load::loads(&self.0, token).map(|it| Load { id: it.id, piece: it.piece });
            (!load::is_carried(&self.0, token)).then(|| Figure {
                wounded: token.wounded,
                loads: loads.collect(),
                marks: marks.map(|&(_, mark)| mark).collect(),
                ..Figure::new(token.id, character, token.owner, at)
            })
        })
    }

    /// The objects that anyone may take: those on the floor, and those of the wounded.
    pub fn loose(&self) -> Vec<(Square, Load)> {
        let is_free = |spot| self.0.standing_at(spot).is_none();
        let objects =
            self.0.tokens.iter().filter(|it| !it.is_character() && it.spot().is_some_and(is_free));
        objects
            .filter_map(|it| Some((self.square(it)?, Load { id: it.id, piece: it.piece })))
            .collect()
    }

    /// None off the board, and in a face-down room.
    pub fn footing(&self, at: Square) -> Option<Footing> {
        let (here, spot) = (&self.0, self.0.board.spot(at).ok()?);
        let ground = ground(here, spot);
        Some(Footing {
            terrain: ground.terrain,
            is_plain: ground.class.is_walkable() && !is_sacred(here, spot),
            barriers: Direction::ALL.map(|side| here.board.barrier(spot, side)),
        })
    }

    /// The squares that touch this one, with nothing between.
    pub fn adjacent(&self, at: Square) -> impl Iterator<Item = Square> {
        let spots = self.0.board.spot(at).into_iter().flat_map(|spot| adjacent(&self.0, spot));
        spots.map(|spot| self.0.board.square(spot))
    }

    /// The squares that a character sees.
    pub fn in_sight(&self, viewer: TokenId) -> impl Iterator<Item = Square> {
        let spots = self.0.token(viewer).into_iter().flat_map(|viewer| in_sight(&self.0, &viewer));
        spots.map(|spot| self.0.board.square(spot))
    }

    /// How a character gets about. Everyone else is out of its way, unless they hold a trap open.
    pub fn walker(&self, figure: &Figure) -> Walker {
        let (mut here, loads) = (self.0.clone(), self.loads(figure));
        let leaves = |&(other, spot): &(&Token, _)| {
            other.id == figure.id || terrain(&self.0, spot) != Terrain::TrapRelease
        };
        let left: Vec<_> = self.0.characters().filter(leaves).map(|(_, spot)| spot).collect();
        for token in &self.0.tokens {
            if loads.contains(&token.id) || token.spot().is_some_and(|spot| left.contains(&spot)) {
                here[token.id].place = Place::Lifted;
            }
        }
        here.refresh_index();
        let owner = figure.owner.filter(|&owner| here.players.iter().any(|it| it.seat == owner));
        let mut figure = figure.clone();
        figure.owner = owner;
        Walker::new(here, figure, loads)
    }

    /// The combat whose cards are yet to be shown.
    pub fn combat(&self) -> Option<Matchup> {
        Matchup::of(&self.0)
    }

    /// What would follow if `attacker` attacked in a turn of `seat`: with a `power` such as a shot or
    /// fire, or else hand to hand, wielding any weapon that it has. None if it could not, or in vain.
    pub fn attack(
        &self,
        seat: Seat,
        attacker: &Figure,
        target: TokenId,
        power: Option<Use>,
    ) -> Option<Blow> {
        let mut here = self.in_turn_of(seat, attacker)?;
        match power {
            Some(order) => {
                powers::use_power(&mut here, &Use { target: Some(target), ..order }).ok()?
            }
            None => combat::attack(&mut here, attacker.id, target).ok()?,
        }
        if let Some(Pending::Combat(combat)) = here.pending.last_mut() {
            combat.wielded.extend(attacker.order(Power::Wield).and_then(|order| order.object));
        }
        let is_killed = here.token(target).ok()?.is_gone();
        if is_killed { Some(Blow::Kill) } else { Matchup::of(&here).map(Blow::Combat) }
    }

    /// The lines by which a character may leave, and what each would score.
    pub fn exits(&self, figure: &Figure) -> impl Iterator<Item = (Line, u8)> + use<'_> {
        let (token, loads) = (figure.token(), self.loads(figure));
        self.0.board.lines.iter().filter_map(move |&line| {
            let spot = self.0.board.locate(line.at)?;
            Some((line, scoring::points_for_leaving(&self.0, &token, &loads, spot)?))
        })
    }

    /// What a face-up character's death would score.
    pub fn bounty(&self, id: TokenId) -> u8 {
        let victim = self.0.token(id).ok().filter(|token| !token.is_face_down());
        victim.map_or(0, |victim| scoring::death_points(&self.0, &victim))
    }

    fn square(&self, token: &Token) -> Option<Square> {
        Some(self.0.board.square(token.whereabouts()?))
    }

    fn loads(&self, figure: &Figure) -> Loads {
        let is_face_up = |&id: &TokenId| self.0.token(id).is_ok_and(|it| !it.is_face_down());
        figure.loads.iter().map(|load| load.id).filter(is_face_up).collect()
    }

    /// With AP to spare, and none of the bars on acting that end with the turn.
    fn in_turn_of(&self, seat: Seat, actor: &Figure) -> Option<Elevation> {
        let mut copy = self.clone();
        copy.place(actor)?;
        let mut here = copy.0;
        let seat = here.seats().find(|&seated| seated == seat)?;
        (here.turn.seat, here.turn.ap, here.turn.peace) = (seat, u8::MAX, false);
        here.pending.clear();
        here.marks.retain(|&(id, mark)| match mark {
            Mark::FreshWound | Mark::Spent => false,
            Mark::Resting => id != actor.id,
            _ => true,
        });
        Some(here)
    }
}
