//! Turning up a room, and putting its tokens on its squares.

use super::{
    control, special,
    terrain::{is_empty, terrain},
};
use crate::{
    catalog::{Ability, Object, Terrain},
    command::Command,
    event::Event,
    geometry::{Direction, Square},
    id::{RoomId, Seat, TokenId},
    refusal::Refusal,
    state::{Elevation, Pending, Place, Reveal, Room, Spot, Token},
    view::Fate,
};

pub(super) fn reveal(here: &mut Elevation, by: TokenId, id: RoomId) -> Result<(), Refusal> {
    let (revealer, from) = control::actor(here, by)?;
    let room = here.board.room_index(id)?;
    Refusal::RoomFaceUp.when(here.board.rooms[room].face_up)?;
    Refusal::CannotSeeRoom.unless(within_reach(here, &revealer, from).any(|near| near == room))?;
    control::pay(here, by, 1)?;

    here.board.rooms[room].face_up = true;
    here.turn.progress = true;
    let tokens: Vec<_> = here.tokens_in(Place::Hidden(room)).map(Token::shown).collect();
    for token in &tokens {
        here[token.id].place = Place::Shown;
    }
    here.emit(Event::Revealed { by, room: id, tokens });
    here.pending.push(Pending::Reveal(Reveal { room, handed_back: false }));
    Ok(())
}

pub(super) fn reveal_options(
    here: &Elevation,
    revealer: Token,
    from: Spot,
    options: &mut Vec<Command>,
) {
    within_reach(here, &revealer, from).for_each(|room| {
        options.push(Command::Reveal { by: revealer.id, room: here.board.rooms[room].id });
    });
}

/// The face-down rooms that a character could reveal. Only its own half of a border counts.
fn within_reach(here: &Elevation, revealer: &Token, from: Spot) -> impl Iterator<Item = usize> {
    let (board, square) = (&here.board, here.board.square(from));
    let own_line = board.line_at(from).filter(|&seat| Some(seat) == revealer.owner);
    let own_line = board.lines.iter().find(|line| Some(line.seat) == own_line);
    let (first, last) = own_line.map_or((square, square), |line| (line.at, line.end()));
    let is_reached = move |room: &Room| {
        let leads_in = |side| room.covers(square.step(side)) && board.barrier(from, side).is_none();
        room.steps_to(first, last) == 1
            && (own_line.is_some() || Direction::ALL.into_iter().any(leads_in))
    };
    let rooms = board.rooms.iter().enumerate();
    rooms.filter(move |(_, room)| !room.face_up && is_reached(room)).map(|(index, _)| index)
}

/// Removes the tokens that cannot be placed, and says whether the reveal is over.
pub(super) fn advance(here: &mut Elevation, reveal: Reveal) -> bool {
    while let Some(id) = unplaceable(here, reveal) {
        here.remove(id, Fate::Removed);
    }
    here.tokens_in(Place::Shown).next().is_none()
}

fn unplaceable(here: &Elevation, reveal: Reveal) -> Option<TokenId> {
    let is_barred =
        |token: &Token| here.is_deserted(token) || here.board.rooms[reveal.room].objects_only;
    let stuck = |token: &&Token| {
        (token.is_character() && is_barred(token))
            || !Spot::all_in(reveal.room).any(|spot| is_free(here, token, spot))
    };
    here.tokens_in(Place::Shown).find(stuck).map(|token| token.id)
}

/// The seat that is placing now. The revealer goes first.
pub(super) fn placer(here: &Elevation, reveal: Reveal) -> Option<Seat> {
    let placers = here.tokens_in(Place::Shown).map(|token| placer_of(here, reveal, token));
    placers.min_by_key(|&seat| (seat != here.turn.seat, seat < here.turn.seat, seat))
}

/// Nobody places his own objects, except cursed ones and Torches.
fn placer_of(here: &Elevation, reveal: Reveal, token: &Token) -> Seat {
    let revealer = here.turn.seat;
    let other = match token.owner {
        _ if token.is_character() || token.is(Ability::Flame) || reveal.handed_back => None,
        owner if token.is(Ability::Cursed) => owner.filter(|&owner| here[owner].left.is_none()),
        owner if owner == Some(revealer) => here.seats_after(revealer).next(),
        _ => None,
    };
    other.unwrap_or(revealer)
}

/// In board order.
fn free_squares(here: &Elevation, reveal: Reveal, token: &Token) -> Vec<Square> {
    let free = Spot::all_in(reveal.room).filter(|&spot| is_free(here, token, spot));
    let mut squares: Vec<_> = free.map(|spot| here.board.square(spot)).collect();
    squares.sort_unstable();
    squares
}

/// Where the scenario has posts in the room, characters go there.
fn is_free(here: &Elevation, token: &Token, spot: Spot) -> bool {
    let is_posted =
        token.is_character() && spot.room().is_some_and(|room| here.board.has_posts(room));
    let fits = if is_posted { here.board.posts.contains(&spot) } else { takes(here, token, spot) };
    fits && is_empty(here, spot)
}

/// Darkness takes objects but a Torch, and the Sacred Tomb no undead.
fn takes(here: &Elevation, token: &Token, spot: Spot) -> bool {
    match terrain(here, spot) {
        Terrain::Darkness => !token.is_character() && !token.is(Ability::Flame),
        Terrain::SacredTomb => !token.is(Ability::Undead),
        terrain => terrain.takes_revealed_tokens(),
    }
}

/// The first is the default: passing if that is allowed, else the first square in board order.
pub(super) fn options(here: &Elevation, reveal: Reveal, seat: Seat) -> Vec<Command> {
    let own = here.tokens_in(Place::Shown).filter(|token| placer_of(here, reveal, token) == seat);
    let puts = own.flat_map(|token| {
        free_squares(here, reveal, token).into_iter().map(|at| Command::Put { token: token.id, at })
    });
    (seat != here.turn.seat).then_some(Command::Pass {}).into_iter().chain(puts).collect()
}

pub(super) fn answer(
    here: &mut Elevation,
    reveal: &mut Reveal,
    seat: Seat,
    command: &Command,
) -> Result<(), Refusal> {
    match *command {
        Command::Put { token, at } => {
            let shown = here.tokens_in(Place::Shown).find(|shown| shown.id == token);
            Refusal::NotYoursToPlace
                .unless(shown.is_some_and(|shown| placer_of(here, *reveal, shown) == seat))?;
            let spot = here.board.locate(at).filter(|spot| spot.room() == Some(reveal.room));
            let spot = spot.filter(|&spot| is_free(here, &here[token], spot));
            here.put(token, spot.ok_or(Refusal::CannotPutThere)?);
            bring_hoard(here, token);
        }
        Command::Pass {} if seat != here.turn.seat => reveal.handed_back = true,
        _ => return Err(Refusal::WrongCommand),
    }
    Ok(())
}

/// One who hoards comes into play on a neutral Treasure.
pub(super) fn bring_hoard(here: &mut Elevation, id: TokenId) {
    let hoards = here[id].is(Ability::Hoards) && special::allows_hoards(here);
    if let Some(spot) = here[id].spot().filter(|_| hoards) {
        here.create(Object::Treasure.into(), None, spot);
    }
}
