//! When two names are the same, or could be taken for each other.

use std::collections::HashMap;

use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

/// A symbol by its category, but drawn as nothing.
const NULL_NOTEHEAD: char = '\u{1d159}';

/// What two spellings of one name share. Phones and word processors curl apostrophes and lengthen
/// hyphens.
pub fn folded(name: &str) -> String {
    let name = String::from_iter(name.nfkc().filter(|&letter| !is_format(letter)));
    let name = name.replace(['‘', '’'], "'").replace(['‐', '–', '—'], "-");
    UniCase::new(single_spaced(&name)).to_folded_case()
}

/// What names that look alike share: their UTS 39 skeleton, in lower case. Accounts store it, so a
/// change needs a migration that empties `accounts.skeleton`.
pub fn skeleton(name: &str) -> String {
    let name = String::from_iter(name.nfkc().filter(|&letter| !is_format(letter)));
    let skeleton = single_spaced(&String::from_iter(unicode_security::skeleton(&name)));
    // A skeleton has `l` for `I`, so lowering `L` too would confuse Ian with Lan.
    Vec::from_iter(skeleton.split('L').map(str::to_lowercase)).join("L")
}

pub fn same_name(one: &str, other: &str) -> bool {
    folded(one) == folded(other)
}

pub fn alike(one: &str, other: &str) -> bool {
    same_name(one, other) || skeleton(one) == skeleton(other)
}

/// Whether `text` shows more than blanks and loose accents.
pub(crate) fn is_visible(text: &str) -> bool {
    let is_mark = |letter: char| letter.general_category_group() == GeneralCategoryGroup::Mark;
    skeleton(text).contains(|letter| letter != ' ' && !is_mark(letter))
}

fn is_format(letter: char) -> bool {
    let is_cf = || letter.general_category() == GeneralCategory::Format;
    !letter.is_ascii() && (letter == NULL_NOTEHEAD || is_cf())
}

pub fn single_spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Names that can all be told apart, each with a value.
#[derive(Default)]
pub struct DistinctNames<T> {
    by_folded: HashMap<String, T>,
    by_skeleton: HashMap<String, T>,
}

impl<T: Copy> DistinctNames<T> {
    /// Fails with the value of a name that is [`alike`].
    pub fn insert(&mut self, name: &str, value: T) -> Result<(), T> {
        let (folded, skeleton) = (folded(name), skeleton(name));
        if let Some(&other) = self.by_folded.get(&folded).or(self.by_skeleton.get(&skeleton)) {
            return Err(other);
        }
        self.by_folded.insert(folded, value);
        self.by_skeleton.insert(skeleton, value);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_could_pass_for_each_other_are_alike() {
        for (one, other) in [
            ("Bold", "BoId"),
            ("Bold", "B0ld"),
            ("Bold", "bo1d"),
            ("Bold", "BOLD"),
            ("Amy", "Arny"),
            ("Cop", "Сор"),
            ("Ada", "A\u{200b}da\u{3164}"),
            ("Ada", "Ada\u{2800}"),
            ("Ada", "𝐀𝐝𝐚"),
            ("O'Neil-Roy", "o’neil‑roy"),
            ("علی\u{200c}رضا", "علیرضا"),
            ("❤\u{fe0f}", "❤"),
        ] {
            assert!(alike(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn ordinary_names_are_visible_and_distinct() {
        let names = "Zoé Zoe Ian Lan Leila Lelia Ali All Мария Марья محمد احمد علی\u{200c}رضا प्रिया \
                     प्रिय 山田 山本 김민수 김민서 สมชาย דוד 🐉 🐲 👩\u{200d}🚀 🇫🇷 🇧🇪 ? 1 2";
        let mut distinct = DistinctNames::default();
        for name in names.split(' ') {
            assert!(is_visible(name), "{name}");
            assert_eq!(distinct.insert(name, name), Ok(()), "{name}");
        }
    }

    #[test]
    fn blanks_of_every_kind_are_not_visible() {
        for blank in "\u{200b}\u{3164}\u{115f}\u{ffa0}\u{2800}\u{ad}\u{feff}\u{fe0f}\u{301}\u{fff9}\
                      \u{e0041}\u{1d159}"
            .chars()
        {
            assert!(!is_visible(&format!("{blank} {blank}")), "{blank:?}");
        }
    }

    #[test]
    fn a_skeleton_is_what_accounts_have_stored() {
        assert_eq!(skeleton("Léo Imm 10 Мария"), "Le\u{301}o lrnrn lo mapᴎᴙ");
    }
}
