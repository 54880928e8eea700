//! Builds the client in `OUT_DIR`, since a build script may not write among its sources.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

const FILES: [&str; 5] =
    ["index.html", "package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
const FOLDERS: [&str; 2] = ["public", "src"];

const ADVICE: &str = "The browser client needs Node.js 20.19 or later, with npm: install it from \
    https://nodejs.org, or build without the client by adding --no-default-features";

fn main() -> Result<()> {
    let source = Path::new("app");
    let copy = Path::new(&env::var_os("OUT_DIR").context("OUT_DIR is not set")?).join("app");
    fs::create_dir_all(&copy)?;
    for name in FILES.iter().chain(&FOLDERS) {
        println!("cargo::rerun-if-changed=app/{name}");
    }
    for name in FILES {
        fs::copy(source.join(name), copy.join(name))?;
    }
    for name in FOLDERS {
        if copy.join(name).exists() {
            fs::remove_dir_all(copy.join(name))?;
        }
        dircpy::copy_dir(source.join(name), copy.join(name))?;
    }

    let lock = fs::read(copy.join("package-lock.json"))?;
    let installed = copy.join("node_modules/.installed-lock.json");
    if !fs::read(&installed).is_ok_and(|installed| installed == lock) {
        npm(&copy, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::write(installed, lock)?;
    }
    npm(&copy, &["run", "build"])
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    let status =
        Command::new(program).args(arguments).current_dir(folder).status().context(ADVICE)?;
    ensure!(status.success(), "`npm {}` failed. {ADVICE}", arguments.join(" "));
    Ok(())
}
