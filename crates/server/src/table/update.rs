//! What one viewer is told of a table.

use twister_protocol::{SeatClock, SeatState, Status};
use twister_rules::{Prompt, Seat, Viewer};

use super::{sight::Sight, state::Table};
use crate::{
    clock::Millis,
    json::{self, Object},
    outbox::Frame,
};

/// Room for an update of a duel, less its options.
const USUAL_BYTES: usize = 5_120;

/// What all viewers are told alike, encoded once.
pub(super) struct Report<'a> {
    table: &'a Table,
    sight: Option<&'a Sight>,
    seats: Vec<u8>,
}

impl<'a> Report<'a> {
    pub(super) fn new(table: &'a Table, connected: &[bool]) -> Self {
        let states = table.sheet.seats().zip(connected).map(|(s, &c)| table.seat_state(s, c));
        let mut seats = Vec::with_capacity(1024);
        json::write(&mut seats, &states.collect::<Vec<_>>());
        Self { table, sight: table.sight(), seats }
    }

    /// The protocol's `Update` for `seat`, with the events after step `since`.
    pub(super) fn update(&self, seat: Option<Seat>, since: u32) -> Frame {
        let (table, sheet) = (self.table, &self.table.sheet);
        let asked = seat.and_then(|seat| table.open_prompt(seat));
        let can_undo = |(prompt, _): (Prompt, _)| Some(table.play()?.can_undo(prompt.seat));
        let left = |time: Millis| (time - table.now).max(0);

        let mut json = Vec::with_capacity(USUAL_BYTES + asked.map_or(0, |(_, json)| json.len()));
        Object::begin(&mut json)
            .field("type", &"update")
            .field("table", &sheet.id)
            .field("seq", &table.seq())
            .field("seat", &seat)
            .field("status", &sheet.status)
            .field("result", &sheet.result)
            .field_with("events", |json| table.chronicle.write_events(since, json))
            .field_with("view", |json| match self.sight {
                Some(sight) => sight.write_view(seat.map_or(Viewer::Spectator, Viewer::Seat), json),
                None => json.extend_from_slice(b"null"),
            })
            .field_with("prompt", |json| match asked {
                Some((prompt, options)) => Object::begin(json)
                    .field("id", &prompt.id)
                    .field("kind", &prompt.kind)
                    .field("expires_in_ms", &table.clock(prompt.seat).map(|it| it.remaining_ms))
                    .encoded("options", options)
                    .end(),
                None => json.extend_from_slice(b"null"),
            })
            .encoded("seats", &self.seats)
            .field("can_undo", &asked.and_then(can_undo).unwrap_or(false))
            .field("rematch", &sheet.rematch)
            .field("paused", &table.is_paused())
            .field("ends_in_ms", &table.ends_at().map(left))
            .end();
        Frame { text: json.try_into().expect("JSON is UTF-8"), seq: Some(table.seq()) }
    }
}

impl Table {
    pub(super) fn clock(&self, seat: Seat) -> Option<SeatClock> {
        let mut clock = self.play()?.conduct.clock.as_ref()?.show(seat, self.now);
        clock.running &= !self.is_paused();
        Some(clock)
    }

    fn ends_at(&self) -> Option<Millis> {
        match self.sheet.status {
            Status::Open => self.sheet.fixture.map(|_| self.waits_until()),
            _ => self.play()?.conduct.ends_at,
        }
    }

    /// Does the costly part of the next updates ahead of time.
    pub(super) fn list_options(&self) {
        let people = self.sheet.seats().filter(|&seat| self.sheet.bot(seat).is_none());
        people.for_each(|seat| _ = self.open_prompt(seat));
    }

    /// With the JSON of its options.
    fn open_prompt(&self, seat: Seat) -> Option<(Prompt, &[u8])> {
        let game = &self.play()?.game;
        Some((game.prompt(seat)?, self.sight()?.options(game, seat)))
    }

    fn seat_state(&self, seat: Seat, connected: bool) -> SeatState {
        let offers = self.sheet.offers.contains(&seat);
        SeatState::builder()
            .maybe_player(self.sheet.player(seat).cloned())
            .connected(connected)
            .maybe_clock(self.clock(seat))
            .offers_draw(offers && self.sheet.status == Status::Playing)
            .offers_rematch(offers && self.sheet.status == Status::Finished)
            .build()
    }
}
