//! What is stored of a table. Every later release must read these types, so a new field needs a
//! default, and none is ever renamed.

use std::{collections::BTreeMap, ops::Not};

use serde::{Deserialize, Serialize};
use twister_protocol::{
    Account, AccountId, AccountKind, ChatLine, Fixture, LobbyId, OfferEnd, Origin, Player,
    Progress, StandingKind, Status, TableId, TableInfo, TimeControl, Unrated,
};
use twister_rules::{
    Command, Event, Game, LoadError, Outcome, PromptId, Scene, Seat, Settings, Setup, TokenId,
};

use crate::util::time::Millis;

/// What is public about a table: its terms, its seats and its status.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableMeta {
    pub id: TableId,
    pub host: AccountId,
    pub created_at: Millis,
    pub scenario: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario_name: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub scenario_names: BTreeMap<String, String>,
    pub settings: Settings,
    pub clock: TimeControl,
    pub private: bool,
    pub undo: bool,
    pub seeded: bool,
    /// Whether it is unrated whoever plays: by the host's wish, for a lobby's own files, or because
    /// an organiser ended it.
    pub casual: bool,
    /// Which of those, unless it is the host's wish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub casual_because: Option<Unrated>,
    /// Whether its clock and length must be fair for it to be rated. A table of the first release
    /// stays as rated as it was opened.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub needs_fair_terms: bool,
    /// Whether its game ended before every seat had played a turn.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unplayed: bool,
    /// The number that each seat shares with its team-mates.
    pub teams: Vec<u8>,
    pub bot_pace_ms: u32,
    pub players: Vec<Option<Player>>,
    pub status: Status,
    pub result: Option<Outcome>,
    /// The seats that offer a draw or, once the game is over, a rematch.
    pub offers: Vec<Seat>,
    /// The offers that were declined, withdrawn or lapsed and still count against their makers,
    /// oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ended_offers: Vec<(Seat, OfferEnd)>,
    /// When the latest offer of a rematch was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_offered_at: Option<Millis>,
    pub rematch: Option<TableId>,
    pub lobby: Option<LobbyId>,
    pub fixture: Option<Fixture>,
    /// At a tournament's table, the seats whose players came before the start.
    pub arrived: Vec<Seat>,
    /// Those that forfeited at the start.
    pub absent: Vec<Seat>,
    /// Where the table's time stands while it is paused.
    pub paused_at: Option<Millis>,
    /// Where it stands while a game among built-in bots waits for others of its host's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub queued_at: Option<Millis>,
    pub progress: Option<Progress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Origin>,
}

impl TableMeta {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.players.get(seat.index())?.as_ref()
    }

    pub fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).is_some_and(|p| p.account == Some(account)))
    }

    pub fn accounts_of(&self, kind: AccountKind) -> impl Iterator<Item = AccountId> {
        let players = self.players.iter().flatten();
        players.filter(move |player| player.kind == Some(kind)).filter_map(|player| player.account)
    }

    /// The name of the built-in bot that plays `seat`.
    pub fn bot(&self, seat: Seat) -> Option<&str> {
        self.player(seat).filter(|player| player.bot).map(|player| player.name.as_str())
    }

    pub fn is_full(&self) -> bool {
        self.players.iter().all(Option::is_some)
    }

    /// Whether anyone may learn its id.
    pub const fn is_public(&self) -> bool {
        !self.private && self.lobby.is_none()
    }

    pub fn info(&self, seq: u32) -> TableInfo {
        TableInfo::builder()
            .id(self.id)
            .status(self.status)
            .seq(seq)
            .scenario(self.scenario.clone())
            .maybe_scenario_name(self.scenario_name.clone())
            .scenario_names(self.scenario_names.clone())
            .settings(self.settings.clone())
            .clock(self.clock)
            .private(self.private)
            .undo(self.undo)
            .seeded(self.seeded)
            .rated(self.is_rated())
            .maybe_unrated(self.unrated())
            .host(self.host)
            .players(self.players.clone())
            .maybe_result(self.result.clone())
            .created_at(self.created_at)
            .maybe_lobby(self.lobby)
            .maybe_fixture(self.fixture)
            .paused(self.paused_at.is_some())
            .queued(self.queued_at.is_some())
            .absent(self.absent.clone())
            .maybe_progress(self.progress.clone())
            .maybe_from(self.from)
            .build()
    }
}

