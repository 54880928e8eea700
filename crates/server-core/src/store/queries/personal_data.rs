//! Every column that refers to an account, and what an export and a deletion do with its rows.
//! A test holds this list against the database's own schema.

use std::collections::BTreeMap;

use serde_json::Value;
use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::AccountId;

use self::{
    Export::{Columns, Decoded, Exempt},
    OnDelete::{Delete, Keep, Unlink},
};
use super::{Reader, Row, query};
use crate::store::error::Result;

pub(in crate::store) enum Export {
    /// The topic in the export, and the columns that it gives.
    Columns(&'static str, &'static str),
    /// `accounts::export` takes the account's own part out of the encoded records.
    Decoded,
    /// The comment above it says why.
    Exempt,
}

pub(in crate::store) enum OnDelete {
    Delete,
    /// The row is someone else's too, and only stops referring to the account.
    Unlink,
    /// Others need the row. `accounts::name_copies` takes any name or chat out of it.
    Keep,
}

const PROFILE: &str = "name, kind, owner_id, administrator, banned, language, created_at,
    needed_at AS used_at, renamed_at, registered_challengers_only";

#[rustfmt::skip]
pub(in crate::store) const REFERENCES: &[(&str, &str, Export, OnDelete)] = &[
    ("accounts", "id", Columns("profile", PROFILE), Keep),
    ("accounts", "owner_id", Columns("bots", "id, name, created_at"), Keep),
    ("tokens", "account_id", Columns("tokens", "id, label, created_at, used_at"), Delete),
    // It lasts a minute, and its old name a moment.
    ("renames", "account_id", Exempt, Keep),
    ("solved_exercises", "account_id", Columns("solved_exercises", "exercise"), Delete),
    ("saved", "account_id", Columns("saved", "kind, name, content"), Delete),
    ("online", "account_id", Columns("online", "node_id"), Delete),
    ("vacations", "account_id", Columns("vacation", "ends_at, full_at"), Delete),
    ("blocks", "account_id", Columns("blocks", "blocked_id, created_at"), Delete),
    // Whom others have blocked is their data.
    ("blocks", "blocked_id", Exempt, Delete),
    ("chat_off", "account_id", Columns("chat_turned_off", "table_id, created_at"), Delete),
    ("mail_addresses", "account_id",
        Columns("mail_address", "address, language, added_at, confirmed, refused, wants_turns,
            wants_clocks, wants_challenges, wants_rounds"), Delete),
    ("mail_outbox", "account_id", Columns("mail", "kind, about, queued_at, sent_at"), Delete),
    // It would give away which of the people challenged have an address.
    ("mail_outbox", "caused_by", Exempt, Unlink),

    ("tables", "host", Decoded, Keep),
    ("members", "account_id", Decoded, Keep),
    ("chat", "account_id", Decoded, Keep),
    ("turns", "account_id", Columns("turns_to_play", "table_id, since"), Delete),
    // The answers themselves are a secret of a running game.
    ("standing_answers", "account_id", Columns("standing_answers", "table_id"), Delete),
    ("past_games", "account_id",
        Columns("results", "table_id, ended_at, listed, ladder, rating_before, rating_after"), Keep),
    // A game that others play on is still to be rated against them.
    ("ratings", "account_id", Columns("ratings", "ladder, mean, deviation, games, opponents"), Keep),
    ("meetings", "account_id", Columns("opponents", "opponent_id, ladder, recent, last_at"), Keep),
    ("meetings", "opponent_id",
        Columns("opponents", "account_id AS opponent_id, ladder, recent, last_at"), Keep),

    ("lobbies", "host", Decoded, Keep),
    ("lobby_members", "account_id", Columns("lobby_memberships", "lobby_id, removed"), Delete),
    ("lobby_presence", "account_id", Columns("present_in_lobbies", "lobby_id"), Delete),
    ("lobby_chat", "account_id", Decoded, Keep),
    ("challenges", "challenger", Decoded, Keep),
    ("challenges", "challenged", Decoded, Keep),
    ("queue", "account_id", Decoded, Delete),

    ("tournaments", "founder", Decoded, Keep),
    ("tournament_members", "account_id", Decoded, Keep),
    ("tournament_mentions", "account_id", Decoded, Keep),
    ("announcements", "author", Columns("announcements", "tournament_id, posted_at, text"), Delete),
    ("seasons", "founder", Columns("seasons", "id, created_at, terms"), Keep),

    ("moderation_acts", "account_id",
        Columns("moderation", "created_at, kind, table_id, lobby_id, tournament_id, reason,
            deleted_text, ends_at, in_force"), Delete),
    // Whom it moderated, and why, is their data.
    ("moderation_acts", "moderator_id", Columns("acts_as_moderator", "created_at, kind"), Unlink),
    ("reports", "reporter_id",
        Columns("reports_made", "created_at, account_id, reason, table_id, lobby_id, closed_at"),
        Unlink),
    // These two would give away who has reported the account.
    ("reports", "account_id", Exempt, Delete),
    ("report_lines", "account_id", Exempt, Delete),
];

/// Removes what only `account` has a use for.
pub(super) async fn erase(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    for (table, column, _, on_delete) in REFERENCES {
        let sql = match on_delete {
            Delete => format!("DELETE FROM {table} WHERE {column} = $1"),
            Unlink => format!("UPDATE {table} SET {column} = NULL WHERE {column} = $1"),
            Keep => continue,
        };
        query(AssertSqlSafe(sql), &[&account]).execute(db).await?;
    }
    Ok(())
}

impl Reader<'_> {
    /// The rows about `account` that need no decoding, by topic.
    pub async fn personal_rows(self, account: AccountId) -> Result<BTreeMap<String, Vec<Value>>> {
        let mut topics = BTreeMap::<_, Vec<_>>::new();
        for (table, column, export, _) in REFERENCES {
            let Columns(topic, columns) = *export else { continue };
            let sql = format!("SELECT {columns} FROM {table} WHERE {table}.{column} = $1");
            let rows = query(AssertSqlSafe(sql), &[&account]).rows(self.pool).await?;
            let rows = rows.iter().map(Row::to_json).collect::<Result<Vec<_>>>()?;
            topics.entry(topic.into()).or_default().extend(rows);
        }
        Ok(topics)
    }
}
