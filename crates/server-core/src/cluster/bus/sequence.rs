//! Sequence numbers for the messages on a subject, so that the receiver notices a lost one.
//!
//! Each sender numbers its packets to each address from 0. A message that is too large for NATS
//! takes several. Once an address has been idle for a tick, the sender closes the sequence with an
//! empty packet, so that the loss of the last message shows too.

use std::{collections::HashMap, fmt, mem};

use strum::{Display, EnumString};
use uuid::Uuid;

use super::Address;

/// A packet's NATS header.
#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    sender: Uuid,
    number: u64,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumString)]
enum Kind {
    /// The next packet holds more of the same message.
    Part,
    Last,
    Close,
}

pub(super) struct Numbering {
    sender: Uuid,
    counts: HashMap<Address, Count>,
}

#[derive(Default)]
struct Count {
    next: u64,
    used_since_tick: bool,
}

impl Numbering {
    pub(super) fn new(sender: Uuid) -> Self {
        Self { sender, counts: HashMap::new() }
    }

    /// The packets of a message, each of at most `size` bytes.
    pub(super) fn split<'a>(
        &mut self,
        to: Address,
        message: &'a [u8],
        size: usize,
    ) -> Vec<(Header, &'a [u8])> {
        let (count, mut left) = (self.counts.entry(to).or_default(), message.len());
        count.used_since_tick = true;
        let packet = |bytes: &'a [u8]| {
            left -= bytes.len();
            count.next += 1;
            let kind = if left == 0 { Kind::Last } else { Kind::Part };
            (Header { sender: self.sender, number: count.next - 1, kind }, bytes)
        };
        message.chunks(size).map(packet).collect()
    }

    /// The packets that close the addresses which have not been used since the last tick.
    pub(super) fn tick(&mut self) -> Vec<(Address, Header)> {
        let idle = self.counts.extract_if(|_, count| !mem::take(&mut count.used_since_tick));
        let close =
            |count: Count| Header { sender: self.sender, number: count.next, kind: Kind::Close };
        idle.map(|(to, count)| (to, close(count))).collect()
    }
}

/// What has arrived at one address, by sender.
pub(super) struct Reassembly {
    address: Address,
    senders: HashMap<Uuid, Arrived>,
}

#[derive(Default)]
struct Arrived {
    next: u64,
    parts: Vec<u8>,
}

#[derive(Debug, PartialEq)]
pub(super) struct Gap;

impl Reassembly {
    pub(super) fn new(address: Address) -> Self {
        Self { address, senders: HashMap::new() }
    }

    /// Returns the message that this packet completes.
    pub(super) fn add(&mut self, header: Header, bytes: &[u8]) -> Result<Option<Vec<u8>>, Gap> {
        let arrived = self.senders.entry(header.sender).or_insert_with(|| match self.address {
            Address::One(_) => Arrived::default(),
            // These were in use before this node began to listen.
            Address::PubSub | Address::Pings => Arrived { next: header.number, parts: Vec::new() },
        });
        if header.number != arrived.next {
            return Err(Gap);
        }
        arrived.next += 1;
        arrived.parts.extend_from_slice(bytes);
        Ok(match header.kind {
            Kind::Part => None,
            Kind::Last => Some(mem::take(&mut arrived.parts)),
            Kind::Close => {
                *arrived = Arrived::default();
                None
            }
        })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.sender, self.number, self.kind)
    }
}

impl Header {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (sender, rest) = text.split_once(' ')?;
        let (number, kind) = rest.split_once(' ')?;
        let (sender, number) = (sender.parse().ok()?, number.parse().ok()?);
        Some(Self { sender, number, kind: kind.parse().ok()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TO: Address = Address::One(Uuid::nil());

    /// Two messages of three packets and one, the close, and another message with its close.
    fn packets() -> Vec<(Header, &'static [u8])> {
        let mut numbering = Numbering::new(Uuid::new_v4());
        let mut packets = numbering.split(TO, b"portcullis", 4);
        for message in [b"rope", b"gear"] {
            packets.extend(numbering.split(TO, message, 4));
            assert!(numbering.tick().is_empty());
            packets.extend(numbering.tick().into_iter().map(|(_, close)| (close, &[][..])));
        }
        packets
    }

    fn receive(address: Address, packets: &[(Header, &[u8])]) -> Result<Vec<Vec<u8>>, Gap> {
        let mut reassembly = Reassembly::new(address);
        let add = |(header, bytes): &(Header, &[u8])| {
            reassembly.add(Header::parse(&header.to_string()).unwrap(), bytes).transpose()
        };
        packets.iter().filter_map(add).collect()
    }

    #[test]
    fn messages_arrive_whole_however_they_were_split() {
        assert_eq!(receive(TO, &packets()).unwrap(), [&b"portcullis"[..], b"rope", b"gear"]);
    }

    #[test]
    fn the_loss_of_any_packet_of_a_message_is_noticed() {
        for lost in [0, 1, 2, 3, 5] {
            let mut packets = packets();
            packets.remove(lost);
            assert_eq!(receive(TO, &packets), Err(Gap), "packet {lost}");
        }
    }

    #[test]
    fn a_listener_joins_a_broadcast_at_any_point() {
        assert_eq!(receive(Address::PubSub, &packets()[3..]).unwrap(), [b"rope", b"gear"]);
    }
}
