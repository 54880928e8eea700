//! What the random games have to show between them. The list comes from the catalog, so a new
//! piece or rule is missed here until a game shows it.

mod abilities;
mod evidence;
mod needs;
mod terrain;

use std::{collections::BTreeMap, fmt};

use rand::{rngs::ChaCha8Rng, seq::IndexedRandom};
use serde_json::json;
use twister_rules::{
    Ability, Cause, Character, Command, Edge, Event, Fate, Mark, Marker, Mode, Object, Power,
    PromptKind, Seat, Terrain,
};

use self::evidence::Evidence;
use crate::{
    invariants::Seen,
    tables::{LIBRARY, TEAM_MODES, variants},
};

/// Something that must be seen to happen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Sign {
    Character(Character),
    Object(Object),
    Power(Power),
    Ability(Ability),
    Terrain(Terrain),
    Edge(Edge),
    Marker(Marker),
    Mark(Mark),
    Prompt(PromptKind),
    Mode(Mode),
    Cause(Cause),
    Fate(Fate),
    /// A room turned from the other elevation, under a seat that was choosing an action.
    RemoteRotation,
    /// A scenario, on a number of seats.
    Scenario(String, u8),
    /// A way to build teams, on a number of seats.
    Teams(String, u8),
}

pub(crate) struct Coverage {
    missing: Vec<Sign>,
    seen: Vec<Sign>,
}

impl Coverage {
    pub(crate) fn new() -> Self {
        let mut missing = vec![Sign::RemoteRotation];
        missing.extend(Character::ALL.iter().copied().map(Sign::Character));
        missing.extend(Object::ALL.iter().copied().map(Sign::Object));
        missing.extend(Power::ALL.iter().copied().map(Sign::Power));
        missing.extend(Ability::ALL.iter().copied().map(Sign::Ability));
        missing.extend(Terrain::ALL.iter().copied().map(Sign::Terrain));
        missing.extend(Edge::ALL.iter().copied().map(Sign::Edge));
        missing.extend(Marker::ALL.iter().copied().map(Sign::Marker));
        missing.extend(Mark::ALL.iter().copied().map(Sign::Mark));
        missing.extend(variants::<PromptKind, _>().into_iter().map(Sign::Prompt));
        missing.extend(variants::<Mode, _>().into_iter().map(Sign::Mode));
        missing.extend(variants::<Cause, _>().into_iter().map(Sign::Cause));
        missing.extend(variants::<Fate, _>().into_iter().map(Sign::Fate));
        for scenario in LIBRARY.scenarios() {
            missing.extend(scenario.seats.iter().map(|&n| Sign::Scenario(scenario.id.clone(), n)));
        }
        for mode in TEAM_MODES.iter() {
            missing.extend((2..=4).map(|seats| Sign::Teams(mode.clone(), seats)));
        }
        Self { missing, seen: Vec::new() }
    }

    pub(crate) fn missing(&self) -> &[Sign] {
        &self.missing
    }

    pub(crate) fn lacks_power(&self, power: Power) -> bool {
        self.missing.contains(&Sign::Power(power))
    }

    /// Whether something is missing that no arena can show.
    pub(crate) fn lacks_a_table(&self) -> bool {
        self.missing.iter().any(Sign::needs_table)
    }

    /// What the next arena is set up for: something that is missing, or else anything.
    pub(crate) fn goal(&self, rng: &mut ChaCha8Rng) -> Option<&Sign> {
        self.missing.choose(rng).or_else(|| self.seen.choose(rng))
    }

    pub(crate) fn watch(
        &mut self,
        before: Seen<'_>,
        seat: Seat,
        command: Option<&Command>,
        events: &[Event],
        after: Seen<'_>,
    ) {
        let evidence = Evidence::new(before, seat, command, events, after);
        self.seen.extend(self.missing.extract_if(.., |sign| sign.shows_in(&evidence)));
    }
}

impl Sign {
    fn shows_in(&self, it: &Evidence<'_>) -> bool {
        let setup = it.game.setup();
        let is_under_way = it.after.view.turn.is_some_and(|turn| turn.number > 3);
        match *self {
            Self::Character(character) => it.acts(&|piece| piece == character.into()),
            Self::Object(object) => abilities::serves(object.into(), it),
            Self::Power(power) => it.uses().any(|order| order.power == power),
            Self::Ability(ability) => abilities::shows(ability, &|piece| piece.has(ability), it),
            Self::Terrain(terrain) => terrain::shows(terrain, it),
            Self::Edge(edge) => terrain::edge_shows(edge, it),
            Self::Marker(kind) => it.after.view.markers.iter().any(|marker| marker.kind == kind),
            Self::Mark(mark) => it.after.view.tokens.iter().any(|t| t.marks.contains_key(&mark)),
            Self::Prompt(kind) => it.command.is_some() && it.asked == Some(kind),
            Self::Mode(mode) => it.steps().any(|step| step.mode == mode),
            Self::Cause(cause) => it.deaths().any(|(_, why)| why == cause),
            Self::Fate(fate) => it.after.view.gone.iter().any(|token| token.fate == fate),
            Self::RemoteRotation => {
                let is_away = |room| it.before.view.rooms.iter().all(|here| here.id != room);
                it.game.prompts().filter(|prompt| prompt.kind == PromptKind::Action).count() == 2
                    && it
                        .any(|event| matches!(*event, Event::Rotated { room, .. } if is_away(room)))
            }
            Self::Scenario(ref id, seats) => {
                is_under_way && setup.seats() == seats && setup.scenario().id == *id
            }
            Self::Teams(ref mode, seats) => {
                is_under_way
                    && setup.seats() == seats
                    && setup.scenario().forces.is_empty()
                    && json!(setup.settings().teams) == json!(mode)
            }
        }
    }
}

/// What has been seen, kind by kind.
impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kinds: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for sign in &self.seen {
            let text = format!("{sign:?}").replace(['"', ',', ')'], "");
            let (kind, name) = text.split_once('(').unwrap_or(("Other", &text));
            kinds.entry(kind.into()).or_default().push(name.into());
        }
        for (kind, names) in kinds {
            writeln!(f, "{kind} ({}): {}", names.len(), names.join(", "))?;
        }
        let latest: Vec<_> = self.seen.iter().rev().take(5).collect();
        writeln!(f, "The last to be seen: {latest:?}")?;
        write!(f, "{} seen, {} missing", self.seen.len(), self.missing.len())
    }
}
