//! Storing an account's new name, or its deletion, in one tournament.

use std::sync::Arc;

use twister_protocol::TournamentId;

use super::{TournamentEditor, change, read::load};
use crate::{
    app::App,
    error::{Result, request_error},
    store::{Change, Rename, RenameChange, StoreError},
    util::{confusable::same_name, workers},
};

const ATTEMPTS: usize = 20;

/// The record and its acts change in one commit, since the record says what the acts call the
/// account. A tournament that needs no change keeps its version.
pub(crate) async fn rename_account(app: &App, id: TournamentId, rename: &Rename) -> Result<()> {
    for _ in 0..ATTEMPTS {
        let (mut event, version) = load(app, id).await?;
        let read = Arc::new((rename.clone(), app.store.read().all_acts(id).await?));
        let mut stand_ins = Vec::new();
        if rename.deleted && event.entrant_of(rename.account.id).is_some() {
            let names = event.old_names(rename, &read.1);
            let mut replaced = app.store.read().replaced_stand_ins(id).await?;
            replaced.retain(|guest| names.iter().any(|name| same_name(name, &guest.name)));
            stand_ins.extend(replaced.iter().map(|guest| guest.id));
        }
        for (stand_in, original) in event.copied_stand_ins() {
            if rename.deleted && original == rename.account.id {
                stand_ins.push(stand_in);
            }
        }
        let copy = Arc::clone(&read);
        let trial = workers::TOURNAMENTS.run(move || event.rename_account(&copy.0, &copy.1));
        let (changed, acts) = trial.await.map_err(StoreError::record)?;
        if !changed && acts.is_empty() && stand_ins.is_empty() {
            return Ok(());
        }
        let edit = move |editor: &mut TournamentEditor| {
            let ((rename, acts), is_current) = (&*read, editor.version == version);
            if is_current {
                editor.acts = editor.event.rename_account(rename, acts).1;
                editor.changes.extend(stand_ins.iter().map(|&account| {
                    Change::from(RenameChange::Erase { account, at: rename.changed_at })
                }));
            }
            Ok(is_current)
        };
        if change(app, id, edit).await? {
            return Ok(());
        }
    }
    Err(request_error!(Unavailable, "tournament-busy"))
}
