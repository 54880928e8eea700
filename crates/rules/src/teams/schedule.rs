//! Who picks what, and in which order, in each way of building teams.

use rand::{Rng, RngExt, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{catalog::Piece, id::Seat, prompt::PromptKind, settings::TeamMode, setup::Setup};

/// One pick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Task {
    pub(super) seat: Seat,
    pub(super) topic: Topic,
    pub(super) secret: bool,
    /// Every seat gets what is picked.
    pub(super) for_all: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) enum Topic {
    Rooms,
    Character,
    Object,
    Removal { from: Seat },
}

impl Topic {
    pub(super) fn kind(self) -> PromptKind {
        match self {
            Self::Rooms => PromptKind::PickRooms,
            Self::Character | Self::Object => PromptKind::PickPiece,
            Self::Removal { .. } => PromptKind::Handicap,
        }
    }
}

type Rounds = Vec<Vec<Task>>;

/// The pieces that each seat is given, and the rounds of picks that complete the teams.
pub(super) fn schedule(setup: &Setup, rng: &mut impl Rng) -> (Vec<Vec<Piece>>, Rounds) {
    let (given, mut rounds) = by_mode(setup, rng);
    let forces = Seat::all(setup.seats()).map(|seat| match setup.scenario().forces_of(seat) {
        Some(forces) => forces.pieces().collect(),
        None => {
            setup.choice().given.iter().copied().map(Piece::from).chain(given.clone()).collect()
        }
    });
    rounds.push(handicaps(setup));
    rounds.retain(|round| !round.is_empty());
    (forces.collect(), rounds)
}

fn by_mode(setup: &Setup, rng: &mut impl Rng) -> (Vec<Piece>, Rounds) {
    let (seats, pairs) = (usize::from(setup.seats()), setup.pairs_picked());
    let (team, kit) = (usize::from(setup.choice().characters), usize::from(setup.choice().objects));
    let first = rng.random_range(0..seats);
    let in_turn = |topic, picks: usize, for_all| {
        let seat = move |pick| Seat(((first + pick) % seats) as u8);
        (0..picks).map(move |pick| vec![Task { seat: seat(pick), topic, secret: false, for_all }])
    };
    let in_secret = |series: &[(Topic, usize)]| -> Vec<Task> {
        let topics = series.iter().flat_map(|&(topic, picks)| std::iter::repeat_n(topic, picks));
        let for_each_seat = |topic| {
            Seat::all(setup.seats()).map(move |seat| Task {
                seat,
                topic,
                secret: true,
                for_all: false,
            })
        };
        topics.flat_map(for_each_seat).collect()
    };
    let (characters, objects) = (setup.characters(), setup.objects());
    match setup.team_mode() {
        None => (Vec::new(), Vec::new()),
        Some(TeamMode::StandAlone) if objects.len() == kit => {
            ([characters, objects].concat(), Vec::new())
        }
        Some(TeamMode::StandAlone) => (characters, vec![in_secret(&[(Topic::Object, kit)])]),
        Some(TeamMode::FreeChoice) => {
            let series =
                [(Topic::Rooms, pairs / seats), (Topic::Character, team), (Topic::Object, kit)];
            (Vec::new(), vec![in_secret(&series)])
        }
        Some(TeamMode::MutualChoice) => {
            let rounds = in_turn(Topic::Rooms, pairs, true)
                .chain(in_turn(Topic::Character, team, true))
                .chain(in_turn(Topic::Object, kit, true));
            (Vec::new(), rounds.collect())
        }
        Some(TeamMode::Draft) => {
            let rounds = in_turn(Topic::Rooms, pairs, true)
                .chain(in_turn(Topic::Character, team * seats, false))
                .chain([in_secret(&[(Topic::Object, kit)])]);
            (Vec::new(), rounds.collect())
        }
        Some(TeamMode::Random) => {
            let mut pieces: Vec<_> = characters.sample(rng, team).copied().collect();
            pieces.extend(objects.sample(rng, kit));
            pieces.sort();
            (pieces, Vec::new())
        }
    }
}

fn handicaps(setup: &Setup) -> Vec<Task> {
    let mut tasks = Vec::new();
    for handicap in &setup.settings().handicaps {
        let from = handicap.seat;
        let seat = if handicap.banned { setup.next_opponent(from) } else { from };
        let task =
            Task { seat, topic: Topic::Removal { from }, secret: !handicap.banned, for_all: false };
        tasks.extend(std::iter::repeat_n(task, handicap.characters.into()));
    }
    tasks
}
