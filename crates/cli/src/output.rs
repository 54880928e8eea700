//! What the commands that print have in common.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    path::Path,
};

/// Standard output, where a reader that has gone is no error. `twister case … | head` then still
/// runs every case, and its exit code still tells how they went.
pub(crate) struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_unread(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_unread(io::stdout().flush(), ())
    }
}

fn unless_unread<T>(written: io::Result<T>, otherwise: T) -> io::Result<T> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(otherwise),
        written => written,
    }
}

/// `file:line: cause`, the form that editors can jump to.
pub(crate) fn located(path: &Path, line: Option<usize>, cause: impl Display) -> String {
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}: {cause}", path.display())
}

/// `1 room`, `2 rooms`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
