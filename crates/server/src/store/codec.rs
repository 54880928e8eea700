//! Records as bytes: one byte that names the format, then MessagePack with field names.

use serde::{Serialize, de::DeserializeOwned};

use super::error::StoreError;

const PLAIN: u8 = 1;
const ZSTD: u8 = 2;

/// Below this many bytes, compression saves next to nothing.
const WORTH_COMPRESSING: usize = 512;

/// For records that someone is waiting for.
pub(super) fn encode(record: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    encode_at(record, 1)
}

/// For records that are kept for good.
pub(super) fn encode_tightly(record: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    encode_at(record, 9)
}

fn encode_at(record: &impl Serialize, level: i32) -> Result<Vec<u8>, StoreError> {
    let plain = rmp_serde::to_vec_named(record).map_err(StoreError::record)?;
    if plain.len() < WORTH_COMPRESSING {
        return Ok([&[PLAIN], plain.as_slice()].concat());
    }
    let compressed = zstd::bulk::compress(&plain, level).map_err(StoreError::record)?;
    Ok([&[ZSTD], compressed.as_slice()].concat())
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, StoreError> {
    match bytes {
        [PLAIN, plain @ ..] => rmp_serde::from_slice(plain).map_err(StoreError::record),
        [ZSTD, compressed @ ..] => {
            let plain = zstd::decode_all(compressed).map_err(StoreError::record)?;
            rmp_serde::from_slice(&plain).map_err(StoreError::record)
        }
        _ => Err(StoreError::Record("its format is not one of this release".into())),
    }
}
