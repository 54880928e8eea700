//! The rooms, scenarios and bots that a server offers, and loading them from files. It calls only
//! `table`, to prepare a table that uses a lobby's files.

mod lobby;
mod privacy_page;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use twister_protocol::ServerCatalog;
use twister_rules::{Catalog, Drawing, FileError, Library, Scenario};
use twister_text::text;
use walkdir::WalkDir;

pub(crate) use self::{lobby::LobbyContent, privacy_page::PrivacyText};
use crate::error::FileFault;

/// The result of loading some files on top of the built-in rooms and scenarios.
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
    pub faults: Vec<FileFault>,
}

impl Content {
    /// Loads each of `paths`: a file, or a folder with every `.room` and `.toml` file under it.
    pub fn load(paths: &[impl AsRef<Path>]) -> Self {
        let mut content = Self::over(Library::builtin());
        for file in paths.iter().flat_map(|path| files(path.as_ref())) {
            let added = file.and_then(|path| match fs::read_to_string(&path) {
                Ok(text) => content.add(&path, &text),
                Err(error) => Err(FileFault::new(&path, None, error.to_string())),
            });
            content.faults.extend(added.err());
        }
        let single =
            content.rooms.iter().filter(|(_, room)| content.library.twin_of(room).is_none());
        let cause = text!("file-no-twin");
        content.faults.extend(single.map(|(path, _)| FileFault::new(path, None, &cause)));
        content
    }

    const fn over(library: Library) -> Self {
        Self { library, rooms: Vec::new(), scenarios: Vec::new(), faults: Vec::new() }
    }

    /// A file may replace what is built in, but not what an earlier file holds.
    fn add(&mut self, path: &Path, text: &str) -> Result<(), FileFault> {
        let at_line = |error: FileError| FileFault::new(path, Some(error.line), error.text());
        let clash = |cause| Err(FileFault::new(path, None, cause));
        let shown = |other: &Path| other.display().to_string();
        if ends_in(path, "toml") {
            let new = self.library.add_scenario(text).map_err(at_line)?;
            if let Some((other, _)) = self.scenarios.iter().find(|(_, old)| old.id == new.id) {
                return clash(text!("file-same-scenario", other = shown(other), id = new.id));
            }
            self.scenarios.push((path.into(), new));
        } else {
            let new = self.library.add_room(text).map_err(at_line)?;
            if let Some((other, _)) = self.rooms.iter().find(|(_, old)| old.label() == new.label())
            {
                return clash(text!("file-same-room", other = shown(other), room = new.label()));
            }
            self.rooms.push((path.into(), new));
        }
        Ok(())
    }
}

/// The built-in rooms and scenarios, with every `.room` and `.toml` file under `folder` on top.
pub fn load_library(folder: Option<&Path>) -> Result<Library, FileFault> {
    let Content { library, faults, .. } = Content::load(folder.as_slice());
    faults.into_iter().next().map_or(Ok(library), Err)
}

/// `root` if it is a file, or else the room and scenario files under it, by name.
fn files(root: &Path) -> impl Iterator<Item = Result<PathBuf, FileFault>> {
    // Editors, archives and volume mounts leave hidden copies beside the real files.
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    visible.filter_map(move |entry| match entry {
        Ok(entry) => {
            let wanted =
                entry.file_type().is_file() && (is_content(entry.path()) || entry.depth() == 0);
            wanted.then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
            Some(Err(FileFault::new(error.path().unwrap_or(root), None, cause)))
        }
    })
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

fn is_content(path: &Path) -> bool {
    ends_in(path, "room") || ends_in(path, "toml")
}

/// What a server with this library answers to `GET /api/v1/catalog`.
pub fn catalog(library: &Library) -> ServerCatalog {
    ServerCatalog::builder()
        .rules(Catalog::default())
        .scenarios(library.scenarios().cloned().collect())
        .pairs(library.pairs().collect())
        .bots(twister_bots::NAMES.iter().map(ToString::to_string).collect())
        .build()
}

#[cfg(test)]
mod tests {
    use super::*;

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
