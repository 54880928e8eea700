//! What organisers tell their entrants.

use bon::Builder;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    account::Account,
    id::{AnnouncementId, TournamentId},
};

/// The body of `POST /api/v1/tournaments/{id}/announcements`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewAnnouncement {
    /// One line of up to 500 characters, which anyone who can read the tournament can read.
    pub text: String,
}

/// An organiser's message to the entrants.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct Announcement {
    /// Its id.
    pub id: AnnouncementId,
    /// Its tournament.
    pub tournament: TournamentId,
    /// That tournament's title.
    pub tournament_name: String,
    /// Who posted it.
    pub by: Account,
    /// When, in milliseconds since 1970.
    pub at: i64,
    /// Plain text.
    pub text: String,
}

/// A tournament's announcements, or the latest for an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[non_exhaustive]
pub struct AnnouncementList {
    /// The newest first.
    pub announcements: Vec<Announcement>,
}
