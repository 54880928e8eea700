//! What organisers can do to a round and its tables.

use twister_protocol::{
    ActKind, AddTime, ApiError, ErrorCode, Format, Ruling, Status, Swap, TableChoice, TableId,
};

use super::{
    desk::{Desk, Organiser, Subject},
    plan::{bad, within},
    record::{Game, Round, Ruled, Word},
};

type Done = Result<(), ApiError>;

impl Desk {
    /// Starting a round twice does no harm.
    pub(crate) fn start_round(&mut self, by: &Organiser, number: u32) -> Done {
        if self.round(number)?.status != Status::Open {
            return Ok(());
        }
        self.open_round()?;
        let act = (ActKind::StartRound, format!("started round {number}"));
        self.record(by, act, about(number, None), None)
    }

    /// `waiting` are the tables that have not begun.
    pub(crate) fn swap(
        &mut self,
        by: &Organiser,
        number: u32,
        swap: &Swap,
        waiting: &[TableId],
    ) -> Done {
        let (one, other) = (self.find(swap.entrants[0])?, self.find(swap.entrants[1])?);
        let names = [self.name(one), self.name(other)];
        let round = self.unfinished_round(number)?;
        let seated = round.games.iter_mut().flat_map(|game| &mut game.entrants);
        let places = seated.chain(&mut round.byes).filter(|place| [one, other].contains(place));
        if places.map(|place| *place = one + other - *place).count() != 2 {
            return Err(bad(format!("Name two entrants who are paired in round {number}.")));
        }
        let has_tables = round.status == Status::Playing;
        let mut changed = Vec::new();
        for (index, game) in round.games.iter().enumerate().filter(|_| has_tables) {
            if game.entrants.contains(&one) || game.entrants.contains(&other) {
                if !game.live_table().is_some_and(|table| waiting.contains(&table)) {
                    let cause = format!("Table {} has begun.", index + 1);
                    return Err(ErrorCode::NotOpen.because(cause));
                }
                changed.push(index);
            }
        }
        changed.into_iter().try_for_each(|index| self.reopen(index))?;
        let text = format!("swapped {} and {} in round {number}", names[0], names[1]);
        let subject = Subject { entrants: vec![one, other], ..about(number, None) };
        self.record(by, (ActKind::Swap, text), subject, swap.reason.as_deref())
    }

    /// Pausing a round that has not started keeps it from starting by itself.
    pub(crate) fn pause(
        &mut self,
        by: &Organiser,
        number: u32,
        at: &TableChoice,
        paused: bool,
    ) -> Done {
        let round = self.unfinished_round(number)?;
        if at.table.is_none() {
            round.paused = paused;
        }
        let mut tables = Vec::new();
        for game in round.live_games(at.table)? {
            game.paused = paused;
            tables.extend(game.table);
        }
        let (word, kind, verb) = match paused {
            true => (Word::Pause, ActKind::Pause, "paused"),
            false => (Word::Resume, ActKind::Resume, "resumed"),
        };
        tables.into_iter().for_each(|table| self.tell(table, word.clone()));
        let act = (kind, format!("{verb} {}", place(number, at.table)));
        self.record(by, act, about(number, at.table), at.reason.as_deref())
    }

    /// Only games that have begun gain time: those that are not among `waiting`.
    pub(crate) fn add_time(
        &mut self,
        by: &Organiser,
        number: u32,
        time: &AddTime,
        waiting: &[TableId],
    ) -> Done {
        let AddTime { table, seat, seconds, .. } = *time;
        within("seconds", seconds, 1..=86_400)?;
        let round = self.unfinished_round(number)?;
        if round.status == Status::Open {
            return Err(ErrorCode::NotPlaying.because("The round has not started."));
        }
        let whose = match seat {
            None if round.plan.time_limit_seconds.is_some() => "the time limit".into(),
            None => {
                return Err(bad("The round has no time limit. Name a seat to add to its clock."));
            }
            Some(_) if round.plan.clock.turn_seconds.is_none() => {
                return Err(bad("The round is played without clocks."));
            }
            Some(_) if table.is_none() => return Err(bad("Name the seat's table.")),
            Some(seat) => format!("the clock of seat {seat}"),
        };
        let games = round.live_games(table)?;
        if seat.is_some_and(|seat| !games.iter().any(|game| game.seats.concat().contains(&seat))) {
            return Err(bad("The table has no such seat."));
        }
        let mut tables = Vec::from_iter(games.iter().filter_map(|game| game.table));
        tables.retain(|table| !waiting.contains(table));
        if tables.is_empty() {
            return Err(ErrorCode::NotPlaying.because("No game there has begun."));
        }
        tables.into_iter().for_each(|table| self.tell(table, Word::AddTime { seat, seconds }));
        let text = format!("added {seconds} seconds to {whose} in {}", place(number, table));
        self.record(by, (ActKind::AddTime, text), about(number, table), time.reason.as_deref())
    }

