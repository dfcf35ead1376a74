//! The web pages. They need no outside asset, and can be read without their script.

mod address;
mod alerts;
mod chain;
mod command;
mod detail;
mod document;
mod ending;
mod explain;
mod filter;
mod frame;
mod inline;
mod links;
mod overview;
mod rows;
mod runbooks;
mod timeline;
mod trouble;

pub use address::one_finding;
pub use alerts::Firing;
pub use document::document;
pub use explain::explanation;
pub use overview::findings;
pub use runbooks::{runbook, runbooks};
pub use trouble::{not_found, refusal};

const COPY_SCRIPT: &str = include_str!("copy.js");
pub const SCRIPT: &str = concat!(include_str!("copy.js"), include_str!("live.js"));

/// One parameter of a query string, or nothing.
fn parameter(query: &str, name: &str) -> String {
    form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).unwrap_or_default().1.into_owned()
}
