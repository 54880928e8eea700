//! The rooms, scenarios and bots that a server offers.

use std::{fs, path::Path};

use twister_protocol::ServerCatalog;
use twister_rules::{Catalog, Library};
use walkdir::WalkDir;

/// A room or scenario file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ContentError {
    place: String,
    cause: String,
}

/// The built-in rooms and scenarios, with every `.room` and `.toml` file under `folder` on top.
pub fn load_library(folder: Option<&Path>) -> Result<Library, ContentError> {
    let mut library = Library::builtin();
    let Some(folder) = folder else { return Ok(library) };
    let fault = |path: &Path, line: Option<usize>, cause| {
        let line = line.map(|line| format!(", line {line}")).unwrap_or_default();
        ContentError { place: format!("{}{line}", path.display()), cause }
    };
    let mut rooms = Vec::new();
    // Editors, archives and volume mounts leave hidden copies beside the real files.
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    for entry in visible {
        let entry = entry.map_err(|error| fault(folder, None, error.to_string()))?;
        let path = entry.path();
        let is = |ending| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending));
        if !entry.file_type().is_file() || !(is("room") || is("toml")) {
            continue;
        }
        let text =
            fs::read_to_string(path).map_err(|error| fault(path, None, error.to_string()))?;
        let added = if is("room") {
            library.add_room(&text).map(|room| rooms.push((path.to_owned(), room)))
        } else {
            library.add_scenario(&text).map(drop)
        };
        added.map_err(|error| fault(path, Some(error.line), error.cause))?;
    }
    match rooms.iter().find(|(_, room)| library.twin_of(room).is_none()) {
        Some((path, _)) => {
            let cause = "no room of the same box and pair turns the other way";
            Err(fault(path, None, cause.into()))
        }
        None => Ok(library),
    }
}

/// What a server with this library answers to `GET /api/v1/catalog`.
pub fn catalog(library: &Library) -> ServerCatalog {
    ServerCatalog {
        rules: Catalog::default(),
        scenarios: library.scenarios().cloned().collect(),
        bots: twister_bots::NAMES.iter().map(ToString::to_string).collect(),
    }
}

#[cfg(test)]
mod tests {
    use twister_rules::Settings;

    use super::*;

    #[test]
    fn the_example_folder_adds_a_scenario_that_can_be_set_up() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../config/content");
        let library = load_library(Some(&folder)).unwrap();
        assert!(library.rooms().count() > Library::builtin().rooms().count());
        assert_eq!(library.setup("skirmish", Settings::default()).unwrap().seats(), 2);
    }

    #[test]
    fn a_faulty_file_is_reported_with_its_name_and_line() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Mine.TOML"), "id = 'mine'\nname = \n").unwrap();
        let error = load_library(Some(folder.path())).unwrap_err().to_string();
        assert!(error.contains("Mine.TOML, line 2: "), "{error}");
    }

    #[test]
    fn a_missing_folder_is_an_error() {
        let folder = tempfile::tempdir().unwrap();
        let error = load_library(Some(&folder.path().join("gone"))).unwrap_err().to_string();
        assert!(error.contains("gone"), "{error}");
    }
}
