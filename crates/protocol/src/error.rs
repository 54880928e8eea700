//! The errors that a server returns.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The body of every HTTP error.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder, thiserror::Error,
)]
#[error("{message} ({code})")]
#[non_exhaustive]
pub struct ApiError {
    /// Stable, for programs: one of the server's error codes, or the rule that a command broke.
    pub code: String,
    /// A sentence for people.
    pub message: String,
    /// Whether the same request may succeed a little later.
    pub retryable: bool,
}

impl ApiError {
    /// Whether this is the error called `code`.
    pub fn is(&self, code: ErrorCode) -> bool {
        self.code == code.as_ref()
    }
}

/// The server's own errors. On the wire each is its name in snake case, like the rules' refusals.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::AsRefStr,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The body, query or message cannot be read, or holds a value out of range.
    BadRequest,
    /// The body or message is over the size limit.
    TooLarge,
    /// The body did not arrive in time.
    TooSlow,
    /// The socket was opened by a page of a site that the server does not allow.
    ForeignOrigin,
    /// The token is missing or unknown.
    Unauthorized,
    /// No registered person has that name and password.
    WrongPassword,
    /// The account, or the person who owns it, is banned.
    Banned,
    /// The account may not chat, here or anywhere, for a time.
    Muted,
    /// The account has no right to do this.
    Forbidden,
    /// One of the two accounts has blocked the other.
    AccountBlocked,
    /// The server, or whoever is challenged, keeps this for registered people.
    RegistrationRequired,
    /// A person, a bot or an entrant has that name already, or one that looks like it.
    NameTaken,
    /// There is no such account.
    UnknownAccount,
    /// The socket's first message was not `hello`.
    HelloFirst,
    /// There is no such route.
    NotFound,
    /// The route does not take this HTTP method.
    MethodNotAllowed,
    /// There is no such table.
    UnknownTable,
    /// There is no such scenario.
    UnknownScenario,
    /// There is no such built-in bot.
    UnknownBot,
    /// The settings do not fit the scenario.
    BadSettings,
    /// Only the host of the table or lobby may do this.
    NotHost,
    /// Only someone with a seat may do this.
    NotSeated,
    /// The seat asked for belongs to someone else.
    SeatTaken,
    /// No seat is free.
    TableFull,
    /// The table is no longer open.
    NotOpen,
    /// The game has not started, or is over.
    NotPlaying,
    /// The game has not been played to its end.
    NotFinished,
    /// An organiser has paused the table.
    Paused,
    /// There is no such tournament.
    UnknownTournament,
    /// There is no such season.
    UnknownSeason,
    /// The personal link, or that of a mail, has been used or replaced, or has expired.
    UnknownLink,
    /// Only an organiser of the tournament may do this.
    NotOrganiser,
    /// The tournament does not take this entry.
    EntryClosed,
    /// The entrants do not fill a table.
    TooFewEntrants,
    /// What an organiser's act is about has changed since its author saw it.
    Outdated,
    /// The tournament keeps this spectator from its games in progress.
    NoWatching,
    /// The prompt is not the seat's open prompt.
    StalePrompt,
    /// The table allows no undo, or nothing is left to take back.
    NoUndo,
    /// The table allows no hints, or the seat is not being asked anything.
    NoHint,
    /// A built-in bot turned the offer down.
    Declined,
    /// The sender may not speak in that channel.
    WrongChannel,
    /// There is no such lobby, or it has been closed.
    UnknownLobby,
    /// Entering the lobby, or registering, takes an invitation that still works.
    NotInvited,
    /// The lobby's host has removed the caller.
    Removed,
    /// A room or scenario file cannot be used.
    BadFile,
    /// There is no such challenge from or to the caller.
    UnknownChallenge,
    /// The caller's last challenge to that account has not been answered.
    AlreadyChallenged,
    /// The challenge has been settled otherwise.
    NotPending,
    /// The account or socket already has as many of something as it may.
    LimitReached,
    /// Too many requests in too short a time.
    RateLimited,
    /// The database cannot be reached, or the server is full.
    Unavailable,
    /// A fault of the server's.
    Internal,
}

impl ErrorCode {
    /// Whether the same request may succeed a little later.
    pub const fn is_retryable(self) -> bool {
        matches!(self, Self::Paused | Self::RateLimited | Self::Unavailable)
    }

    /// The status of an HTTP response with this error. That of a rule's refusal is 409.
    pub const fn http_status(self) -> u16 {
        use ErrorCode::*;
        match self {
            BadRequest | UnknownScenario | UnknownBot | BadSettings | BadFile => 400,
            Unauthorized | WrongPassword => 401,
            Banned | Muted | Forbidden | ForeignOrigin | NotHost | NotSeated | NotInvited
            | Removed | NotOrganiser | NoWatching | AccountBlocked | RegistrationRequired => 403,
            NotFound | UnknownTable | UnknownAccount | UnknownLobby | UnknownChallenge
            | UnknownTournament | UnknownSeason | UnknownLink => 404,
            MethodNotAllowed => 405,
            TooSlow => 408,
            NameTaken | HelloFirst | SeatTaken | TableFull | NotOpen | NotPlaying | NotFinished
            | Paused | EntryClosed | TooFewEntrants | StalePrompt | NoUndo | NoHint | Declined
            | WrongChannel | AlreadyChallenged | NotPending | Outdated => 409,
            TooLarge => 413,
            LimitReached | RateLimited => 429,
            Internal => 500,
            Unavailable => 503,
        }
    }

    /// This error with a sentence that names its cause.
    pub fn because(self, message: impl Into<String>) -> ApiError {
        ApiError { code: self.to_string(), message: message.into(), retryable: self.is_retryable() }
    }
}

impl From<twister_rules::Refusal> for ApiError {
    fn from(refusal: twister_rules::Refusal) -> Self {
        Self { code: refusal.code().into(), message: refusal.to_string(), retryable: false }
    }
}
