//! The languages that the server speaks: one for each folder of `locales/`.
//!
//! Other modules pass a [`Text`] around, and only `api` and `pubsub` know who will read it.

mod translate;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use twister_protocol::FORMER_PLAYER;
use twister_text::{Language, Text, text};

pub use self::translate::Translate;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

const ENGLISH: &str = "en";
/// English with every message in brackets, for finding text that is in no file.
const PSEUDO: &str = "en-XA";
/// How many of a request's preferences are read.
const MAX_PREFERENCES: usize = 32;

/// English comes first. It also fills in for any message that another language lacks.
static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let load = |tag, folders: &[&str]| {
        let files = folders.iter().flat_map(|folder| files(folder));
        Language::new(tag, files).unwrap_or_else(|error| panic!("locales/: {error}"))
    };
    let tags = LOCALES.dirs().filter_map(|folder| folder.path().to_str());
    let others = tags.filter(|&tag| tag != ENGLISH).map(|tag| load(tag, &[ENGLISH, tag]));
    let pseudo = load(PSEUDO, &[ENGLISH]).bracketed();
    [load(ENGLISH, &[ENGLISH])].into_iter().chain(others).chain([pseudo]).collect()
});

fn files(tag: &str) -> impl Iterator<Item = &'static str> + use<> {
    let own = LOCALES.get_dir(format!("{tag}/server")).into_iter().flat_map(Dir::files);
    let all = own.chain(LOCALES.get_file(format!("{tag}/catalog.ftl")));
    let fluent = all.filter(|file| file.path().extension().is_some_and(|it| it == "ftl"));
    fluent.filter_map(|file| file.contents_utf8())
}

/// The default, and the language of logs and of what is stored.
pub fn english() -> &'static Language {
    &LANGUAGES[0]
}

pub fn all_but_english() -> &'static [Language] {
    &LANGUAGES[1..]
}

/// The language of `tag`, or else of the longest start of it: `fr` for `fr-CA`.
pub fn find(tag: &str) -> Option<&'static Language> {
    let starts = tag.rmatch_indices('-').map(|(end, _)| &tag[..end]);
    let named = |tag: &str| LANGUAGES.iter().find(|it| it.tag().eq_ignore_ascii_case(tag));
    [tag].into_iter().chain(starts).find_map(named)
}

pub fn find_or_english(tag: Option<&str>) -> &'static Language {
    tag.and_then(find).unwrap_or_else(english)
}

/// The language that an `Accept-Language` header likes best, or else English.
pub fn negotiate(header: &str) -> &'static Language {
    // One at a time, because the library's own sort can panic on `q=NaN`.
    let wanted = header.split(',').take(MAX_PREFERENCES);
    let wanted = wanted.flat_map(accept_language::parse_with_quality);
    let spoken = wanted.filter(|&(_, q)| q > 0.0).filter_map(|(tag, q)| Some((find(&tag)?, q)));
    let best = spoken.min_by(|(_, one), (_, other)| other.total_cmp(one));
    best.map_or_else(english, |(language, _)| language)
}

/// A sentence that was stored in English, with its `text` unless the first release wrote it. The
/// key or its arguments may have changed since.
pub fn restore(in_english: String, text: Option<Text>) -> Text {
    text.filter(|text| english().try_say(text).is_some()).unwrap_or(Text::Verbatim(in_english))
}

/// For a sentence or a cell that may name deleted accounts.
pub fn translate_former_players(words: &str, language: &Language) -> String {
    if !words.contains(FORMER_PLAYER) {
        return words.into();
    }
    words.replace(FORMER_PLAYER, &language.say(&text!("former-player")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_liked_language_that_the_server_speaks_is_chosen() {
        let odd = "fr;q=NaN,en;q=0.1,".repeat(40);
        for (header, tag) in [
            ("fr", "fr"),
            ("FR-ca", "fr"),
            ("tlh, fr;q=0.8, en;q=0.7", "fr"),
            ("en;q=0.5, fr;q=0.9", "fr"),
            ("en-GB, fr", "en"),
            ("fr;q=0", "en"),
            ("en-XA", "en-XA"),
            ("*", "en"),
            ("french;;q==,-,é", "en"),
            ("", "en"),
            (&odd, "en"),
        ] {
            assert_eq!(negotiate(header).tag(), tag, "{header}");
        }
    }

    #[test]
    fn a_sentence_of_another_release_keeps_its_english() {
        let french = find("fr").unwrap();
        let said = |text| french.say(&restore("As written.".into(), text));
        assert_eq!(said(None), "As written.");
        assert_eq!(said(Some(text!("a-key-that-has-gone"))), "As written.");
        assert_eq!(said(Some(text!("game-over"))), "La partie est terminée.");
    }
}
