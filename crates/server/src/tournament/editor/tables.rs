//! Opening a round's tables, and replacing one.

use twister_protocol::{EntrantStatus, Fixture, Status, TableId};
use twister_rules::Seat;

use super::TournamentEditor;
use crate::{
    error::{Result, request_error},
    store::Change,
    tournament::model::{Game, Plan, PlayedResult, TableCommand, plan::sides},
};

impl TournamentEditor {
    /// Opens every table of the latest round, or none.
    pub(super) fn open_round(&mut self) -> Result<()> {
        let Some(mut round) = self.event.rounds.last().cloned() else { return Ok(()) };
        let (changes, undelivered) = (self.changes.len(), self.event.undelivered.len());
        let opened = round.games.iter_mut().try_for_each(|game| self.open_game(&round.plan, game));
        let tables = round.games.iter().filter(|game| game.table.is_some()).count();
        if let Err(cause) = opened.and_then(|()| self.reserve_tables(tables)) {
            self.changes.truncate(changes);
            self.event.undelivered.truncate(undelivered);
            return Err(cause);
        }
        (round.status, round.starts_at, round.paused) = (Status::Playing, Some(self.now), false);
        self.event.rounds.pop();
        self.event.rounds.push(round);
        self.event.reopened = false;
        Ok(())
    }

    pub(super) fn reserve_tables(&mut self, tables: usize) -> Result<()> {
        let tables_left = self.tables_left;
        self.tables_left = tables_left.checked_sub(tables).ok_or_else(|| {
            request_error!(LimitReached, "wait-for-tables", tables, left = tables_left)
        })?;
        Ok(())
    }

    /// Starts a game of the latest round afresh at a new table, without any result that it had.
    pub(super) fn replace_table(&mut self, index: usize) -> Result<()> {
        let latest = self.event.rounds.len() - 1;
        let round = &mut self.event.rounds[latest];
        round.status = Status::Playing;
        let (plan, old) = (round.plan.clone(), round.games[index].clone());
        let (paused, paused_alone) = match old.has_result() {
            true => (round.paused, false),
            false => (old.paused, old.paused_alone),
        };
        let mut game = Game { paused, paused_alone, ..Game::between(old.entrants) };
        if let Some(table) = old.table.filter(|_| old.played.is_none()) {
            self.queue_command(table, TableCommand::Void);
        }
        self.open_game(&plan, &mut game)?;
        self.event.rounds[latest].games[index] = game;
        self.event.reopened = false;
        Ok(())
    }

    /// The game of the latest round that `entrant` has yet to finish, and its table.
    pub(super) fn live_game(&self, entrant: usize) -> Option<(usize, TableId)> {
        let round = self.event.rounds.last()?;
        let index = round.game_of(entrant)?;
        Some((index, round.games[index].live_table()?))
    }

    fn open_game(&mut self, plan: &Plan, game: &mut Game) -> Result<()> {
        let event = &self.event;
        let absent = Vec::from_iter(game.entrants.iter().copied().filter(|&e| !event.is_active(e)));
        let is_disqualified =
            |&e: &usize| event.entries[e].out == Some(EntrantStatus::Disqualified);
        game.forfeited = absent.iter().copied().filter(is_disqualified).collect();
        if absent.len() + 1 >= game.entrants.len() {
            let ranks = game.entrants.iter().map(|e| 1 + u8::from(absent.contains(e))).collect();
            game.played = Some(PlayedResult { ending: None, ranks, scores: Vec::new(), absent });
            return Ok(());
        }

        let entries = || game.entrants.iter().map(|&entrant| &event.entries[entrant]);
        let mut terms = plan
            .table()
            .with_private(event.terms.private || event.in_private_lobby)
            .with_undo(event.terms.undo);
        terms.settings.seats = Some((game.entrants.len() * event.team_size()) as u8);
        terms.settings.first = Some(Seat(0));
        let has_account = entries().any(|entry| entry.accounts().next().is_some());
        let usual_pace = if has_account { terms.bot_pace_ms } else { 0 };
        terms.bot_pace_ms = event.terms.bot_pace_ms.unwrap_or(usual_pace);
        let (mut meta, deal) = self.content.prepare_table(&event.founder, terms)?;
        let seats = sides(&deal.setup);
        if seats.len() != game.entrants.len() {
            let scenario = format!("{:?}", plan.scenario);
            return Err(request_error!(BadSettings, "wait-teams-changed", scenario));
        }
        for (entry, seats) in entries().zip(&seats) {
            for (member, seat) in entry.members.iter().zip(seats) {
                meta.players[seat.index()] = Some(member.player.clone());
            }
        }
        // A lobby lists its tables, and each would give away the tournament's id.
        meta.lobby = event.terms.lobby.filter(|_| !event.terms.private);
        meta.fixture = Some(
            Fixture::builder()
                .tournament(event.id)
                .round(event.rounds.len() as u32)
                .maybe_time_limit_seconds(plan.time_limit_seconds)
                .show_up_seconds(event.terms.show_up_seconds)
                .no_vacation(!event.terms.vacation)
                .build(),
        );
        self.changes.push(Change::open(&meta, &deal)?);
        (game.table, game.seats) = (Some(meta.id), seats);
        if game.paused {
            self.queue_command(meta.id, TableCommand::Pause);
        }
        for &seat in game.forfeited.iter().flat_map(|&entrant| game.seats_of(entrant)) {
            self.queue_command(meta.id, TableCommand::Forfeit { seat });
        }
        self.queue_command(meta.id, TableCommand::NotifyPlayers);
        Ok(())
    }
}
