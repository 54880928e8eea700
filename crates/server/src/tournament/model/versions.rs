//! Tracks which parts of a tournament changed when, to refuse an act whose requester saw an older
//! state.
//!
//! In a large event the version moves all the time, so an act is checked only against the parts
//! that it is about.

use serde::{Deserialize, Serialize};
use twister_protocol::Status;
use twister_text::{Text, text};

use super::{Entry, Game, Member, Round, Tournament, wording::status};

/// A round is its number, and a game its index in the round.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TournamentPart {
    Terms,
    Status,
    /// Its name and status.
    Entrant(usize),
    /// An entrant's personal links.
    Links(usize),
    /// Who meets whom in a round, on what terms, and how far it has come.
    Pairing(usize),
    /// Who plays a game, and its result.
    Result(usize, usize),
    /// The pauses and added time of a round, or of one game.
    Clocks(usize, Option<usize>),
}

impl Tournament {
    /// Notes the parts that differ from `before` as changed at `version`.
    pub(crate) fn note_changes(&mut self, before: &Self, version: u64) {
        let mut parts = Vec::new();
        parts.extend((self.terms != before.terms).then_some(TournamentPart::Terms));
        parts.extend((self.status != before.status).then_some(TournamentPart::Status));
        for (index, entry) in self.entries.iter().enumerate() {
            let old = before.entries.get(index);
            let is_same = |old: &Entry| {
                before.status_of(old) == self.status_of(entry)
                    && old.team == entry.team
                    && names(old).eq(names(entry))
            };
            parts.extend((!old.is_some_and(is_same)).then_some(TournamentPart::Entrant(index)));
            if old.is_some_and(|old| !keys(old).eq(keys(entry))) {
                parts.push(TournamentPart::Links(index));
            }
        }
        for (number, round) in (1..).zip(&self.rounds) {
            let old = before.rounds.get(number - 1);
            if !old.is_some_and(|old| is_same_round(old, round)) {
                parts.push(TournamentPart::Pairing(number));
            }
            for (index, game) in round.games.iter().enumerate() {
                let old = old.and_then(|old| old.games.get(index));
                if !old.is_some_and(|old| is_same_game(old, game)) {
                    parts.push(TournamentPart::Result(number, index));
                }
            }
        }
        self.changed.extend(parts.into_iter().map(|part| (part, version)));
    }

    /// How a part stands now, as a sentence without its full stop.
    pub(crate) fn describe_change(&self, part: TournamentPart) -> Text {
        match part {
            TournamentPart::Terms => text!("change-terms"),
            TournamentPart::Status => match self.status {
                Status::Open => text!("change-open"),
                Status::Playing => text!("change-playing"),
                Status::Finished => text!("change-finished"),
            },
            TournamentPart::Entrant(entrant) => {
                let entry = &self.entries[entrant];
                let status = status(self.status_of(entry));
                text!("change-entrant", number = entrant + 1, name = entry.name_in_words(), status)
            }
            TournamentPart::Links(entrant) => {
                text!("change-link", name = self.entries[entrant].name())
            }
            TournamentPart::Pairing(round) => {
                match self.rounds.get(round - 1).map(|round| round.status) {
                    Some(Status::Playing) => text!("change-round-started", round),
                    Some(Status::Finished) => text!("change-round-over", round),
                    _ => text!("change-round-paired", round),
                }
            }
            TournamentPart::Result(round, index) => {
                let game = &self.rounds[round - 1].games[index];
                match self.result_in_words(game) {
                    Some(result) => text!("change-result", table = index + 1, result),
                    None => text!("change-game", table = index + 1, meeting = self.meeting(game)),
                }
            }
            TournamentPart::Clocks(round, index) => {
                text!("change-clocks", place = self.place(round, index))
            }
        }
    }
}

fn names(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.members.iter().map(Member::name)
}

fn keys(entry: &Entry) -> impl Iterator<Item = Option<&str>> {
    entry.members.iter().map(Member::key_hash)
}

fn is_same_round(old: &Round, new: &Round) -> bool {
    (old.status, &old.plan) == (new.status, &new.plan) && old.entrants().eq(new.entrants())
}

fn is_same_game(old: &Game, new: &Game) -> bool {
    (&old.entrants, old.table, &old.ruled) == (&new.entrants, new.table, &new.ruled)
        && old.verdict() == new.verdict()
}
