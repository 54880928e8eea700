//! What a tournament's terms mean for each round, and whether they can be played.

use std::ops::RangeInclusive;

use twister_protocol::{Account, ErrorCode, Format, NewTable, Spectators, TournamentTerms};
use twister_rules::{Library, Seat, Setup};
use twister_text::{Text, ToText, text};
use twister_tournament::{self as pairing, Seating};

use super::{Plan, Tournament};
use crate::{
    error::{RequestError, Result, request_error},
    table,
    util::{
        text,
        time::{DAY_SECONDS, Millis},
    },
};

const MAX_ENTRANTS: u32 = 512;
const MAX_IN_A_ROUND_ROBIN: u32 = 64;
const MAX_SWISS_ROUNDS: u32 = 32;
pub(crate) const MONTH_SECONDS: u32 = 30 * DAY_SECONDS;
const YEAR_SECONDS: u32 = 365 * DAY_SECONDS;
const USUAL_SHOW_UP_SECONDS: u32 = 300;
const SHORTEST_USUAL_SLOW_SHOW_UP_SECONDS: u32 = 3 * DAY_SECONDS;
/// As milliseconds this is in 1973, and as seconds in the year 5138.
const EARLIEST_START: Millis = 100_000_000_000;
/// The end of the year 9999.
pub(super) const LATEST_START: Millis = 253_402_300_799_999;

pub(crate) fn within(name: impl ToText, value: u32, range: RangeInclusive<u32>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(request_error!(
        BadRequest,
        "terms-range",
        name,
        lowest = range.start(),
        highest = range.end()
    ))
}

pub(crate) fn team_name(name: &str) -> Result<String> {
    text::line(text!("a-team-name"), name, 1..=40)
}

/// Refuses a time to start at that is newly chosen, unless it lies ahead.
pub(crate) fn check_start(starts_at: Option<Millis>, now: Millis) -> Result<()> {
    match starts_at {
        Some(..EARLIEST_START) => Err(request_error!(BadRequest, "terms-start-in-seconds")),
        Some(at) if at > LATEST_START => Err(request_error!(BadRequest, "terms-start-too-large")),
        Some(at) if at < now => Err(request_error!(BadRequest, "terms-start-passed")),
        _ => Ok(()),
    }
}

/// What kind of tables some terms make.
pub(crate) struct TableShape {
    pub(crate) teams: bool,
    pub(crate) table_sizes: (usize, usize),
}

impl TableShape {
    pub(crate) fn seating(&self) -> Result<Seating> {
        let (smallest, largest) = self.table_sizes;
        Seating::new(smallest, largest).map_err(unfit)
    }
}

/// Only a fault of the server's gives the other errors, so they stay in English.
pub(crate) fn pairing_fault(error: &pairing::Error) -> Text {
    match *error {
        pairing::Error::TableSize { smallest, largest, .. } => {
            text!("pairing-table-size", smallest, largest)
        }
        pairing::Error::RoundRobinNeedsDuels => text!("pairing-round-robin"),
        pairing::Error::TooFew { present, needed, .. } => text!("pairing-too-few", present, needed),
        pairing::Error::TooManyRounds(most) => text!("pairing-too-many-rounds", most),
        _ => Text::Verbatim(error.to_string()),
    }
}

fn unfit(error: pairing::Error) -> RequestError {
    request_error!(BadSettings, "terms-unfit", cause = pairing_fault(&error))
}

/// Tidies `terms`, and refuses them unless every round can be played.
pub(crate) fn check(
    library: &Library,
    host: &Account,
    terms: &mut TournamentTerms,
) -> Result<TableShape> {
    terms.name = text::line(text!("a-tournament-name"), &terms.name, 1..=80)?;
    if terms.description.chars().count() > 2000 {
        return Err(request_error!(BadRequest, "terms-description"));
    }
    if terms.format == Format::Unknown {
        return Err(request_error!(BadRequest, "terms-format"));
    }
    if terms.spectators == Spectators::Unknown {
        return Err(request_error!(BadRequest, "terms-spectators"));
    }
    within("max_entrants", terms.max_entrants, 2..=MAX_ENTRANTS)?;
    within("rounds", terms.rounds.unwrap_or(1), 1..=MAX_SWISS_ROUNDS)?;
    within("break_seconds", terms.break_seconds, 0..=MONTH_SECONDS)?;
    within("show_up_seconds", terms.show_up_seconds, 0..=MONTH_SECONDS)?;
    if terms.show_up_seconds == 0 {
        terms.show_up_seconds = usual_show_up_seconds(terms);
    }
    terms.schedule.sort_by_key(|own| own.round);
    if let Some(twice) = terms.schedule.windows(2).find(|pair| pair[0].round == pair[1].round) {
        return Err(request_error!(BadRequest, "terms-round-twice", round = twice[0].round));
    }

    let playable = |plan: Plan| {
        within("time_limit_seconds", plan.time_limit_seconds.unwrap_or(0), 0..=YEAR_SECONDS)?;
        if !plan.settings.handicaps.is_empty() || plan.settings.first.is_some() {
            return Err(request_error!(BadRequest, "terms-seats"));
        }
        // A vacation extends the limit by stopping a clock.
        if plan.clock.over_days && plan.time_limit_seconds.is_some() && terms.vacation {
            return Err(request_error!(BadRequest, "terms-vacation-needs-clock"));
        }
        let table = plan.table().with_bot_pace_ms(terms.bot_pace_ms.unwrap_or(0));
        table::prepare_table(library, host, table)?;
        let shape = plan.shape(library)?;
        format(terms, 1).check(shape.seating()?).map_err(unfit)?;
        Ok(shape)
    };
    let shape = playable(Plan::of(terms, 0))?;
    for round in terms.schedule.iter().map(|own| own.round) {
        within(text!("terms-a-scheduled-round"), round, 1..=2 * MAX_IN_A_ROUND_ROBIN)?;
        let in_round = |mut error: RequestError| {
            error.text = text!("terms-of-round", round, cause = error.text);
            error
        };
        if playable(Plan::of(terms, round)).map_err(in_round)?.teams != shape.teams {
            return Err(in_round(request_error!(BadRequest, "terms-teams-mixed")));
        }
    }
    Ok(shape)
}

