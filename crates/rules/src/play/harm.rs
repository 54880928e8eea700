//! Wounds, deaths and healing.

use super::{grail, load, scoring};
use crate::{
    catalog::{Ability, Mark},
    event::{Cause, Event},
    id::{Seat, TokenId},
    state::Elevation,
    view::Fate,
};

/// A standing character is wounded, and a wounded one dies.
pub(super) fn hit(here: &mut Elevation, id: TokenId, cause: Cause, credit: Seat) {
    if here[id].wounded {
        return kill(here, id, cause, credit);
    }
    let passengers = passengers(here, id);
    here[id].wounded = true;
    here.mark(id, Mark::FreshWound);
    here.emit(Event::Wounded { token: id });
    for passenger in passengers {
        kill(here, passenger, Cause::CarrierHit, credit);
    }
}

/// Every death comes through here. The victim's object stays on the square.
pub(super) fn kill(here: &mut Elevation, id: TokenId, cause: Cause, credit: Seat) {
    let (victim, passengers) = (here[id], passengers(here, id));
    let grail =
        load::objects(here, &victim).find(|held| held.is(Ability::Returns)).map(|held| held.id);
    here.retire(id, Fate::Dead);
    here.emit(Event::Died { token: id, cause });
    scoring::score_death(here, &victim, credit);
    if let Some(grail) = grail {
        grail::return_to_hole(here, grail);
    }
    for passenger in passengers {
        kill(here, passenger, Cause::CarrierHit, credit);
    }
}

pub(super) fn stand_up(here: &mut Elevation, id: TokenId) {
    here[id].wounded = false;
    here.emit(Event::Healed { token: id });
}

fn passengers(here: &Elevation, carrier: TokenId) -> load::Loads {
    load::loads(here, &here[carrier]).filter(|load| load.wounded).map(|load| load.id).collect()
}
