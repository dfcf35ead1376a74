//! Custom resources, and what their operators say of them.

use std::any::Any;

use internment::ArcIntern;
use jiff::Timestamp;

use crate::facts::presets::{Explanation, KindRules, Meaning, Need};
use crate::facts::{Fact, Key, Name, ObjectRef, Uid};

/// One of a described kind, or with a conventional condition.
#[derive(Debug, PartialEq)]
pub struct CustomResource {
    pub object: ObjectRef,
    pub uid: Uid,
    pub created: Timestamp,
    pub rules: &'static KindRules,
    pub owner: Option<ObjectRef>,
    /// None unless its Ready condition is true.
    pub ready_since: Option<Timestamp>,
    pub state: CustomState,
    /// Its status is about an earlier spec.
    pub is_behind: bool,
    pub references: Box<[Reference]>,
    /// The Secret that it makes.
    pub makes: Option<Box<ObjectRef>>,
    /// Where the workloads that it deploys are.
    pub parts_namespace: Name,
    /// The paths in its spec that are `true`.
    pub enabled: Box<[Name]>,
}

#[derive(Debug, PartialEq)]
pub enum CustomState {
    Well,
    /// Suspended, idle, finished or being deleted.
    Resting,
    /// No operator has ever written its status.
    Untouched,
    Unwell(Box<StatusComplaint>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct StatusComplaint {
    pub meaning: Meaning,
    /// Such as "is not Ready".
    pub says: Name,
    /// Empty unless it is an identifier.
    pub reason: Name,
    /// The reason and the message, with credentials masked.
    pub words: ArcIntern<str>,
    pub explanation: Option<Explanation>,
    pub since: Timestamp,
    /// Nothing dates it, so `since` is when the resource was created.
    pub is_undated: bool,
    /// None if it has only been progressing.
    pub failing_since: Option<Timestamp>,
}

/// Another custom resource that it names.
#[derive(Debug, PartialEq)]
pub struct Reference {
    pub to: ObjectRef,
    /// The place of its [`Need`] in the rules.
    pub need: usize,
    /// It is a map of its own, which a merge patch can change.
    pub can_be_patched: bool,
    /// If not, the other is kept only if it has conditions, so that it may exist unseen.
    pub is_described: bool,
}

impl CustomResource {
    /// All custom kinds share one table, so the kind is part of the key.
    pub fn key_of(object: &ObjectRef) -> Key {
        object.key.sibling(&format!("{}/{}", object.kind, object.key.name).as_str().into())
    }

    pub fn complaint(&self) -> Option<&StatusComplaint> {
        match &self.state {
            CustomState::Unwell(complaint) => Some(complaint),
            _ => None,
        }
    }

    pub fn is_unwell(&self) -> bool {
        matches!(self.state, CustomState::Unwell(_) | CustomState::Untouched)
    }

    /// Whether its complaint has one of the phrases, or there are none to look for.
    pub fn complains_of(&self, phrases: &[String]) -> bool {
        let has_one = |complaint: &StatusComplaint| phrases.iter().any(|phrase| complaint.words.contains(phrase));
        self.complaint().is_some_and(|complaint| phrases.is_empty() || has_one(complaint))
    }

    pub fn need_of(&self, reference: &Reference) -> &'static Need {
        &self.rules.needs[reference.need]
    }

    pub fn has_on(&self, path: &str) -> bool {
        self.enabled.iter().any(|enabled| enabled.eq_ignore_ascii_case(path))
    }

    /// `pattern` with `{namespace}` and `{name}` filled in.
    pub fn fill(&self, pattern: &str) -> Name {
        // No object that can be expected has a capital in its name.
        pattern
            .to_lowercase()
            .replace("{namespace}", &self.object.key.namespace)
            .replace("{name}", &self.object.key.name)
            .as_str()
            .into()
    }
}

impl Fact for CustomResource {
    fn mentions(&self) -> Vec<ObjectRef> {
        let referred = self.references.iter().map(|reference| &reference.to);
        self.owner.iter().chain(self.makes.as_deref()).chain(referred).cloned().collect()
    }

    fn is_troubled(&self) -> bool {
        self.is_unwell() || (self.is_behind && self.state == CustomState::Well)
    }

    /// An operator that retries resets the time of its condition, and may say "progressing" in between.
    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        let previous = previous.downcast_ref::<Self>().filter(|previous| previous.uid == self.uid);
        let (Some(previous), CustomState::Unwell(complaint)) = (previous, &mut self.state) else { return };
        let Some(before) = previous.complaint() else {
            // It has just been resumed, or has just begun to fail.
            if complaint.is_undated || previous.state == CustomState::Resting {
                (complaint.since, complaint.is_undated) = (now, false);
                complaint.failing_since = complaint.failing_since.and(Some(now));
            }
            return;
        };
        let has_failed_for_good = before.meaning != Meaning::Progressing
            && before.failing_since.is_some_and(|since| now.duration_since(since) >= self.rules.may_fail_for());
        if complaint.meaning == Meaning::Progressing && has_failed_for_good {
            **complaint = before.clone();
        }
        (complaint.since, complaint.is_undated) = (before.since, before.is_undated);
        complaint.failing_since = before.failing_since.or(complaint.failing_since.and(Some(now)));
    }
}
