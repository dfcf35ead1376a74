//! The controllers that make pods.

use std::any::Any;

use internment::ArcIntern;
use jiff::{SignedDuration, Timestamp};

use crate::facts::{
    Amounts, FAILURE_IS_NEWS, Fact, Job, Kind, Labels, Name, NamedAddress, ObjectRef, Observation, OwnResolver, Role,
    Sizing, Uid,
};

/// Without a probe, a container that crashes is ready for a moment.
const STEADY_READINESS: SignedDuration = SignedDuration::from_secs(20);

/// A Deployment, StatefulSet, DaemonSet, ReplicaSet or Job.
#[derive(Debug, PartialEq)]
pub struct Workload {
    pub object: ObjectRef,
    pub uid: Uid,
    pub created: Timestamp,
    pub owner: Option<ObjectRef>,
    /// None while it wants no pods: most ReplicaSets are old revisions, and are kept small.
    pub template: Option<Box<Template>>,
    pub labels: Labels,
    pub template_labels: Labels,
    pub pods: PodCounts,
    /// Which template it has now, as its ReplicaSets or its pods would name that.
    pub revision: Name,
    pub rollout: Rollout,
    /// When its counts or conditions last changed.
    pub changed: Timestamp,
    /// Since when its controller has not reacted to a change, if we saw that. Nothing in the object dates it.
    pub unseen_since: Option<Timestamp>,
    /// kube-downscaler or OpenShift's idling has scaled it down, and will bring it back.
    pub is_parked: bool,
    /// What its own status complains of.
    pub complaints: Box<[Observation]>,
    pub job: Option<Box<Job>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PodCounts {
    pub desired: u32,
    pub existing: u32,
    pub ready: u32,
    /// Whether a Deployment still has pods of an earlier template, and is not paused.
    pub rolling_out: bool,
}

/// How far its present template has come. For a Job, how far its work has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollout {
    /// Its controller has not yet reacted to the last change.
    Unseen,
    Going {
        updated: u32,
    },
    Paused,
    Complete,
    Failed,
}

#[derive(Debug, PartialEq)]
pub struct Template {
    pub claims: Box<[Name]>,
    /// The name of the volume of each of those.
    pub claim_volumes: Box<[Name]>,
    pub node_selector: Labels,
    pub has_tolerations: bool,
    /// A rolling update keeps every old pod until a new one is ready.
    pub surges_first: bool,
    /// It has anti-affinity or a host port.
    pub may_exclude_itself: bool,
    pub sizing: ArcIntern<Sizing>,
    /// In the order of `sizing`. An older recording has empty names.
    pub container_names: Box<[Name]>,
    /// It sets `nodeName`, and so bypasses the scheduler.
    pub names_node: bool,
    /// It sets `runAsUser` for the whole pod.
    pub names_user: bool,
    pub min_ready_seconds: u32,
    pub is_paused: bool,
    /// The last [`revision`](Workload::revision) that had all of its pods ready when we saw the workload being edited.
    pub last_seen_well: Name,
    /// None for a Job, or for a Deployment's ReplicaSet.
    pub addresses: Box<[NamedAddress]>,
    pub own_resolver: Option<Box<OwnResolver>>,
    /// A StatefulSet's claim templates, each with the class that it asks for.
    pub claim_templates: Box<[(Name, Option<Name>)]>,
}

impl Template {
    /// Each container whose name is known.
    pub fn containers(&self) -> impl Iterator<Item = (&Name, Role, &Amounts)> {
        let named = self.container_names.iter().zip(&self.sizing.containers).filter(|(name, _)| !name.is_empty());
        named.map(|(name, (role, amounts))| (name, *role, amounts))
    }
}

impl Workload {
    /// The name by which people know it: a ReplicaSet's owner, a Job's CronJob, or its own.
    pub fn known_as(&self) -> &ObjectRef {
        match (&self.object.kind, &self.owner) {
            (Kind::ReplicaSet, Some(owner)) => owner,
            (Kind::Job, Some(owner)) if owner.kind == Kind::CronJob => owner,
            _ => &self.object,
        }
    }

    /// Those in its variables and arguments. An older recording has none.
    pub fn addresses(&self) -> &[NamedAddress] {
        self.template.as_ref().map_or(&[], |template| &template.addresses)
    }

    /// An older recording has none.
    pub fn own_resolver(&self) -> Option<&OwnResolver> {
        self.template.as_ref()?.own_resolver.as_deref()
    }

    /// When it failed, if it is a Job that has.
    pub fn failed(&self) -> Option<Timestamp> {
        self.job.as_ref()?.failed()
    }

    /// What a Job without an owner and its re-runs are looked up by.
    pub fn series(&self) -> Option<ObjectRef> {
        let series = &self.job.as_ref()?.series;
        (!series.is_empty()).then(|| Kind::Job.at(&self.object.key.sibling(series)))
    }

    pub fn lacks_pods(&self) -> bool {
        self.pods.existing < self.pods.desired
    }

    pub fn is_short(&self) -> bool {
        let serves = self.object.kind != Kind::Job;
        self.lacks_pods() || self.pods.rolling_out || (serves && self.pods.ready < self.pods.desired)
    }

    pub fn surges_first(&self) -> bool {
        self.template.as_ref().is_some_and(|template| template.surges_first)
    }
}

impl Fact for Workload {
    fn mentions(&self) -> Vec<ObjectRef> {
        let called = self.addresses().iter().map(|address| Kind::Service.at(&address.service));
        let may_not_resolve = self.own_resolver().is_some() && !self.addresses().is_empty();
        self.owner
            .iter()
            .cloned()
            .chain(self.series())
            .chain(called)
            .chain(may_not_resolve.then(OwnResolver::index))
            .collect()
    }

    fn pod_labels(&self) -> Option<&Labels> {
        Some(&self.template_labels)
    }

    fn is_troubled(&self) -> bool {
        let may_hang = |template: &Template| template.may_exclude_itself || !template.claims.is_empty();
        self.is_short()
            || self.failed().is_some()
            || (self.surges_first() && self.template.as_deref().is_some_and(may_hang))
    }

    fn troubled_until(&self) -> Timestamp {
        self.failed().and_then(|failed| failed.checked_add(FAILURE_IS_NEWS).ok()).unwrap_or(Timestamp::MAX)
    }

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        // Only Deployments date their own status.
        if let Some(previous) = previous.downcast_ref::<Self>() {
            let changed = if previous.pods == self.pods { previous.changed } else { now };
            self.changed = self.changed.max(changed);
            self.unseen_since = (self.rollout == Rollout::Unseen).then(|| previous.unseen_since.unwrap_or(now));
            let is_edited = self.rollout == Rollout::Unseen || self.revision != previous.revision;
            let was_well =
                previous.rollout == Rollout::Complete && now.duration_since(previous.changed) >= STEADY_READINESS;
            if let Some((template, before)) = self.template.as_mut().zip(previous.template.as_ref()) {
                template.last_seen_well =
                    if is_edited && was_well { &previous.revision } else { &before.last_seen_well }.clone();
            }
        }
    }
}
