//! A tournament and its acts in a reader's language.

use std::{borrow::Cow, ops::Deref};

use twister_protocol::{AccountId, Act, TournamentInfo};
use twister_text::{Language, Text, text};

use super::{editor::not_organiser, model::Tournament};
use crate::{
    error::Result,
    language::{english, restore, translate_former_players},
    store::StoredAct,
};

/// One version of a tournament, for readers of any language. It derefs to the English.
pub(crate) struct ShownTournament {
    info: TournamentInfo,
    /// By its own terms, or by its lobby's.
    pub(crate) is_private: bool,
    held_up: Option<Text>,
    warning: Option<Text>,
}

impl ShownTournament {
    pub(super) fn new(event: &Tournament, version: u64) -> Result<Self> {
        let held_up = event.held_up.clone().map(|it| restore(it, event.held_up_text.clone()));
        let warning = event.warning.clone().map(|it| restore(it, event.warning_text.clone()));
        let is_private = event.terms.private || event.in_private_lobby;
        Ok(Self { info: event.info(version)?, is_private, held_up, warning })
    }

    pub(crate) fn check_organiser(&self, account: AccountId) -> Result<()> {
        let is_one = self.organisers.iter().any(|organiser| organiser.id == account);
        is_one.then_some(()).ok_or_else(not_organiser)
    }

    pub(crate) fn in_language(&self, language: &Language) -> Cow<'_, TournamentInfo> {
        let mut info = Cow::Borrowed(&self.info);
        if let Some(held_up) = &self.held_up {
            info.to_mut().held_up = Some(language.say(held_up));
        }
        if let Some(warning) = &self.warning {
            info.to_mut().warning =
                Some(translate_former_players(&language.say(warning), language));
        }
        info
    }
}

impl Deref for ShownTournament {
    type Target = TournamentInfo;

    fn deref(&self) -> &TournamentInfo {
        &self.info
    }
}

/// The one reason for an act that the server writes itself. It is stored in English.
pub(crate) fn founder_banned() -> Text {
    text!("act-reason-founder-banned")
}

pub(crate) fn acts_in(language: &Language, acts: Vec<StoredAct>) -> Vec<Act> {
    let own_reason = english().say(&founder_banned());
    let shown = |StoredAct { mut act, wording }| {
        act.text = translate_former_players(&language.say(&restore(act.text, wording)), language);
        if act.reason.as_ref() == Some(&own_reason) {
            act.reason = Some(language.say(&founder_banned()));
        }
        act
    };
    acts.into_iter().map(shown).collect()
}
