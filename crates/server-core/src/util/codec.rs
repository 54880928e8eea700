//! Stored values, and messages between nodes, as bytes: one byte that names the format, the body,
//! then a checksum of both. The body of most is MessagePack with field names.

use std::borrow::Cow;

use serde::{Serialize, de::DeserializeOwned};

#[derive(Debug, thiserror::Error)]
pub enum CodecError {
    #[error("it is damaged, since its checksum does not match")]
    Damaged,
    #[error("its format is not one of this release")]
    UnknownFormat,
    #[error("{0}")]
    Body(String),
}

impl CodecError {
    fn by(cause: impl std::error::Error) -> Self {
        Self::Body(cause.to_string())
    }
}

const PLAIN: u8 = 1;
const ZSTD: u8 = 2;

/// Below this many bytes, compression saves next to nothing.
const WORTH_COMPRESSING: usize = 512;

pub fn encode(record: &impl Serialize) -> Result<Vec<u8>, CodecError> {
    let plain = rmp_serde::to_vec_named(record).map_err(CodecError::by)?;
    if plain.len() < WORTH_COMPRESSING {
        return Ok(add_checksum(PLAIN, &plain));
    }
    Ok(add_checksum(ZSTD, &zstd::bulk::compress(&plain, 1).map_err(CodecError::by)?))
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, CodecError> {
    rmp_serde::from_slice(&body(bytes)?).map_err(CodecError::by)
}

fn body(bytes: &[u8]) -> Result<Cow<'_, [u8]>, CodecError> {
    match check_checksum(bytes)? {
        (PLAIN, plain) => Ok(plain.into()),
        (ZSTD, compressed) => Ok(zstd::decode_all(compressed).map_err(CodecError::by)?.into()),
        _ => Err(CodecError::UnknownFormat),
    }
}

/// A database may hand back a damaged row, and the rules take a saved game on trust.
pub(crate) fn add_checksum(format: u8, body: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(1 + body.len() + size_of::<u32>());
    bytes.push(format);
    bytes.extend_from_slice(body);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The format and the body.
pub(crate) fn check_checksum(bytes: &[u8]) -> Result<(u8, &[u8]), CodecError> {
    match bytes.split_last_chunk() {
        Some((value @ [format, body @ ..], sum))
            if crc32fast::hash(value) == u32::from_le_bytes(*sum) =>
        {
            Ok((*format, body))
        }
        _ => Err(CodecError::Damaged),
    }
}

#[cfg(test)]
mod tests {
    use super::{CodecError, WORTH_COMPRESSING, add_checksum, decode, encode};

    #[test]
    fn a_value_with_any_bit_flipped_or_its_end_cut_off_is_refused() {
        for text in ["rope".to_owned(), "rope".repeat(WORTH_COMPRESSING)] {
            let whole = encode(&text).unwrap();
            assert_eq!(decode::<String>(&whole).unwrap(), text);
            for bit in 0..whole.len() * 8 {
                let mut flipped = whole.clone();
                flipped[bit / 8] ^= 1 << (bit % 8);
                assert!(matches!(decode::<String>(&flipped), Err(CodecError::Damaged)));
                assert!(matches!(decode::<String>(&whole[..bit / 8]), Err(CodecError::Damaged)));
            }
        }
    }

    #[test]
    fn a_later_format_is_told_from_damage() {
        assert!(matches!(
            decode::<String>(&add_checksum(9, b"rope")),
            Err(CodecError::UnknownFormat)
        ));
    }
}
