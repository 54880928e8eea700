//! Every write to a lobby.

use sqlx::AnyConnection;
use twister_protocol::{Account, AccountId, LobbyId, LobbyLine, TextFile};
use uuid::Uuid;

use crate::{
    store::{
        error::Result,
        queries::query,
        records::lobby::{Lobby, LobbyMessage},
    },
    util::codec::encode,
};

/// How many of a lobby's latest lines are kept.
const KEPT_LINES: i64 = 200;

/// A write to one lobby.
pub enum LobbyChange {
    Create {
        host: AccountId,
        private: bool,
        created_at: i64,
        settings: Vec<u8>,
    },
    /// A conflict unless this is the revision after the stored one.
    Revise {
        revision: u32,
        host: AccountId,
        closed: bool,
        settings: Vec<u8>,
    },
    /// Does nothing for someone who was removed.
    Join(AccountId),
    /// Does nothing for someone who was removed.
    Leave(AccountId),
    Remove(AccountId),
    /// Makes a non-member of someone who was removed.
    Readmit(AccountId),
    /// The line takes the next number, which can be read back by `id`.
    Say {
        id: Uuid,
        speaker: AccountId,
        line: Vec<u8>,
    },
    RewriteLine {
        number: u32,
        line: Vec<u8>,
    },
    DeleteLine(u32),
    PutFile(TextFile),
    DeleteFile(String),
    Arrive {
        node: Uuid,
        id: AccountId,
        account: Vec<u8>,
    },
    Depart {
        node: Uuid,
        id: AccountId,
    },
}

impl LobbyChange {
    pub fn create(lobby: &Lobby) -> Result<Self> {
        let Lobby { private, created_at, .. } = *lobby;
        let (host, settings) = (lobby.host.id, encode(&lobby.settings)?);
        Ok(Self::Create { host, private, created_at, settings })
    }

    pub fn revise(lobby: &Lobby) -> Result<Self> {
        let Lobby { revision, closed, .. } = *lobby;
        Ok(Self::Revise {
            revision,
            host: lobby.host.id,
            closed,
            settings: encode(&lobby.settings)?,
        })
    }

    pub fn say(id: Uuid, line: &LobbyMessage) -> Result<Self> {
        Ok(Self::Say { id, speaker: line.speaker.id, line: encode(line)? })
    }

    pub fn rewrite(LobbyLine { number, speaker, text, at, .. }: LobbyLine) -> Result<Self> {
        Ok(Self::RewriteLine { number, line: encode(&LobbyMessage { speaker, text, at })? })
    }

    pub fn arrive(node: Uuid, who: &Account) -> Result<Self> {
        Ok(Self::Arrive { node, id: who.id, account: encode(who)? })
    }
}

pub(crate) async fn apply(
    db: &mut AnyConnection,
    lobby: LobbyId,
    change: &LobbyChange,
) -> Result<()> {
    let statement = match change {
        LobbyChange::Create { host, private, created_at, settings } => query(
            "INSERT INTO lobbies (id, host, private, closed, created_at, revision, lines_said, charter)
             VALUES ($1, $2, $3, 0, $4, 0, 0, $5)",
            &[&lobby, host, private, created_at, settings],
        ),
        LobbyChange::Revise { revision, host, closed, settings } => {
            let revise = "UPDATE lobbies SET revision = $2, closed = $3, charter = $4, host = $5
                          WHERE id = $1 AND revision + 1 = $2";
            query(revise, &[&lobby, revision, closed, settings, host]).change_rows(1, db).await?;
            if !closed {
                return Ok(());
            }
            // Its files stay, for a tournament that is still played with them.
            query("DELETE FROM lobby_chat WHERE lobby_id = $1", &[&lobby]).execute(db).await?;
            query("DELETE FROM lobby_members WHERE lobby_id = $1 AND removed = 0", &[&lobby])
        }
        LobbyChange::Join(account) => query(
            "INSERT INTO lobby_members (lobby_id, account_id, removed, created_at)
             SELECT id, $2, 0, created_at FROM lobbies WHERE id = $1 ON CONFLICT DO NOTHING",
            &[&lobby, account],
        ),
        LobbyChange::Leave(account) => query(
            "DELETE FROM lobby_members WHERE lobby_id = $1 AND account_id = $2 AND removed = 0",
            &[&lobby, account],
        ),
        LobbyChange::Remove(account) => query(
            "INSERT INTO lobby_members (lobby_id, account_id, removed, created_at)
             SELECT id, $2, 1, created_at FROM lobbies WHERE id = $1
             ON CONFLICT (lobby_id, account_id) DO UPDATE SET removed = 1",
            &[&lobby, account],
        ),
        LobbyChange::Readmit(account) => query(
            "DELETE FROM lobby_members WHERE lobby_id = $1 AND account_id = $2 AND removed = 1",
            &[&lobby, account],
        ),
        LobbyChange::Say { id, speaker, line } => {
            // The update locks the lobby's row, so no two nodes take the same number.
            let count = "UPDATE lobbies SET lines_said = lines_said + 1 WHERE id = $1";
            query(count, &[&lobby]).execute(db).await?;
            let add = "INSERT INTO lobby_chat (lobby_id, number, id, account_id, line)
                       SELECT id, lines_said, $2, $3, $4 FROM lobbies WHERE id = $1";
            query(add, &[&lobby, id, speaker, line]).execute(db).await?;
            let prune = "DELETE FROM lobby_chat WHERE lobby_id = $1
                         AND number <= (SELECT lines_said FROM lobbies WHERE id = $1) - $2";
            query(prune, &[&lobby, &KEPT_LINES])
        }
        LobbyChange::RewriteLine { number, line } => query(
            "UPDATE lobby_chat SET line = $3 WHERE lobby_id = $1 AND number = $2",
            &[&lobby, number, line],
        ),
        LobbyChange::DeleteLine(number) => {
            query("DELETE FROM lobby_chat WHERE lobby_id = $1 AND number = $2", &[&lobby, number])
        }
        LobbyChange::PutFile(TextFile { name, text, .. }) => query(
            "INSERT INTO lobby_files (lobby_id, name, text) VALUES ($1, $2, $3)
             ON CONFLICT (lobby_id, name) DO UPDATE SET text = excluded.text",
            &[&lobby, name, &encode(text)?],
        ),
        LobbyChange::DeleteFile(name) => {
            query("DELETE FROM lobby_files WHERE lobby_id = $1 AND name = $2", &[&lobby, name])
        }
        // Through `nodes`, so that a node which has been given up for dead adds nothing.
        LobbyChange::Arrive { node, id, account } => query(
            "INSERT INTO lobby_presence (lobby_id, account_id, node_id, account)
             SELECT $1, $2, id, $4 FROM nodes WHERE id = $3
             ON CONFLICT (lobby_id, account_id, node_id) DO UPDATE SET account = excluded.account",
            &[&lobby, id, node, account],
        ),
        LobbyChange::Depart { node, id } => query(
            "DELETE FROM lobby_presence WHERE lobby_id = $1 AND account_id = $2 AND node_id = $3",
            &[&lobby, id, node],
        ),
    };
    statement.execute(db).await
}
