//! People whom an organiser enters, and the personal links by which they take their places.

use twister_protocol::{
    Account, AccountId, AccountKind, ActKind, Claimed, EntrantId, PersonalLink, PersonalLinks,
    Player,
};
use twister_text::text;

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    accounts,
    error::{Result, request_error},
    tournament::model::{
        Invitation, Member, TableCommand, TournamentPart, entrant_id, links::link_id,
    },
    util::secret,
};

impl TournamentEditor {
    /// Enters a person under a stand-in account, which only their personal link can open.
    pub(crate) fn invite(
        &mut self,
        name: &str,
        team: Option<String>,
    ) -> Result<(usize, PersonalLink)> {
        let member = self.stand_in(name, None)?;
        let entrant = self.place(member, team, None)?;
        let link = self.issue_link(entrant, self.event.entries[entrant].members.len() - 1)?;
        Ok((entrant, link))
    }

    pub(super) fn stand_in(
        &mut self,
        name: &str,
        copied_from: Option<AccountId>,
    ) -> Result<Member> {
        let (stand_in, change) = accounts::prepare_guest(name)?;
        self.changes.push(change);
        let invitation = Invitation { key_hash: None, stand_in: true, copied_from };
        Ok(Member::new(Player::from(&stand_in), Some(invitation)))
    }

    /// Replaces any link of that member.
    pub(super) fn issue_link(&mut self, entrant: usize, member: usize) -> Result<PersonalLink> {
        let found = self.event.entries[entrant].members.get_mut(member);
        let found = found.and_then(|found| Some((found.name().into(), found.invitation.as_mut()?)));
        let Some((name, invitation)) = found else {
            return Err(request_error!(BadRequest, "link-none"));
        };
        let key = secret::new_key();
        let id = link_id(invitation.key_hash.insert(secret::hash(&key)));
        let path = format!("/tournaments/{}#key={key}", self.event.id);
        Ok(PersonalLink::builder()
            .id(id)
            .entrant(entrant_id(entrant))
            .member(member as u8)
            .name(name)
            .key(key)
            .path(path)
            .build())
    }

    /// Whoever holds the place keeps it until the new link is used.
    pub(crate) fn reissue_link(
        &mut self,
        by: &Organiser,
        entrant: EntrantId,
        member: u8,
    ) -> Result<PersonalLink> {
        self.unfinished()?;
        let entrant = self.find(entrant)?;
        self.check_seen(by, [TournamentPart::Links(entrant)])?;
        let link = self.issue_link(entrant, member.into())?;
        let act = (ActKind::ReissueLink, text!("act-new-link", name = link.name));
        self.record_act(by, act, ActSubject::entrant(entrant), None)?;
        Ok(link)
    }

    pub(crate) fn reissue_unused_links(&mut self, by: &Organiser) -> Result<PersonalLinks> {
        self.unfinished()?;
        let unused = Vec::from_iter(self.event.unused_links().map(|(place, _)| place));
        let mut entrants = Vec::from_iter(unused.iter().map(|&(entrant, _)| entrant));
        entrants.dedup();
        self.check_seen(by, entrants.iter().copied().map(TournamentPart::Links))?;
        let links = unused.into_iter().map(|(entrant, member)| self.issue_link(entrant, member));
        let links = links.collect::<Result<Vec<_>, _>>()?;
        if !links.is_empty() {
            let text = text!("act-new-links", names = self.event.names(&entrants));
            let subject = ActSubject::entrants(entrants);
            self.record_act(by, (ActKind::ReissueLink, text), subject, None)?;
        }
        Ok(PersonalLinks::builder().links(links).build())
    }

    /// Uses up a link's key. It hands over a place with its game in progress, and never an account
    /// that anyone has used.
    pub(crate) fn claim(&mut self, caller: Option<&Account>, key: &str) -> Result<Claimed> {
        self.unfinished()?;
        let ((entrant, place), member) = self.event.link(key)?;
        let (name, holder) = (member.name().to_owned(), member.player.account);
        let stand_in = member.invitation.as_ref().is_some_and(|invitation| invitation.stand_in);
        let (account, token) = match (caller, holder) {
            (Some(caller), held) => {
                if held != Some(caller.id) && self.event.entrant_of(caller.id).is_some() {
                    return Err(request_error!(EntryClosed, "link-second-place"));
                }
                (caller.clone(), None)
            }
            (None, Some(id)) if stand_in => {
                let (token, change) = accounts::prepare_guest_token(id);
                self.changes.push(change);
                let guest = Account::builder().id(id).name(name).kind(AccountKind::Guest);
                (guest.administrator(false).build(), Some(token))
            }
            (None, _) => {
                let (guest, change) = accounts::prepare_guest(&name)?;
                let (token, sign_in) = accounts::prepare_guest_token(guest.id);
                self.changes.extend([change, sign_in]);
                (guest, Some(token))
            }
        };
        let member = &mut self.event.entries[entrant].members[place];
        member.play_as(Player::from(&account));
        member.invitation = Some(Invitation { key_hash: None, stand_in: false, copied_from: None });
        if holder != Some(account.id) {
            self.reseat(entrant, place, holder);
        }
        Ok(Claimed::builder()
            .entrant(entrant_id(entrant))
            .account(account)
            .maybe_token(token)
            .build())
    }

    /// Tells a member's table who now plays its seat, in place of the account `former`.
    pub(super) fn reseat(&mut self, entrant: usize, member: usize, former: Option<AccountId>) {
        let Some((index, table)) = self.live_game(entrant) else { return };
        let game = &self.event.rounds[self.event.rounds.len() - 1].games[index];
        let Some(&seat) = game.seats_of(entrant).get(member) else { return };
        let player = self.event.entries[entrant].members[member].player.clone();
        self.queue_command(table, TableCommand::Reseat { seat, player, former });
        if former.is_some() {
            self.queue_command(table, TableCommand::NotifyPlayers);
        }
    }
}
