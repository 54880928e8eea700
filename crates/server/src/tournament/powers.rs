//! What organisers can do to a tournament as a whole.

use twister_protocol::{
    Account, AccountId, ActKind, ApiError, EntrantId, EntrantStatus, ErrorCode, Status,
    TournamentTerms,
};

use super::{
    desk::{Desk, Organiser, Subject},
    plan::{self, bad},
    record::{Game, Plan, Ruled, Word},
};

const MOST_HELPERS: usize = 20;

type Done = Result<(), ApiError>;

impl Desk {
    pub(crate) fn change_terms(&mut self, by: &Organiser, mut terms: TournamentTerms) -> Done {
        self.unfinished()?;
        let shape = plan::check(&self.shelf.library, &by.0, &mut terms)?;
        let (event, old) = (&self.event, &self.event.terms);
        if terms.lobby != old.lobby {
            return Err(bad("A tournament stays in the lobby that it was founded in."));
        }
        if shape.teams != event.teams && !event.entries.is_empty() {
            return Err(bad("Once anyone has entered, teams can be neither added nor dropped."));
        }
        if event.status != Status::Open
            && (terms.format, terms.check_in) != (old.format, old.check_in)
        {
            return Err(bad("After the start, format and check_in stay as they are."));
        }
        let (before, after) = (serde_json::json!(old), serde_json::json!(terms));
        let fields = after.as_object().into_iter().flatten();
        let changed = Vec::from_iter(fields.filter(|(k, v)| before[k] != **v).map(|(k, _)| &**k));
        if changed.is_empty() {
            return Ok(());
        }
        let act = (ActKind::ChangeTerms, format!("changed the terms: {}", changed.join(", ")));
        let plan = Plan::of(&terms, event.rounds.len() as u32);
        self.pair_again |= (terms.rounds, terms.manual_rounds) != (old.rounds, old.manual_rounds)
            || event.waiting().is_some_and(|round| round.plan != plan);
        (self.event.teams, self.event.table_sizes) = (shape.teams, shape.table_sizes);
        self.event.terms = terms;
        if self.event.field() > self.event.capacity() {
            let most = self.event.capacity();
            return Err(bad(format!("These terms allow {most} entrants, and more have entered.")));
        }
        self.record(by, act, Subject::default(), None)
    }

    pub(crate) fn add_organiser(&mut self, by: &Organiser, helper: Account) -> Done {
        self.is_founder(by)?;
        if self.organiser(&helper).is_ok() {
            return Ok(());
        }
        if self.event.helpers.len() >= MOST_HELPERS {
            let cause = format!("A tournament may have {MOST_HELPERS} co-organisers.");
            return Err(ErrorCode::LimitReached.because(cause));
        }
        let act = (ActKind::AddOrganiser, format!("made {} an organiser", helper.name));
        self.event.helpers.push(helper);
        self.record(by, act, Subject::default(), None)
    }

    pub(crate) fn remove_organiser(&mut self, by: &Organiser, account: AccountId) -> Done {
        self.is_founder(by)?;
        let place = self.event.helpers.iter().position(|helper| helper.id == account);
        let place = place.ok_or_else(|| ErrorCode::NotFound.because("That is no co-organiser."))?;
        let text = format!("removed {} as an organiser", self.event.helpers.remove(place).name);
        self.record(by, (ActKind::RemoveOrganiser, text), Subject::default(), None)
    }

    fn is_founder(&self, by: &Organiser) -> Done {
        let refusal = || ErrorCode::NotOrganiser.because("Only the founder chooses organisers.");
        (by.0.id == self.event.founder.id).then_some(()).ok_or_else(refusal)
    }

    pub(crate) fn start(&mut self, by: &Organiser) -> Done {
        if self.event.status != Status::Open {
            return Err(ErrorCode::NotOpen.because("The tournament has started already."));
        }
        self.begin()?;
        self.record(by, (ActKind::Start, "started the tournament".into()), Subject::default(), None)
    }

    /// Games in progress count for nothing, and the standings stay as they are.
    pub(crate) fn call_off(&mut self, by: &Organiser, reason: Option<&str>) -> Done {
        self.unfinished()?;
        self.event.rounds.pop_if(|round| round.status == Status::Open);
        let mut tables = Vec::new();
        if let Some(round) = self.event.rounds.last_mut() {
            (round.status, round.paused) = (Status::Finished, false);
            for game in round.games.iter_mut().filter(|game| !game.has_result()) {
                game.ruled = Some(Ruled { ranks: Vec::new(), scores: None });
                tables.extend(game.table);
            }
        }
        tables.into_iter().for_each(|table| self.tell(table, Word::Void));
        let event = &mut self.event;
        (event.status, event.called_off, event.held_up) = (Status::Finished, true, None);
        let act = (ActKind::CallOff, "called the tournament off".into());
        self.record(by, act, Subject::default(), reason)
    }

    /// The entrant forfeits a game in progress, and keeps its earlier results.
    pub(crate) fn disqualify(
        &mut self,
        by: &Organiser,
        who: EntrantId,
        reason: Option<&str>,
    ) -> Done {
        let entrant = self.find(who)?;
        let was = self.event.entries[entrant].out.replace(EntrantStatus::Disqualified);
        if was == Some(EntrantStatus::Disqualified) {
            return Ok(());
        }
        if let (Some((index, table)), Some(round)) =
            (self.live_game(entrant), self.event.rounds.last())
        {
            let Game { entrants, seats, .. } = &round.games[index];
            let own = entrants.iter().zip(seats).find(|(seated, _)| **seated == entrant);
            for seat in own.map(|(_, seats)| seats.clone()).unwrap_or_default() {
                self.tell(table, Word::Forfeit { seat });
            }
        }
        let act = (ActKind::Disqualify, format!("disqualified {}", self.name(entrant)));
        self.record(by, act, Subject::entrant(entrant), reason)
    }
}
