//! Small typed values about the cluster, their indexes, and the view that diagnosis reads.
//!
//! Nothing here knows where a fact came from.

pub mod messages;
mod network;
mod node;
mod object;
mod observation;
mod pod;
mod probe_counters;
mod quantity;
mod quota;
mod selector;
mod source;
mod storage;
mod store;
mod table;
mod view;
mod webhook;
mod workload;

pub use network::*;
pub use node::*;
pub use object::*;
pub use observation::*;
pub use pod::*;
pub use probe_counters::*;
pub use quantity::*;
pub use quota::*;
pub use selector::*;
pub use source::*;
pub use storage::*;
pub use store::*;
pub use table::{Fact, Unreadable};
pub use view::*;
pub use webhook::*;
pub use workload::*;
