//! The names and other short texts that people give.

use std::ops::RangeInclusive;

use twister_protocol::ErrorCode;
use twister_text::{Text, text};

use super::confusable::is_visible;
use crate::error::{RequestError, Result};

/// Trims `text`, and refuses it unless it is one plain line of a fitting length. `what` begins the
/// refusal.
pub fn line(what: Text, text: &str, length: RangeInclusive<usize>) -> Result<String> {
    let text = text.trim();
    let cause = if !length.contains(&text.chars().count()) {
        text!("line-length", what, shortest = length.start(), longest = length.end())
    } else if text.contains(is_disruptive) {
        text!("line-control", what)
    } else if !length.contains(&0) && !is_visible(text) {
        text!("line-invisible", what)
    } else {
        return Ok(text.into());
    };
    Err(RequestError::new(ErrorCode::BadRequest, cause))
}

/// Whether it would break the line that it is shown in, or turn the text that follows it around.
fn is_disruptive(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_trimmed_counted_in_characters_and_cannot_disturb_its_neighbours() {
        let name = |text| line(text!("a-name"), text, 1..=3).map_err(|error| error.message());
        assert_eq!(name(" Zoé\n").unwrap(), "Zoé");
        for text in [" ", "Zoée"] {
            assert_eq!(name(text).unwrap_err(), "A name must have from 1 to 3 characters.");
        }
        for text in ["a\nb", "a\0b", "a\u{2028}b", "a\u{202e}b", "a\u{2067}b"] {
            assert_eq!(name(text).unwrap_err(), "A name cannot hold control characters.");
        }
    }
}
