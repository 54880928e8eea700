//! The operator's page of rules and privacy: a text file, with any translations beside it.

use std::{collections::HashMap, fs, path::Path};

use twister_text::{Language, text};

use crate::{
    error::FileFault,
    language::{all_but_english, english},
};

const LARGEST_FILE: usize = 256 * 1024;

#[derive(Default)]
pub(crate) struct PrivacyText {
    default: Option<String>,
    /// By the tag of the language.
    translations: HashMap<String, String>,
}

impl PrivacyText {
    /// Beside `rules.txt`, the French would be `rules.fr.txt`.
    pub(crate) fn load(file: &Path) -> Result<Self, FileFault> {
        let mut page = Self { default: Some(read(file)?), ..Self::default() };
        for tag in [english()].into_iter().chain(all_but_english()).map(Language::tag) {
            let extension = file.extension().unwrap_or_default();
            let translation = file.with_extension(tag).with_added_extension(extension);
            if translation.exists() {
                page.translations.insert(tag.into(), read(&translation)?);
            }
        }
        Ok(page)
    }

    pub(crate) fn text(&self, language: &Language) -> Option<&str> {
        self.translations.get(language.tag()).or(self.default.as_ref()).map(String::as_str)
    }
}

fn read(file: &Path) -> Result<String, FileFault> {
    let bytes = fs::read(file).map_err(|cause| FileFault::new(file, None, cause.to_string()))?;
    // It follows a byte-order mark, so Notepad's UTF-16 is read too.
    let (page, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    let page = page.replace("\r\n", "\n").replace('\r', "\n");
    // A DOS editor ends a file with Ctrl-Z.
    let page = page.trim_matches(|letter: char| letter.is_whitespace() || letter == '\x1a');
    let cause = if is_malformed || page.contains('\0') {
        text!("privacy-file-not-text")
    } else if page.is_empty() {
        text!("privacy-file-empty")
    } else if page.len() > LARGEST_FILE {
        text!("privacy-file-large", most = LARGEST_FILE)
    } else {
        return Ok(page.into());
    };
    Err(FileFault::new(file, None, cause))
}
