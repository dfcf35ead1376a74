//! Small typed values about the cluster, their indexes, and the view that diagnosis reads.
//!
//! Nothing here knows where a fact came from.

mod effect;
mod fact;
mod memo;
pub mod messages;
mod objects;
mod observation;
mod part;
mod probe_counters;
mod rows;
mod sight;
mod source;
mod store;
mod summaries;
mod table;
mod traffic;
mod values;
mod view;
mod violation;

pub use effect::Effect;
pub use fact::{Fact, Unreadable};
pub use objects::*;
pub use observation::*;
pub use part::*;
pub use probe_counters::*;
pub use sight::*;
pub use source::*;
pub use store::*;
pub use summaries::{Place, Summary};
pub use traffic::*;
pub use values::*;
pub use view::*;
pub use violation::*;
