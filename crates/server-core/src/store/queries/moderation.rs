//! The moderation record. Its rows that are in force are the bans, mutes and unread warnings.

use std::fmt;

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{
    AccountId, LobbyId, ModerationAct, ModerationActId, ModerationQuery, TableId, TournamentId,
};

use super::{
    FromRow, Reader, Row,
    accounts::{joined_account, joined_columns},
    or_empty, page_size, query,
};
use crate::{store::error::Result, util::time::Millis};

/// The id of an act's place, or the empty text.
const PLACE: &str = "coalesce(table_id, lobby_id, tournament_id, '')";
/// Whether an act holds for account `$1`, through its owner too.
const IN_FORCE: &str =
    "in_force = 1 AND account_id IN ($1, (SELECT owner_id FROM accounts WHERE id = $1))";

/// Where an act applies.
#[derive(Clone, Copy)]
pub enum Place {
    Table(TableId),
    Lobby(LobbyId),
    Tournament(TournamentId),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table(id) => id.fmt(f),
            Self::Lobby(id) => id.fmt(f),
            Self::Tournament(id) => id.fmt(f),
        }
    }
}

pub enum ModerationChange {
    Record(Box<ModerationAct>),
    /// Ends an account's mute in one place, or the one that holds everywhere.
    Unmute {
        account: AccountId,
        place: Option<Place>,
        /// Otherwise an administrator's mute stays.
        by_administrator: bool,
    },
    /// Notes that the account has read of an act that is no ban or mute.
    Read(AccountId, ModerationActId),
    /// Ends a ban or a mute whose time is up. A conflict if it is no longer in force.
    Expire(ModerationActId),
    /// Sets when a ban's account is next withdrawn from all that is open, if ever.
    WithdrawAt(ModerationActId, Option<Millis>),
    /// Deletes the older acts that are no longer in force.
    Prune(Millis),
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &ModerationChange) -> Result<()> {
    match change {
        ModerationChange::Record(act) => {
            let sql = "INSERT INTO moderation_acts (id, created_at, kind, moderator_id, account_id,
                           table_id, lobby_id, tournament_id, reason, deleted_text, ends_at, in_force,
                           by_administrator)
                       VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)";
            let [moderator, account] =
                [&act.moderator, &act.account].map(|it| it.as_ref().map(|account| account.id));
            query(sql, &[&act.id, &act.created_at, &act.kind, &moderator, &account])
                .bind(&[&act.table, &act.lobby, &act.tournament, &act.reason, &act.deleted_text])
                .bind(&[&act.ends_at, &act.in_force, &act.by_administrator])
                .execute(db)
                .await
        }
        ModerationChange::Unmute { account, place, by_administrator } => {
            let sql = format!(
                "UPDATE moderation_acts SET in_force = 0 WHERE account_id = $1 AND in_force = 1
                     AND kind = 'mute' AND {PLACE} = $2 AND by_administrator <= $3"
            );
            let update = query(AssertSqlSafe(sql), &[account, &or_empty(*place), by_administrator]);
            update.execute(db).await
        }
        ModerationChange::Read(account, act) => {
            let sql = "UPDATE moderation_acts SET in_force = 0
                       WHERE account_id = $1 AND id = $2 AND kind NOT IN ('ban', 'mute')";
            query(sql, &[account, act]).execute(db).await
        }
        // The account's row comes first, so a new ban either follows this or makes it a conflict.
        ModerationChange::Expire(act) => {
            let sql = "UPDATE accounts SET banned = 0 WHERE id =
                           (SELECT account_id FROM moderation_acts WHERE id = $1 AND kind = 'ban')";
            query(sql, &[act]).execute(db).await?;
            let sql = "UPDATE moderation_acts SET in_force = 0 WHERE id = $1 AND in_force = 1";
            query(sql, &[act]).change_rows(1, db).await
        }
        ModerationChange::WithdrawAt(act, at) => {
            let sql = "UPDATE moderation_acts SET withdraw_at = $2 WHERE id = $1";
            query(sql, &[act, at]).execute(db).await
        }
        ModerationChange::Prune(before) => {
            let sql = "DELETE FROM moderation_acts WHERE created_at < $1 AND in_force = 0";
            query(sql, &[before]).execute(db).await
        }
    }
}

pub(super) async fn end_ban(db: &mut AnyConnection, account: AccountId) -> Result<()> {
    let sql = "UPDATE moderation_acts SET in_force = 0
               WHERE account_id = $1 AND in_force = 1 AND kind = 'ban'";
    query(sql, &[&account]).execute(db).await
}

