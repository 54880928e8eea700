//! Every change that can be made to a tournament, as methods of [`TournamentEditor`].
//!
//! They do no I/O. They edit a copy of the `model`, and collect the accounts and tables to create,
//! which `accounts`, `content` and `table` prepare.

mod copying;
mod departures;
mod disqualifying;
mod ending;
mod entering;
mod links;
mod next_round;
mod organising;
mod refereeing;
mod renaming;
mod rounds;
mod swaps;
mod tables;

use std::sync::Arc;

use twister_protocol::{Account, AccountId, Act, ActKind, EntrantId, Status, TableId};
use twister_text::{Text, text};

use super::model::{PendingCommand, TableCommand, Tournament, TournamentPart, entrant_id};
use crate::{
    content::LobbyContent,
    error::{RequestError, Result, request_error},
    language::english,
    store::{Change, StoredAct},
    util::{text::line, time::Millis},
};

const MAX_ACTS: u32 = 10_000;

/// A copy of the record, and all that must be committed with it. A method that refuses may leave it
/// half changed, since it is then thrown away.
pub(crate) struct TournamentEditor {
    pub(super) event: Tournament,
    /// The version that was read.
    pub(super) version: u64,
    pub(super) content: Arc<LobbyContent>,
    /// How many more tables the founder may host.
    pub(super) tables_left: usize,
    pub(super) now: Millis,
    /// For how long in all no node has served.
    pub(super) downtime: Millis,
    /// The banned and deleted among the accounts that a change could bring back.
    pub(super) departed: Vec<AccountId>,
    /// New accounts and tables.
    pub(super) changes: Vec<Change>,
    pub(super) acts: Vec<StoredAct>,
    /// The first round that followers must fetch again.
    pub(super) from_round: u32,
    /// Whether a round that has yet to start must be paired again, because entrants, terms or
    /// results have changed.
    pub(super) pair_again: bool,
}

/// Proof that the caller is an organiser, and the version that they saw. Every organiser's action
/// takes one.
pub(crate) struct Organiser(pub(super) Account, pub(super) Option<u64>);

/// Who asks for a change.
pub(crate) struct Requester {
    pub(crate) account: Account,
    /// The version that they say they saw.
    pub(crate) seen: Option<u64>,
}

/// The round, table and entrants that an act is about.
#[derive(Default)]
pub(super) struct ActSubject {
    pub(super) round: Option<u32>,
    pub(super) table: Option<u32>,
    pub(super) entrants: Vec<usize>,
}

impl ActSubject {
    pub(super) fn entrant(entrant: usize) -> Self {
        Self::entrants(vec![entrant])
    }

    pub(super) fn entrants(entrants: Vec<usize>) -> Self {
        Self { entrants, ..Self::default() }
    }
}

pub(super) fn not_organiser() -> RequestError {
    request_error!(NotOrganiser, "organiser-only")
}

impl TournamentEditor {
    pub(super) fn new(
        (event, version): (Tournament, u64),
        content: Arc<LobbyContent>,
        tables_left: usize,
        now: Millis,
        downtime: Millis,
    ) -> Self {
        let from_round = event.rounds.len().max(1) as u32;
        let (changes, acts) = (Vec::new(), Vec::new());
        Self {
            event,
            version,
            content,
            tables_left,
            now,
            downtime,
            departed: Vec::new(),
            changes,
            acts,
            from_round,
            pair_again: false,
        }
    }

    pub(crate) fn organiser(&self, caller: &Account) -> Result<Organiser> {
        let is_one = self.event.organisers().any(|organiser| organiser.id == caller.id);
        is_one.then(|| Organiser(caller.clone(), None)).ok_or_else(not_organiser)
    }

    pub(crate) fn authorise(&self, requester: &Requester) -> Result<Organiser> {
        Ok(Organiser(self.organiser(&requester.account)?.0, requester.seen))
    }

    /// For calling off and reopening, the only actions that administrators may take too.
    pub(crate) fn authorise_with_administrators(&self, requester: &Requester) -> Result<Organiser> {
        match requester.account.administrator {
            true => Ok(Organiser(requester.account.clone(), requester.seen)),
            false => self.authorise(requester),
        }
    }

    /// Adds an act to the audit log. `text` follows the organiser's name.
    pub(super) fn record_act(
        &mut self,
        by: &Organiser,
        (kind, text): (ActKind, Text),
        subject: ActSubject,
        reason: Option<&str>,
    ) -> Result<()> {
        if self.event.acts >= MAX_ACTS && !matches!(kind, ActKind::CallOff | ActKind::Finish) {
            return Err(request_error!(LimitReached, "act-limit", most = MAX_ACTS));
        }
        let reason = reason.filter(|reason| !reason.trim().is_empty());
        let reason = reason.map(|reason| line(text!("a-reason"), reason, 1..=200)).transpose()?;
        self.event.acts += 1;
        let act = Act::builder()
            .number(self.event.acts)
            .at(self.now)
            .by(by.0.clone())
            .kind(kind)
            .text(english().say(&text))
            .maybe_round(subject.round)
            .maybe_table(subject.table)
            .entrants(subject.entrants.into_iter().map(entrant_id).collect())
            .maybe_reason(reason)
            .build();
        self.acts.push(StoredAct { act, wording: Some(text) });
        Ok(())
    }

    fn queue_command(&mut self, table: TableId, command: TableCommand) {
        self.event.commands_issued += 1;
        let number = self.event.commands_issued;
        self.event.undelivered.push(PendingCommand { number, table, command });
    }

    pub(super) fn find(&self, entrant: EntrantId) -> Result<usize> {
        let index = (entrant.0 as usize).checked_sub(1);
        index
            .filter(|&index| self.event.entered().any(|entered| entered == index))
            .ok_or_else(|| request_error!(NotFound, "entrant-unknown", entrant = entrant.0))
    }

    pub(super) fn name(&self, entrant: usize) -> Text {
        self.event.entries[entrant].name_in_words()
    }

    pub(super) fn unfinished(&self) -> Result<()> {
        match self.event.status {
            Status::Finished => Err(request_error!(NotPlaying, "tournament-over")),
            Status::Open | Status::Playing => Ok(()),
        }
    }

    /// Refuses an act that names a version, if any of `parts` has changed since.
    fn check_seen(
        &self,
        by: &Organiser,
        parts: impl IntoIterator<Item = TournamentPart>,
    ) -> Result<()> {
        let Some(seen) = by.1 else { return Ok(()) };
        if seen > self.version {
            return Err(request_error!(Outdated, "outdated-version", seen));
        }
        self.check_since(seen, parts)
    }

    fn check_since(
        &self,
        seen: u64,
        parts: impl IntoIterator<Item = TournamentPart>,
    ) -> Result<()> {
        let is_newer =
            |part: &TournamentPart| self.event.changed.get(part).is_some_and(|&at| at > seen);
        let Some(part) = parts.into_iter().find(is_newer) else { return Ok(()) };
        let change = self.event.describe_change(part);
        Err(request_error!(Outdated, "outdated", change))
    }

    /// For a change that the record does not show.
    fn note_changed(&mut self, part: TournamentPart) {
        self.event.changed.insert(part, self.version + 1);
    }
}
