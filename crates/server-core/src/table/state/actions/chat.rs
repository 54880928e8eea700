//! A table's chat: who may write and read each channel.

use twister_protocol::{Account, Channel, ChatLine};
use twister_rules::Seat;

use crate::{
    error::{Result, request_error},
    store::{Change, ChatGroup, ChatMessage, LineFilter, Rename},
    table::state::Table,
    util::time::wall_time,
};

const LONGEST_LINE: usize = 500;

/// What is kept of a line of chat.
pub fn one_line(text: &str) -> Result<&str> {
    let text = text.trim();
    if !(1..=LONGEST_LINE).contains(&text.chars().count()) || text.contains(char::is_control) {
        return Err(request_error!(BadRequest, "chat-length", most = LONGEST_LINE));
    }
    Ok(text)
}

impl Table {
    pub(crate) fn say(
        &mut self,
        speaker: &Account,
        text: &str,
        channel: Option<Channel>,
    ) -> Result<ChatMessage> {
        let text = one_line(text)?;
        let seat = self.meta.seat_of(speaker.id);
        let usual = if seat.is_some() { Channel::Players } else { Channel::Spectators };
        let channel = channel.unwrap_or(usual);
        let group = self
            .group(seat, channel)
            .ok_or_else(|| request_error!(WrongChannel, "chat-channel"))?;
        let earlier = self.chat.iter().filter(|message| message.group == group);
        let number = earlier.map(|message| message.line.number).max().unwrap_or(0) + 1;
        let (name, text) = (speaker.name.clone(), text.to_owned());
        let line = ChatLine::builder()
            .number(number)
            .channel(channel)
            .account(speaker.id)
            .name(name)
            .kind(speaker.kind)
            .maybe_seat(seat)
            .text(text)
            .at(wall_time())
            .build();
        let message = ChatMessage { group, line };
        self.chat.retain(|kept| {
            kept.group != group || kept.line.number + ChatGroup::KEPT_LINES > number
        });
        self.chat.push(message.clone());
        self.save(Change::chat(self.meta.id, &message));
        Ok(message)
    }

    /// Returns whether there were any.
    pub(crate) fn delete_lines(&mut self, filter: &LineFilter) -> bool {
        let mut deleted = false;
        for message in self.chat.iter_mut().filter(|it| !it.is_deleted() && filter.matches(it)) {
            message.delete();
            self.unsaved.push(Change::chat(self.meta.id, message));
            deleted = true;
        }
        deleted
    }

    /// Returns whether any line had the old name.
    pub(crate) fn rename_speaker(&mut self, rename: &Rename) -> bool {
        let (id, before) = (self.meta.id, self.unsaved.len());
        let renamed =
            |message: &mut _| rename.update_line(message).then(|| Change::chat(id, message));
        self.unsaved.extend(self.chat.iter_mut().filter_map(renamed));
        self.unsaved.len() > before
    }

    pub(crate) fn hears(&self, seat: Option<Seat>, message: &ChatMessage) -> bool {
        !message.is_deleted() && self.group(seat, message.line.channel) == Some(message.group)
    }

    pub(crate) fn lines_for(&self, seat: Option<Seat>) -> Vec<ChatLine> {
        let heard = self.chat.iter().filter(|message| self.hears(seat, message));
        heard.map(|message| message.line.clone()).collect()
    }

    /// Teams have no channel before the start, when anyone could still move to their seats.
    fn group(&self, seat: Option<Seat>, channel: Channel) -> Option<ChatGroup> {
        match (seat, channel) {
            (None, Channel::Spectators) => Some(ChatGroup::Spectators),
            (Some(_), Channel::Players) => Some(ChatGroup::Players),
            (Some(seat), Channel::Team) if self.seq() > 0 => {
                Some(ChatGroup::Team(self.deal.setup.team(seat)))
            }
            _ => None,
        }
    }
}
