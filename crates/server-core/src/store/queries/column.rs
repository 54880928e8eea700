//! How values are kept in columns. Both databases are given only integers, floats, text and bytes.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use sqlx::{Any, Column as _, ColumnIndex, Database, Decode, Encode, Row as _, Type, any::AnyRow};
use twister_protocol::{
    AccessTokenId, AccountId, AccountKind, AnnouncementId, ChallengeId, ChallengeStatus, Channel,
    InvitationId, Ladder, LobbyId, ModerationActId, ModerationKind, PastGameId, ReportId, SeasonId,
    Status, TableId, TournamentId,
};
use uuid::Uuid;

use crate::{
    store::{
        MailKind,
        error::{Result, StoreError},
    },
    util::{codec::decode, json},
};

/// A type that one column holds.
pub(crate) trait Column: Sized + Sync {
    type Stored: for<'a> Encode<'a, Any> + for<'a> Decode<'a, Any> + Type<Any> + 'static;

    fn to_stored(&self) -> Self::Stored;
    fn from_stored(stored: Self::Stored) -> Result<Self>;
}

macro_rules! stored_as {
    ($stored:ty: $($type:ty),*) => {$(
        impl Column for $type {
            type Stored = $stored;

            fn to_stored(&self) -> $stored {
                self.to_owned().into()
            }

            fn from_stored(stored: $stored) -> Result<Self> {
                stored.try_into().map_err(StoreError::record)
            }
        }
    )*};
}

macro_rules! stored_as_text {
    ($($type:ty),*) => {$(
        impl Column for $type {
            type Stored = String;

            fn to_stored(&self) -> String {
                self.to_string()
            }

            fn from_stored(text: String) -> Result<Self> {
                text.parse().map_err(StoreError::record)
            }
        }
    )*};
}

stored_as!(i64: i64, i32, u32);
stored_as!(f64: f64);
stored_as!(String: String);
stored_as!(Vec<u8>: Vec<u8>);
stored_as_text! {
    AccessTokenId, AccountId, AccountKind, AnnouncementId, ChallengeId, ChallengeStatus, Channel,
    InvitationId, Ladder, LobbyId, MailKind, ModerationActId, ModerationKind, PastGameId, ReportId,
    SeasonId, Status, TableId, TournamentId, Uuid
}

impl Column for bool {
    type Stored = i64;

    fn to_stored(&self) -> i64 {
        i64::from(*self)
    }

    fn from_stored(number: i64) -> Result<Self> {
        Ok(number != 0)
    }
}

impl<T: Column> Column for Option<T> {
    type Stored = Option<T::Stored>;

    fn to_stored(&self) -> Self::Stored {
        self.as_ref().map(T::to_stored)
    }

    fn from_stored(stored: Self::Stored) -> Result<Self> {
        stored.map(T::from_stored).transpose()
    }
}

/// A small value that is kept as JSON text.
pub(super) struct Json<T>(pub(super) T);

impl<T: Serialize + DeserializeOwned + Sync> Column for Json<T> {
    type Stored = String;

    fn to_stored(&self) -> String {
        String::from_utf8_lossy(&json::bytes(&self.0)).into_owned()
    }

    fn from_stored(text: String) -> Result<Self> {
        serde_json::from_str(&text).map(Self).map_err(StoreError::record)
    }
}

pub(crate) struct Row(pub(super) AnyRow);

impl Row {
    pub(crate) fn get<T: Column>(&self, column: impl ColumnIndex<AnyRow>) -> Result<T> {
        T::from_stored(self.0.try_get(column)?)
    }

    /// A row of numbers and texts, by the names of its columns.
    pub(super) fn to_json(&self) -> Result<Value> {
        let field = |column: &<Any as Database>::Column| {
            let at = column.ordinal();
            let value = (self.get::<Option<i64>>(at).map(Value::from))
                .or_else(|_| self.get::<f64>(at).map(Value::from))
                .or_else(|_| self.get::<String>(at).map(Value::from));
            Ok((column.name().to_owned(), value?))
        };
        self.0.columns().iter().map(field).collect::<Result<_>>().map(Value::Object)
    }

    /// The record that `codec::encode` put in a column.
    pub(crate) fn decode<T: DeserializeOwned>(&self, column: &str) -> Result<T> {
        Ok(decode(self.0.try_get(column)?)?)
    }
}

/// What a query can give for each row. `#[inline]` leaves a large decoder that no action needs to
/// be compiled by its caller, without optimisation.
pub(crate) trait FromRow: Sized {
    fn from_row(row: &Row) -> Result<Self>;
}

impl<T: Column> FromRow for T {
    fn from_row(row: &Row) -> Result<Self> {
        row.get(0)
    }
}

impl<A: Column, B: Column> FromRow for (A, B) {
    fn from_row(row: &Row) -> Result<Self> {
        Ok((row.get(0)?, row.get(1)?))
    }
}
