//! Small typed values about the cluster, their indexes, and the view that diagnosis reads.
//!
//! Nothing here knows where a fact came from.

mod container;
mod custom;
pub mod messages;
mod network;
mod node;
mod object;
mod observation;
mod part;
mod placement;
mod pod;
mod probe_counters;
mod quantity;
mod quota;
mod routing;
mod selector;
mod sizing;
mod source;
mod spell;
mod start;
mod storage;
mod store;
mod table;
mod traffic;
mod view;
mod violation;
mod webhook;
mod workload;

pub use container::*;
pub use custom::*;
pub use network::*;
pub use node::*;
pub use object::*;
pub use observation::*;
pub use part::*;
pub use placement::*;
pub use pod::*;
pub use probe_counters::*;
pub use quantity::*;
pub use quota::*;
pub use routing::*;
pub use selector::*;
pub use sizing::*;
pub use source::*;
pub use spell::*;
pub use start::*;
pub use storage::*;
pub use store::*;
pub use table::{Fact, Unreadable};
pub use traffic::*;
pub use view::*;
pub use violation::*;
pub use webhook::*;
pub use workload::*;
