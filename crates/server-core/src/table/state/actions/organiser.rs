//! A tournament organiser's commands to a table.

use serde::{Deserialize, Serialize};
use twister_protocol::{Player, Status, Unrated};
use twister_rules::Seat;

use crate::{
    error::{Result, request_error},
    store::Cause,
    table::state::Table,
    util::time::seconds,
};

/// What an organiser can make a table do.
/// The tournament has authorised it already, so the table does not check. Repeating one changes
/// nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum OrganiserCommand {
    Pause,
    Resume,
    /// To a seat's clock or, without one, to the time limit. `key` tells a repeat from more time.
    AddTime {
        seat: Option<Seat>,
        seconds: u32,
        key: u32,
    },
    /// Each seat's place, from 1. Without any, the game is abandoned.
    Adjudicate {
        ranks: Vec<u8>,
    },
    Forfeit {
        seat: Seat,
    },
    /// Gives a seat to another account, or its player another name.
    Reseat {
        seat: Seat,
        player: Player,
    },
    /// Closes the table before the start, without a result.
    Cancel,
}

impl Table {
    /// A command that comes after the end changes nothing.
    pub(crate) fn apply_command(&mut self, command: &OrganiserCommand) -> Result<()> {
        if self.meta.status == Status::Finished {
            return Ok(());
        }
        match *command {
            OrganiserCommand::Pause => self.pause(),
            OrganiserCommand::Resume => {
                self.resume();
                self.review_vacations();
                self.play_standing_answers();
                self.start_if_ready()?;
            }
            OrganiserCommand::AddTime { seat, seconds, key } => {
                self.add_time(seat, seconds, key)?
            }
            OrganiserCommand::Adjudicate { ref ranks } => self.adjudicate(ranks)?,
            OrganiserCommand::Forfeit { seat } => self.forfeit(seat)?,
            OrganiserCommand::Reseat { seat, ref player } => self.reseat(seat, player)?,
            OrganiserCommand::Cancel => self.cancel()?,
        }
        Ok(())
    }

    fn add_time(&mut self, seat: Option<Seat>, added: u32, key: u32) -> Result<()> {
        seat.map(|seat| self.check_seat(seat)).transpose()?;
        let (cause, now) = (Cause::AddedTime { seat, seconds: added, key }, self.now);
        if self.history.step_caused_by(&cause).is_none() {
            self.running_mut()?.add_time(seat, seconds(added), now)?;
            self.log((cause, Vec::new()));
            self.save_meta();
        }
        Ok(())
    }

    pub(super) fn adjudicate(&mut self, ranks: &[u8]) -> Result<()> {
        if ![0, self.meta.players.len()].contains(&ranks.len()) || !self.meta.is_full() {
            return Err(request_error!(BadRequest, "game-ranks"));
        }
        if self.meta.status == Status::Open {
            self.deal()?;
        }
        self.unrate();
        let game = &mut self.running_mut()?.game;
        let events = match ranks {
            [] => game.abandon()?,
            _ => game.adjudicate(|seat| ranks[seat.index()])?,
        };
        self.log((Cause::Adjudication, events));
        Ok(())
    }

    /// Before the start, the seat is marked absent.
    fn forfeit(&mut self, seat: Seat) -> Result<()> {
        self.check_seat(seat)?;
        if self.meta.status == Status::Playing {
            self.unrate();
            return self.forfeit_if_playing(seat);
        }
        if !self.meta.absent.contains(&seat) {
            self.meta.absent.push(seat);
            self.save_meta();
        }
        self.start_if_ready()
    }

    /// A game that two accounts have shared says nothing of either, and is unrated.
    fn reseat(&mut self, seat: Seat, player: &Player) -> Result<()> {
        self.check_seat(seat)?;
        let former = self.meta.players[seat.index()].replace(player.clone());
        if former.is_some_and(|former| former.account != player.account) {
            match self.meta.status {
                Status::Open => self.meta.arrived.retain(|&arrived| arrived != seat),
                _ => self.unrate(),
            }
        }
        self.review_vacations();
        self.save_meta();
        Ok(())
    }

    /// Anyone can organise a tournament, and could otherwise use its commands to take rating from
    /// entrants.
    fn unrate(&mut self) {
        self.meta.unrate(Unrated::Organiser);
        self.save_meta();
    }

    fn check_seat(&self, seat: Seat) -> Result<()> {
        let missing = || request_error!(BadRequest, "seat-empty");
        self.meta.player(seat).map(drop).ok_or_else(missing)
    }
}
