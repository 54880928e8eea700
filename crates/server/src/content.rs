//! The rooms, scenarios and bots that a server offers.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use twister_protocol::ServerCatalog;
use twister_rules::{Catalog, Drawing, FileError, Library, Scenario};
use walkdir::WalkDir;

/// A room or scenario file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}{}: {cause}", path.display(), line.map(|line| format!(", line {line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct ContentError {
    /// The file, or the folder that cannot be read.
    pub path: PathBuf,
    /// The line, where the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

/// What came of loading some files on top of the built-in rooms and scenarios.
#[derive(Debug)]
#[non_exhaustive]
pub struct Content {
    /// Everything that can be played.
    pub library: Library,
    /// Each room that was read, with its file.
    pub rooms: Vec<(PathBuf, Arc<Drawing>)>,
    /// Each scenario that was read, with its file.
    pub scenarios: Vec<(PathBuf, Arc<Scenario>)>,
    /// Every fault, in the order found.
    pub faults: Vec<ContentError>,
}

impl Content {
    /// Loads each of `paths`: a file, or a folder with every `.room` and `.toml` file under it.
    pub fn load(paths: &[impl AsRef<Path>]) -> Self {
        let library = Library::builtin();
        let mut content =
            Self { library, rooms: Vec::new(), scenarios: Vec::new(), faults: Vec::new() };
        for file in paths.iter().flat_map(|path| files(path.as_ref())) {
            if let Err(fault) = file.and_then(|path| content.add(path)) {
                content.faults.push(fault);
            }
        }
        let single =
            content.rooms.iter().filter(|(_, room)| content.library.twin_of(room).is_none());
        let cause = "no room of the same box and pair turns the other way";
        content.faults.extend(single.map(|(path, _)| fault(path, None, cause)));
        content
    }

    fn add(&mut self, path: PathBuf) -> Result<(), ContentError> {
        let text = fs::read_to_string(&path).map_err(|error| fault(&path, None, error))?;
        let at_line = |error: FileError| fault(&path, Some(error.line), error.cause);
        if ends_in(&path, "toml") {
            let scenario = self.library.add_scenario(&text).map_err(at_line)?;
            self.scenarios.push((path, scenario));
        } else {
            let room = self.library.add_room(&text).map_err(at_line)?;
            self.rooms.push((path, room));
        }
        Ok(())
    }
}

/// The built-in rooms and scenarios, with every `.room` and `.toml` file under `folder` on top.
pub fn load_library(folder: Option<&Path>) -> Result<Library, ContentError> {
    let Content { library, faults, .. } = Content::load(folder.as_slice());
    faults.into_iter().next().map_or(Ok(library), Err)
}

/// `root` if it is a file, or else the room and scenario files under it, by name.
fn files(root: &Path) -> impl Iterator<Item = Result<PathBuf, ContentError>> {
    // Editors, archives and volume mounts leave hidden copies beside the real files.
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    visible.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_content = ends_in(entry.path(), "room") || ends_in(entry.path(), "toml");
            let wanted = entry.file_type().is_file() && (is_content || entry.depth() == 0);
            wanted.then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            Some(Err(fault(error.path().unwrap_or(root), None, cause)))
        }
    })
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn fault(path: &Path, line: Option<usize>, cause: impl ToString) -> ContentError {
    ContentError { path: path.into(), line, cause: cause.to_string() }
}

/// What a server with this library answers to `GET /api/v1/catalog`.
pub fn catalog(library: &Library) -> ServerCatalog {
    ServerCatalog::builder()
        .rules(Catalog::default())
        .scenarios(library.scenarios().cloned().collect())
        .bots(twister_bots::NAMES.iter().map(ToString::to_string).collect())
        .build()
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
