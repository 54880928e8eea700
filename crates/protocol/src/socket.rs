//! The messages of `/api/v1/ws`: one JSON object a text frame.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use twister_rules::{Command, Preview, PromptId, TokenId};

use crate::{
    account::Account,
    challenge::Challenge,
    chat::{Channel, ChatLine},
    error::ApiError,
    id::{LobbyId, TableId, TournamentId},
    lobby::{LobbyInfo, LobbyLine},
    table::TableInfo,
    tournament::TournamentNotice,
    update::Update,
};

/// What a client sends. It has no `Debug`, which would print the token.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum_discriminants(
    name(Request),
    doc = "The type of a client's message.",
    derive(Serialize, Deserialize, JsonSchema),
    serde(rename_all = "snake_case"),
    cfg_attr(true, non_exhaustive)
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ClientMessage {
    /// The first message. Without a token, the socket can only watch. Answered by `welcome`.
    Hello {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        token: Option<String>,
        /// A tag such as `fr`, for the sentences and names that this socket is sent. By default,
        /// or if the server lacks it, English.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        language: Option<String>,
    },
    /// Follows a table. Answered by an `update`, which holds the events after step `since`.
    Watch {
        table: TableId,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        since: Option<u32>,
    },
    /// Stops following a table.
    Unwatch { table: TableId },
    /// Answers a prompt. Answered by `ack`.
    Act { table: TableId, prompt: PromptId, command: Command },
    /// Asks what a whole or partial command would do. The answer or error repeats `tag`.
    Preview {
        table: TableId,
        prompt: PromptId,
        command: Command,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        tag: Option<u32>,
    },
    /// Takes back the seat's last command. `prompt` is its open prompt, so a repeat does nothing.
    Undo { table: TableId, prompt: PromptId },
    /// Sets whether the seat is asked about an object that it holds, until its own next turn.
    SetAsking { table: TableId, token: TokenId, ask: bool },
    /// Leaves the game.
    Resign { table: TableId },
    /// Offers a draw, or accepts one. The game ends when every seat still in it has offered.
    OfferDraw { table: TableId },
    /// Declines or withdraws: every offer of a draw ends.
    DeclineDraw { table: TableId },
    /// Asks to play again. When all have asked, `rematch` in the update names the new table.
    OfferRematch { table: TableId },
    /// Declines or withdraws: every offer of a rematch ends.
    DeclineRematch { table: TableId },
    /// Says up to 500 characters, by default to the players or, without a seat, the spectators.
    Chat {
        table: TableId,
        text: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        channel: Option<Channel>,
    },
    /// Follows a tournament. Answered by `tournament`, now and after every change.
    FollowTournament { tournament: TournamentId },
    /// Stops following a tournament.
    UnfollowTournament { tournament: TournamentId },
    /// Enters a lobby, and hears of its tables, talk and people. Answered by `lobby`.
    FollowLobby { lobby: LobbyId },
    /// Stops following a lobby.
    UnfollowLobby { lobby: LobbyId },
    /// Follows the account's own games. Answered by `games_changed`.
    FollowGames,
    /// Answered by `pong`, for browsers, which cannot send a WebSocket ping.
    Ping,
}

