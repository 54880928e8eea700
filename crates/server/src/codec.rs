//! Records, and messages between nodes, as bytes: one byte that names the format, then MessagePack with field names.

use serde::{Serialize, de::DeserializeOwned};

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Garbled(String);

impl Garbled {
    fn by(cause: impl std::error::Error) -> Self {
        Self(cause.to_string())
    }
}

const PLAIN: u8 = 1;
const ZSTD: u8 = 2;

/// Below this many bytes, compression saves next to nothing.
const WORTH_COMPRESSING: usize = 512;

pub(crate) fn encode(record: &impl Serialize) -> Result<Vec<u8>, Garbled> {
    let plain = rmp_serde::to_vec_named(record).map_err(Garbled::by)?;
    if plain.len() < WORTH_COMPRESSING {
        return Ok([&[PLAIN], plain.as_slice()].concat());
    }
    let compressed = zstd::bulk::compress(&plain, 1).map_err(Garbled::by)?;
    Ok([&[ZSTD], compressed.as_slice()].concat())
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Garbled> {
    match bytes {
        [PLAIN, plain @ ..] => rmp_serde::from_slice(plain).map_err(Garbled::by),
        [ZSTD, compressed @ ..] => {
            let plain = zstd::decode_all(compressed).map_err(Garbled::by)?;
            rmp_serde::from_slice(&plain).map_err(Garbled::by)
        }
        _ => Err(Garbled("its format is not one of this release".into())),
    }
}
