//! What the server asks of newcomers, and the invitations to register.

use sqlx::AnyConnection;
use twister_protocol::{InvitationId, Policy, PolicyEdit, ServerInvitation};

use super::{FromRow, Reader, Row, query};
use crate::{store::error::Result, util::time::Millis};

pub enum PolicyChange {
    Edit(PolicyEdit),
    /// Also deletes the invitations that no longer work.
    Invite {
        invitation: ServerInvitation,
        hash: String,
        now: Millis,
    },
    /// A conflict if it is used up or revoked.
    UseInvitation(InvitationId),
    RevokeInvitation(InvitationId),
}

pub(crate) async fn apply(db: &mut AnyConnection, change: &PolicyChange) -> Result<()> {
    let statement = match change {
        PolicyChange::Edit(edit) => query(
            "UPDATE policy SET chat_needs_registration = coalesce($1, chat_needs_registration),
                 public_tables_need_registration = coalesce($2, public_tables_need_registration),
                 registration_needs_invitation = coalesce($3, registration_needs_invitation)",
            &[
                &edit.chat_needs_registration,
                &edit.public_tables_need_registration,
                &edit.registration_needs_invitation,
            ],
        ),
        PolicyChange::Invite { invitation, hash, now } => {
            let prune = "DELETE FROM invitations WHERE uses_left = 0 OR expires_at <= $1";
            query(prune, &[now]).execute(db).await?;
            query(
                "INSERT INTO invitations (id, hash, uses_left, expires_at) VALUES ($1, $2, $3, $4)",
                &[&invitation.id, hash, &invitation.uses_left, &invitation.expires_at],
            )
        }
        PolicyChange::UseInvitation(id) => {
            let sql =
                "UPDATE invitations SET uses_left = uses_left - 1 WHERE id = $1 AND uses_left > 0";
            return query(sql, &[id]).change_rows(1, db).await;
        }
        PolicyChange::RevokeInvitation(id) => query("DELETE FROM invitations WHERE id = $1", &[id]),
    };
    statement.execute(db).await
}

impl Reader<'_> {
    pub async fn policy(self) -> Result<Policy> {
        query("SELECT * FROM policy", &[]).one(self.pool).await
    }

    /// Those that work at `now`, the newest first.
    pub async fn invitations(self, now: Millis) -> Result<Vec<ServerInvitation>> {
        let sql = "SELECT id, uses_left, expires_at FROM invitations
                   WHERE uses_left > 0 AND expires_at > $1 ORDER BY expires_at DESC, id";
        query(sql, &[&now]).all(self.pool).await
    }

    /// The invitation whose key has `hash`, if it works at `now`.
    pub async fn invitation(self, hash: &str, now: Millis) -> Result<Option<InvitationId>> {
        let sql =
            "SELECT id FROM invitations WHERE hash = $1 AND uses_left > 0 AND expires_at > $2";
        query(sql, &[&hash, &now]).optional(self.pool).await
    }
}

impl FromRow for Policy {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        Ok(Self::builder()
            .chat_needs_registration(row.get("chat_needs_registration")?)
            .public_tables_need_registration(row.get("public_tables_need_registration")?)
            .registration_needs_invitation(row.get("registration_needs_invitation")?)
            .build())
    }
}

impl FromRow for ServerInvitation {
    #[inline]
    fn from_row(row: &Row) -> Result<Self> {
        let invitation = Self::builder().id(row.get("id")?).uses_left(row.get("uses_left")?);
        Ok(invitation.expires_at(row.get("expires_at")?).build())
    }
}
