//! What one viewer is told of a table.

use twister_protocol::{OpenPrompt, SeatClock, SeatState, Status};
use twister_rules::{Event, Seat, Viewer};

use super::{sight::Sight, state::Table};
use crate::{
    clock::Millis,
    json::{self, Object},
    outbox::Frame,
};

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
        let missed = table.deeds.iter().skip(since as usize);
        let events: Vec<&Event> = missed.flat_map(|deed| &deed.events).collect();
        let prompt = seat.and_then(|seat| table.open_prompt(seat));
        let asked = seat.filter(|_| prompt.is_some()).zip(table.play());
        let left = |time: Millis| (time - table.now).max(0);

        let options = prompt.as_ref().map_or(0, |prompt| prompt.options.len());
        let mut json = Vec::with_capacity(6144 + 96 * options);
        Object::begin(&mut json)
            .field("type", &"update")
            .field("table", &sheet.id)
            .field("seq", &table.seq())
            .field("seat", &seat)
            .field("status", &sheet.status)
            .field("result", &sheet.result)
            .field("events", &events)
            .field_with("view", |json| match self.sight {
                Some(sight) => sight.write_view(seat.map_or(Viewer::Spectator, Viewer::Seat), json),
                None => json.extend_from_slice(b"null"),
            })
            .field("prompt", &prompt)
            .field_with("seats", |json| json.extend_from_slice(&self.seats))
            .field("can_undo", &asked.is_some_and(|(seat, play)| play.can_undo(seat)))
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

    fn open_prompt(&self, seat: Seat) -> Option<OpenPrompt> {
        let game = &self.play()?.game;
        let prompt = game.prompt(seat)?;
        let expires_in_ms = self.clock(seat).map(|clock| clock.remaining_ms);
        Some(
            OpenPrompt::builder()
                .id(prompt.id)
                .kind(prompt.kind)
                .maybe_expires_in_ms(expires_in_ms)
                .options(game.options(seat))
                .build(),
        )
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
