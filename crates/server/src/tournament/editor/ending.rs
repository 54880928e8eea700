//! Ending a tournament by hand, and reopening one.

use twister_protocol::{ActKind, Format, Status};
use twister_text::text;

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::{Result, request_error},
    tournament::model::{Game, Ranking, RuledResult, TableCommand, TournamentPart},
};

impl TournamentEditor {
    /// A round in progress is void, with its byes and the games that are over.
    pub(crate) fn call_off(&mut self, by: &Organiser, reason: Option<&str>) -> Result<()> {
        self.stop(by)?;
        let (number, mut tables) = (self.event.rounds.len(), Vec::new());
        let (mut text, mut subject) = (text!("act-call-off"), ActSubject::default());
        if let Some(round) = self.event.rounds.last_mut() {
            (round.status, round.paused) = (Status::Finished, false);
            for game in round.games.iter_mut().filter(|game| !game.has_result()) {
                (game.ruled, game.interrupted, round.void) =
                    (Some(RuledResult::default()), true, true);
                tables.extend(game.table);
            }
            if round.void {
                text = text!("act-call-off-void", round = number);
                (subject.round, subject.entrants) =
                    (Some(number as u32), round.entrants().collect());
            }
        }
        tables.into_iter().for_each(|table| self.queue_command(table, TableCommand::Void));
        (self.event.status, self.event.called_off) = (Status::Finished, true);
        self.event.locked = self.organiser(&by.0).is_err();
        self.record_act(by, (ActKind::CallOff, text), subject, reason)
    }

    /// Ends it between rounds, with the results so far as final.
    pub(crate) fn finish(&mut self, by: &Organiser, reason: Option<&str>) -> Result<()> {
        self.stop(by)?;
        let number = self.event.rounds.len();
        match self.event.rounds.last().map(|round| round.status) {
            Some(Status::Finished) => {}
            Some(_) => return Err(request_error!(NotFinished, "finish-in-round", round = number)),
            None => return Err(request_error!(NotPlaying, "finish-unplayed")),
        }
        if self.event.terms.format == Format::RoundRobin {
            self.give_the_last_walkovers()?;
        }
        self.event.reopened = false;
        self.event.ended_early = self.pair_next().is_err() || self.event.status != Status::Finished;
        self.event.rounds.pop_if(|round| round.status == Status::Open);
        self.event.status = Status::Finished;
        let text = text!("act-finish", round = number);
        self.record_act(by, (ActKind::Finish, text), ActSubject::default(), reason)
    }

    /// Drops a round that has not started.
    fn stop(&mut self, by: &Organiser) -> Result<()> {
        self.unfinished()?;
        let latest = self.event.rounds.len();
        self.check_seen(by, [TournamentPart::Status, TournamentPart::Pairing(latest)])?;
        self.event.rounds.pop_if(|round| round.status == Status::Open);
        self.event.set_warning(None);
        Ok(())
    }

    /// Otherwise only those who met a leaver early would have the points for it.
    fn give_the_last_walkovers(&mut self) -> Result<()> {
        while let Some(round) = self.draw()? {
            let is_real = |game: &Game| game.entrants.iter().all(|&e| self.event.is_active(e));
            if round.games.iter().any(is_real) {
                break;
            }
            self.event.rounds.push(round);
            self.open_round()?;
            self.event.rounds.iter_mut().for_each(|round| round.status = Status::Finished);
        }
        Ok(())
    }

    /// A void round counts again, and its interrupted games start afresh.
    pub(crate) fn reopen(&mut self, by: &Organiser, reason: Option<&str>) -> Result<()> {
        if !self.event.locked {
            self.organiser(&by.0)?;
        } else if !by.0.administrator {
            return Err(request_error!(Forbidden, "reopen-locked"));
        }
        if self.event.status != Status::Finished {
            return Ok(());
        }
        self.check_seen(by, [TournamentPart::Status])?;
        let (event, mut interrupted) = (&mut self.event, Vec::new());
        if let Some(round) = event.rounds.last_mut() {
            round.void = false;
            interrupted.extend((0..round.games.len()).filter(|&at| round.games[at].interrupted));
        }
        event.status = if event.rounds.is_empty() { Status::Open } else { Status::Playing };
        (event.called_off, event.ended_early, event.locked) = (false, false, false);
        event.reopened = interrupted.is_empty() && !event.rounds.is_empty();
        (event.ranking, event.terms.starts_at) = (Ranking::Second, None);
        // Before any table is opened for them.
        self.remove_departed(&by.0)?;
        self.reserve_tables(interrupted.len())?;
        let (mut text, mut subject) = (text!("act-reopen"), ActSubject::default());
        let number = self.event.rounds.len();
        for index in interrupted {
            self.replace_table(index)?;
            subject.entrants.extend(&self.event.rounds[number - 1].games[index].entrants);
        }
        if !subject.entrants.is_empty() {
            subject.round = Some(number as u32);
            let names = self.event.names(&subject.entrants);
            text = text!("act-reopen-round", round = number, names);
        }
        self.record_act(by, (ActKind::Reopen, text), subject, reason)
    }

    /// Whether it may get more rounds: no organiser ended it, and it uses the current ranking
    /// rules.
    pub(super) fn can_go_on(&self) -> bool {
        let event = &self.event;
        !event.called_off && !event.ended_early && event.ranking == Ranking::Second
    }

    /// Lets a tournament that has ended by itself go on, if a change has left it more to play.
    pub(super) fn look_for_more_rounds(&mut self) {
        if self.event.status == Status::Finished && self.can_go_on() {
            self.event.status = Status::Playing;
        }
    }
}
