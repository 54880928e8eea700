//! The stored record of a tournament, and what is derived from it. It does no I/O. It calls the
//! tournament crate, `table` to check that terms can be played, and `accounts` to hash a key.
//!
//! Every later release must read these types, so a new field needs a default, and no stored name
//! ever changes.

mod account_names;
pub(super) mod duplicate_names;
mod game;
mod info;
pub(super) mod links;
pub(super) mod plan;
mod standings;
mod versions;
pub(super) mod wording;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twister_protocol::{
    Account, AccountId, AccountKind, EntrantId, EntrantStatus, Format, Player, Status, TableId,
    TimeControl, TournamentId, TournamentTerms,
};
use twister_rules::{Seat, Settings};
use twister_text::Text;
use twister_tournament as pairing;

pub(super) use self::{
    game::{Game, PlayedResult, RuledResult},
    versions::TournamentPart,
};
use crate::{language::english, util::time::Millis};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Tournament {
    pub(super) id: TournamentId,
    pub(super) created_at: Millis,
    pub(super) terms: TournamentTerms,
    pub(super) in_private_lobby: bool,
    pub(super) teams: bool,
    /// The fewest and most entrants at a table, on the tournament's own terms.
    pub(super) table_sizes: (usize, usize),
    pub(super) founder: Account,
    pub(super) helpers: Vec<Account>,
    pub(super) status: Status,
    pub(super) called_off: bool,
    /// In English, as is `warning`. Each has its `_text` too, unless an earlier release wrote it.
    pub(super) held_up: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) held_up_text: Option<Text>,
    /// By seed. Elsewhere in the record an entrant is its index here.
    pub(super) entries: Vec<Entry>,
    pub(super) rounds: Vec<Round>,
    /// How many acts are on record.
    pub(super) acts: u32,
    /// The commands that have yet to reach their tables, in order.
    #[serde(rename = "errands")]
    pub(super) undelivered: Vec<PendingCommand>,
    #[serde(rename = "errands_issued")]
    pub(super) commands_issued: u32,
    /// Until then one node is delivering the commands, and no other may.
    #[serde(rename = "errands_taken_until")]
    pub(super) delivery_locked_until: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ranking: Ranking,
    /// Whether an organiser ended it with rounds still to play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) ended_early: bool,
    /// Whether an administrator called it off, so that its organisers cannot reopen it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) locked: bool,
    /// Whether it has been reopened and no round has started since, so that it does not end by itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) reopened: bool,
    /// While it is held up by something outside itself: since when, and when it tries again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) retry: Option<(Millis, Millis)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) warning: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) warning_text: Option<Text>,
    /// The version at which each part last changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) changed: BTreeMap<TournamentPart, u64>,
}

/// The rules of the standings. An event that has ended keeps those under which it was published.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ranking {
    /// A bye adds nothing to the tie-break, and someone who has left can win.
    #[default]
    First,
    Second,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Entry {
    pub(super) team: Option<String>,
    pub(super) members: Vec<Member>,
    /// The only account that may take the team's free place.
    pub(super) partner: Option<AccountId>,
    pub(super) checked_in: bool,
    /// Withdrawn or disqualified.
    pub(super) out: Option<EntrantStatus>,
    /// The number that tells it from earlier entrants with a name like its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) namesake: Option<u32>,
    /// Whether it had withdrawn when it was disqualified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) had_withdrawn: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) player: Player,
    /// Only for someone whom an organiser entered by name.
    pub(super) invitation: Option<Invitation>,
    /// The organiser's name for it, which counts in place of the player's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) given_name: Option<String>,
    /// Its name before it registered, which earlier acts still use.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) guest_name: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Invitation {
    /// The hash of the key that has yet to be used.
    pub(super) key_hash: Option<String>,
    /// Whether the member's account is still the stand-in, which nobody has ever signed in to.
    pub(super) stand_in: bool,
    /// In a copy, until the link is used: who had this place in the original. The stand-in is deleted
    /// with that account.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) copied_from: Option<AccountId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) status: Status,
    pub(super) plan: Plan,
    pub(super) starts_at: Option<Millis>,
    pub(super) paused: bool,
    pub(super) games: Vec<Game>,
    pub(super) byes: Vec<usize>,
    /// Whether the tournament was called off during it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) void: bool,
    /// Those whom an organiser has moved.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) swapped: Vec<usize>,
    /// The server's total downtime that `starts_at` allows for.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) downtime: Option<Millis>,
    /// When its break was paused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) paused_at: Option<Millis>,
}

