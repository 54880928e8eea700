//! How the record of acts and the refusals name games, results and changes.

use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};
use twister_protocol::{EntrantStatus, TournamentTerms};
use twister_text::{Text, text};

use super::{Entry, Game, Member, Tournament, plan::LATEST_START};

const MAX_NAMED: usize = 20;
const LONGEST_VALUE: usize = 200;

impl Tournament {
    /// "Ada, Bo and Cy".
    pub(crate) fn names(&self, entrants: &[usize]) -> Text {
        let named = entrants.iter().take(MAX_NAMED).map(|&it| self.entries[it].name_in_words());
        let more = entrants.len().saturating_sub(MAX_NAMED);
        let more = (more > 0).then(|| text!("names-more", more));
        let mut names = Vec::from_iter(named.chain(more));
        match names.pop_if(|_| entrants.len() > 1) {
            Some(last) => text!("names-and", others = Text::list(names), last),
            None => Text::list(names),
        }
    }

    /// "Ada v Bo".
    pub(crate) fn meeting(&self, game: &Game) -> Text {
        let names = game.entrants.iter().map(|&entrant| self.entries[entrant].name_in_words());
        Text::join(text!("between-opponents"), names)
    }

    /// "round 2", or "round 2, table 1 (Ada v Bo)".
    pub(crate) fn place(&self, round: usize, game: Option<usize>) -> Text {
        let Some(index) = game else { return text!("place-round", round) };
        let meeting = self.meeting(&self.rounds[round - 1].games[index]);
        text!("place-table", round, table = index + 1, meeting)
    }

    /// "Bo first (5 VP), Ada second (2 VP)".
    pub(crate) fn result_in_words(&self, game: &Game) -> Option<Text> {
        let (ranks, absent) = game.verdict()?;
        if ranks.is_empty() {
            return Some(text!("result-none"));
        }
        let is_scored = (0..ranks.len()).any(|place| game.score(place) > 0);
        if !is_scored && absent.is_empty() && ranks.iter().all(|rank| *rank == ranks[0]) {
            return Some(text!("result-draw"));
        }
        let mut sides = Vec::from_iter(ranks.iter().zip(&game.entrants).enumerate());
        sides.sort_by_key(|(_, (rank, _))| **rank);
        let side = |(place, (rank, entrant)): (usize, (&u8, &usize))| {
            let name = self.entries[*entrant].name_in_words();
            if absent.contains(entrant) {
                return text!("result-absent", name);
            }
            let rank = 1 + ranks.iter().filter(|&other| other < rank).count();
            let finish = text!("result-rank", name, rank);
            if is_scored {
                text!("result-scored", finish, score = game.score(place))
            } else {
                finish
            }
        };
        Some(Text::list(sides.into_iter().map(side)))
    }
}

impl Entry {
    /// Its name, in which a built-in bot goes by its level and not by its id.
    pub(crate) fn name_in_words(&self) -> Text {
        let is_bot = |member: &Member| member.player.bot && member.given_name.is_none();
        if self.team.is_some() || !self.members.iter().any(is_bot) {
            return Text::Verbatim(self.name());
        }
        let member = |member: &Member| match is_bot(member) {
            true => text!("entrant-bot", id = member.name()),
            false => Text::Verbatim(member.name().into()),
        };
        let name = Text::join(Text::Verbatim(" & ".into()), self.members.iter().map(member));
        match self.namesake {
            Some(number) => text!("entrant-namesake", name, number),
            None => name,
        }
    }
}

pub(crate) fn status(status: EntrantStatus) -> Text {
    text!("entrant-status", status = status.to_string())
}

/// "rounds from 3 to 4", for each term that differs.
pub(crate) fn changed_terms(old: &TournamentTerms, new: &TournamentTerms) -> Vec<Text> {
    let mut changes = Vec::new();
    compare("", &json!(old), &json!(new), &mut changes);
    changes
}

fn compare(name: &str, old: &Value, new: &Value, changes: &mut Vec<Text>) {
    if let (Some(before), Some(after)) = (old.as_object(), new.as_object()) {
        for key in before.keys().chain(after.keys().filter(|key| !before.contains_key(*key))) {
            compare(key, &old[key], &new[key], changes);
        }
    } else if old != new {
        let (old, new) = (shown(name, old), shown(name, new));
        changes.push(text!("term-changed", term = text!("term-name", name), old, new));
    }
}

fn shown(name: &str, value: &Value) -> Text {
    match (value, value.as_i64()) {
        (_, Some(at @ 0..=LATEST_START)) if name == "starts_at" => date(at.unsigned_abs()),
        (Value::Null, _) => text!("term-none"),
        (Value::Bool(true), _) => text!("term-on"),
        (Value::Bool(false), _) => text!("term-off"),
        (Value::String(id), _) if matches!(name, "format" | "spectators" | "teams") => {
            text!("term-choice", id)
        }
        _ => {
            let text = value.to_string();
            let end = text.char_indices().nth(LONGEST_VALUE);
            Text::Verbatim(end.map(|(end, _)| format!("{}…", &text[..end])).unwrap_or(text))
        }
    }
}

/// From the fixed columns of `Thu, 31 Dec 2026 08:00:00 GMT`.
fn date(millis: u64) -> Text {
    let date = httpdate::fmt_http_date(UNIX_EPOCH + Duration::from_millis(millis));
    let [weekday, day, month, year, time] = [0..3, 5..7, 8..11, 12..16, 17..25].map(|at| &date[at]);
    text!("term-date", weekday, day, month, year, time)
}
