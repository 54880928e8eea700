//! The limit on how deep a client's JSON nests. serde_json has one of its own, but it is fixed, and
//! does not cover fields that are skipped.

use std::num::NonZeroU32;

use crate::error::{Result, request_error};

/// Counts the brackets outside strings. Whether `json` is valid is left to the parser.
pub fn check(json: &[u8], most: NonZeroU32) -> Result<()> {
    let (mut depth, mut in_string, mut bytes) = (0_u32, false, json.iter());
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => drop(bytes.next()),
            (b'[' | b'{', false) if depth == most.get() => {
                return Err(request_error!(BadRequest, "json-too-deep", most));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_brackets_that_are_open_at_once_and_outside_strings_count() {
        let fits = |json: &str| check(json.as_bytes(), NonZeroU32::new(2).unwrap()).is_ok();
        for shallow in [r#"{"a":[1],"b":{},"c":[]}"#, r#"{"a":"[[[\"[[["}"#, "]]][[", ""] {
            assert!(fits(shallow), "{shallow}");
        }
        for deep in [r#"{"a":[{}]}"#, r#"{"a\\":[[]]}"#, r#"["]]",[["#] {
            assert!(!fits(deep), "{deep}");
        }
    }
}
