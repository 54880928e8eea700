//! Rotations: the one action that can reach from one elevation to another.

use super::Game;
use crate::{
    catalog::Terrain,
    command::Command,
    event::Event,
    geometry::Rotation,
    id::{RoomId, Seat, TokenId},
    play::{
        credit::Credit,
        flow,
        rotation::{self, Gear},
    },
    refusal::Refusal,
    state::Pending,
};

impl Game {
    pub(super) fn rotation_options(&self, seat: Seat) -> Vec<Command> {
        let here = self.elevation(seat);
        let mut options = Vec::new();
        for (by, own) in here
            .characters()
            .filter(|&(_, spot)| here.board.cell(spot).terrain == Terrain::RotationGear)
            .filter_map(|(token, _)| Some((token.id, rotation::gear_under(here, token.id).ok()?)))
        {
            for gear in self.gears().filter(|gear| own.drives(gear)) {
                let directions = Rotation::ALL
                    .into_iter()
                    .filter(|&direction| rotation::can_rotate(here, by, &gear, direction).is_ok());
                options.extend(directions.map(|direction| Command::Rotate {
                    by,
                    room: gear.room,
                    direction,
                }));
            }
        }
        options
    }

    /// Accepts a rotation. It lands as soon as no action is in progress around the room.
    pub(super) fn order_rotation(
        &mut self,
        seat: Seat,
        by: TokenId,
        room: RoomId,
        direction: Rotation,
    ) -> Result<(), Refusal> {
        rotation::can_rotate(self.elevation(seat), by, &self.room(room)?.2, direction)?;
        let here = self.elevation_mut(seat);
        here.bar_undo();
        here.pending.push(Pending::Rotation { by, room, direction });
        Ok(())
    }

    /// Lands one rotation that need wait no longer, and says whether there was one.
    pub(super) fn land_rotation(&mut self, events: &mut Vec<Event>) -> bool {
        for from in 0..self.position.elevations.len() {
            let elevations = &self.position.elevations;
            if let Some(&Pending::Rotation { by, room, direction }) =
                elevations[from].pending.last()
                && let Ok((to, index, room)) = self.room(room)
                && !elevations[to].pending.iter().any(Pending::is_action)
            {
                let elevations = &mut self.position.elevations;
                elevations[from].pending.pop();
                // It is checked again, and costs nothing if it has become impossible.
                if rotation::work_gear(&mut elevations[from], by, &room, direction).is_ok() {
                    rotation::turn_room(&mut elevations[to], by, index, direction);
                    events.append(&mut elevations[to].events);
                    let credit = Credit::of(&elevations[from], by);
                    flow::advance(&mut elevations[from], Some(credit));
                }
                return true;
            }
        }
        false
    }

    /// A score or a reveal on either elevation keeps both from stalling.
    pub(super) fn share_progress(&mut self, events: &[Event]) {
        let is_progress = |event| matches!(event, &Event::Scored { .. } | &Event::Revealed { .. });
        if self.position.elevations.len() > 1 && events.iter().any(is_progress) {
            self.position.elevations.iter_mut().for_each(|here| here.turn.progress = true);
        }
    }

    pub(super) fn gears(&self) -> impl Iterator<Item = Gear> {
        let boards = self.position.elevations.iter().map(|here| &here.board);
        boards.flat_map(|board| (0..board.rooms.len()).map(|room| Gear::of(board, room)))
    }

    /// A room's gear, after its elevation and its index there.
    fn room(&self, id: RoomId) -> Result<(usize, usize, Gear), Refusal> {
        let mut boards = self.position.elevations.iter().map(|here| &here.board).enumerate();
        let found = boards.find_map(|(elevation, board)| {
            board.room_index(id).ok().map(|index| (elevation, index, Gear::of(board, index)))
        });
        found.ok_or(Refusal::NoSuchRoom)
    }
}