/// What a server sends. Clients should ignore types and fields that they do not know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ServerMessage {
    /// The answer to `hello`.
    Welcome { account: Option<Account> },
    /// A watched table, now and after every change.
    Update(Box<Update>),
    /// The command is on disk as step `seq`.
    Ack { table: TableId, prompt: PromptId, seq: u32 },
    /// The answer to `preview`.
    Preview { table: TableId, prompt: PromptId, tag: Option<u32>, preview: Box<Preview> },
    /// A player came or went: `connected` of each seat, in order.
    Presence { table: TableId, connected: Vec<bool> },
    /// A new line or, with `history`, all the kept lines that the viewer may hear, oldest first.
    Chat { table: TableId, lines: Vec<ChatLine>, history: bool },
    /// A table has been opened with a seat for this account. It should watch it. For a
    /// tournament's table, this is repeated after `welcome` until the game is over.
    Seated { table: Box<TableInfo> },
    /// A challenge from or to this account was made or settled.
    Challenge { challenge: Box<Challenge> },
    /// This account has entered or left the queue. `GET /api/v1/queue` tells which.
    QueueChanged,
    /// What this account blocks has changed. `GET /api/v1/me/blocks` tells how.
    BlocksChanged,
    /// After `follow_games`: a game has begun or ended, or waits for someone else. `GET
    /// /api/v1/me/games` tells which. Unless it is slow, a game that the account is watching
    /// sends only its updates.
    GamesChanged,
    /// This account has been warned, muted or the like. `GET /api/v1/me/sanctions` tells what.
    SanctionsChanged,
    /// A followed lobby, now and whenever its host changes it.
    Lobby { lobby: Box<LobbyInfo> },
    /// A new line in a followed lobby.
    LobbyChat { lobby: LobbyId, line: LobbyLine },
    /// The lines with these numbers have been deleted from a followed lobby's chat.
    LobbyChatDeleted { lobby: LobbyId, numbers: Vec<u32> },
    /// How many accounts follow a lobby, and up to 500 of them, now and whenever that changes.
    LobbyPresence { lobby: LobbyId, present: u32, people: Vec<Account> },
    /// A table of a followed lobby has changed.
    Listed { table: Box<TableInfo> },
    /// A followed tournament has changed.
    Tournament(TournamentNotice),
    /// A tournament that is followed, or that this account is in, has gained or lost an
    /// announcement.
    AnnouncementsChanged { tournament: TournamentId },
    /// Nothing can be played, and no clock runs, until the same message comes without a `cause`.
    Outage { cause: Option<String> },
    /// A fault on the server's side has stopped the clocks of a watched table. An update tells when
    /// they run again.
    TableOutage { table: TableId, cause: String },
    /// The server is about to close this socket. The client should open another.
    Reconnect { cause: String },
    /// A message was refused. The socket stays open.
    Error(SocketError),
    /// Over plain TCP only: asks for a sign of life, which is any line.
    Ping,
    /// The answer to `ping`.
    Pong,
    /// A message of a later server.
    #[serde(other)]
    #[schemars(skip)]
    Unknown,
}

/// An error, with as much as is known of the message that caused it.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder, thiserror::Error,
)]
#[error("{error}")]
#[non_exhaustive]
pub struct SocketError {
    /// What went wrong.
    #[serde(flatten)]
    pub error: ApiError,
    /// The message's type.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<Request>,
    /// Its table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// Its prompt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prompt: Option<PromptId>,
    /// Its tag.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<u32>,
}

impl From<ApiError> for SocketError {
    fn from(error: ApiError) -> Self {
        Self { error, request: None, table: None, prompt: None, tag: None }
    }
}

impl ClientMessage {
    /// The table that it is about.
    pub const fn table(&self) -> Option<TableId> {
        match self {
            Self::Hello { .. } | Self::FollowGames | Self::Ping => None,
            Self::FollowTournament { .. } | Self::UnfollowTournament { .. } => None,
            Self::FollowLobby { .. } | Self::UnfollowLobby { .. } => None,
            Self::Watch { table, .. }
            | Self::Unwatch { table }
            | Self::Act { table, .. }
            | Self::Preview { table, .. }
            | Self::Undo { table, .. }
            | Self::SetAsking { table, .. }
            | Self::Resign { table }
            | Self::OfferDraw { table }
            | Self::DeclineDraw { table }
            | Self::OfferRematch { table }
            | Self::DeclineRematch { table }
            | Self::Chat { table, .. } => Some(*table),
        }
    }

    /// The answer that refuses this message.
    pub fn refusal(&self, error: ApiError) -> ServerMessage {
        let (prompt, tag) = match *self {
            Self::Act { prompt, .. } | Self::Undo { prompt, .. } => (Some(prompt), None),
            Self::Preview { prompt, tag, .. } => (Some(prompt), tag),
            _ => (None, None),
        };
        let (request, table) = (Some(self.into()), self.table());
        ServerMessage::Error(SocketError { error, request, table, prompt, tag })
    }
}
