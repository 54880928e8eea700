//! Setup: characters go face down on the lines, then the other tokens on the rooms.

use rand::seq::IndexedRandom;

use super::{reveal::bring_hoard, turn};
use crate::{
    catalog::Piece,
    command::Command,
    event::Event,
    geometry::Square,
    id::{RoomId, Seat},
    refusal::Refusal,
    state::{Elevation, Pending, Place},
};

pub(super) fn must_line_up(here: &Elevation, seat: Seat) -> bool {
    here[seat].unplaced.iter().any(|piece| piece.character().is_some())
        && free_dots(here, seat).next().is_some()
}

pub(super) fn line_up_options(here: &Elevation, seat: Seat) -> Vec<Command> {
    let characters = kinds(here, seat).into_iter().filter(|piece| piece.character().is_some());
    let dots: Vec<_> = free_dots(here, seat).collect();
    characters.flat_map(|piece| dots.iter().map(move |&at| Command::LineUp { piece, at })).collect()
}

pub(super) fn line_up(
    here: &mut Elevation,
    seat: Seat,
    piece: Piece,
    at: Square,
) -> Result<(), Refusal> {
    Refusal::NotACharacter.unless(piece.character().is_some())?;
    Refusal::NotAFreeDot.unless(free_dots(here, seat).any(|dot| dot == at))?;
    here[seat].take_unplaced(piece)?;
    let token = here.add_token(piece, Some(seat), Place::Dot(here.board.spot(at)?));
    here.emit(Event::LinedUp { seat, token, at });
    Ok(())
}

/// Draws the seat that hides the first token.
pub(super) fn begin_hiding(here: &mut Elevation) {
    let seat = draw_seat(here);
    here.emit(Event::Drawn { seat });
    here.pending.push(Pending::Hide(seat));
}

/// `due` or, if it has nothing left, the next seat that has.
pub(super) fn hider(here: &Elevation, due: Seat) -> Option<Seat> {
    open_rooms(here).next()?;
    [due].into_iter().chain(here.seats_after(due)).find(|&seat| !here[seat].unplaced.is_empty())
}

pub(super) fn hide_options(here: &Elevation, seat: Seat) -> Vec<Command> {
    let rooms: Vec<_> = open_rooms(here).collect();
    let in_each_room = |piece| rooms.iter().map(move |&room| Command::Hide { piece, room });
    kinds(here, seat).into_iter().flat_map(in_each_room).collect()
}

/// Hides a token, and says who is due next.
pub(super) fn hide(
    here: &mut Elevation,
    seat: Seat,
    piece: Piece,
    room: RoomId,
) -> Result<Seat, Refusal> {
    let index = here.board.room_index(room)?;
    Refusal::RoomFull.unless(open_rooms(here).any(|open| open == room))?;
    here[seat].take_unplaced(piece)?;
    let token = here.add_token(piece, Some(seat), Place::Hidden(index));
    here.emit(Event::Hidden { seat, token, room });
    Ok(here.seats_after(seat).next().unwrap_or(seat))
}

/// Turns up the lines, and draws the seat that plays first.
pub(super) fn finish(here: &mut Elevation) {
    let mut tokens = Vec::new();
    for id in Vec::from_iter(here.tokens.iter().map(|token| token.id)) {
        if let Place::Dot(spot) = here[id].place {
            here[id].place = Place::At(spot);
            tokens.push(here[id].shown());
        }
    }
    here.emit(Event::LinesShown { tokens: tokens.clone() });
    tokens.iter().for_each(|token| bring_hoard(here, token.id));
    let starter = here.seats().find(|seat| here.rules.starters.contains(seat));
    here.turn.first = starter.unwrap_or_else(|| draw_seat(here));
    turn::begin(here, here.turn.first);
}

fn draw_seat(here: &mut Elevation) -> Seat {
    let seats: Vec<_> = here.seats().collect();
    seats.choose(&mut here.dice.roll()).copied().unwrap_or(here.turn.seat)
}

fn kinds(here: &Elevation, seat: Seat) -> Vec<Piece> {
    let mut kinds = here[seat].unplaced.clone();
    kinds.dedup();
    kinds
}

fn free_dots(here: &Elevation, seat: Seat) -> impl Iterator<Item = Square> {
    let dots =
        here.board.lines.iter().filter(move |line| line.seat == seat).flat_map(|line| line.dots());
    dots.filter(|&dot| {
        here.board.spot(dot).is_ok_and(|spot| here.tokens_in(Place::Dot(spot)).next().is_none())
    })
}

fn open_rooms(here: &Elevation) -> impl Iterator<Item = RoomId> {
    let rooms = here.board.rooms.iter().enumerate();
    rooms
        .filter(|&(index, room)| {
            let placed = here.tokens_in(Place::Hidden(index)).filter(|token| token.owner.is_some());
            placed.count() < room.limit.into() && !here.board.has_posts(index)
        })
        .map(|(_, room)| room.id)
}
