//! Finds what is stuck, what it waits on, and what explains it. Pure functions of a view.
//!
//! Each subject has its detectors, its helpers and its causes. It imports `model` and `shared`, and no other subject.

pub mod causes;
mod detect;
mod enrich;
mod model;
mod questions;
mod shared;
pub mod unexplained;

mod admission;
mod batch;
mod deletion;
mod grpc;
mod network;
mod nodes;
mod operators;
mod running;
mod scaling;
mod scheduling;
mod starting;
mod storage;
mod traffic;
mod webhooks;
mod workloads;

pub use detect::{detect, failed_job};
pub use enrich::{enrich, name_hook, offer_rollback, send_to_owner};
pub use model::{
    Attempt, Backends, Cause, Certainty, Evidence, EvidenceItem, Excerpt, FEWEST_MEMBERS, Family, Link, Member, Outage,
    Outlook, RecentChange, Relation, Severity, Share, SharedCause, Step, Stuck, StuckRollout, Symptom, Terminating,
    Undone, Verdict, placeholders,
};
pub use questions::questions;
pub use running::will_not_heal;
pub use shared::complaints::unread_log_of;
#[cfg(test)]
pub use shared::near_names;
pub use shared::{kubectl, routes};
