//! Small typed values about the cluster, their indexes, and the view that diagnosis reads.
//!
//! Nothing here knows where a fact came from.

mod by_source;
mod effect;
mod fact;
mod history;
mod memo;
pub mod messages;
mod objects;
mod observation;
mod part;
pub mod presets;
mod rows;
mod sight;
mod source;
mod store;
mod summaries;
mod table;
mod values;
mod view;
mod violation;

pub use effect::Effect;
pub use fact::{Fact, Unreadable};
pub use history::*;
pub use objects::*;
pub use observation::*;
pub use part::*;
pub use sight::*;
pub use source::*;
pub use store::*;
pub use summaries::{Place, Summary};
pub use values::*;
pub use view::*;
pub use violation::*;
