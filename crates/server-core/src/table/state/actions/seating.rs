//! Taking and giving up seats before the start.

use twister_protocol::{Account, AccountId, Join, Player, Status};
use twister_rules::Seat;

use crate::{
    error::{RequestError, Result, request_error},
    store::{Rename, TableMeta},
    table::state::Table,
};

impl Table {
    /// Joining twice returns the seat already held.
    pub(crate) fn join(&mut self, account: &Account, join: &Join) -> Result<Seat> {
        let (player, held) = match &join.bot {
            Some(name) => (self.hosted_by(account.id).and_then(|()| bot(name))?, None),
            None => (account.into(), self.meta.seat_of(account.id)),
        };
        if let Some(held) = held
            && (join.seat.is_none_or(|wanted| wanted == held) || self.meta.status != Status::Open)
        {
            return Ok(held);
        }
        if self.meta.status == Status::Finished && !self.meta.is_full() {
            return Err(request_error!(NotOpen, "table-closed"));
        }
        let seat = sit(&mut self.meta, player, join.seat)?;
        if let Some(held) = held {
            self.meta.players[held.index()] = None;
        }
        if self.meta.is_full() {
            self.start_if_ready()?;
        } else {
            self.save_meta();
        }
        Ok(seat)
    }

    /// Leaving twice does no harm.
    pub(crate) fn leave(&mut self, account: AccountId) -> Result<()> {
        self.meta.seat_of(account).map_or(Ok(()), |seat| self.free(account, seat))
    }

    /// The host may free any seat, and a player their own.
    pub(crate) fn free(&mut self, account: AccountId, seat: Seat) -> Result<()> {
        if self.meta.seat_of(account) != Some(seat) {
            self.hosted_by(account)?;
        }
        self.check_free_seating()?;
        if self.meta.status != Status::Open {
            return Err(request_error!(NotOpen, "seat-left-late"));
        }
        if self.meta.players.get_mut(seat.index()).ok_or_else(no_such_seat)?.take().is_some() {
            self.save_meta();
        }
        Ok(())
    }

    /// Before the start, a guest who has registered sits there as the person.
    pub(crate) fn refresh_player(&mut self, account: &Account) {
        let may_change = self.meta.status == Status::Open && self.meta.fixture.is_none();
        let player = Some(Player::from(account));
        if let Some(seat) = self.meta.seat_of(account.id).filter(|_| may_change)
            && self.meta.players[seat.index()] != player
        {
            self.meta.players[seat.index()] = player;
            self.save_meta();
        }
    }

    pub(crate) fn rename_player(&mut self, rename: &Rename) {
        if rename.update_seats(&mut self.meta) {
            self.save_meta();
        }
    }

    /// A deserted game, a solo one or one among built-in bots is abandoned. Any other can be closed
    /// only before the start.
    pub(crate) fn close(&mut self, account: AccountId) -> Result<()> {
        let is_hosts = self.is_among_bots() || (self.running().is_some() && self.meta.is_solo());
        let may_be_deserted = self.is_untimed_game() && !is_hosts;
        if let Some(seat) = self.meta.seat_of(account).filter(|_| may_be_deserted) {
            self.check_free_seating()?;
            return self.close_deserted(seat);
        }
        self.hosted_by(account)?;
        self.check_free_seating()?;
        if is_hosts { self.adjudicate(&[]) } else { self.cancel() }
    }

    fn check_free_seating(&self) -> Result<()> {
        let fixed = || request_error!(NotOpen, "seat-by-tournament");
        self.meta.fixture.map_or(Ok(()), |_| Err(fixed()))
    }

    fn hosted_by(&self, account: AccountId) -> Result<()> {
        if account == self.meta.host {
            return Ok(());
        }
        Err(request_error!(NotHost, "table-not-host"))
    }
}

/// Puts `player` in the seat wanted, or else the first free one.
pub(crate) fn sit(meta: &mut TableMeta, player: Player, wanted: Option<Seat>) -> Result<Seat> {
    let free = meta.seats().find(|&seat| meta.player(seat).is_none());
    let free = free.ok_or_else(|| request_error!(TableFull, "table-full"))?;
    let seat = wanted.unwrap_or(free);
    match meta.players.get_mut(seat.index()) {
        None => Err(no_such_seat()),
        Some(Some(_)) => Err(request_error!(SeatTaken, "seat-taken")),
        Some(place) => {
            *place = Some(player);
            Ok(seat)
        }
    }
}

fn no_such_seat() -> RequestError {
    request_error!(BadRequest, "seat-unknown")
}

pub fn bot(name: &str) -> Result<Player> {
    if twister_bots::NAMES.contains(&name) {
        return Ok(Player::builder().name(name.into()).bot(true).build());
    }
    let known = twister_bots::NAMES.join(", ");
    Err(request_error!(UnknownBot, "bot-unknown", name = format!("{name:?}"), known))
}