/// What a game is dealt from. It has no `Debug`, since the seed is a secret.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub setup: Setup,
    pub seed: [u8; 32],
    /// The saved game that it starts from, if not its setup. As a `Position`, that type's large
    /// reader would be compiled here as well as in the rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Vec<u8>>,
}

impl Deal {
    pub fn game(&self) -> Result<Game, LoadError> {
        let setup = self.setup.clone();
        let Some(saved) = &self.position else { return Ok(Game::new(setup, self.seed)) };
        let position = Game::load(setup.clone(), saved)?.position().clone();
        Game::from_position(setup, position.restarted(self.seed)).map_err(LoadError::Impossible)
    }
}

/// The cause and the events of one step of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepEvents {
    pub at: Millis,
    pub cause: Cause,
    pub events: Vec<Event>,
}

/// Why a step was taken.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Deal,
    Command {
        seat: Seat,
        prompt: PromptId,
        command: Command,
    },
    Timeout {
        seat: Seat,
        command: Command,
    },
    /// The server played one of the seat's standing answers.
    Standing {
        seat: Seat,
        command: Command,
    },
    /// The seat's clock was stopped for a vacation, or started again.
    Vacation {
        seat: Seat,
    },
    Undo {
        seat: Seat,
    },
    Asking {
        seat: Seat,
        token: TokenId,
        ask: bool,
    },
    Resignation {
        seat: Seat,
    },
    Forfeit {
        seat: Seat,
    },
    Agreement,
    Abandonment,
    AddedTime {
        seat: Option<Seat>,
        seconds: u32,
        key: u32,
    },
    TimeCalled,
    Adjudication,
}

impl Cause {
    /// Whose standing answer it is, and which.
    pub const fn standing(&self) -> Option<(Seat, StandingKind)> {
        let Self::Standing { seat, command } = self else { return None };
        let kind = match command {
            Command::CombatCard { .. } => StandingKind::DefenceCard,
            Command::Put { .. } => StandingKind::ComputerPlaces,
            _ => StandingKind::OpponentPlaces,
        };
        Some((*seat, kind))
    }
}

/// One step of a game, in a form that needs no rules to be read.
#[derive(Debug, PartialEq)]
pub struct StepWithScene {
    pub entry: StepEvents,
    pub scene: Scene,
}

/// A line of chat, and who may read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatMessage {
    #[serde(rename = "circle")]
    pub group: ChatGroup,
    pub line: ChatLine,
}

impl ChatMessage {
    /// Keeps only its place, so that no later line gets the same number.
    pub fn delete(&mut self) {
        let line = &mut self.line;
        (line.account, line.seat, line.name, line.text) = Default::default();
    }

    pub const fn is_deleted(&self) -> bool {
        self.line.text.is_empty()
    }

    /// An earlier release stored no account with a line, but a player's is known from the seat.
    pub(crate) fn find_speaker(&mut self, meta: &TableMeta) {
        let line = &mut self.line;
        let player = line.seat.and_then(|seat| meta.player(seat));
        let seated = player.filter(|player| player.name == line.name);
        line.account = line.account.or(seated.and_then(|player| player.account));
    }
}

/// Picks lines of a table's chat. It is data, since it may be sent to the table's node.
#[derive(Clone, Serialize, Deserialize)]
pub enum LineFilter {
    One(ChatGroup, u32),
    /// An account's lines, with those that have its name and no account.
    SaidBy(Account),
}

impl LineFilter {
    pub fn matches(&self, ChatMessage { group, line }: &ChatMessage) -> bool {
        match (self, line.account) {
            (Self::One(wanted, number), _) => (wanted, *number) == (group, line.number),
            (Self::SaidBy(account), Some(speaker)) => speaker == account.id,
            (Self::SaidBy(account), None) => line.name == account.name,
        }
    }
}

/// The people who share a chat channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ChatGroup {
    Players,
    Spectators,
    #[strum(to_string = "team {0}")]
    Team(u8),
}

impl ChatGroup {
    /// How many of a group's latest lines are kept.
    pub(crate) const KEPT_LINES: u32 = 100;
}
