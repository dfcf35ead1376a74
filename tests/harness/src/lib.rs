//! What kubecause's tests share. It knows kubecause only from outside, and panics to fail a test.

pub mod http;
pub mod lab;
pub mod metrics;
mod mirror;
pub mod process;
pub mod recording;
pub mod scenario;
pub mod secrets;
mod stand_ins;
pub mod steps;
mod turns;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// A path from the repository's root.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.as_ref().display()))
}

/// Whether committed files that tests generate are to be rewritten instead of compared.
pub fn is_updating() -> bool {
    std::env::var_os("UPDATE").is_some()
}

pub fn assert_current(path: &str, generated: &str) {
    if is_updating() {
        std::fs::write(repository(path), generated).unwrap();
    }
    assert!(read(repository(path)) == generated, "{path} is out of date: run tests/regenerate");
}

/// Tries until `attempt` succeeds, and fails the test with its last error if it never does.
pub fn eventually<T>(seconds: u64, mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + Duration::from_secs(seconds);
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(error) if Instant::now() > deadline => panic!("still, after {seconds}s: {error}"),
            Err(_) => std::thread::sleep(Duration::from_millis((seconds * 10).clamp(50, 1000))),
        }
    }
}

pub fn ensure(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
