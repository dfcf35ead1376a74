//! Nodes that are down, or that evict or restart their pods.

mod causes;
pub mod detect;
mod together;

pub use causes::{CAUSES, SHARED};
