//! What a Twister server and its clients say to each other: the bodies of the HTTP API under
//! `/api/v1`, and the messages of the socket at `/api/v1/ws`. The game's own types (commands,
//! events, views) are those of [`twister_rules`].

mod account;
mod catalog;
mod challenge;
mod chat;
mod error;
mod id;
mod lobby;
mod openapi;
mod queue;
mod rating;
mod replay;
mod schema;
mod socket;
mod table;
mod tournament;
mod update;

pub use account::{
    AccessToken, AccessTokenList, Account, AccountKind, AccountList, AccountQuery, BanQuery,
    Credentials, NewAccessToken, NewBot, NewGuest, PasswordChange, PasswordReset, SignIn,
};
pub use catalog::ServerCatalog;
pub use challenge::{Challenge, ChallengeList, ChallengeQuery, ChallengeStatus, NewChallenge};
pub use chat::{Channel, ChatLine};
pub use error::{ApiError, ErrorCode};
pub use id::{AccessTokenId, AccountId, ChallengeId, LobbyId, PastGameId, TableId, TournamentId};
pub use lobby::{
    GameTerms, Invitation, JoinLobby, LobbyChat, LobbyEdit, LobbyFile, LobbyFiles, LobbyInfo,
    LobbyLine, LobbyList, LobbyQuery, MemberQuery, NewLobby, NewLobbyLine, People, TextFile,
    Upload,
};
pub use openapi::openapi;
pub use queue::{QueueEntry, Queued, Seek};
pub use rating::{
    Ladder, Leader, Leaderboard, LeaderboardQuery, PastGame, PastGameList, PastGameQuery, Profile,
    Rating, RatingChange,
};
pub use replay::{Perspective, Replay, ReplayQuery, ReplayStep};
pub use schema::json_schema;
pub use socket::{ClientMessage, Request, ServerMessage, SocketError};
pub use table::{
    Fixture, Join, Joined, NewTable, Player, Progress, Status, TableInfo, TableList, TableQuery,
    TimeControl,
};
pub use tournament::*;
pub use update::{OpenPrompt, SeatClock, SeatState, Update};
