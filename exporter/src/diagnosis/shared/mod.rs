//! What two or more subjects need. It has no detector and no cause, and imports no subject.

pub mod attachments;
pub mod autoscalers;
pub mod backends;
pub mod blame;
pub mod calls;
pub mod complaints;
pub mod container;
mod dead_address;
pub mod dns;
mod evictions;
pub mod grpc_proofs;
pub mod involved;
pub mod kubectl;
pub mod last_words;
pub mod loops;
pub mod metadata;
pub mod missing_config;
pub mod near_names;
pub mod nodes;
pub mod operator_logs;
pub mod pasts_wanted;
pub mod platform;
mod predecessors;
pub mod quotas;
pub mod reasons;
pub mod refusals;
pub mod restarts;
pub mod revisions;
pub mod rollback;
pub mod routes;
pub mod template;
pub mod usage_questions;
pub mod webhook_calls;
pub mod workload;

use jiff::SignedDuration;

/// A failing pod's events take turns at one write in five minutes.
pub const EVENTS_LAG: SignedDuration = SignedDuration::from_mins(15);

/// An event expires an hour after it was last written.
pub const EVENTS_KEPT: SignedDuration = SignedDuration::from_mins(55);
