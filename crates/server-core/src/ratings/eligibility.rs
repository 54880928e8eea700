//! Which games are rated.

use twister_protocol::{AccountKind, Status, Unrated};

use crate::store::TableMeta;

/// For people. Programs need less.
const SHORTEST_TURN_SECONDS: u32 = 10;
const SHORTEST_ANSWER_SECONDS: u32 = 5;
/// The default of the rules.
const FEWEST_STALL_ROUNDS: u8 = 20;
const SHORTEST_TIME_LIMIT_SECONDS: u32 = 15 * 60;
const FEWEST_TURNS_IN_TIME_LIMIT: u32 = 4;

impl TableMeta {
    /// Whether nothing so far keeps the game from changing ratings.
    pub(crate) fn is_rated(&self) -> bool {
        self.unrated().is_none()
    }

    /// The first thing that keeps the game from changing ratings.
    pub(crate) fn unrated(&self) -> Option<Unrated> {
        let are_peers = self.all_are(AccountKind::Person) || self.all_are(AccountKind::Bot);
        let has_ranks = self.result.as_ref().is_some_and(|result| !result.ranks.is_empty());
        let chosen = first_of([
            (self.casual, self.casual_because.unwrap_or(Unrated::Casual)),
            (self.seeded, Unrated::Seeded),
            (!self.settings.handicaps.is_empty(), Unrated::Handicap),
        ]);
        let played = first_of([
            (!are_peers, Unrated::Players),
            (self.status == Status::Finished && !has_ranks, Unrated::NoResult),
            (self.unplayed || !self.absent.is_empty(), Unrated::NotPlayed),
        ]);
        chosen.or(self.unfair_terms().filter(|_| self.needs_fair_terms)).or(played)
    }

    /// Makes it unrated whoever plays.
    pub const fn unrate(&mut self, reason: Unrated) {
        if !self.casual {
            (self.casual, self.casual_because) = (true, Some(reason));
        }
    }

    fn unfair_terms(&self) -> Option<Unrated> {
        let Some(turn) = self.clock.turn_seconds else { return Some(Unrated::NoClock) };
        let is_fast = turn < SHORTEST_TURN_SECONDS
            || self.clock.answer_seconds.is_some_and(|answer| answer < SHORTEST_ANSWER_SECONDS);
        let stalls_early = self.settings.stall_rounds.is_some_and(|it| it < FEWEST_STALL_ROUNDS);
        let shortest_limit = SHORTEST_TIME_LIMIT_SECONDS.max(FEWEST_TURNS_IN_TIME_LIMIT * turn);
        let limit = self.fixture.and_then(|fixture| fixture.time_limit_seconds);
        first_of([
            // In a tournament the pairing decides who starts.
            (self.settings.first.is_some() && self.fixture.is_none(), Unrated::First),
            (is_fast && !self.all_are(AccountKind::Bot), Unrated::FastClock),
            (stalls_early || limit.is_some_and(|it| it < shortest_limit), Unrated::ShortGame),
        ])
    }

    fn all_are(&self, kind: AccountKind) -> bool {
        self.players.iter().flatten().all(|player| player.kind == Some(kind))
    }
}

fn first_of<const N: usize>(reasons: [(bool, Unrated); N]) -> Option<Unrated> {
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}
