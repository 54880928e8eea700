//! Plays every case file under `cases/`. `CASES=rope` keeps to the paths that hold that text.

mod format;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use twister_rules::run_cases;

fn case_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a folder of cases");
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let files = paths.flat_map(|path| if path.is_dir() { case_files(&path) } else { vec![path] });
    let mut files: Vec<_> =
        files.filter(|path| path.extension() == Some("case".as_ref())).collect();
    files.sort();
    files
}

#[test]
fn every_case_file_passes() {
    let only = env::var("CASES").unwrap_or_default();
    let mut files = case_files(Path::new("cases"));
    files.retain(|path| path.to_string_lossy().contains(&only));
    let (mut played, mut faults) = (0, Vec::new());
    for path in files {
        let file = path.display();
        match run_cases(&fs::read_to_string(&path).unwrap()) {
            Err(error) => faults.push(format!("{file}, {error}")),
            Ok(reports) => {
                played += reports.len();
                faults.extend(reports.into_iter().filter_map(|report| {
                    Some(format!("{file}, {}\n    in: {}", report.failure?, report.name))
                }));
            }
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
    assert!(played > 0, "no case file matches {only:?}");
    println!("{played} cases passed");
}
