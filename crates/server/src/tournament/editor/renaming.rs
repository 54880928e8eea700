//! The organiser's names for entrants and teams.

use twister_protocol::{AccountKind, ActKind, EntrantId, NewName};
use twister_text::text;

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::{Result, request_error},
    tournament::model::{TournamentPart, duplicate_names::name_in_use, plan::team_name},
    util::{confusable::alike, text},
};

impl TournamentEditor {
    /// No account is renamed. A registered one, or a built-in bot, keeps its own name at the table.
    pub(crate) fn rename(&mut self, by: &Organiser, who: EntrantId, new: &NewName) -> Result<()> {
        let entrant = self.find(who)?;
        self.check_seen(by, [TournamentPart::Entrant(entrant)])?;
        let (old, name) = match new.member {
            None if self.event.teams => self.rename_team(entrant, &new.name)?,
            member => self.rename_member(entrant, member.unwrap_or(0).into(), &new.name)?,
        };
        if old == name {
            return Ok(());
        }
        let act = (ActKind::Rename, text!("act-rename", old, name));
        self.record_act(by, act, ActSubject::entrant(entrant), new.reason.as_deref())
    }

    /// Returns the old name and the new.
    fn rename_team(&mut self, entrant: usize, name: &str) -> Result<(String, String)> {
        let (old, name) = (self.event.entries[entrant].name(), team_name(name)?);
        self.event.check_name_is_free(&name, Some(entrant))?;
        self.event.entries[entrant].team = Some(name.clone());
        Ok((old, name))
    }

    fn rename_member(
        &mut self,
        entrant: usize,
        place: usize,
        name: &str,
    ) -> Result<(String, String)> {
        let name = text::line(text!("a-name"), name, 1..=40)?;
        self.event.check_name_is_free(&name, Some(entrant))?;
        let mut members = self.event.entries[entrant].members.iter().enumerate();
        if let Some((_, mate)) = members.find(|(at, it)| *at != place && alike(&name, it.name())) {
            return Err(name_in_use(&name, mate.name()));
        }
        let member = self.event.entries[entrant].members.get_mut(place);
        let member = member.ok_or_else(|| request_error!(BadRequest, "entrant-no-member"))?;
        let old = member.name().to_owned();
        member.given_name = Some(name.clone());
        if member.player.kind == Some(AccountKind::Guest) && member.player.name != name {
            member.player.name.clone_from(&name);
            // The stand-in account has the old name, so the link will make a new guest.
            member.invitation.iter_mut().for_each(|invitation| invitation.stand_in = false);
            self.reseat(entrant, place, None);
        }
        Ok((old, name))
    }
}
