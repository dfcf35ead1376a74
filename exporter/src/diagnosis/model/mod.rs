//! The words in which the subjects, the enrichers and the report talk to each other. It imports none of them.

mod cause;
mod change;
mod evidence;
mod excerpt;
mod link;
mod outage;
mod statement;
mod step;
mod stuck;
mod symptom;
mod symptoms;
mod verdict;

pub use cause::*;
pub use change::*;
pub(crate) use evidence::evidence;
pub use evidence::{Evidence, EvidenceItem, LoggedReason, OwnerNote, OwnerState};
pub use excerpt::Excerpt;
pub use link::*;
pub use outage::*;
pub use step::*;
pub use stuck::*;
pub use symptom::*;
pub use symptoms::*;
pub use verdict::*;
