//! What the text files that people write have in common.

/// The most bytes in a room or scenario file.
pub const MAX_FILE_BYTES: usize = 64 * 1024;

/// What is wrong with a text file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// The line, counted from 1.
    pub line: usize,
    /// The fault, as a phrase to follow the file's name and line.
    pub cause: String,
}

impl FileError {
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }
}

/// `text` with plain line ends, no byte-order mark and no Markdown fences, unless it is too long to
/// read. Every line keeps its number.
pub(crate) fn clean(text: &str) -> Result<String, FileError> {
    if text.len() > MAX_FILE_BYTES {
        let cause = format!("the file is larger than {} KiB", MAX_FILE_BYTES / 1024);
        return Err(FileError::new(1, cause));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split_inclusive('\n');
    Ok(lines.map(|line| if line.starts_with("```") { "\n" } else { line }).collect())
}

/// Checks a name or a sentence that will be shown to players.
pub(crate) fn check_text(key: &str, text: &str, longest: usize) -> Result<(), String> {
    if !(1..=longest).contains(&text.chars().count()) {
        return Err(format!("the {key} must have 1 to {longest} characters"));
    }
    if text.contains(char::is_control) {
        return Err(format!("the {key} must not hold a tab or any other control character"));
    }
    Ok(())
}

/// The one of `all` whose id is `word`, in any letter case.
pub(crate) fn one_of<T: Copy + ToString>(what: &str, word: &str, all: &[T]) -> Result<T, String> {
    all.iter().copied().find(|one| one.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| {
        let ids: Vec<_> = all.iter().map(T::to_string).collect();
        format!("unknown {what} {word:?}, expected one of: {}", ids.join(", "))
    })
}
