//! What organisers can do to a round and its tables.

use twister_protocol::{ActKind, AddTime, Ruling, Status, TableChoice, TableId};
use twister_text::{Text, text};

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::{Result, request_error},
    tournament::model::{
        Round, RuledResult, TableCommand, TournamentPart,
        plan::{MONTH_SECONDS, within},
    },
    util::time::DAY_SECONDS,
};

impl TournamentEditor {
    /// Starting a round twice does no harm.
    pub(crate) fn start_round(&mut self, by: &Organiser, number: u32) -> Result<()> {
        if self.round(number)?.status != Status::Open {
            return Ok(());
        }
        self.check_seen(by, [TournamentPart::Pairing(number as usize)])?;
        self.open_round()?;
        let act = (ActKind::StartRound, text!("act-start-round", round = number));
        self.record_act(by, act, self.about(number, None), None)
    }

    /// A table that was paused by itself stays so when its round is resumed. Pausing a round that
    /// has not started stops its break.
    pub(crate) fn pause(
        &mut self,
        by: &Organiser,
        number: u32,
        at: &TableChoice,
        paused: bool,
    ) -> Result<()> {
        let (index, now) = (self.check_clocks(by, number, at.table)?, self.now);
        let round = self.unfinished_round(number)?;
        let (was_paused, mut changed) = (round.paused, false);
        if index.is_none() && paused != was_paused {
            (round.paused, changed) = (paused, true);
            let since = std::mem::replace(&mut round.paused_at, paused.then_some(now));
            if round.status == Status::Open {
                round.starts_at = round.starts_at.map(|at| at + now - since.unwrap_or(now));
            }
        }
        let (mut tables, mut held) = (Vec::new(), Vec::new());
        for chosen in round.live_games(index)? {
            let game = &mut round.games[chosen];
            let was = (game.paused, game.paused_alone || game.paused && !was_paused);
            game.paused_alone = if index.is_some() { paused } else { was.1 };
            game.paused = paused || game.paused_alone;
            changed |= was != (game.paused, game.paused_alone);
            tables.extend(game.table.filter(|_| game.paused != was.0));
            held.extend((game.paused != paused).then(|| chosen + 1));
        }
        if !changed {
            return Ok(());
        }
        let place = self.event.place(number as usize, index);
        let (command, kind, mut text) = match paused {
            true => (TableCommand::Pause, ActKind::Pause, text!("act-pause", place)),
            false => (TableCommand::Resume, ActKind::Resume, text!("act-resume", place)),
        };
        tables.into_iter().for_each(|table| self.queue_command(table, command.clone()));
        self.note_changed(TournamentPart::Clocks(number as usize, index));

        if !held.is_empty() {
            let tables = Text::join(text!("between-choices"), held);
            text = text!("act-but-not", act = text, tables);
        }
        self.record_act(by, (kind, text), self.about(number, index), at.reason.as_deref())
    }

    /// Only games that have begun gain time: those that are not among `waiting`.
    pub(crate) fn add_time(
        &mut self,
        by: &Organiser,
        number: u32,
        time: &AddTime,
        waiting: &[TableId],
    ) -> Result<()> {
        let AddTime { table, seat, seconds, .. } = *time;
        let index = self.check_clocks(by, number, table)?;
        let round = &self.event.rounds[number as usize - 1];
        let most = if round.plan.clock.is_slow() { MONTH_SECONDS } else { DAY_SECONDS };
        within("seconds", seconds, 1..=most)?;
        if round.status == Status::Open {
            return Err(request_error!(NotPlaying, "round-not-started"));
        }
        let whose = match (seat, index) {
            (None, _) if round.plan.time_limit_seconds.is_some() => text!("time-the-limit"),
            (None, _) => return Err(request_error!(BadRequest, "time-no-limit")),
            _ if round.plan.clock.turn_seconds.is_none() => {
                return Err(request_error!(BadRequest, "time-no-clocks"));
            }
            (_, None) => return Err(request_error!(BadRequest, "time-which-table")),
            (Some(seat), Some(index)) => {
                let game = &round.games[index];
                let members = game.entrants.iter().flat_map(|&e| &self.event.entries[e].members);
                let found = members.zip(game.seats.concat()).find(|(_, own)| *own == seat);
                let (member, _) =
                    found.ok_or_else(|| request_error!(BadRequest, "time-no-seat"))?;
                text!("time-the-clock", name = member.name())
            }
        };
        let games = round.live_games(index)?;
        let mut tables = Vec::from_iter(games.into_iter().filter_map(|at| round.games[at].table));
        tables.retain(|table| !waiting.contains(table));
        if tables.is_empty() {
            return Err(request_error!(NotPlaying, "time-no-game"));
        }
        tables
            .into_iter()
            .for_each(|table| self.queue_command(table, TableCommand::AddTime { seat, seconds }));
        self.note_changed(TournamentPart::Clocks(number as usize, index));
        let place = self.event.place(number as usize, index);
        let act = (ActKind::AddTime, text!("act-add-time", seconds, whose, place));
        self.record_act(by, act, self.about(number, index), time.reason.as_deref())
    }

