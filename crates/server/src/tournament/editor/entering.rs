//! Entering, checking in and withdrawing.

use twister_protocol::{
    Account, AccountId, ActKind, Entered, EntrantId, EntrantStatus, Format, NewEntrant, Player,
    Status,
};
use twister_text::text;
use twister_tournament::MAX_ENTRANTS;

use super::{ActSubject, Organiser, Requester, TournamentEditor};
use crate::{
    error::{Result, request_error},
    table,
    tournament::model::{Entry, Member, TournamentPart, entrant_id, plan::team_name},
    util::confusable::same_name,
};

impl TournamentEditor {
    pub(crate) fn enter(&mut self, caller: &Account, new: &NewEntrant) -> Result<Entered> {
        let team = new.team.as_deref().map(team_name).transpose()?;
        if !self.event.teams && (team.is_some() || new.partner.is_some()) {
            return Err(request_error!(BadRequest, "entry-no-teams"));
        }
        let (entrant, link) = match (&new.bot, &new.name) {
            (None, None) => (self.enter_self(caller, team, new.partner)?, None),
            (bot, name) => {
                let by = self.organiser(caller)?;
                let (entrant, link) = match (bot, name) {
                    (Some(bot), None) => (self.enter_bot(bot, team)?, None),
                    (None, Some(name)) => {
                        self.event.check_name_is_free(name.trim(), None)?;
                        self.invite(name, team).map(|(entrant, link)| (entrant, Some(link)))?
                    }
                    _ => return Err(request_error!(BadRequest, "entry-bot-and-name")),
                };
                let act = (ActKind::AddEntrant, text!("act-enter", name = self.name(entrant)));
                self.record_act(&by, act, ActSubject::entrant(entrant), None)?;
                (entrant, link)
            }
        };
        self.event.number_namesakes();
        Ok(Entered::builder().entrant(self.event.entrant(entrant)).maybe_link(link).build())
    }

    /// Entering twice does no harm. Before the start, naming another team moves the caller to it.
    fn enter_self(
        &mut self,
        caller: &Account,
        team: Option<String>,
        partner: Option<AccountId>,
    ) -> Result<usize> {
        if let Some(entrant) = self.event.entrant_of(caller.id) {
            let entry = &self.event.entries[entrant];
            let moves = team.as_ref().is_some_and(|team| !same_name(team, &entry.plain_name()));
            match entry.out {
                Some(EntrantStatus::Disqualified) => {
                    return Err(request_error!(EntryClosed, "entry-disqualified"));
                }
                _ if moves && self.event.status != Status::Open => {
                    return Err(request_error!(EntryClosed, "entry-team-fixed"));
                }
                _ if moves => self.leave_team(entrant, caller.id),
                Some(_) if self.event.is_knockout() && self.event.has_played()[entrant] => {
                    return Err(request_error!(EntryClosed, "entry-back-into-knockout"));
                }
                Some(_) => {
                    self.admits_latecomer(caller)?;
                    return self.bring_back(entrant).map(|()| entrant);
                }
                None => return Ok(entrant),
            }
        }
        if !self.event.terms.open_entry && self.organiser(caller).is_err() {
            return Err(request_error!(EntryClosed, "entry-by-organisers"));
        }
        self.admits_latecomer(caller)?;
        self.place(Member::new(Player::from(caller), None), team, partner)
    }

    pub(super) fn leave_team(&mut self, entrant: usize, account: AccountId) {
        let entry = &mut self.event.entries[entrant];
        entry.members.retain(|member| member.player.account != Some(account));
        entry.partner = None;
        if entry.members.is_empty() {
            (entry.team, entry.out) = (None, Some(EntrantStatus::Withdrawn));
        }
    }

    fn enter_bot(&mut self, name: &str, team: Option<String>) -> Result<usize> {
        let member = Member::new(table::bot(name)?, None);
        let entrant = match team {
            Some(_) => self.place(member, team, None)?,
            None => self.add_entry(vec![member; self.event.team_size()], None, None)?,
        };
        let entry = &mut self.event.entries[entrant];
        entry.checked_in |= entry.members.iter().all(|member| member.player.account.is_none());
        Ok(entrant)
    }

