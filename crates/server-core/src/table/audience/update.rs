//! Encodes the `update` message for one viewer.

use serde::Serialize;
use twister_protocol::{OpenPrompt, SeatState, Status, Update};
use twister_rules::{Seat, Viewer};

use crate::{
    pubsub::frame::Frame,
    table::state::{Table, running_game::RunningGame},
    util::{json::Encoded, time::Millis},
};

/// `ServerMessage::Update`, for an `Update` that borrows encoded parts.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Message<T> {
    Update(T),
}

/// Encodes the updates of one moment. The boards and seats are the same for all viewers,
/// and are encoded only once.
pub(crate) struct UpdateEncoder<'a> {
    table: &'a Table,
    seats: Encoded,
}

impl<'a> UpdateEncoder<'a> {
    pub(crate) fn new(table: &'a Table, connected: &[bool]) -> Self {
        let seats = table.meta.seats().zip(connected).map(|(s, &c)| table.seat_state(s, c));
        Self { table, seats: Encoded::new(&Vec::from_iter(seats)) }
    }

    /// The update for `seat`, with the events after step `since`.
    pub(crate) fn update(&self, seat: Option<Seat>, since: u32) -> Frame {
        let seat = seat.map(|seat| self.table.acting_seat(seat));
        let (table, viewer) = (self.table, seat.map_or(Viewer::Spectator, Viewer::Seat));
        let prompt = seat.and_then(|seat| table.open_prompt(seat));
        let can_undo = seat
            .zip(table.running())
            .is_some_and(|(seat, running)| prompt.is_some() && running.can_undo(seat));
        let missed = table.history.after(since);
        let update = Update::builder()
            .table(table.meta.id)
            .seq(table.seq())
            .maybe_seat(seat)
            .status(table.meta.status)
            .maybe_result(table.meta.result.clone())
            .events(&missed.events)
            .maybe_view(table.scene().map(|scene| scene.view(viewer)))
            .maybe_prompt(prompt)
            .seats(&self.seats)
            .can_undo(can_undo)
            .maybe_rematch(table.meta.rematch)
            .paused(table.is_paused())
            .maybe_ends_in_ms(
                table.ends_at().map(|time| (time - table.now).try_into().unwrap_or(0)),
            )
            .queued(table.is_queued())
            .timeouts(missed.timeouts)
            .standing_steps(missed.standing_steps)
            .build();
        Frame::new(&Message::Update(update), Some(table.seq()))
    }
}

impl Table {
    fn open_prompt(&self, seat: Seat) -> Option<OpenPrompt> {
        let game = &self.running()?.game;
        let prompt = game.prompt(seat)?;
        let prompt = OpenPrompt::builder()
            .id(prompt.id)
            .kind(prompt.kind)
            .options(game.options(seat))
            .can_hint(self.meta.allows_hints(seat))
            .maybe_odds(self.meta.allows_odds(seat).then(|| game.odds(seat)));
        Some(prompt.maybe_expires_in_ms(self.clock(seat).map(|clock| clock.remaining_ms)).build())
    }

    fn ends_at(&self) -> Option<Millis> {
        match self.meta.status {
            Status::Open => self.meta.fixture.map(|_| self.waits_until()),
            _ => self.running()?.bookkeeping.ends_at,
        }
    }

    fn seat_state(&self, seat: Seat, connected: bool) -> SeatState {
        let offers = self.meta.offers.contains(&seat);
        let is_timed = |running: &RunningGame| {
            running.bookkeeping.clock.is_some() && !running.game.has_left(seat)
        };
        let may_forfeit = self.running().is_some_and(is_timed);
        SeatState::builder()
            .maybe_player(self.meta.player(seat).cloned())
            .connected(connected)
            .maybe_clock(self.clock(seat))
            .offers_draw(offers && self.meta.status == Status::Playing)
            .offers_rematch(offers && self.meta.status == Status::Finished)
            .maybe_vacation_ends_at(self.vacation_ends_at(seat))
            .maybe_last_offer(self.last_offer(seat))
            .maybe_turns_to_forfeit(
                may_forfeit.then(|| self.history.missed_turns.turns_to_forfeit(seat)),
            )
            .build()
    }
}
