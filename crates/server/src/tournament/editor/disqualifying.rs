//! Disqualifying an entrant, and reinstating one.

use twister_protocol::{ActKind, EntrantId, EntrantStatus, Format, Status, TableId};
use twister_text::{Text, text};

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::Result,
    tournament::model::{Game, Round, RuledResult, TableCommand, TournamentPart, wording::status},
};

impl TournamentEditor {
    /// The entrant forfeits a game in progress, keeps its earlier results and stands last.
    pub(crate) fn disqualify(
        &mut self,
        by: &Organiser,
        who: EntrantId,
        reason: Option<&str>,
    ) -> Result<()> {
        let entrant = self.find(who)?;
        let was = self.event.status_of(&self.event.entries[entrant]);
        if was == EntrantStatus::Disqualified {
            return Ok(());
        }
        self.check_seen(by, [TournamentPart::Entrant(entrant)])?;
        let entry = &mut self.event.entries[entrant];
        entry.out = Some(EntrantStatus::Disqualified);
        entry.had_withdrawn = was == EntrantStatus::Withdrawn;
        let (name, was) = (self.name(entrant), status(was));
        let mut text = text!("act-disqualify", name, was);
        let mut subject = ActSubject::entrant(entrant);
        if let Some((index, table)) = self.live_game(entrant) {
            let number = self.event.rounds.len();
            let game = &mut self.event.rounds[number - 1].games[index];
            game.forfeited.push(entrant);
            subject.entrants.extend(game.entrants.iter().filter(|&&other| other != entrant));
            for seat in game.seats_of(entrant).to_vec() {
                self.queue_command(table, TableCommand::Forfeit { seat });
            }
            (subject.round, subject.table) = (Some(number as u32), Some(index as u32 + 1));
            let place = self.event.place(number, Some(index));
            text = text!("act-disqualify-in-game", name, was, place);
        }
        self.record_act(by, (ActKind::Disqualify, text), subject, reason)
    }

    /// Brings an entrant back, with the games that being out has cost it, as far as that takes no
    /// game from anyone else. `waiting` are the tables that have not begun.
    pub(crate) fn reinstate(
        &mut self,
        by: &Organiser,
        who: EntrantId,
        reason: Option<&str>,
        waiting: &[TableId],
    ) -> Result<()> {
        let entrant = self.find(who)?;
        let Some(was) = self.event.entries[entrant].out else { return Ok(()) };
        self.check_seen(by, [TournamentPart::Entrant(entrant)])?;
        let had_withdrawn = std::mem::take(&mut self.event.entries[entrant].had_withdrawn);
        let mut clauses =
            vec![text!("act-reinstate", name = self.name(entrant), was = status(was))];
        let mut subject = ActSubject::entrant(entrant);
        if self.event.status != Status::Finished {
            self.bring_back(entrant)?;
        } else {
            self.check_can_return(entrant)?;
            // Otherwise two acts that cancel out would give the title to someone who had left.
            self.event.entries[entrant].out = had_withdrawn.then_some(EntrantStatus::Withdrawn);
        }
        if self.event.is_active(entrant) && self.can_go_on() {
            clauses.extend(self.give_games_back(entrant, waiting, &mut subject)?);
            if self.event.is_knockout() {
                self.look_for_more_rounds();
            }
        }
        let text = Text::join(text!("between-clauses"), clauses);
        self.record_act(by, (ActKind::Reinstate, text), subject, reason)
    }

    /// Returns what became of each game.
    fn give_games_back(
        &mut self,
        entrant: usize,
        waiting: &[TableId],
        subject: &mut ActSubject,
    ) -> Result<Vec<Text>> {
        let mut notes = Vec::new();
        for number in 1..=self.event.rounds.len() {
            let Some(round) = self.event.rounds.get(number - 1) else { break };
            let found = round.game_of(entrant).map(|index| (index, &round.games[index]));
            let Some((index, game)) = found.filter(|(_, game)| self.has_cost(entrant, game)) else {
                continue;
            };
            let place = self.event.place(number, Some(index));
            let is_duel = game.entrants.len() == 2;
            let is_free = (is_duel || !has_begun(game, waiting))
                && !self.event.rounds[number..].iter().any(|later| is_under_way(later, waiting));
            subject.entrants.extend(game.entrants.iter().filter(|&&other| other != entrant));
            self.from_round = self.from_round.min(number as u32);
            if is_free {
                let dropped = self.go_back_to(number);
                self.reserve_tables(1)?;
                self.replace_table(index)?;
                (subject.round, subject.table) = (Some(number as u32), Some(index as u32 + 1));
                notes.push(text!("act-reinstate-afresh", place));
                notes.extend(dropped.then(|| text!("act-reinstate-paired-again")));
            } else if self.event.terms.format == Format::RoundRobin {
                let game = &mut self.event.rounds[number - 1].games[index];
                (game.ruled, game.rescheduled) = (Some(RuledResult::default()), true);
                self.pair_again = true;
                notes.push(text!("act-reinstate-later", place));
            } else {
                self.event.rounds[number - 1].games[index].forfeited.retain(|&e| e != entrant);
                let name = self.name(entrant);
                self.event.set_warning(Some(match self.event.is_knockout() {
                    true => text!("warning-loss-stands", name, place),
                    false => text!("warning-loss-can-be-amended", name, place),
                }));
                notes.push(text!("act-reinstate-loss-stands", place));
                continue;
            }
            self.look_for_more_rounds();
        }
        Ok(notes)
    }

    /// Whether being out cost `entrant` this game. In a knockout an unplayed game counts too, since
    /// there is no other way back in.
    fn has_cost(&self, entrant: usize, game: &Game) -> bool {
        let is_unplayed = game.played.as_ref().is_some_and(|played| {
            played.absent.contains(&entrant) && (game.is_walkover() || played.ranks.is_empty())
        });
        game.ruled.is_none()
            && (game.forfeited.contains(&entrant) || self.event.is_knockout() && is_unplayed)
    }

    /// Drops the rounds after `number`, and returns whether there were any.
    fn go_back_to(&mut self, number: usize) -> bool {
        let later = self.event.rounds.split_off(number);
        for round in &later {
            self.keep_swaps(round);
            for table in round.games.iter().filter_map(Game::live_table) {
                self.queue_command(table, TableCommand::Void);
                self.tables_left += 1;
            }
        }
        !later.is_empty()
    }
}

fn has_begun(game: &Game, waiting: &[TableId]) -> bool {
    game.ruled.is_some()
        || game.table.is_some_and(|table| !waiting.contains(&table) || game.has_result())
}

fn is_under_way(round: &Round, waiting: &[TableId]) -> bool {
    round.games.iter().any(|game| has_begun(game, waiting))
}
