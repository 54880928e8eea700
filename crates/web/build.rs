//! Builds the client in `OUT_DIR`, since a build script may not write among its sources.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

const FILES: [&str; 7] = [
    "app/display.html",
    "app/index.html",
    "app/locales.ts",
    "app/package.json",
    "app/package-lock.json",
    "app/tsconfig.json",
    "app/vite.config.ts",
];
const FOLDERS: [&str; 3] = ["app/public", "app/src", "locales"];

const ADVICE: &str = "The browser client needs Node.js 20.19 or later, with npm: install it from \
    https://nodejs.org, or build without the client by adding --no-default-features";

fn main() -> Result<()> {
    let copy = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    let app = copy.join("app");
    fs::create_dir_all(&app)?;
    for name in FILES.iter().chain(&FOLDERS) {
        println!("cargo::rerun-if-changed={name}");
    }
    for name in FILES {
        fs::copy(name, copy.join(name))?;
    }
    for name in FOLDERS {
        if copy.join(name).exists() {
            fs::remove_dir_all(copy.join(name))?;
        }
        dircpy::copy_dir(name, copy.join(name))?;
    }

    let lock = fs::read(app.join("package-lock.json"))?;
    let installed = app.join("node_modules/.installed-lock.json");
    if !fs::read(&installed).is_ok_and(|installed| installed == lock) {
        npm(&app, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&app, &["run", "build"])
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status =
        Command::new(program).args(arguments).current_dir(folder).status().context(ADVICE)?;
    ensure!(status.success(), "`npm {}` failed. {ADVICE}", arguments.join(" "));
    Ok(())
}
