//! The chat of tables, and the search for an account's lines there and in lobbies.

use std::collections::BTreeSet;

use sqlx::{AnyConnection, AssertSqlSafe};
use twister_protocol::{Account, AccountId, LobbyId, TableId};

use super::{Reader, Row, column::Column, or_empty, query, unless_damaged};
use crate::store::{
    error::Result,
    records::{
        lobby::LobbyMessage,
        table::{ChatGroup, ChatMessage, TableMeta},
    },
};

/// More than the lines of any one table or lobby.
const LINES_AT_ONCE: u32 = 2000;

pub(crate) async fn save(
    db: &mut AnyConnection,
    table: TableId,
    (group, number): (ChatGroup, u32),
    speaker: Option<AccountId>,
    message: &[u8],
) -> Result<()> {
    let (group, number) = (group.to_string(), i64::from(number));
    let add = "INSERT INTO chat (table_id, circle, number, account_id, remark)
               VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (table_id, circle, number) DO UPDATE SET account_id = $4, remark = $5";
    query(add, &[&table, &group, &number, &or_empty(speaker), &message]).execute(db).await?;
    let prune = "DELETE FROM chat WHERE table_id = $1 AND circle = $2 AND number <= $3";
    query(prune, &[&table, &group, &(number - i64::from(ChatGroup::KEPT_LINES))]).execute(db).await
}

impl Reader<'_> {
    /// The lines that are kept at a table, oldest first, with the places of deleted ones.
    pub async fn chat(self, meta: &TableMeta) -> Result<Vec<ChatMessage>> {
        let sql = "SELECT remark FROM chat WHERE table_id = $1 ORDER BY number";
        let rows = query(sql, &[&meta.id]).rows(self.pool).await?;
        let mut chat: Vec<ChatMessage> =
            rows.iter().map(|row| row.decode("remark")).collect::<Result<_>>()?;
        chat.iter_mut().for_each(|message| message.find_speaker(meta));
        chat.sort_by_key(|message| message.line.at);
        Ok(chat)
    }

    /// The tables whose chat may hold lines of `account`'s.
    pub async fn tables_spoken_at(self, account: &Account) -> Result<BTreeSet<TableId>> {
        let has_name =
            |row: &Row| Ok(row.decode::<ChatMessage>("remark")?.line.name == account.name);
        let mut tables =
            self.search_old_lines(account.id, ("chat", "table_id", "remark"), &has_name).await?;
        let sql = "SELECT table_id FROM chat WHERE account_id = $1
                   UNION SELECT table_id FROM members AS m WHERE account_id = $1 AND EXISTS
                       (SELECT 1 FROM chat WHERE account_id IS NULL AND table_id = m.table_id)";
        tables.extend(query(sql, &[&account.id]).all::<TableId>(self.pool).await?);
        Ok(tables)
    }

    /// The lobbies whose chat holds lines of `account`'s.
    pub async fn lobbies_spoken_in(self, account: AccountId) -> Result<BTreeSet<LobbyId>> {
        let is_own = |row: &Row| Ok(row.decode::<LobbyMessage>("line")?.speaker.id == account);
        let mut lobbies =
            self.search_old_lines(account, ("lobby_chat", "lobby_id", "line"), &is_own).await?;
        let sql = "SELECT DISTINCT lobby_id FROM lobby_chat WHERE account_id = $1";
        lobbies.extend(query(sql, &[&account]).all::<LobbyId>(self.pool).await?);
        Ok(lobbies)
    }

    /// Where the `wanted` ones are among an earlier release's lines, which have no `account_id`.
    async fn search_old_lines<Id: Column + Ord>(
        self,
        speaker: AccountId,
        (table, id, line): (&str, &str, &str),
        wanted: &(dyn Fn(&Row) -> Result<bool> + Sync),
    ) -> Result<BTreeSet<Id>> {
        let (mut found, mut from) = (BTreeSet::new(), String::new());
        let is_old = query("SELECT unindexed FROM accounts WHERE id = $1", &[&speaker]);
        if is_old.optional(self.pool).await? != Some(true) {
            return Ok(found);
        }
        loop {
            let sql = format!(
                "SELECT {id}, {line} FROM {table} WHERE account_id IS NULL AND {id} >= $1
                 ORDER BY {id} LIMIT $2"
            );
            let rows = query(AssertSqlSafe(sql), &[&from, &LINES_AT_ONCE]).rows(self.pool).await?;
            for row in &rows {
                if unless_damaged(table, row, wanted(row)) == Some(true) {
                    found.insert(row.get(0)?);
                }
            }
            let Some(last) = rows.get(LINES_AT_ONCE as usize - 1) else { return Ok(found) };
            from = last.get(0)?;
        }
    }
}
