//! Pods that have a node, and do not start on it.

mod causes;
mod config;
mod pull;
mod sandbox;

pub use causes::CAUSES;