/// The terms of one round's games.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) scenario: String,
    pub(super) settings: Settings,
    pub(super) clock: TimeControl,
    pub(super) time_limit_seconds: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingCommand {
    pub(super) number: u32,
    pub(super) table: TableId,
    #[serde(rename = "word")]
    pub(super) command: TableCommand,
}

/// What a tournament asks of one of its tables. Delivering one twice changes nothing.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum TableCommand {
    #[serde(rename = "summon")]
    NotifyPlayers,
    Pause,
    Resume,
    AddTime {
        seat: Option<Seat>,
        seconds: u32,
    },
    Adjudicate {
        ranks: Vec<u8>,
    },
    Forfeit {
        seat: Seat,
    },
    /// `former` is the account that had the seat, if another takes it.
    Reseat {
        seat: Seat,
        player: Player,
        former: Option<AccountId>,
    },
    Void,
}

pub(super) const fn entrant_id(index: usize) -> EntrantId {
    EntrantId(index as u32 + 1)
}

impl Tournament {
    pub(super) fn organisers(&self) -> impl Iterator<Item = &Account> {
        std::iter::once(&self.founder).chain(&self.helpers)
    }

    pub(super) fn set_held_up(&mut self, cause: Option<Text>) {
        self.held_up = cause.as_ref().map(|cause| english().say(cause));
        self.held_up_text = cause;
    }

    pub(super) fn set_warning(&mut self, warning: Option<Text>) {
        self.warning = warning.as_ref().map(|warning| english().say(warning));
        self.warning_text = warning;
    }

    pub(super) const fn team_size(&self) -> usize {
        if self.teams { 2 } else { 1 }
    }

    pub(super) fn status_of(&self, entry: &Entry) -> EntrantStatus {
        let is_ready =
            entry.members.len() == self.team_size() && (entry.checked_in || !self.terms.check_in);
        entry.out.unwrap_or(if is_ready {
            EntrantStatus::Active
        } else {
            EntrantStatus::Registered
        })
    }

    pub(super) fn is_active(&self, entrant: usize) -> bool {
        self.status_of(&self.entries[entrant]) == EntrantStatus::Active
    }

    pub(super) fn active(&self) -> Vec<usize> {
        (0..self.entries.len()).filter(|&entrant| self.is_active(entrant)).collect()
    }

    /// A team that all its members have left keeps its number, and is no entrant.
    pub(super) fn entered(&self) -> impl Iterator<Item = usize> {
        (0..self.entries.len()).filter(|&entrant| !self.entries[entrant].members.is_empty())
    }

    /// How many have entered and are not out.
    pub(super) fn field(&self) -> usize {
        self.entries.iter().filter(|entry| entry.out.is_none()).count()
    }