/// One limit serves every round, so it follows the slowest.
fn usual_show_up_seconds(terms: &TournamentTerms) -> u32 {
    let clocks = terms.schedule.iter().filter_map(|own| own.clock).chain([terms.clock]);
    let slow = clocks.filter(|clock| clock.is_slow()).map(|clock| clock.turn_seconds.unwrap_or(0));
    slow.max().map_or(USUAL_SHOW_UP_SECONDS, |turn| turn.max(SHORTEST_USUAL_SLOW_SHOW_UP_SECONDS))
}

fn format(terms: &TournamentTerms, entrants: usize) -> pairing::Format {
    let halvings = entrants.max(2).next_power_of_two().ilog2();
    match terms.format {
        Format::RoundRobin => pairing::Format::RoundRobin,
        Format::SingleElimination => pairing::Format::Knockout,
        _ => pairing::Format::Swiss { rounds: terms.rounds.unwrap_or(halvings) as usize },
    }
}

impl Tournament {
    pub(crate) fn format(&self) -> pairing::Format {
        format(&self.terms, self.starters())
    }

    /// The size of the first round's field.
    pub(super) fn starters(&self) -> usize {
        self.rounds.first().map_or_else(|| self.active().len(), |first| first.entrants().count())
    }

    pub(crate) fn capacity(&self) -> usize {
        let is_round_robin = self.terms.format == Format::RoundRobin;
        let most = if is_round_robin { MAX_IN_A_ROUND_ROBIN } else { MAX_ENTRANTS };
        self.terms.max_entrants.min(most) as usize
    }
}

impl Plan {
    /// The terms of `round`. There is no round 0, so that gives the tournament's own.
    pub(crate) fn of(terms: &TournamentTerms, round: u32) -> Self {
        let own = terms.schedule.iter().find(|own| own.round == round).cloned().unwrap_or_default();
        let limit = own.time_limit_seconds.or(terms.time_limit_seconds);
        Self {
            scenario: own.scenario.unwrap_or_else(|| terms.scenario.clone()),
            settings: own.settings.unwrap_or_else(|| terms.settings.clone()),
            clock: own.clock.unwrap_or(terms.clock),
            time_limit_seconds: limit.filter(|&seconds| seconds > 0),
        }
    }

    /// A table of the full size, with nobody seated.
    pub(crate) fn table(&self) -> NewTable {
        NewTable::default()
            .with_scenario(self.scenario.clone())
            .with_settings(self.settings.clone())
            .with_clock(self.clock)
            .with_play(false)
    }

    pub(crate) fn shape(&self, library: &Library) -> Result<TableShape> {
        let setup = |seats| {
            let mut settings = self.settings.clone();
            settings.seats = seats;
            library.setup(&self.scenario, settings)
        };
        let full = setup(self.settings.seats)
            .map_err(|cause| RequestError::new(ErrorCode::BadSettings, cause.text()))?;
        let sides = sides(&full);
        if sides.iter().all(|side| side.len() == 1) {
            let smaller = (2..full.seats()).rev().take_while(|&seats| setup(Some(seats)).is_ok());
            let smallest = smaller.last().unwrap_or(full.seats());
            Ok(TableShape { teams: false, table_sizes: (smallest.into(), sides.len()) })
        } else if sides.iter().all(|side| side.len() == 2) {
            Ok(TableShape { teams: true, table_sizes: (sides.len(), sides.len()) })
        } else {
            Err(request_error!(BadSettings, "terms-team-size"))
        }
    }
}

/// The seats of each side of a game, beginning with the side of the first seat.
pub(crate) fn sides(setup: &Setup) -> Vec<Vec<Seat>> {
    let mut sides: Vec<Vec<Seat>> = Vec::new();
    for seat in Seat::all(setup.seats()) {
        match sides.iter_mut().find(|side| setup.team(side[0]) == setup.team(seat)) {
            Some(side) => side.push(seat),
            None => sides.push(vec![seat]),
        }
    }
    sides
}
