//! `twister case`.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use twister_rules::CaseReport;

use crate::output::{counted, located};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The case files to run
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub(crate) fn run(args: Args, out: &mut impl Write) -> anyhow::Result<()> {
    let (mut passed, mut failed, mut unread) = (0, 0, 0);
    for path in &args.files {
        let reports = match play(path) {
            Ok(reports) => reports,
            Err(fault) => {
                unread += 1;
                writeln!(out, "{fault}")?;
                continue;
            }
        };
        for CaseReport { name, failure, .. } in reports {
            if let Some(failure) = failure {
                failed += 1;
                let cause = format!("expected {}, found {}", failure.expected, failure.found);
                writeln!(out, "FAILED  {name}\n{}", located(path, Some(failure.line), cause))?;
            } else {
                passed += 1;
                writeln!(out, "ok      {name}")?;
            }
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    ensure!(unread == 0, "{} could not be run", counted(unread, "file"));
    ensure!(failed == 0, "{} failed", counted(failed, "case"));
    Ok(())
}

fn play(path: &Path) -> Result<Vec<CaseReport>, String> {
    let text = fs::read_to_string(path).map_err(|error| located(path, None, error))?;
    twister_rules::run_cases(&text).map_err(|error| located(path, Some(error.line), error.cause))
}
