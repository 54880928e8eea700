//! What the server asks of newcomers, which an administrator changes while it runs, and the
//! invitations to register. `permissions` applies the rules for guests.

use twister_protocol::{Account, InvitationId, PolicyEdit, ServerInvitation};

use super::check_administrator;
use crate::{
    error::{Result, request_error},
    store::{Change, PolicyChange, Store},
    util::{
        secret,
        time::{DAY, Millis, wall_time},
    },
};

const MOST_USES: u32 = 1000;
const MOST_INVITATIONS: usize = 200;
const INVITATION_LIFE: Millis = 30 * DAY;

pub(crate) async fn edit(store: &Store, by: &Account, edit: PolicyEdit) -> Result<()> {
    check_administrator(by)?;
    store.commit(vec![Change::Policy(PolicyChange::Edit(edit.clone()))]).await?;
    tracing::info!(administrator = %by.id, ?edit, "the policy was changed");
    Ok(())
}

pub(crate) async fn invite(store: &Store, by: &Account, uses: u32) -> Result<ServerInvitation> {
    check_administrator(by)?;
    if !(1..=MOST_USES).contains(&uses) {
        return Err(request_error!(BadRequest, "invitation-uses", most = MOST_USES));
    }
    let now = wall_time();
    if store.read().invitations(now).await?.len() >= MOST_INVITATIONS {
        return Err(request_error!(LimitReached, "invitation-limit", most = MOST_INVITATIONS));
    }
    let key = secret::new_key();
    let hash = secret::hash(&key);
    let invitation = ServerInvitation::builder()
        .id(InvitationId::random())
        .key(key)
        .uses_left(uses)
        .expires_at(now + INVITATION_LIFE)
        .build();
    let invite = PolicyChange::Invite { invitation: invitation.clone(), hash, now };
    store.commit(vec![Change::Policy(invite)]).await?;
    tracing::info!(administrator = %by.id, uses, "an invitation was made");
    Ok(invitation)
}

/// Revoking twice does no harm.
pub(crate) async fn revoke_invitation(store: &Store, by: &Account, id: InvitationId) -> Result<()> {
    check_administrator(by)?;
    store.commit(vec![Change::Policy(PolicyChange::RevokeInvitation(id))]).await?;
    tracing::info!(administrator = %by.id, "an invitation was revoked");
    Ok(())
}

/// The change that uses up one place of the invitation with `key`, if registering takes one.
pub(super) async fn use_invitation(store: &Store, key: Option<&str>) -> Result<Option<Change>> {
    if !store.read().policy().await?.registration_needs_invitation {
        return Ok(None);
    }
    let key = key.ok_or_else(|| request_error!(NotInvited, "invitation-needed"))?;
    let id = store.read().invitation(&secret::hash(key.trim()), wall_time()).await?;
    let id = id.ok_or_else(|| request_error!(NotInvited, "invitation-unknown"))?;
    Ok(Some(Change::Policy(PolicyChange::UseInvitation(id))))
}