fn select(condition: &str) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!(
        "SELECT act.*, {}, {} FROM (SELECT * FROM moderation_acts WHERE {condition}) AS act
         LEFT JOIN accounts AS m ON m.id = moderator_id LEFT JOIN accounts AS a ON a.id = account_id
         ORDER BY act.created_at DESC, act.id DESC",
        joined_columns("m"),
        joined_columns("a"),
    ))
}

impl Reader<'_> {
    pub async fn moderation_acts(
        self,
        page: &ModerationQuery,
        place: Option<Place>,
    ) -> Result<Vec<ModerationAct>> {
        let account = if page.account.is_some() { "account_id = $1" } else { "$1 = ''" };
        let sql = select(&format!(
            "{account} AND $2 IN ('', {PLACE}) AND ($3 = '' OR (created_at, id) <
                 ((SELECT created_at FROM moderation_acts WHERE id = $3), $3))
             ORDER BY created_at DESC, id DESC LIMIT $4"
        ));
        let select = query(sql, &[&or_empty(page.account), &or_empty(place)]);
        select.bind(&[&or_empty(page.before), &page_size(page.limit)]).all(self.pool).await
    }

    /// What is in force against `account`, but for mutes in single places.
    pub async fn sanctions(self, account: AccountId) -> Result<Vec<ModerationAct>> {
        let sql = select(&format!("{IN_FORCE} AND (kind <> 'mute' OR {PLACE} = '')"));
        query(sql, &[&account]).all(self.pool).await
    }

    /// Of the mutes that hold everywhere or in one of `places`, the one that ends last.
    pub async fn longest_mute(
        self,
        account: AccountId,
        places: [Option<Place>; 3],
    ) -> Result<Option<ModerationAct>> {
        let sql = select(&format!(
            "{IN_FORCE} AND kind = 'mute' AND {PLACE} IN ('', $2, $3, $4)
             ORDER BY ends_at DESC LIMIT 1"
        ));
        let [first, second, third] = places.map(or_empty);
        query(sql, &[&account, &first, &second, &third]).optional(self.pool).await
    }

    pub async fn is_muted_by_administrator(
        self,
        account: AccountId,
        place: Option<Place>,
    ) -> Result<bool> {
        let sql = format!(
            "SELECT count(*) FROM moderation_acts
             WHERE {IN_FORCE} AND kind = 'mute' AND {PLACE} = $2 AND by_administrator = 1"
        );
        query(AssertSqlSafe(sql), &[&account, &or_empty(place)]).one(self.pool).await
    }

    /// Some of the bans and mutes whose time is up, with their accounts.
    pub async fn expired_sanctions(self, now: Millis) -> Result<Vec<(ModerationActId, AccountId)>> {
        let sql = "SELECT id, account_id FROM moderation_acts WHERE in_force = 1 AND ends_at <= $1 LIMIT 200";
        query(sql, &[&now]).all(self.pool).await
    }

    /// One of the bans in force whose account is due to be withdrawn.
    pub async fn unfinished_ban(self, now: Millis) -> Result<Option<ModerationAct>> {
        let sql = select("in_force = 1 AND withdraw_at <= $1 ORDER BY withdraw_at LIMIT 1");
        query(sql, &[&now]).optional(self.pool).await
    }

    pub async fn acts_since(self, moderator: AccountId, time: Millis) -> Result<u32> {
        let sql =
            "SELECT count(*) FROM moderation_acts WHERE moderator_id = $1 AND created_at > $2";
        query(sql, &[&moderator, &time]).one(self.pool).await
    }
}

impl FromRow for ModerationAct {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self::builder()
            .id(row.get("id")?)
            .created_at(row.get("created_at")?)
            .kind(row.get("kind")?)
            .maybe_moderator(joined_account(row, "m")?)
            .by_administrator(row.get("by_administrator")?)
            .maybe_account(joined_account(row, "a")?)
            .maybe_table(row.get("table_id")?)
            .maybe_lobby(row.get("lobby_id")?)
            .maybe_tournament(row.get("tournament_id")?)
            .maybe_reason(row.get("reason")?)
            .maybe_deleted_text(row.get("deleted_text")?)
            .maybe_ends_at(row.get("ends_at")?)
            .in_force(row.get("in_force")?)
            .build())
    }
}
