//! Every read of a lobby.

use sqlx::AssertSqlSafe;
use twister_protocol::{
    Account, AccountId, LobbyId, LobbyLine, LobbyQuery, MemberQuery, TableId, TextFile,
};
use uuid::Uuid;

use crate::{
    store::{
        error::Result,
        queries::{FromRow, Reader, Row, accounts::ACCOUNT, or_empty, page_size, query, undamaged},
        records::lobby::{Lobby, LobbyMembership, LobbyMessage, PresenceRow},
    },
    util::time::Millis,
};

/// With [`ACCOUNT`] for its host, what a [`Lobby`] is read from, in `lobbies AS l`.
const LOBBY: &str = "l.id AS lobby, l.private, l.closed, l.created_at, l.revision, l.charter,
    (SELECT count(DISTINCT account_id) FROM lobby_presence WHERE lobby_id = l.id) AS present";
const HOSTED: &str = "lobbies AS l JOIN accounts AS a ON a.id = l.host";

impl Reader<'_> {
    pub async fn lobby(self, id: LobbyId) -> Result<Option<Lobby>> {
        let sql = format!("SELECT {LOBBY}, {ACCOUNT} FROM {HOSTED} WHERE l.id = $1");
        query(AssertSqlSafe(sql), &[&id]).optional(self.pool).await
    }

    /// A page of the lobbies that `member` has joined, or else of the public ones.
    pub async fn lobbies(self, member: Option<AccountId>, page: LobbyQuery) -> Result<Vec<Lobby>> {
        let (source, time, id) = match member {
            Some(_) => (
                "JOIN lobby_members AS m ON lobby_id = l.id WHERE account_id = $4 AND removed = 0",
                "m.created_at",
                "m.lobby_id",
            ),
            None => ("WHERE l.private = 0", "l.created_at", "l.id"),
        };
        let (before_time, before_id) = match page.before {
            Some(id) => match self.lobby(id).await? {
                Some(lobby) => (lobby.created_at, id.to_string()),
                None => return Ok(Vec::new()),
            },
            None => (Millis::MAX, String::new()),
        };
        let sql = format!(
            "SELECT {LOBBY}, {ACCOUNT} FROM {HOSTED} {source}
             AND l.closed = 0 AND ({time}, {id}) < ($1, $2)
             ORDER BY {time} DESC, {id} DESC LIMIT $3"
        );
        let mut select =
            query(AssertSqlSafe(sql), &[&before_time, &before_id, &page_size(page.limit)]);
        if let Some(member) = member {
            select = select.bind(&[&member]);
        }
        Ok(undamaged("lobbies", &select.rows(self.pool).await?, Lobby::from_row))
    }

    /// The lobbies that `host` has open.
    pub async fn lobbies_hosted(self, host: AccountId) -> Result<Vec<LobbyId>> {
        let sql = "SELECT id FROM lobbies WHERE host = $1 AND closed = 0";
        query(sql, &[&host]).all(self.pool).await
    }

    /// The same, followed by those that it has closed.
    pub async fn all_lobbies_hosted(self, host: AccountId) -> Result<Vec<LobbyId>> {
        let sql = "SELECT id FROM lobbies WHERE host = $1 ORDER BY closed";
        query(sql, &[&host]).all(self.pool).await
    }

    pub async fn lobby_membership(self, lobby: LobbyId, who: AccountId) -> Result<LobbyMembership> {
        let sql = "SELECT removed FROM lobby_members WHERE lobby_id = $1 AND account_id = $2";
        Ok(match query(sql, &[&lobby, &who]).optional(self.pool).await? {
            None => LobbyMembership::NonMember,
            Some(false) => LobbyMembership::Member,
            Some(true) => LobbyMembership::Removed,
        })
    }

    pub async fn lobby_members(self, lobby: LobbyId, page: MemberQuery) -> Result<Vec<Account>> {
        // Spelled out, so that both databases can tell that the partial index applies.
        let sql = format!(
            "SELECT {ACCOUNT} FROM lobby_members JOIN accounts AS a ON a.id = account_id
             WHERE lobby_id = $1 AND removed = {} AND account_id > $2 ORDER BY account_id LIMIT $3",
            u8::from(page.removed)
        );
        let (after, limit) = (or_empty(page.after), page_size(page.limit));
        query(AssertSqlSafe(sql), &[&lobby, &after, &limit]).all(self.pool).await
    }

    /// The tables of `lobby` that have not started, and that `account` hosts or sits at.
    pub async fn open_tables_in(self, lobby: LobbyId, account: AccountId) -> Result<Vec<TableId>> {
        let sql = "SELECT id FROM tables JOIN members ON table_id = id
                   WHERE lobby = $1 AND account_id = $2 AND status <> 'finished' AND status = 'open'";
        query(sql, &[&lobby, &account]).all(self.pool).await
    }

    /// The lines that are kept, oldest first.
    pub async fn lobby_lines(self, lobby: LobbyId) -> Result<Vec<LobbyLine>> {
        let sql = "SELECT number, line FROM lobby_chat WHERE lobby_id = $1 ORDER BY number";
        query(sql, &[&lobby]).all(self.pool).await
    }

    pub async fn lobby_line(self, lobby: LobbyId, id: Uuid) -> Result<Option<LobbyLine>> {
        let sql = "SELECT number, line FROM lobby_chat WHERE lobby_id = $1 AND id = $2";
        query(sql, &[&lobby, &id]).optional(self.pool).await
    }

    pub async fn lobby_files(self, lobby: LobbyId) -> Result<Vec<TextFile>> {
        let sql = "SELECT name, text FROM lobby_files WHERE lobby_id = $1";
        let file = |row: &Row| {
            Ok(TextFile::builder().name(row.get("name")?).text(row.decode("text")?).build())
        };
        query(sql, &[&lobby]).rows(self.pool).await?.iter().map(file).collect()
    }

    /// Up to `most` of the accounts that are in `lobby`, through any node.
    pub async fn present_in(self, lobby: LobbyId, most: usize) -> Result<Vec<Account>> {
        let sql = "SELECT account FROM lobby_presence AS p WHERE lobby_id = $1 AND node_id =
                       (SELECT min(node_id) FROM lobby_presence
                        WHERE lobby_id = $1 AND account_id = p.account_id)
                   ORDER BY account_id LIMIT $2";
        let rows = query(sql, &[&lobby, &(most as i64)]).rows(self.pool).await?;
        rows.iter().map(|row| row.decode("account")).collect()
    }

    /// Everyone in the lobbies where `node` has someone.
    pub async fn presence_rows(self, node: Uuid) -> Result<Vec<PresenceRow>> {
        let sql = "SELECT lobby_id, node_id, account FROM lobby_presence
                   WHERE lobby_id IN (SELECT lobby_id FROM lobby_presence WHERE node_id = $1)";
        let presence = |row: &Row| {
            let local = row.get::<Uuid>("node_id")? == node;
            Ok(PresenceRow { lobby: row.get("lobby_id")?, account: row.decode("account")?, local })
        };
        query(sql, &[&node]).rows(self.pool).await?.iter().map(presence).collect()
    }
}

impl FromRow for Lobby {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            id: row.get("lobby")?,
            host: Account::from_row(row)?,
            private: row.get("private")?,
            closed: row.get("closed")?,
            created_at: row.get("created_at")?,
            revision: row.get("revision")?,
            present: row.get("present")?,
            settings: row.decode("charter")?,
        })
    }
}

impl FromRow for LobbyLine {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        let LobbyMessage { speaker, text, at } = row.decode("line")?;
        Ok(Self::builder().number(row.get("number")?).speaker(speaker).text(text).at(at).build())
    }
}
