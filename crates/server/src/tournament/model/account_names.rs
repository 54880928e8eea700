//! Carrying an account's new name, or its deletion, into a tournament's record and acts.

use twister_protocol::ActKind;
use twister_text::Text;

use super::{Entry, Member, TableCommand, Tournament};
use crate::{
    language::english,
    store::{Rename, StoredAct},
    util::name_replacer::NameReplacer,
};

impl Tournament {
    /// The names by which it has called the account. An organiser's names for it count only once it
    /// is deleted.
    pub(crate) fn old_names(&self, rename: &Rename, acts: &[StoredAct]) -> Vec<String> {
        let id = rename.account.id;
        let mut names = Vec::from_iter(rename.old_name.clone());
        names.extend(self.organisers().filter(|it| it.id == id).map(|it| it.name.clone()));
        let Some(entrant) = self.entrant_of(id) else { return names };
        let entry = &self.entries[entrant];
        for member in entry.members.iter().filter(|it| it.player.account == Some(id)) {
            names.extend([member.player.name.clone()].into_iter().chain(member.guest_name.clone()));
            if rename.deleted || member.given_name.is_none() {
                names.push(if self.teams { member.name().into() } else { entry.name() });
                names.extend(member.given_name.clone());
            }
        }
        let is_own = |it: &&StoredAct| it.act.entrants == [super::entrant_id(entrant)];
        for act in acts.iter().rev().filter(|_| rename.deleted).filter(is_own) {
            if let (Some(old), Some(new)) = (argument(act, "old"), argument(act, "name"))
                && names.contains(new)
            {
                names.push(old.clone());
            }
        }
        names
    }

    /// Returns whether the record has changed, and the acts that have.
    pub(crate) fn rename_account(
        &mut self,
        rename: &Rename,
        acts: &[StoredAct],
    ) -> (bool, Vec<StoredAct>) {
        let old = self.old_names(rename, acts);
        let names = NameReplacer::new(old, &rename.account.name, self.kept_names(rename));
        // Only an organiser's name, or anyone could rewrite a title by taking one of its words.
        let is_organiser = self.organisers().any(|organiser| organiser.id == rename.account.id);
        let mut changed = is_organiser && names.replace_in(&mut self.terms.name);
        for organiser in [&mut self.founder].into_iter().chain(&mut self.helpers) {
            changed |= rename.update_account(organiser);
        }
        for entry in &mut self.entries {
            changed |= entry.rename_account(rename, &names);
        }
        for pending in &mut self.undelivered {
            if let TableCommand::Reseat { player, .. } = &mut pending.command {
                changed |= rename.update_player(player);
            }
        }
        if let Some(warning) = &mut self.warning {
            changed |= replace_in_sentence(warning, self.warning_text.as_mut(), &names);
        }
        let renamed = |mut act| rename_in_act(&mut act, rename, &names).then_some(act);
        (changed, acts.iter().cloned().filter_map(renamed).collect())
    }

    /// Everyone else's names and, unless the account is deleted, what organisers and teams chose.
    fn kept_names(&self, rename: &Rename) -> Vec<String> {
        let id = rename.account.id;
        let organisers = self.organisers().filter(|organiser| organiser.id != id);
        let mut names = Vec::from_iter(organisers.map(|organiser| organiser.name.clone()));
        for entry in &self.entries {
            let is_own = entry.accounts().any(|account| account == id);
            if !is_own || !rename.deleted && entry.team.is_some() {
                names.push(entry.name());
            }
            let is_kept = |member: &&Member| match member.player.account == Some(id) {
                true => !rename.deleted && member.given_name.is_some(),
                false => self.teams,
            };
            names.extend(entry.members.iter().filter(is_kept).map(|member| member.name().into()));
        }
        names
    }
}

impl Entry {
    fn rename_account(&mut self, rename: &Rename, names: &NameReplacer) -> bool {
        let mut changed = false;
        let is_own = |member: &&mut Member| member.player.account == Some(rename.account.id);
        for member in self.members.iter_mut().filter(is_own) {
            changed |= rename.update_player(&mut member.player);
            changed |= member.guest_name.take().is_some();
            if rename.deleted {
                changed |= member.given_name.take().is_some() | member.invitation.take().is_some();
                changed |= self.team.as_mut().is_some_and(|team| names.replace_in(team));
            }
        }
        changed
    }
}

/// What an organiser has typed changes only for a deletion, so that nobody can rewrite it by
/// taking one of its words for a name.
fn rename_in_act(stored: &mut StoredAct, rename: &Rename, names: &NameReplacer) -> bool {
    let StoredAct { act, wording } = stored;
    let mut changed = rename.update_account(&mut act.by);
    if rename.deleted || act.kind != ActKind::ChangeTerms {
        changed |= replace_in_sentence(&mut act.text, wording.as_mut(), names);
    }
    let reason = act.reason.as_mut().filter(|_| rename.deleted);
    changed | reason.is_some_and(|reason| names.replace_in(reason))
}

/// The first release stored only the English.
fn replace_in_sentence(said: &mut String, text: Option<&mut Text>, names: &NameReplacer) -> bool {
    let Some(text) = text else { return names.replace_in(said) };
    let changed = replace_in_text(text, names);
    if changed {
        names.replace_in(said);
        *said = english().try_say(text).unwrap_or_else(|| said.clone());
    }
    changed
}

fn replace_in_text(text: &mut Text, names: &NameReplacer) -> bool {
    let replace = |changed, part| replace_in_text(part, names) | changed;
    match text {
        Text::Verbatim(words) => names.replace_in(words),
        // An entrant's status picks a variant of its message, and is no name.
        Text::Message { args, .. } => args
            .iter_mut()
            .filter(|arg| arg.0 != "status")
            .map(|arg| &mut arg.1)
            .fold(false, replace),
        Text::Joined { items, .. } => items.iter_mut().fold(false, replace),
        _ => false,
    }
}

/// An argument of an organiser's renaming of an entrant.
fn argument<'a>(stored: &'a StoredAct, name: &str) -> Option<&'a String> {
    let Some(Text::Message { args, .. }) = &stored.wording else { return None };
    match &args.iter().find(|arg| stored.act.kind == ActKind::Rename && arg.0 == name)?.1 {
        Text::Verbatim(value) => Some(value),
        _ => None,
    }
}
