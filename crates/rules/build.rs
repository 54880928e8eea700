//! Cargo cannot see into `include_dir!`, so a new room or scenario file would go unnoticed.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
