//! Pods that have a node, and do not start on it.

mod causes;
mod config_names;
mod image_name;
mod lasting;
mod pull;
mod sandbox;

pub use causes::{CAUSES, SHARED};