    /// Adjudicates a game in progress, or amends a result.
    pub(crate) fn rule(&mut self, by: &Organiser, number: u32, ruling: &Ruling) -> Done {
        let Ruling { table, ranks, scores, reason, .. } = ruling;
        let is_settled = self.event.terms.format == Format::SingleElimination
            && self
                .event
                .rounds
                .get(number as usize)
                .is_some_and(|next| next.status != Status::Open);
        let round = self.round(number)?;
        let has_started = round.status != Status::Open;
        let game = round.game(*table)?;
        let count = game.entrants.len();
        if !has_started {
            return Err(ErrorCode::NotPlaying.because("The round has not started."));
        }
        let is_place =
            |&rank: &u8| usize::from(rank) == 1 + ranks.iter().filter(|&&r| r < rank).count();
        if !(ranks.is_empty() || ranks.len() == count && ranks.iter().all(is_place)) {
            return Err(bad(format!(
                "Give {count} ranks, each one more than the number ahead, as in 1, 2, 2, 4."
            )));
        }
        if scores.as_ref().is_some_and(|scores| scores.len() != count) {
            return Err(bad(format!("Give {count} scores, or none.")));
        }
        let (live, winner) = (game.live_table(), game.scored().winner());
        let was = game.verdict().map(|(ranks, _)| places(ranks));
        game.ruled = Some(Ruled { ranks: ranks.clone(), scores: scores.clone() });
        if is_settled && game.scored().winner() != winner {
            return Err(
                ErrorCode::NotOpen.because("The next round has started with the old winner.")
            );
        }
        let mut by_seat = Vec::from_iter(
            (game.seats.iter().zip(ranks))
                .flat_map(|(seats, &rank)| seats.iter().map(move |&s| (s, rank))),
        );
        by_seat.sort_unstable();
        let subject = Subject { entrants: game.entrants.clone(), ..about(number, Some(*table)) };
        if let Some(live) = live {
            let ranks = Vec::from_iter(by_seat.into_iter().map(|(_, rank)| rank));
            self.tell(live, if ranks.is_empty() { Word::Void } else { Word::Adjudicate { ranks } });
        }
        (self.pair_again, self.from_round) = (true, self.from_round.min(number));
        let names = Vec::from_iter(subject.entrants.iter().map(|&entrant| self.name(entrant)));
        let at = format!("{} ({})", place(number, Some(*table)), names.join(" v "));
        let mut now = places(ranks);
        if let Some(scores) = scores {
            now += &format!(" with scores {}", dashed(scores));
        }
        let act = match was {
            None => (ActKind::Adjudicate, format!("adjudicated {at}: {now}")),
            Some(was) => (ActKind::Amend, format!("amended {at} from {was} to {now}")),
        };
        self.record(by, act, subject, reason.as_deref())
    }

    fn round(&mut self, number: u32) -> Result<&mut Round, ApiError> {
        let round = (number as usize).checked_sub(1).and_then(|at| self.event.rounds.get_mut(at));
        round.ok_or_else(|| ErrorCode::NotFound.because(format!("Round {number} is not paired.")))
    }

    /// Only the latest round can be unfinished.
    fn unfinished_round(&mut self, number: u32) -> Result<&mut Round, ApiError> {
        let round = Some(self.round(number)?).filter(|round| round.status != Status::Finished);
        round.ok_or_else(|| ErrorCode::NotPlaying.because(format!("Round {number} is over.")))
    }
}

impl Round {
    fn game(&mut self, table: u32) -> Result<&mut Game, ApiError> {
        let game = (table as usize).checked_sub(1).and_then(|index| self.games.get_mut(index));
        game.ok_or_else(|| ErrorCode::NotFound.because(format!("The round has no table {table}.")))
    }

    /// The game at `table`, which must be undecided, or else all the undecided ones.
    fn live_games(&mut self, table: Option<u32>) -> Result<Vec<&mut Game>, ApiError> {
        let Some(table) = table else {
            return Ok(self.games.iter_mut().filter(|game| game.live_table().is_some()).collect());
        };
        let game = self.game(table)?;
        match game.live_table() {
            Some(_) => Ok(vec![game]),
            None => Err(ErrorCode::NotPlaying.because(format!("Table {table} is not in play."))),
        }
    }
}

fn about(round: u32, table: Option<u32>) -> Subject {
    Subject { round: Some(round), table, entrants: Vec::new() }
}

fn place(round: u32, table: Option<u32>) -> String {
    match table {
        Some(table) => format!("round {round}, table {table}"),
        None => format!("round {round}"),
    }
}

fn places(ranks: &[u8]) -> String {
    if ranks.is_empty() { "no result".into() } else { format!("places {}", dashed(ranks)) }
}

fn dashed(numbers: &[u8]) -> String {
    Vec::from_iter(numbers.iter().map(u8::to_string)).join("-")
}
