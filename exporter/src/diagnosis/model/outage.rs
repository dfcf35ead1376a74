//! A fault that many roots share, such as their zone or their image. It is one finding, whatever their number.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};

use super::{Cause, Evidence, Step, Symptom, Verdict};
use crate::facts::{Name, ObjectRef, View};

/// Two may be chance.
pub const FEWEST_MEMBERS: usize = 3;

/// Describes one kind of outage. `report/group.rs` does the rest.
#[derive(Debug)]
pub struct SharedCause {
    /// It explains no symptom by itself, and has the wait of the causes that it stands in for.
    pub cause: &'static Cause,
    /// The id of the cause that a member has by itself. To mute that is to mute this too.
    pub alone: &'static str,
    /// How long after its onset a member usually counts.
    pub patience: SignedDuration,
    /// If all that it holds up is one team's, it is theirs to fix.
    pub may_be_one_teams: bool,
    /// It takes no root that has a reason of its own.
    pub is_last_resort: bool,
    /// What a root has that others may share. It is asked of every root, so it must be cheap.
    pub share: for<'a> fn(&View<'a>, &Symptom<'a>) -> Option<Share>,
    /// Keeps the members that the facts show to be of one outage, which may be none.
    pub narrow: for<'a> fn(&View<'a>, &mut Outage<'_, 'a>),
    /// Whether another root is a result of the outage, though no link says so. It does not count as a member.
    pub follower: Option<Follower>,
    pub explain: for<'a> fn(&View<'a>, &Outage<'_, 'a>) -> Option<Verdict>,
}

pub type Follower = for<'a> fn(&View<'a>, &Outage<'_, 'a>, &Symptom<'a>) -> bool;
pub type ExplainAlone = for<'a> fn(&View<'a>, &Symptom<'a>) -> Option<(&'static Cause, Verdict)>;

pub struct Share {
    /// With `subject`, the identity of the outage's finding.
    pub object: ObjectRef,
    pub subject: Name,
    /// As in a verdict: it counts before its symptom is overdue.
    pub conclusive: bool,
}

pub struct Outage<'s, 'a> {
    pub object: ObjectRef,
    pub subject: Name,
    /// Oldest first. A workload has one for each of its pods.
    pub members: Vec<Member<'s, 'a>>,
    /// The roots that are its results, but show nothing about it. They are added last.
    pub followers: Vec<Member<'s, 'a>>,
    /// It has been reported, and so needs only one member.
    pub stands: bool,
    /// Costly, so only for an example.
    pub explain_alone: ExplainAlone,
}

#[derive(Clone, Copy)]
pub struct Member<'s, 'a> {
    pub symptom: &'s Symptom<'a>,
    pub since: Timestamp,
    /// It would be reported by itself.
    pub counts: bool,
    /// Its number among the roots.
    pub root: usize,
}

impl Share {
    /// With no subject, and to count once its symptom is overdue.
    pub fn of(object: ObjectRef) -> Self {
        Self { object, subject: Name::default(), conclusive: false }
    }
}

impl<'s, 'a> Outage<'s, 'a> {
    pub fn symptoms(&self) -> impl Iterator<Item = &'s Symptom<'a>> + Clone {
        self.members.iter().map(|member| member.symptom)
    }

    pub fn roots(&self) -> impl Iterator<Item = &Member<'s, 'a>> + Clone {
        self.members.iter().chain(&self.followers)
    }

    /// The onset of the member with which there were enough different objects among those that `count`.
    pub fn quorum_onset(&self, count: impl Fn(&Member) -> bool) -> Option<Timestamp> {
        let mut seen = HashSet::new();
        let mut different = self.members.iter().filter(|member| count(member) && seen.insert(&member.symptom.object));
        different.nth(FEWEST_MEMBERS - 1).map(|member| member.since)
    }

    pub fn has_enough_members(&self) -> bool {
        !self.members.is_empty() && (self.stands || self.quorum_onset(|_| true).is_some())
    }

    pub fn verdict(&self, summary: String, evidence: Evidence, fix: Vec<Step>) -> Verdict {
        Verdict { subject: self.subject.clone(), ..Verdict::on(self.object.clone(), summary, evidence, fix) }
    }
}
