//! What one viewer is told of a table.

use twister_protocol::{OpenPrompt, SeatClock, SeatState, Status, Update};
use twister_rules::{Seat, Viewer};

use super::state::{Stage, Table};
use crate::clock::Millis;

impl Table {
    /// The table as `seat` sees it, with the events after step `since`.
    pub(super) fn update(&self, seat: Option<Seat>, since: u32, connected: &[bool]) -> Update {
        let viewer = seat.map_or(Viewer::Spectator, Viewer::Seat);
        let missed = self.deeds.iter().skip(since as usize);
        Update {
            table: self.sheet.id,
            seq: self.seq(),
            seat,
            status: self.sheet.status,
            result: self.sheet.result.clone(),
            events: missed.flat_map(|deed| &deed.events).cloned().collect(),
            view: match &self.stage {
                Stage::Undealt => None,
                Stage::Playing(play) => Some(play.game.view(viewer)),
                Stage::Over(scene) => Some(scene.view(viewer)),
            },
            prompt: seat.and_then(|seat| self.open_prompt(seat)),
            seats: self.sheet.seats().zip(connected).map(|(s, &c)| self.seat_state(s, c)).collect(),
            can_undo: seat.zip(self.play()).is_some_and(|(seat, play)| {
                play.game.prompt(seat).is_some() && play.can_undo(seat)
            }),
            rematch: self.sheet.rematch,
            paused: self.is_paused(),
            ends_in_ms: self.ends_at().map(|time| (time - self.now).try_into().unwrap_or(0)),
        }
    }

    pub(super) fn clock(&self, seat: Seat) -> Option<SeatClock> {
        let clock = self.play()?.conduct.clock.as_ref()?.show(seat, self.now);
        Some(SeatClock { running: clock.running && !self.is_paused(), ..clock })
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
        Some(OpenPrompt {
            id: prompt.id,
            kind: prompt.kind,
            expires_in_ms,
            options: game.options(seat),
        })
    }

    fn seat_state(&self, seat: Seat, connected: bool) -> SeatState {
        let offers = self.sheet.offers.contains(&seat);
        SeatState {
            player: self.sheet.player(seat).cloned(),
            connected,
            clock: self.clock(seat),
            offers_draw: offers && self.sheet.status == Status::Playing,
            offers_rematch: offers && self.sheet.status == Status::Finished,
        }
    }
}
