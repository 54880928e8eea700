//! A change of an account's name, on its way to the records that hold a copy of the name.

use serde::{Deserialize, Serialize};
use twister_protocol::{Account, Player};

use super::table::{ChatMessage, LineFilter, TableMeta};
use crate::util::time::Millis;

/// A deletion is one too: the new name is then `FORMER_PLAYER`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Rename {
    /// As it is now, perhaps after a later change.
    pub account: Account,
    pub deleted: bool,
    /// Whether an earlier release may have stored its name without its id.
    pub(crate) unindexed: bool,
    /// None once the copies have been replaced for the first time.
    pub old_name: Option<String>,
    pub changed_at: Millis,
}

impl Rename {
    /// The account under the name of any of its lines that have no id. That name is empty if there
    /// can be none, so that nobody gets another guest's lines by taking their name.
    pub fn speaker(&self) -> Account {
        let mut speaker = self.account.clone();
        speaker.name = self.old_name.clone().filter(|_| self.unindexed).unwrap_or_default();
        speaker
    }

    /// Returns whether the copy was out of date, as do the other methods.
    pub fn update_account(&self, copy: &mut Account) -> bool {
        copy.id == self.account.id && self.update_name(&mut copy.name)
    }

    pub fn update_player(&self, player: &mut Player) -> bool {
        player.account == Some(self.account.id) && self.update_name(&mut player.name)
    }

    pub fn update_seats(&self, meta: &mut TableMeta) -> bool {
        let players = meta.players.iter_mut().flatten();
        players.fold(false, |changed, player| self.update_player(player) | changed)
    }

    pub fn update_line(&self, message: &mut ChatMessage) -> bool {
        let is_own = !message.is_deleted() && LineFilter::SaidBy(self.speaker()).matches(message);
        if is_own {
            message.line.account = Some(self.account.id);
        }
        is_own && self.update_name(&mut message.line.name)
    }

    fn update_name(&self, name: &mut String) -> bool {
        std::mem::replace(name, self.account.name.clone()) != self.account.name
    }
}
