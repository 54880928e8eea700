//! Finding the entrant that a personal link belongs to.

use super::{Member, Tournament};
use crate::{
    error::{Result, request_error},
    util::secret,
};

pub(crate) fn link_id(key_hash: &str) -> String {
    key_hash.chars().take(8).collect()
}

/// An entrant, and a place among its members.
type Place = (usize, usize);

impl Tournament {
    pub(crate) fn unused_links(&self) -> impl Iterator<Item = (Place, &Member)> {
        let members = self.entries.iter().enumerate().flat_map(|(entrant, entry)| {
            entry.members.iter().enumerate().map(move |(place, member)| ((entrant, place), member))
        });
        members.filter(|(_, member)| member.key_hash().is_some())
    }

    pub(crate) fn link(&self, key: &str) -> Result<(Place, &Member)> {
        let hash = secret::hash(key);
        let found = self.unused_links().find(|(_, member)| member.key_hash() == Some(&hash));
        found.ok_or_else(|| request_error!(UnknownLink, "link-used"))
    }
}
