//! Files: dumps, support bundles, recordings and the config file.

pub mod config;
mod coverage;
pub mod documents;
pub mod dump;
mod find;
pub mod recording;
mod skipped;

pub use find::*;