    /// Completes the team of that name, or else one without a name, or else makes a new entry.
    pub(super) fn place(
        &mut self,
        member: Member,
        team: Option<String>,
        partner: Option<AccountId>,
    ) -> Result<usize> {
        self.takes_entries()?;
        let (size, account) = (self.event.team_size(), member.player.account);
        let has_room = |entry: &Entry| {
            entry.out.is_none()
                && entry.members.len() < size
                && entry.partner.is_none_or(|kept| Some(kept) == account)
                && partner.is_none_or(|wanted| entry.accounts().any(|mate| mate == wanted))
        };
        let is_meant = |entry: &Entry| match (&team, &entry.team) {
            (Some(wanted), name) => name.as_ref().is_some_and(|name| same_name(name, wanted)),
            (None, name) => has_room(entry) && (name.is_none() || entry.partner.is_some()),
        };
        let entries = &mut self.event.entries;
        let awaited = entries.iter().position(|entry| is_meant(entry) && entry.partner.is_some());
        match awaited.or_else(|| entries.iter().position(is_meant)) {
            Some(entrant) if has_room(&entries[entrant]) => {
                entries[entrant].members.push(member);
                Ok(entrant)
            }
            Some(entrant) => {
                Err(request_error!(EntryClosed, "entry-team-full", team = entries[entrant].name()))
            }
            None => self.add_entry(vec![member], team, partner),
        }
    }

    pub(super) fn add_entry(
        &mut self,
        members: Vec<Member>,
        team: Option<String>,
        partner: Option<AccountId>,
    ) -> Result<usize> {
        self.has_room()?;
        if self.event.entries.len() >= MAX_ENTRANTS {
            return Err(request_error!(EntryClosed, "entry-list-full"));
        }
        let checked_in = self.event.status != Status::Open;
        self.event.entries.push(Entry { team, members, partner, checked_in, ..Entry::default() });
        Ok(self.event.entries.len() - 1)
    }

    pub(super) fn bring_back(&mut self, entrant: usize) -> Result<()> {
        self.check_can_return(entrant)?;
        self.has_room()?;
        self.event.entries[entrant].out = None;
        Ok(())
    }

    fn has_room(&self) -> Result<()> {
        self.unfinished()?;
        let most = self.event.capacity();
        if self.event.field() >= most {
            return Err(request_error!(EntryClosed, "entry-full", most));
        }
        Ok(())
    }

    fn takes_entries(&self) -> Result<()> {
        self.unfinished()?;
        let has_begun = self.event.rounds.first().is_some_and(|first| first.status != Status::Open);
        if has_begun && self.event.terms.format == Format::SingleElimination {
            return Err(request_error!(EntryClosed, "entry-knockout-begun"));
        }
        Ok(())
    }

    fn admits_latecomer(&self, caller: &Account) -> Result<()> {
        self.takes_entries()?;
        let is_late = self.event.status != Status::Open && !self.event.terms.late_entry;
        if is_late && self.organiser(caller).is_err() {
            return Err(request_error!(EntryClosed, "entry-late"));
        }
        Ok(())
    }

    /// Lets an entrant act for itself, and an organiser for anyone. The organiser is returned.
    fn speaks_for(
        &self,
        requester: &Requester,
        entrant: EntrantId,
    ) -> Result<(usize, Option<Organiser>)> {
        let is_own = self.event.entrant_of(requester.account.id).map(entrant_id) == Some(entrant);
        let by = if is_own { None } else { Some(self.authorise(requester)?) };
        self.unfinished()?;
        Ok((self.find(entrant)?, by))
    }

    pub(crate) fn check_in(&mut self, requester: &Requester, entrant: EntrantId) -> Result<()> {
        let (entrant, by) = self.speaks_for(requester, entrant)?;
        if self.event.entries[entrant].checked_in {
            return Ok(());
        }
        by.iter().try_for_each(|by| self.check_seen(by, [TournamentPart::Entrant(entrant)]))?;
        self.admits_latecomer(&requester.account)?;
        self.event.entries[entrant].checked_in = true;
        let act = (ActKind::CheckIn, text!("act-check-in", name = self.name(entrant)));
        by.map_or(Ok(()), |by| self.record_act(&by, act, ActSubject::entrant(entrant), None))
    }

    /// A game that has a table is still to be played.
    pub(crate) fn withdraw(
        &mut self,
        requester: &Requester,
        entrant: EntrantId,
        reason: Option<&str>,
    ) -> Result<()> {
        let (entrant, by) = self.speaks_for(requester, entrant)?;
        if self.event.entries[entrant].out.is_some() {
            return Ok(());
        }
        by.iter().try_for_each(|by| self.check_seen(by, [TournamentPart::Entrant(entrant)]))?;
        self.event.entries[entrant].out = Some(EntrantStatus::Withdrawn);
        let act = (ActKind::Withdraw, text!("act-withdraw", name = self.name(entrant)));
        by.map_or(Ok(()), |by| self.record_act(&by, act, ActSubject::entrant(entrant), reason))
    }
}
