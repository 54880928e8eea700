//! What organisers can do to a tournament as a whole.

use twister_protocol::{Account, AccountId, ActKind, Status, TournamentTerms};
use twister_text::{Text, text};

use super::{ActSubject, Organiser, TournamentEditor};
use crate::{
    error::{Result, request_error},
    tournament::model::{Plan, TournamentPart, plan, wording::changed_terms},
};

const MAX_HELPERS: usize = 20;

impl TournamentEditor {
    pub(crate) fn change_terms(
        &mut self,
        by: &Organiser,
        mut terms: TournamentTerms,
    ) -> Result<()> {
        self.unfinished()?;
        let shape = plan::check(&self.content.library, &by.0, &mut terms)?;
        let (event, old) = (&self.event, &self.event.terms);
        if terms.lobby != old.lobby {
            return Err(request_error!(BadRequest, "terms-lobby"));
        }
        if shape.teams != event.teams && !event.entries.is_empty() {
            return Err(request_error!(BadRequest, "terms-teams-fixed"));
        }
        if event.status != Status::Open
            && (terms.format, terms.check_in) != (old.format, old.check_in)
        {
            return Err(request_error!(BadRequest, "terms-fixed"));
        }
        if event.status != Status::Open {
            terms.starts_at = old.starts_at;
        } else if terms.starts_at != old.starts_at {
            plan::check_start(terms.starts_at, self.now)?;
        }
        let changed = changed_terms(old, &terms);
        if changed.is_empty() {
            return Ok(());
        }
        self.check_seen(by, [TournamentPart::Terms])?;
        let changes = Text::join(text!("between-clauses"), changed);
        let act = (ActKind::ChangeTerms, text!("act-change-terms", changes));
        let plan = Plan::of(&terms, event.rounds.len() as u32);
        self.pair_again |= (terms.rounds, terms.manual_rounds) != (old.rounds, old.manual_rounds)
            || event.waiting().is_some_and(|round| round.plan != plan);
        (self.event.teams, self.event.table_sizes) = (shape.teams, shape.table_sizes);
        self.event.terms = terms;
        if self.event.field() > self.event.capacity() {
            let most = self.event.capacity();
            return Err(request_error!(BadRequest, "terms-too-many-entered", most));
        }
        self.record_act(by, act, ActSubject::default(), None)
    }

    pub(crate) fn add_organiser(&mut self, by: &Organiser, helper: Account) -> Result<()> {
        self.is_founder(by)?;
        if self.organiser(&helper).is_ok() {
            return Ok(());
        }
        if self.event.helpers.len() >= MAX_HELPERS {
            return Err(request_error!(LimitReached, "organiser-limit", most = MAX_HELPERS));
        }
        let act = (ActKind::AddOrganiser, text!("act-add-organiser", name = helper.name));
        self.event.helpers.push(helper);
        self.record_act(by, act, ActSubject::default(), None)
    }

    pub(crate) fn remove_organiser(&mut self, by: &Organiser, account: AccountId) -> Result<()> {
        if account != by.0.id {
            self.is_founder(by)?;
        }
        let place = self.event.helpers.iter().position(|helper| helper.id == account);
        let place = place.ok_or_else(|| request_error!(NotFound, "organiser-unknown"))?;
        let text = text!("act-remove-organiser", name = self.event.helpers.remove(place).name);
        self.record_act(by, (ActKind::RemoveOrganiser, text), ActSubject::default(), None)
    }

    fn is_founder(&self, by: &Organiser) -> Result<()> {
        let refusal = || request_error!(NotOrganiser, "organiser-not-founder");
        (by.0.id == self.event.founder.id).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn start(&mut self, by: &Organiser) -> Result<()> {
        if self.event.status != Status::Open {
            return Err(request_error!(NotOpen, "tournament-started"));
        }
        // People enter and check in up to the last moment, and that does no harm.
        let out = self.event.entered().filter(|&entrant| self.event.entries[entrant].out.is_some());
        self.check_seen(by, out.map(TournamentPart::Entrant).chain([TournamentPart::Terms]))?;
        self.begin()?;
        let act = (ActKind::Start, text!("act-start"));
        self.record_act(by, act, ActSubject::entrants(self.event.active()), None)
    }
}