    pub(super) fn entrant_of(&self, account: AccountId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.accounts().any(|member| member == account))
    }

    /// The entrants' accounts that were guests when last seen.
    pub(super) fn guests(&self) -> Vec<AccountId> {
        let members = self.entries.iter().flat_map(|entry| &entry.members);
        let guests = members.filter(|member| member.player.kind == Some(AccountKind::Guest));
        guests.filter_map(|member| member.player.account).collect()
    }

    /// The stand-ins of a copy, each with the account that had its place in the original.
    pub(super) fn copied_stand_ins(&self) -> impl Iterator<Item = (AccountId, AccountId)> {
        let members = self.entries.iter().flat_map(|entry| &entry.members);
        members.filter_map(|it| it.player.account.zip(it.invitation.as_ref()?.copied_from))
    }

    /// A guest who has registered plays on under the new name, and can be rated.
    pub(super) fn note_registered(&mut self, account: AccountId, name: &str) {
        let members = self.entries.iter_mut().flat_map(|entry| &mut entry.members);
        for member in members.filter(|member| member.player.account == Some(account)) {
            let mut player = member.player.clone();
            member.guest_name = Some(player.name);
            (player.name, player.kind) = (name.into(), Some(AccountKind::Person));
            member.play_as(player);
        }
    }

    /// Whether each entrant has had a table or a bye in a round that has started.
    pub(super) fn has_played(&self) -> Vec<bool> {
        let mut has_played = vec![false; self.entries.len()];
        for round in self.rounds.iter().filter(|round| round.status != Status::Open) {
            round.entrants().for_each(|entrant| has_played[entrant] = true);
        }
        has_played
    }

    /// Who is paired next. A round robin and a bracket keep those who have left, so that their
    /// opponents get walkovers.
    pub(super) fn present(&self, seating: pairing::Seating) -> Vec<usize> {
        let keeps_all = self.terms.format != Format::Swiss && seating == pairing::Seating::DUELS;
        let has_played = self.has_played();
        let is_present =
            |&entrant: &usize| self.is_active(entrant) || keeps_all && has_played[entrant];
        (0..self.entries.len()).filter(is_present).collect()
    }

    /// The rounds that count, as the pairing crate reads them.
    pub(super) fn history(&self) -> Vec<pairing::Round> {
        let round = |round: &Round| {
            let games = round.games.iter().filter(|game| !game.rescheduled);
            pairing::Round::new(games.map(Game::scored).collect(), round.byes.clone())
        };
        self.rounds.iter().filter(|round| round.counts()).map(round).collect()
    }

    pub(super) fn is_knockout(&self) -> bool {
        self.terms.format == Format::SingleElimination
    }
}

impl Entry {
    pub(super) fn name(&self) -> String {
        let name = self.plain_name();
        self.namesake.map(|number| format!("{name} ({number})")).unwrap_or(name)
    }

    /// Its name without a namesake's number.
    pub(super) fn plain_name(&self) -> String {
        let names = || Vec::from_iter(self.members.iter().map(Member::name)).join(" & ");
        self.team.clone().unwrap_or_else(names)
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = AccountId> {
        self.members.iter().filter_map(|member| member.player.account)
    }
}

impl Member {
    pub(super) const fn new(player: Player, invitation: Option<Invitation>) -> Self {
        Self { player, invitation, given_name: None, guest_name: None }
    }

    pub(super) fn name(&self) -> &str {
        self.given_name.as_ref().unwrap_or(&self.player.name)
    }

    /// Someone whom an organiser entered keeps the name on the organiser's list.
    pub(super) fn play_as(&mut self, player: Player) {
        if self.invitation.is_some() {
            self.given_name = Some(self.name().into());
        }
        self.player = player;
    }

    pub(super) fn key_hash(&self) -> Option<&str> {
        self.invitation.as_ref()?.key_hash.as_deref()
    }
}

impl Round {
    pub(super) fn entrants(&self) -> impl Iterator<Item = usize> {
        self.games.iter().flat_map(|game| &game.entrants).chain(&self.byes).copied()
    }

    pub(super) fn game_of(&self, entrant: usize) -> Option<usize> {
        self.games.iter().position(|game| game.entrants.contains(&entrant))
    }

    /// For a round of a knockout.
    pub(super) const fn is_final(&self) -> bool {
        self.games.len() == 1 && self.byes.is_empty()
    }

    /// Whether the standings count it.
    pub(super) fn counts(&self) -> bool {
        self.status != Status::Open && !self.void
    }
}

/// A field that a later release added is left unwritten while it has its default.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
