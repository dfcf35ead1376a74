//! What a cause declares about itself.

use jiff::SignedDuration;
use serde::Serialize;

use super::{Symptom, Verdict};
use crate::facts::View;

/// For faults that cannot heal by themselves.
pub const SHORT_WAIT: Option<SignedDuration> = Some(SignedDuration::from_mins(2));
/// For faults that may.
pub const LONG_WAIT: Option<SignedDuration> = Some(SignedDuration::from_mins(5));
/// For deletions, which may have much to clean up.
pub const DELETION_WAIT: Option<SignedDuration> = Some(SignedDuration::from_mins(8));

/// Alert rules and the reference are generated from these.
#[derive(Debug)]
pub struct Cause {
    pub id: &'static str,
    pub family: Family,
    /// How long the fault must last before it alerts. None if it is only ever information.
    pub wait: Option<SignedDuration>,
    pub depth: Depth,
    pub title: &'static str,
    pub meaning: &'static str,
    pub fix: &'static str,
    pub explain: for<'a> fn(&View<'a>, &Symptom<'a>) -> Option<Verdict>,
}

/// How far a cause's explanation goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// It says why, as "killed for lack of memory" does.
    Reason,
    /// It says only how, as "keeps exiting" does. The reason may lie elsewhere, such as in a Service that is down.
    Symptom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Family {
    Probes,
    Scheduling,
    Storage,
    Quota,
    Admission,
    Webhooks,
    Grpc,
    Operators,
    Workloads,
    Nodes,
    Traffic,
    Jobs,
    Scaling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

impl Cause {
    /// Whether the fault may heal by itself.
    pub fn may_pass(&self) -> bool {
        self.wait.is_none() || self.wait > SHORT_WAIT
    }
}
