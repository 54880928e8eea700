//! What a new tournament takes over from the one that it is a copy of.

use twister_protocol::{Account, ActKind, EntrantStatus, PersonalLink};
use twister_text::text;

use super::{ActSubject, TournamentEditor};
use crate::{
    error::{Result, request_error},
    tournament::model::{Member, Tournament},
};

impl TournamentEditor {
    /// Takes over `organisers` and, if `with_entrants`, those whom they entered. No account is
    /// entered: each person gets a new link.
    pub(in crate::tournament) fn copy_people(
        &mut self,
        original: &Tournament,
        organisers: Vec<Account>,
        with_entrants: bool,
    ) -> Result<Vec<PersonalLink>> {
        let by = self.organiser(&self.event.founder)?;
        for organiser in organisers {
            self.add_organiser(&by, organiser)?;
        }
        let departed = std::mem::take(&mut self.departed);
        let is_listed = |member: &Member| member.player.bot || member.invitation.is_some();
        let entries = original.entered().map(|entrant| &original.entries[entrant]).filter(|it| {
            with_entrants
                && it.out != Some(EntrantStatus::Disqualified)
                && it.members.len() == original.team_size()
                && it.members.iter().all(is_listed)
                && !it.accounts().any(|account| departed.contains(&account))
        });
        let mut links = Vec::new();
        for entry in entries {
            if original.teams != self.event.teams {
                return Err(request_error!(BadRequest, "copy-teams"));
            }
            let mut members = Vec::new();
            for member in &entry.members {
                members.push(match member.player.bot {
                    true => member.clone(),
                    false => self.stand_in(member.name(), member.player.account)?,
                });
            }
            let entrant = self.add_entry(members, entry.team.clone(), None)?;
            self.event.entries[entrant].checked_in = entry.accounts().next().is_none();
            for (place, _) in entry.members.iter().enumerate().filter(|(_, it)| !it.player.bot) {
                links.push(self.issue_link(entrant, place)?);
            }
        }
        let entrants = Vec::from_iter(self.event.entered());
        if !entrants.is_empty() {
            let act = (ActKind::AddEntrant, text!("act-enter", name = self.event.names(&entrants)));
            self.record_act(&by, act, ActSubject::entrants(entrants), None)?;
        }
        Ok(links)
    }
}
