//! The migrations and the languages are embedded, so a new one must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=locales");
}
