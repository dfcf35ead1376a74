//! A finding: one fault, the thing to fix, and what it holds up.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use jiff::Timestamp;
use ring::digest::{SHA256, digest};
use serde::{Serialize, Serializer};

use super::Audience;
use super::chain::Chain;
use super::explain::StuckPart;
use super::group::Extent;
use crate::diagnosis::{Cause, Certainty, Evidence, Excerpt, Family, RecentChange, Severity, Step, StuckRollout};
use crate::facts::messages::endings::ExitReason;
use crate::facts::{Kind, Name, ObjectRef, Owner};

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    pub id: String,
    #[serde(serialize_with = "cause_id")]
    pub cause: &'static Cause,
    pub family: Family,
    pub severity: Severity,
    pub certainty: Certainty,
    pub object: ObjectRef,
    pub subject: Name,
    pub since: Timestamp,
    /// False where the cluster does not tell when the fault began, and `since` is our first sight.
    pub onset_known: bool,
    /// A source that it rests on is blind, so it may have healed.
    pub stale: bool,
    /// The cause is not seen at the moment, but neither is recovery: its pod was replaced, say.
    pub recovering: bool,
    /// The object whose annotation says that this is intended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub muted_by: Option<ObjectRef>,
    pub summary: String,
    /// Set if it stands for many roots that share one fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outage: Option<Box<Extent>>,
    /// The id of the outage that has taken it in. It only stays because its alert had fired.
    #[serde(skip)]
    pub part_of: Option<String>,
    /// What the container's log says, if that was read and understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Box<ExitReason>>,
    /// Set if it is about a rollout whose new pods do not work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rollout: Option<StuckRollout>,
    /// What changed just before it began.
    #[serde(serialize_with = "with_summaries")]
    pub changes: Vec<RecentChange>,
    pub evidence: Evidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub excerpt: Option<Box<Excerpt>>,
    /// Where the fix is to be made, if the object is declared elsewhere.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    #[serde(flatten, serialize_with = "fix_and_steps")]
    pub fix: Vec<Step>,
    pub affects: Vec<ObjectRef>,
    pub chain: Chain,
    /// The pods and Jobs behind `affects`, by which other people's alerts name them.
    #[serde(skip)]
    pub stuck_parts: Vec<StuckPart>,
    #[serde(flatten)]
    pub audience: Audience,
}

impl Finding {
    /// Takes the other's onset, if that is earlier.
    pub fn date_back_to(&mut self, other: &Self) {
        if (other.since, !other.onset_known) < (self.since, !self.onset_known) {
            (self.since, self.onset_known) = (other.since, other.onset_known);
        }
    }

    /// Keeps one change of each object, and only the first few.
    pub fn add_changes(&mut self, changes: Vec<RecentChange>) {
        const MOST_CHANGES: usize = 4;
        for change in changes {
            if self.changes.len() < MOST_CHANGES && self.changes.iter().all(|known| known.object != change.object) {
                self.changes.reserve_exact(1);
                self.changes.push(change);
            }
        }
    }

    /// The same in every replica and every release.
    pub fn id_of(cause: &Cause, object: &ObjectRef, subject: &str) -> String {
        let identity = [cause.id, object.kind.as_ref(), &object.key.namespace, &object.key.name, subject].join("\n");
        let digest = digest(&SHA256, identity.as_bytes());
        let start = digest.as_ref()[..6].iter().fold(0, |number, byte| number << 8 | u64::from(*byte));
        format!("{start:012x}")
    }

    /// Whether [`Self::id_of`] could give it.
    pub fn is_id(text: &str) -> bool {
        text.len() == 12 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
    }

    /// The object to fix, then everything that it holds up.
    pub fn concerns(&self) -> impl Iterator<Item = &ObjectRef> {
        [&self.object].into_iter().chain(&self.affects)
    }

    /// Those of all that it concerns.
    pub fn namespaces(&self) -> BTreeSet<&str> {
        let names = self.concerns().map(|ObjectRef { kind, key }| match kind {
            Kind::Namespace => &*key.name,
            _ => &*key.namespace,
        });
        names.filter(|name| !name.is_empty()).collect()
    }

    /// What it affects, apart from the fault itself: its own object, and the nodes that make up an outage.
    pub fn held_up(&self) -> impl Iterator<Item = &ObjectRef> {
        let is_a_member = |object: &ObjectRef| self.outage.is_some() && object.kind == Kind::Node;
        self.affects.iter().filter(move |object| **object != self.object && !is_a_member(object))
    }

    /// Sorts worst first.
    pub fn rank(&self) -> impl Ord + '_ {
        (Reverse(self.severity), Reverse(self.affects.len()), self.since, &self.object, &self.id)
    }
}

fn cause_id<S: Serializer>(cause: &&Cause, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(cause.id)
}

fn with_summaries<S: Serializer>(changes: &[RecentChange], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Told<'a> {
        summary: String,
        #[serde(flatten)]
        change: &'a RecentChange,
    }
    serializer.collect_seq(changes.iter().map(|change| Told { summary: change.sentence(&change.object), change }))
}

/// `fix` is the steps as lines to read; `steps` keeps their structure.
fn fix_and_steps<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Fields<'a> {
        fix: Vec<&'a String>,
        steps: &'a [Step],
    }
    let fix = steps.iter().flat_map(|step| [&step.text].into_iter().chain(&step.command)).collect();
    Fields { fix, steps }.serialize(serializer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::unexplained;
    use crate::facts::Key;

    #[test]
    fn the_id_is_a_fixed_hash_of_the_identity() {
        // printf 'unexplained\nDeployment\nshop\ndb\n' | sha256sum
        let object = Kind::Deployment.at(&Key::new(&"shop".into(), &"db".into()));
        assert_eq!(Finding::id_of(&unexplained::CAUSE, &object, ""), "0e6b7a16c96a");
    }
}
