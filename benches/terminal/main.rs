//! Drives the real program in a pseudo-terminal, and prints the bytes that it sends, how far a
//! slow link falls behind, and how soon the largest boards answer a key.
//!
//! `cargo bench --bench terminal -- WORD` runs only the sections whose names hold the word.

#![allow(clippy::unwrap_used, reason = "a measurement that fails should stop the run")]

#[cfg(target_os = "linux")]
#[path = "../../tests/terminal"]
#[expect(dead_code, reason = "the tests use the rest")]
mod harness {
    pub mod process;
    pub mod session;
    pub mod wire;
}

#[cfg(target_os = "linux")]
mod sections;

fn main() {
    // Only `cargo bench` passes this flag; `cargo test --all-targets` does not.
    #[cfg(target_os = "linux")]
    if std::env::args().any(|arg| arg == "--bench") {
        sections::run(
            &std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default(),
        );
    }
}
