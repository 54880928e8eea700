//! A lobby's files, read on top of the server's own rooms and scenarios.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use hashlink::LruCache;
use twister_protocol::{LobbyFile, LobbyId, TextFile};
use twister_rules::{Drawing, FileError, Library, Scenario, Settings};

const SHELVES_KEPT: usize = 64;

pub(crate) struct Shelf {
    pub(crate) library: Arc<Library>,
    /// By name.
    pub(crate) files: Vec<LobbyFile>,
    /// Why a file was left out, by its name, in the order found.
    pub(crate) faults: Vec<(String, String)>,
}

enum Content {
    Room(Arc<Drawing>),
    Scenario(Arc<Scenario>),
}

impl Shelf {
    /// Slow, so it belongs on a blocking thread. Of two files that clash, the later is at fault.
    pub(crate) fn read(mut library: Library, files: &[TextFile]) -> Self {
        let mut defined = HashMap::new();
        let mut add = |file: &TextFile| {
            let content = Content::add(&mut library, file)?;
            match defined.insert(content.identity(), file.name.clone()) {
                Some(other) => {
                    Err(format!("{}: {other} already holds {}", file.name, content.identity()))
                }
                None => Ok(content),
            }
        };
        let read: Vec<_> = files.iter().map(|file| (file.name.clone(), add(file))).collect();
        let (mut files, mut faults) = (Vec::new(), Vec::new());
        for (name, content) in read {
            files.push(match content {
                Ok(content) => LobbyFile::builder()
                    .name(name)
                    .title(content.title())
                    .maybe_warning(content.warning(&library))
                    .build(),
                Err(fault) => {
                    faults.push((name.clone(), fault.clone()));
                    LobbyFile::builder().name(name).title(String::new()).warning(fault).build()
                }
            });
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        Self { library: Arc::new(library), files, faults }
    }
}

impl Content {
    fn add(library: &mut Library, TextFile { name, text, .. }: &TextFile) -> Result<Self, String> {
        let ending = Path::new(name).extension().unwrap_or_default();
        let added = if ending.eq_ignore_ascii_case("room") {
            library.add_room(text).map(Self::Room)
        } else if ending.eq_ignore_ascii_case("toml") {
            library.add_scenario(text).map(Self::Scenario)
        } else {
            return Err(format!("{name}: a room's file ends in .room, and a scenario's in .toml"));
        };
        added.map_err(|FileError { line, cause, .. }| format!("{name}, line {line}: {cause}"))
    }

    /// What a library can hold only one of.
    fn identity(&self) -> String {
        match self {
            Self::Room(room) => format!("room {}", room.label()),
            Self::Scenario(scenario) => format!("the scenario {:?}", scenario.id),
        }
    }

    fn title(&self) -> String {
        match self {
            Self::Room(room) => room.name.clone(),
            Self::Scenario(scenario) => scenario.name.clone(),
        }
    }

    /// Files come one by one, so what another file may yet mend is no fault.
    fn warning(&self, library: &Library) -> Option<String> {
        match self {
            Self::Room(room) => library.twin_of(room).is_none().then(|| {
                "It is not dealt until a room of the same box and pair turns the other way.".into()
            }),
            Self::Scenario(scenario) => library
                .setup(&scenario.id, Settings::default())
                .err()
                .map(|error| error.to_string()),
        }
    }
}

type Cache = LruCache<(LobbyId, u32), Arc<Shelf>>;

/// The shelves last used, by lobby and revision, so that none is ever out of date.
pub(crate) struct Shelves(Mutex<Cache>);

impl Default for Shelves {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(SHELVES_KEPT)))
    }
}

impl Shelves {
    pub(crate) fn lock(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
