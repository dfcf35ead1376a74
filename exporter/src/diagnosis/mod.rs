//! Finds what is stuck, what it waits on, and what explains it. Pure functions of a view.

mod backend;
mod behind;
mod binding;
mod cause;
pub mod causes;
mod creation;
mod ending;
mod failing_webhook;
pub mod kubectl;
mod limit_ranges;
mod misdirection;
mod operators;
mod probe_failure;
mod quota_use;
mod scale_up;
mod symptom;
mod symptoms;
pub mod unexplained;
mod unscheduled;
mod unwell;
mod volume_conflict;
mod volume_wait;
mod webhook_words;

pub use cause::{Cause, Certainty, Family, Severity, Step, Verdict};
pub use operators::owner_note;
pub use symptom::{Outlook, Symptom};
pub use symptoms::detect;
