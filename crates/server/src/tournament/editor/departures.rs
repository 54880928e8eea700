//! Taking a banned or deleted account out of a tournament, so that it goes on for the others.

use twister_protocol::{Account, AccountId, ActKind, EntrantStatus, Status};
use twister_text::text;

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::{Result, request_error},
    language::english,
    tournament::{founder_banned, model::TableCommand},
    util::name_replacer::remove_from_title,
};

impl TournamentEditor {
    /// `gone` are an account and its bots. `by` is the administrator who bans it, or else the
    /// account itself.
    pub(crate) fn remove_accounts(&mut self, by: &Account, gone: &[AccountId]) -> Result<()> {
        self.unfinished()?;
        let by = Organiser(by.clone(), None);
        let leaving = self.event.organisers().filter(|organiser| gone.contains(&organiser.id));
        for name in Vec::from_iter(leaving.map(|organiser| organiser.name.clone())) {
            remove_from_title(&mut self.event.terms.name, &name);
        }
        self.event.helpers.retain(|helper| !gone.contains(&helper.id));
        if gone.contains(&self.event.founder.id) {
            self.replace_founder(&by, gone)?;
        }
        if self.event.status != Status::Finished {
            gone.iter().for_each(|&account| self.remove_entrant(account));
        }
        Ok(())
    }

    /// For a finished tournament that an act has just made to go on. Its author takes over if no
    /// organiser is left.
    pub(in crate::tournament) fn resume_without_departed(&mut self) -> Result<()> {
        let Some(latest) = self.acts.last() else { return Ok(()) };
        self.remove_departed(&latest.act.by.clone())
    }

    pub(super) fn remove_departed(&mut self, by: &Account) -> Result<()> {
        if self.event.status == Status::Finished || self.departed.is_empty() {
            return Ok(());
        }
        let gone = std::mem::take(&mut self.departed);
        if self.event.organisers().all(|organiser| gone.contains(&organiser.id)) {
            self.event.helpers.push(by.clone());
        }
        self.remove_accounts(by, &gone)
    }

    pub(super) fn check_can_return(&self, entrant: usize) -> Result<()> {
        if self.event.entries[entrant].accounts().any(|it| self.departed.contains(&it)) {
            return Err(request_error!(EntryClosed, "entry-departed"));
        }
        Ok(())
    }

    /// The first helper takes over, or else the administrator if others have entered. With no
    /// organiser left, a tournament goes on only if it needs none.
    fn replace_founder(&mut self, by: &Organiser, gone: &[AccountId]) -> Result<()> {
        let (event, is_ban) = (&mut self.event, !gone.contains(&by.0.id));
        let has_others =
            event.entries.iter().any(|entry| entry.accounts().any(|it| !gone.contains(&it)));
        let runs_itself = event.status == Status::Playing && !event.terms.manual_rounds;
        event.founder = match has_others {
            _ if !event.helpers.is_empty() => event.helpers.remove(0),
            true if is_ban => by.0.clone(),
            true if runs_itself => return Ok(()),
            _ => {
                let reason = is_ban.then(|| english().say(&founder_banned()));
                return self.call_off(by, reason.as_deref());
            }
        };
        let act = (ActKind::AddOrganiser, text!("act-hand-over", name = event.founder.name));
        self.record_act(by, act, ActSubject::default(), None)
    }

    /// Before the start a team-mate stays, and can find another partner. Later the whole team is
    /// withdrawn, and forfeits a game in progress.
    fn remove_entrant(&mut self, account: AccountId) {
        let Some(entrant) = self.event.entrant_of(account) else { return };
        let entry = &mut self.event.entries[entrant];
        if self.event.status == Status::Open && entry.members.len() > 1 {
            return self.leave_team(entrant, account);
        }
        entry.out.get_or_insert(EntrantStatus::Withdrawn);
        if let Some(((index, table), round)) = self.live_game(entrant).zip(self.event.rounds.last())
        {
            for seat in round.games[index].seats_of(entrant).to_vec() {
                self.queue_command(table, TableCommand::Forfeit { seat });
            }
        }
    }
}