    /// Refuses the act if the clocks have changed since its requester saw them. Returns the table's
    /// index.
    fn check_clocks(
        &mut self,
        by: &Organiser,
        number: u32,
        table: Option<u32>,
    ) -> Result<Option<usize>> {
        let round = self.unfinished_round(number)?;
        let index = table.map(|table| round.index_of(table)).transpose()?;
        let number = number as usize;
        let game = index.map(|index| TournamentPart::Result(number, index));
        self.check_seen(by, game.into_iter().chain([TournamentPart::Clocks(number, index)]))?;
        Ok(index)
    }

    /// Adjudicates a game in progress, or amends a result. If the requester names no version,
    /// `last_read` stands in for it, so that nobody replaces a game's own result unawares.
    pub(crate) fn rule(
        &mut self,
        by: &Organiser,
        number: u32,
        ruling: &Ruling,
        last_read: u64,
    ) -> Result<()> {
        let Ruling { table, ranks, scores, reason, .. } = ruling;
        let round = self.round(number)?;
        let index = round.index_of(*table)?;
        let old = round.games[index].clone();
        if round.status == Status::Open {
            return Err(request_error!(NotPlaying, "round-not-started"));
        }
        if round.void || old.rescheduled {
            return Err(request_error!(NotPlaying, "ruling-void"));
        }
        check_ruling(ruling, old.entrants.len())?;
        let part = [TournamentPart::Result(number as usize, index)];
        self.check_seen(by, part)?;
        if by.1.is_none() && old.has_own_result() {
            self.check_since(last_read, part)?;
        }

        let mut game = old.clone();
        let in_play = !old.has_result();
        game.ruled = Some(RuledResult { ranks: ranks.clone(), scores: scores.clone(), in_play });
        let is_new_winner =
            self.event.is_knockout() && game.scored().winner() != old.scored().winner();
        let next = self.event.rounds.get(number as usize);
        if is_new_winner && next.is_some_and(|next| next.status != Status::Open) {
            return Err(request_error!(NotOpen, "ruling-next-round"));
        }
        if let Some(live) = old.live_table() {
            let seats = game.seats.iter().zip(ranks);
            let by_seat = seats.flat_map(|(seats, &rank)| seats.iter().map(move |&s| (s, rank)));
            let mut by_seat = Vec::from_iter(by_seat);
            by_seat.sort_unstable();
            let ranks = Vec::from_iter(by_seat.into_iter().map(|(_, rank)| rank));
            let command = if ranks.is_empty() {
                TableCommand::Void
            } else {
                TableCommand::Adjudicate { ranks }
            };
            self.queue_command(live, command);
        }
        let at = self.event.place(number as usize, Some(index));
        let now = self.event.result_in_words(&game).unwrap_or_else(|| text!("result-none"));
        let act = match self.event.result_in_words(&old) {
            None => (ActKind::Adjudicate, text!("act-adjudicate", place = at, result = now)),
            Some(was) => (ActKind::Amend, text!("act-amend", place = at, was, now)),
        };
        self.round(number)?.games[index] = game;
        (self.pair_again, self.from_round) = (true, self.from_round.min(number));
        if is_new_winner {
            self.look_for_more_rounds();
        }
        self.record_act(by, act, self.about(number, Some(index)), reason.as_deref())
    }

    fn round(&mut self, number: u32) -> Result<&mut Round> {
        let round = (number as usize).checked_sub(1).and_then(|at| self.event.rounds.get_mut(at));
        round.ok_or_else(|| request_error!(NotFound, "round-not-paired", round = number))
    }

    /// Only the latest round can be unfinished.
    pub(super) fn unfinished_round(&mut self, number: u32) -> Result<&mut Round> {
        let round = Some(self.round(number)?).filter(|round| round.status != Status::Finished);
        round.ok_or_else(|| request_error!(NotPlaying, "round-over", round = number))
    }

    fn about(&self, number: u32, index: Option<usize>) -> ActSubject {
        let game = index.map(|index| &self.event.rounds[number as usize - 1].games[index]);
        let entrants = game.map(|game| game.entrants.clone()).unwrap_or_default();
        ActSubject { round: Some(number), table: index.map(|index| index as u32 + 1), entrants }
    }
}

impl Round {
    fn index_of(&self, table: u32) -> Result<usize> {
        let index = (table as usize).checked_sub(1).filter(|&index| index < self.games.len());
        index.ok_or_else(|| request_error!(NotFound, "round-no-table", table))
    }

    /// The game at `index`, which must be undecided, or else all the undecided ones.
    fn live_games(&self, index: Option<usize>) -> Result<Vec<usize>> {
        let is_live = |&index: &usize| self.games[index].live_table().is_some();
        match index {
            None => Ok((0..self.games.len()).filter(is_live).collect()),
            Some(index) if is_live(&index) => Ok(vec![index]),
            Some(index) => {
                Err(request_error!(NotPlaying, "round-table-not-in-play", table = index + 1))
            }
        }
    }
}

fn check_ruling(Ruling { ranks, scores, .. }: &Ruling, count: usize) -> Result<()> {
    let is_place =
        |&rank: &u8| usize::from(rank) == 1 + ranks.iter().filter(|&&r| r < rank).count();
    if !(ranks.is_empty() || ranks.len() == count && ranks.iter().all(is_place)) {
        return Err(request_error!(BadRequest, "ruling-ranks", count));
    }
    if scores.as_ref().is_some_and(|scores| scores.len() != count) {
        return Err(request_error!(BadRequest, "ruling-scores", count));
    }
    Ok(())
}
