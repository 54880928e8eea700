//! Which entrants of a season's events are the same competitor.
//!
//! The same accounts always are. But someone who is entered by name, or who comes back as a new
//! guest, has another account in each event. So the same name is one competitor too, unless that
//! would join two registered accounts, or two entrants of one event.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use twister_protocol::{
    AccountId, AccountKind, Entrant, EntrantStatus, FORMER_PLAYER, Status, TournamentInfo,
};

use crate::{tournament::ShownTournament, util::confusable::folded};

/// The place that an entrant took in one event.
#[derive(Clone, Copy)]
pub(super) struct Placing<'a> {
    pub(super) event: usize,
    pub(super) place: usize,
    pub(super) entrant: &'a Entrant,
}

/// A name, and for each member whether it is a built-in bot.
type NameKey = (String, Vec<bool>);

/// Each competitor's placings, in the order of `events`.
pub(super) fn competitors(events: &[Arc<ShownTournament>]) -> Vec<Vec<Placing<'_>>> {
    let placings = events.iter().enumerate().flat_map(|(index, event)| placings(index, event));
    let mut groups = by_accounts(placings);
    // An account that has had two names comes first, so that it gathers the others of both.
    groups.sort_by_key(|group| Reverse(group.len()));

    let mut competitors: Vec<Vec<Placing>> = Vec::new();
    let mut named: HashMap<NameKey, Vec<usize>> = HashMap::new();
    for group in groups {
        let names = Vec::from_iter(group.iter().filter_map(Placing::name_key));
        let mut namesakes = names.iter().filter_map(|name| named.get(name)).flatten().copied();
        let same = namesakes.find(|&other| could_be_one(&competitors[other], &group));
        let index = same.unwrap_or_else(|| {
            competitors.push(Vec::new());
            competitors.len() - 1
        });
        competitors[index].extend(group);
        names.into_iter().for_each(|name| named.entry(name).or_default().push(index));
    }
    competitors.iter_mut().for_each(|placings| placings.sort_by_key(|it| it.event));
    competitors
}

/// None unless the event was played to an end, nor for the disqualified or those who never came.
fn placings(event: usize, info: &TournamentInfo) -> impl Iterator<Item = Placing<'_>> {
    let counts = info.status == Status::Finished && !info.called_off;
    let came = info.standings.iter().filter(move |line| counts && line.games + line.byes > 0);
    came.filter_map(move |line| {
        let entrant = info.entrants.iter().find(|entrant| entrant.id == line.entrant)?;
        let placing = Placing { event, place: line.place as usize, entrant };
        (entrant.status != EntrantStatus::Disqualified).then_some(placing)
    })
}

fn by_accounts<'a>(placings: impl Iterator<Item = Placing<'a>>) -> Vec<Vec<Placing<'a>>> {
    let mut groups: Vec<Vec<Placing>> = Vec::new();
    let mut known: HashMap<Vec<AccountId>, usize> = HashMap::new();
    for placing in placings {
        let members = placing.entrant.members.iter();
        let mut accounts = Vec::from_iter(members.filter_map(|member| member.account));
        accounts.sort();
        let new = groups.len();
        let index = if accounts.is_empty() { new } else { *known.entry(accounts).or_insert(new) };
        match groups.get_mut(index) {
            Some(group) => group.push(placing),
            None => groups.push(vec![placing]),
        }
    }
    groups
}

fn could_be_one(one: &[Placing], other: &[Placing]) -> bool {
    let have_met = one.iter().any(|this| other.iter().any(|that| this.event == that.event));
    let are_registered = [one, other].iter().all(|it| it.iter().any(Placing::is_registered));
    !have_met && !are_registered
}

impl Placing<'_> {
    /// None for a deleted account, since they all have one name.
    fn name_key(&self) -> Option<NameKey> {
        let mut bots = Vec::from_iter(self.entrant.members.iter().map(|member| member.bot));
        bots.sort_unstable();
        let name = &self.entrant.name;
        (!name.contains(FORMER_PLAYER)).then(|| (folded(name), bots))
    }

    /// A team is not, so it may change a member and keep its line.
    fn is_registered(&self) -> bool {
        let [only] = &self.entrant.members[..] else { return false };
        only.kind.is_some_and(|kind| kind != AccountKind::Guest)
    }
}
