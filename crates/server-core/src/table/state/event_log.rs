//! A game's events as JSON, to resend to a viewer who has missed them. An action needs only the
//! latest, so the others are kept compressed.

use std::mem;

use twister_rules::Event;

use crate::util::json::{self, Encoded};

const STEPS_PER_BLOCK: u32 = 32;
/// A longer text compresses better, so this many blocks are merged into one.
const MERGED_BLOCKS: u32 = 8;

/// The text has a line for each event, and an empty line after each step.
#[derive(Default)]
pub(super) struct EventLog {
    blocks: Vec<Block>,
    /// The text of the steps after the blocks, which always include the last.
    recent: Vec<u8>,
    steps: u32,
    events: u32,
}

/// The text of some older steps, under zstd.
struct Block {
    last_step: u32,
    bytes: Box<[u8]>,
}

impl EventLog {
    pub(super) fn push(&mut self, events: &[Event]) {
        if self.steps > 0 && self.steps.is_multiple_of(STEPS_PER_BLOCK) {
            self.compress_recent();
        }
        for event in events {
            json::write(&mut self.recent, event);
            self.recent.push(b'\n');
        }
        self.recent.push(b'\n');
        self.steps += 1;
        self.events += events.len() as u32;
    }

    fn compress_recent(&mut self) {
        let mut text = Vec::new();
        if self.steps.is_multiple_of(STEPS_PER_BLOCK * MERGED_BLOCKS) {
            let small = self.blocks.len() + 1 - MERGED_BLOCKS as usize;
            self.blocks.drain(small..).for_each(|block| text.extend(block.text()));
        }
        text.extend(mem::take(&mut self.recent));
        let bytes = zstd::bulk::compress(&text, 1).expect("any bytes can be compressed");
        self.blocks.push(Block { last_step: self.steps, bytes: bytes.as_slice().into() });
    }

    pub(super) const fn event_count(&self) -> u32 {
        self.events
    }

    /// The events after step `since` as an array, and how many came before them.
    pub(super) fn after(&self, since: u32) -> (Encoded, u32) {
        let mut steps = self.steps.saturating_sub(since);
        let blocks = self.blocks.iter().filter(|block| block.last_step > since);
        let older = Vec::from_iter(blocks.map(Block::text));
        // Read from the end, since most viewers have missed only the last step.
        let texts = older.iter().chain([&self.recent]).rev();
        let mut events = Vec::new();
        for line in texts.flat_map(|text| text.split_inclusive(|&byte| byte == b'\n').rev()) {
            match (line.trim_ascii_end(), steps) {
                ([], 0) => break,
                ([], _) => steps -= 1,
                (event, _) => events.push(event),
            }
        }
        events.reverse();
        (Encoded::array(&events), self.events - events.len() as u32)
    }
}

impl Block {
    fn text(&self) -> Vec<u8> {
        zstd::decode_all(&*self.bytes).expect("it was compressed here")
    }
}

#[cfg(test)]
mod tests {
    use twister_rules::Seat;

    use super::*;

    #[test]
    fn the_events_after_any_step_come_back_in_order_at_every_length_of_game() {
        let step = |n: u32| {
            Vec::from_iter((0..n % 3).map(|k| Event::Undone { seat: Seat(((n + k) % 4) as u8) }))
        };
        let mut log = EventLog::default();
        for last in 0..=2 * STEPS_PER_BLOCK * MERGED_BLOCKS + 1 {
            let near_the_end = [0, 1, 2, STEPS_PER_BLOCK].map(|back| last.saturating_sub(back));
            let block_ends =
                [last - last % STEPS_PER_BLOCK, last.saturating_sub(last % STEPS_PER_BLOCK + 1)];
            for since in
                [0, 1, last / 2, last + 1].into_iter().chain(near_the_end).chain(block_ends)
            {
                let expected = Vec::from_iter((since + 1..=last).flat_map(step));
                let (events, before) = log.after(since);
                assert_eq!(json::bytes(&events), json::bytes(&expected), "{since} to {last}");
                assert_eq!(before as usize, (1..=since.min(last)).flat_map(step).count());
            }
            log.push(&step(last + 1));
        }
    }
}
