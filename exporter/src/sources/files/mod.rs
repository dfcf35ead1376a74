//! Files: dumps, support bundles, recordings and the config file.

pub mod config;
pub mod documents;
pub mod dump;
mod entries;
pub mod manifests;
mod read;
pub mod recording;

pub use entries::includes;
pub use read::*;
