//! The browser client, built from `app/` and embedded.

use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$OUT_DIR/app/dist");

/// The file at `path`, such as `index.html`. Those under `assets/` have a hash of their content
/// in their name.
pub fn file(path: &str) -> Option<&'static [u8]> {
    FILES.get_file(path).map(include_dir::File::contents)
}
