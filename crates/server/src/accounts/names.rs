//! What an account may be called.

use twister_protocol::FORMER_PLAYER;
use twister_text::text;
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript};

use crate::{
    error::{RequestError, Result, request_error},
    language::{all_but_english, translate_former_players},
    util::{
        confusable::{alike, single_spaced},
        text::line,
    },
};

const LONGEST_NAME: usize = 40;
const LONGEST_LABEL: usize = 60;
/// Persian and the scripts of India spell with these, after a letter.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A guest's name is any short line of text.
pub(crate) fn of_guest(name: &str) -> Result<String> {
    not_reserved(line(text!("a-name"), name, 1..=LONGEST_NAME)?)
}

pub(super) fn of_token(label: &str) -> Result<String> {
    line(text!("a-label"), label, 0..=LONGEST_LABEL)
}

/// A person's or a bot's name, which must not be able to pass for another.
pub(super) fn registered(name: &str) -> Result<String> {
    let name = line(text!("a-name"), &tidy(name), 2..=LONGEST_NAME)?;
    let allowed = |&(before, letter): &(char, char)| {
        let joins = JOINERS.contains(&letter) && !before.is_ascii() && before.identifier_allowed();
        letter == ' ' || letter.identifier_allowed() || joins
    };
    let mut letters = [' '].into_iter().chain(name.chars()).zip(name.chars());
    if let Some((_, stray)) = letters.find(|pair| !allowed(pair)) {
        return Err(request_error!(BadRequest, "name-stray", stray = format!("{stray:?}")));
    }
    if !name.contains(char::is_alphanumeric) {
        return Err(request_error!(BadRequest, "name-no-letter"));
    }
    if !name.is_single_script() {
        return Err(request_error!(BadRequest, "name-mixed"));
    }
    if twister_bots::NAMES.iter().any(|bot| alike(bot, &name)) {
        return Err(request_error!(NameTaken, "name-of-built-in-bot"));
    }
    not_reserved(name)
}

/// Nobody may pass for a deleted account, in any language.
fn not_reserved(name: String) -> Result<String> {
    let translations =
        all_but_english().iter().map(|it| translate_former_players(FORMER_PLAYER, it));
    if translations.chain([FORMER_PLAYER.into()]).any(|reserved| alike(&reserved, &name)) {
        return Err(request_error!(NameTaken, "name-of-former-players"));
    }
    Ok(name)
}

/// For a name that was free until its commit.
pub(super) fn just_taken() -> RequestError {
    request_error!(NameTaken, "name-just-taken")
}

/// What two spellings of one name share.
pub(super) fn key(name: &str) -> String {
    // Postgres takes no NUL even in a search. No name holds the replacement either.
    UniCase::new(tidy(&name.replace(JOINERS, ""))).to_folded_case().replace('\0', "\u{fffd}")
}

/// One form for each accented letter and apostrophe, and single spaces.
fn tidy(name: &str) -> String {
    single_spaced(&name.nfkc().collect::<String>().replace('’', "'"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (one, other) in [
            ("Zoé", "ZOE\u{301}"),
            ("Strauß", "STRAUSS"),
            ("Ada King", " ada\u{a0} KING "),
            ("Ada", "Ａｄａ"),
            ("O'Neil", "o’neil"),
            ("علی\u{200c}رضا", "علیرضا"),
        ] {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("Zoé"), key("Zoe"));
    }

    #[test]
    fn names_in_any_one_alphabet_can_be_registered() {
        for name in ["Jean-Luc O'Neil Jr.", "Zoé_2", "Мария", "山田たろう", "محمد", "प्रिया"]
        {
            assert_eq!(registered(name).unwrap(), name);
        }
    }

    #[test]
    fn a_refused_name_is_told_why() {
        for (name, cause) in [
            ("A", "from 2 to 40"),
            ("Ada (guest)", "not '('"),
            ("Ad\u{200b}a", "not '\\u{200b}'"),
            ("Ad\u{200c}a", "not '\\u{200c}'"),
            ("\u{410}da", "mix alphabets"),
            ("--", "a letter or a digit"),
            ("Greedy", "built-in bot"),
            ("A Former  Player", "deleted accounts"),
            ("Un ancien joueur", "deleted accounts"),
        ] {
            let message = registered(name).unwrap_err().message();
            assert!(message.contains(cause), "{name}: {message}");
        }
    }
}
