//! Draws and rematches, which need everyone's consent.

use twister_protocol::{ApiError, ErrorCode};
use twister_rules::Seat;

use super::{opening::draw_up_again, state::Table};
use crate::{record::Cause, store::Change};

impl Table {
    pub(super) fn offer_draw(&mut self, seat: Seat) -> Result<(), ApiError> {
        let parties = self.parties_to_a_draw(seat)?;
        if parties.iter().any(|&party| self.sheet.bot(party).is_some()) {
            return Err(ErrorCode::Declined.because("The computer declines the draw."));
        }
        if parties.iter().all(|party| *party == seat || self.sheet.offers.contains(party)) {
            let events = self.play_mut()?.game.agree_draw()?;
            self.log((Cause::Agreement, events));
        } else {
            self.add_offer(seat);
        }
        Ok(())
    }

    pub(super) fn decline_draw(&mut self, seat: Seat) -> Result<(), ApiError> {
        self.parties_to_a_draw(seat)?;
        self.clear_offers();
        Ok(())
    }

    /// Built-in bots always agree.
    pub(super) fn offer_rematch(&mut self, seat: Seat) -> Result<(), ApiError> {
        if self.awaits_rematch()? {
            let sheet = &self.sheet;
            let agrees = |other| sheet.offers.contains(&other) || sheet.bot(other).is_some();
            if sheet.seats().all(|other| other == seat || agrees(other)) {
                let (sheet, deal) = draw_up_again(sheet, &self.deal);
                self.save(Change::open(&sheet, &deal));
                self.sheet.rematch = Some(sheet.id);
            }
            self.add_offer(seat);
        }
        Ok(())
    }

    pub(super) fn decline_rematch(&mut self) -> Result<(), ApiError> {
        if self.awaits_rematch()? {
            self.clear_offers();
        }
        Ok(())
    }

    /// The seats still in the game, of which `seat` must be one.
    fn parties_to_a_draw(&mut self, seat: Seat) -> Result<Vec<Seat>, ApiError> {
        let seats = self.sheet.seats();
        let game = &self.play_mut()?.game;
        if game.has_left(seat) {
            return Err(ErrorCode::NotSeated.because("You have left this game."));
        }
        Ok(seats.filter(|&other| !game.has_left(other)).collect())
    }

    fn awaits_rematch(&self) -> Result<bool, ApiError> {
        match self.sheet.result {
            Some(_) if self.sheet.fixture.is_some() => {
                Err(ErrorCode::Declined.because("A tournament's game has no rematch."))
            }
            Some(_) => Ok(self.sheet.rematch.is_none()),
            None => Err(ErrorCode::NotFinished.because("A rematch follows a finished game.")),
        }
    }

    fn add_offer(&mut self, seat: Seat) {
        if !self.sheet.offers.contains(&seat) {
            self.sheet.offers.push(seat);
            self.save_sheet();
        }
    }

    fn clear_offers(&mut self) {
        if !self.sheet.offers.is_empty() {
            self.sheet.offers.clear();
            self.save_sheet();
        }
    }
}
