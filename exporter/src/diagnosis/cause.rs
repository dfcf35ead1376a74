//! What a cause declares about itself, and what it returns when it explains a symptom.

use jiff::SignedDuration;
use serde::Serialize;

use super::Symptom;
use crate::facts::{Name, ObjectRef, View};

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
    pub title: &'static str,
    pub meaning: &'static str,
    pub fix: &'static str,
    pub explain: for<'a> fn(&View<'a>, &Symptom<'a>) -> Option<Verdict>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Certainty {
    Unknown,
    Likely,
    Confirmed,
}

impl Cause {
    /// Whether the fault may heal by itself.
    pub fn may_pass(&self) -> bool {
        self.wait.is_none() || self.wait > SHORT_WAIT
    }
}

impl Certainty {
    pub fn confirmed_if(confirmed: bool) -> Self {
        if confirmed { Self::Confirmed } else { Self::Likely }
    }
}

#[derive(Clone, Debug)]
pub struct Verdict {
    /// The thing to fix.
    pub object: ObjectRef,
    pub subject: Name,
    pub certainty: Certainty,
    /// Whether it holds however young the symptom is. If not, it waits until that is overdue.
    pub conclusive: bool,
    /// One sentence from parsed fields. It becomes a label: no raw message, count or age.
    pub summary: String,
    pub evidence: Vec<String>,
    pub fix: Vec<Step>,
}

impl Verdict {
    /// Confirmed, with no subject, and to be reported once the symptom is overdue.
    pub fn on(object: ObjectRef, summary: String, evidence: Vec<String>, fix: Vec<Step>) -> Self {
        Self {
            object,
            subject: Name::default(),
            certainty: Certainty::Confirmed,
            conclusive: false,
            summary,
            evidence,
            fix,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The command loses something, and `text` says what.
    pub destructive: bool,
}

impl Step {
    pub fn say(text: impl Into<String>) -> Self {
        Self { text: text.into(), command: None, destructive: false }
    }

    pub fn run(text: impl Into<String>, command: String) -> Self {
        Self { command: Some(command), ..Self::say(text) }
    }

    pub fn destroy(text: impl Into<String>, command: String) -> Self {
        Self { destructive: true, ..Self::run(text, command) }
    }
}
