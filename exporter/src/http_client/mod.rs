//! HTTP requests to the API server, kubelets, taps and other peers, and why they fail.

mod failure;
mod fetch;
mod peer;
pub mod redact;

pub use failure::Failure;
pub use fetch::{fetch, get, read_all, send, within};
pub use peer::Peer;
