//! Offers of a draw or a rematch, which need everyone's consent. Each offer notifies the other
//! seats, so repeating one is limited.

use twister_protocol::{FORMER_PLAYER, OfferEnd, Status};
use twister_rules::{Event, Seat};

use crate::{
    error::{Result, request_error},
    store::{Cause, Change, StepEvents},
    table::{create::prepare_rematch, state::Table},
    util::time::{self, DAY, Millis, wall_time},
};

const REMATCH_OFFERS: usize = 3;
const SLOW_REMATCH_OFFER: Millis = 7 * DAY;

impl Table {
    pub(crate) fn offer_draw(&mut self, seat: Seat) -> Result<()> {
        let parties = self.parties_to_a_draw(self.acting_seat(seat))?;
        if parties.iter().any(|&party| self.meta.bot(party).is_some()) {
            return Err(request_error!(Declined, "draw-declined"));
        }
        if self.meta.offers.is_empty() && self.ended_offers(seat).next().is_some() {
            return Err(request_error!(LimitReached, "draw-again"));
        }
        let agrees = |party: &Seat| *party == seat || self.meta.offers.contains(party);
        if self.meta.is_solo() || parties.iter().all(agrees) {
            let events = self.running_mut()?.game.agree_draw()?;
            self.log((Cause::Agreement, events));
        } else {
            self.add_offer(seat);
        }
        Ok(())
    }

    pub(crate) fn decline_draw(&mut self, seat: Seat) -> Result<()> {
        self.parties_to_a_draw(seat)?;
        self.decline(seat);
        Ok(())
    }

    /// Built-in bots always agree.
    pub(crate) fn offer_rematch(&mut self, seat: Seat) -> Result<()> {
        if self.awaits_rematch()? {
            let meta = &self.meta;
            if meta.players.iter().flatten().any(|player| player.name == FORMER_PLAYER) {
                return Err(request_error!(Declined, "rematch-former-player"));
            }
            if meta.offers.is_empty() && self.ended_offers(seat).count() >= REMATCH_OFFERS {
                return Err(request_error!(LimitReached, "rematch-limit", most = REMATCH_OFFERS));
            }
            let agrees = |other| meta.offers.contains(&other) || meta.bot(other).is_some();
            if meta.is_solo() || meta.seats().all(|other| other == seat || agrees(other)) {
                let (meta, deal) = prepare_rematch(meta, &self.deal);
                self.save(Change::open(&meta, &deal));
                self.meta.rematch = Some(meta.id);
            }
            if !self.meta.offers.contains(&seat) {
                self.meta.rematch_offered_at = Some(wall_time());
            }
            self.add_offer(seat);
        }
        Ok(())
    }

    pub(crate) fn decline_rematch(&mut self, seat: Seat) -> Result<()> {
        if self.awaits_rematch()? {
            self.decline(seat);
        }
        Ok(())
    }

    /// The seats whose offer of a rematch stands only while they stay at the table: in a live game
    /// at once, and in any other after a week.
    pub(crate) fn expiring_rematch_offers(&self) -> &[Seat] {
        let meta = &self.meta;
        let is_pending = meta.status == Status::Finished && meta.rematch.is_none();
        let is_old =
            || meta.rematch_offered_at.is_none_or(|at| wall_time() - at >= SLOW_REMATCH_OFFER);
        if is_pending && (time::is_live(meta.clock) || is_old()) { &meta.offers } else { &[] }
    }

    pub(crate) fn lapse_offers(&mut self, makers: &[Seat]) {
        self.meta.offers.retain(|seat| !makers.contains(seat));
        self.meta.ended_offers.extend(makers.iter().map(|&seat| (seat, OfferEnd::Lapsed)));
        self.save_meta();
    }

    /// Updates the offers of a draw after a step. Returns whether any has changed.
    pub(crate) fn review_offers(&mut self, entry: &StepEvents) -> bool {
        let before = (self.meta.offers.clone(), self.meta.ended_offers.clone());
        match entry.cause {
            // An offer of a draw does not carry over to a game with fewer seats.
            Cause::Resignation { .. } | Cause::Forfeit { .. } => self.forget_offers(),
            Cause::Command { seat, .. } | Cause::Timeout { seat, .. } if self.is_asked(seat) => {
                self.end_offers(|_| OfferEnd::Lapsed);
            }
            _ => {}
        }
        let has_played = |seat| entry.events.contains(&Event::TurnEnded { seat });
        self.meta.ended_offers.retain(|&(seat, _)| !has_played(seat));
        (&before.0, &before.1) != (&self.meta.offers, &self.meta.ended_offers)
    }

    pub(crate) fn forget_offers(&mut self) {
        self.meta.offers.clear();
        self.meta.ended_offers.clear();
    }

    /// What became of a seat's last offer, unless it has made another.
    pub(crate) fn last_offer(&self, seat: Seat) -> Option<OfferEnd> {
        self.ended_offers(seat).last().filter(|_| !self.meta.offers.contains(&seat))
    }

    fn ended_offers(&self, seat: Seat) -> impl Iterator<Item = OfferEnd> {
        self.meta.ended_offers.iter().filter(move |ended| ended.0 == seat).map(|ended| ended.1)
    }

    /// Whether another team's offer waits for this seat's answer.
    fn is_asked(&self, seat: Seat) -> bool {
        let (offers, setup) = (&self.meta.offers, &self.deal.setup);
        !offers.contains(&seat) && offers.iter().any(|&maker| setup.team(maker) != setup.team(seat))
    }

    /// The seats still in the game, of which `seat` must be one.
    fn parties_to_a_draw(&mut self, seat: Seat) -> Result<Vec<Seat>> {
        let seats = self.meta.seats();
        let game = &self.running_mut()?.game;
        if game.has_left(seat) {
            return Err(request_error!(NotSeated, "game-left"));
        }
        Ok(seats.filter(|&other| !game.has_left(other)).collect())
    }

    fn awaits_rematch(&self) -> Result<bool> {
        match self.meta.result {
            Some(_) if self.meta.fixture.is_some() => {
                Err(request_error!(Declined, "rematch-in-tournament"))
            }
            Some(_) => Ok(self.meta.rematch.is_none()),
            None => Err(request_error!(NotFinished, "rematch-early")),
        }
    }

    fn add_offer(&mut self, seat: Seat) {
        if !self.meta.offers.contains(&seat) {
            self.meta.offers.push(seat);
            self.save_meta();
        }
    }

    fn decline(&mut self, seat: Seat) {
        if !self.meta.offers.is_empty() {
            self.end_offers(
                |maker| if maker == seat { OfferEnd::Withdrawn } else { OfferEnd::Declined },
            );
            self.save_meta();
        }
    }

    fn end_offers(&mut self, how: impl Fn(Seat) -> OfferEnd) {
        let meta = &mut self.meta;
        meta.ended_offers.extend(meta.offers.drain(..).map(|maker| (maker, how(maker))));
    }
}
