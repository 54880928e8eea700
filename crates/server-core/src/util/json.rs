//! Encoding JSON. Wire types and records have only string keys, so only a writer can fail.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// Room for an update.
const USUAL_BYTES: usize = 8192;

/// JSON that goes into several messages, and is copied into each as it is. It does the job of
/// `RawValue`, which would first parse it again, for 6% of an action's time.
pub(crate) struct Encoded(Box<[u8]>);

impl Encoded {
    pub(crate) fn new(value: &impl Serialize) -> Self {
        Self(bytes(value).into())
    }

    /// An array of values that are JSON already.
    pub(crate) fn array(values: &[&[u8]]) -> Self {
        Self([b"[", values.join(&b',').as_slice(), b"]"].concat().into())
    }
}

impl Serialize for Encoded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Compact JSON. No type but [`Encoded`] may be written to it as bytes.
struct WithEncoded;

impl Formatter for WithEncoded {
    fn write_byte_array<W: ?Sized + Write>(&mut self, to: &mut W, json: &[u8]) -> io::Result<()> {
        to.write_all(json)
    }
}

pub fn write_to(writer: impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(writer, WithEncoded))?)
}

pub fn write(json: &mut Vec<u8>, value: &impl Serialize) {
    write_to(json, value).expect("memory can be written to");
}

pub fn bytes(value: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(USUAL_BYTES);
    write(&mut json, value);
    json.shrink_to_fit();
    json
}
