//! The only way in which measures and diagnosis read facts.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::hash::Hash;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::memo::Memo;
use super::table::{Mark, Table, downcast};
use super::*;

/// The answer to a question about the cluster. Only `Absent` supports "does not exist".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup<T> {
    Found(T),
    Absent,
    /// The source is forbidden, unsynced, stale or not in the files, or does not cover the place.
    Unknown,
}

impl<T> Lookup<T> {
    pub fn found(self) -> Option<T> {
        match self {
            Self::Found(value) => Some(value),
            Self::Absent | Self::Unknown => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }
}

impl<T> Lookup<Vec<T>> {
    fn of(items: Vec<T>) -> Self {
        if items.is_empty() { Self::Absent } else { Self::Found(items) }
    }

    /// All of them, which may be none, unless that is unknown.
    pub fn known(self) -> Option<Vec<T>> {
        match self {
            Self::Found(items) => Some(items),
            Self::Absent => Some(Vec::new()),
            Self::Unknown => None,
        }
    }

    /// Those that can be seen. An empty answer proves nothing.
    pub fn seen(self) -> Vec<T> {
        self.found().unwrap_or_default()
    }
}

/// The facts at one time. It notes which sources were read, so that the report can tell a
/// finding that has healed from one whose inputs went blind.
pub struct View<'a> {
    facts: &'a Facts,
    pub now: Timestamp,
    read: Cell<SourceSet>,
    memo: Memo,
}

impl<'a> View<'a> {
    pub fn new(facts: &'a Facts, now: Timestamp) -> Self {
        Self { facts, now, read: Cell::default(), memo: Memo::default() }
    }

    pub fn age(&self, time: Timestamp) -> SignedDuration {
        self.now.duration_since(time)
    }

    /// The sources that have answered since the last call.
    pub fn take_inputs(&self) -> SourceSet {
        self.read.take()
    }

    /// Computes the answer to each question once. Every asker counts as having read its sources.
    pub fn remember<K: Eq + Hash + 'static, V: Clone + 'static>(&self, question: K, compute: impl FnOnce() -> V) -> V {
        let earlier = self.take_inputs();
        let (answer, inputs) = self.memo.get_or(question, || (compute(), self.take_inputs()));
        self.read.set(earlier.union(inputs));
        answer
    }

    /// The same, but the answer is kept until something in `place` changes.
    pub fn summary<S: Summary>(&self, place: Place, compute: impl Fn() -> S) -> Arc<S> {
        let earlier = self.take_inputs();
        let kept = self.facts.summaries.get::<S>(&place);
        debug_assert!(kept.as_ref().is_none_or(|(kept, _)| **kept == compute()), "{kept:?} is out of date");
        let (summary, inputs) = kept.unwrap_or_else(|| {
            let (summary, inputs) = (Arc::new(compute()), self.take_inputs());
            self.facts.summaries.keep(place, summary.clone(), inputs);
            (summary, inputs)
        });
        self.read.set(earlier.union(inputs));
        summary
    }

    pub fn has_mutes(&self) -> bool {
        !self.facts.mutes.is_empty()
    }

    /// The causes that an object's annotation mutes. It holds through blindness, or an outage would page for them all.
    pub fn mute(&self, source: Source, key: &Key) -> Option<&'a Name> {
        let is_gone = self.covers(source, &key.namespace) && self.facts.tables.get(&source)?.get(key).is_none();
        self.facts.mutes.get(&(source, key.clone())).filter(|_| !is_gone)
    }

    /// The lookups of one source, for a fact that several sources have, as `Workload` does.
    pub fn source(&self, source: Source) -> SourceView<'_, 'a> {
        SourceView { view: self, source }
    }

    pub fn get<T: HasSource>(&self, key: &Key) -> Lookup<&'a T> {
        self.source(T::SOURCE).get(key)
    }

    pub fn exists(&self, object: &ObjectRef) -> Lookup<()> {
        let Some(source) = Source::of(&object.kind) else { return Lookup::Unknown };
        match self.table(source).and_then(|table| table.get(&object.key)) {
            Some(_) => Lookup::Found(()),
            None if self.covers(source, &object.key.namespace) => Lookup::Absent,
            None => Lookup::Unknown,
        }
    }

    pub fn all<T: HasSource>(&self) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).all()
    }

    pub fn in_namespace<T: HasSource>(&self, namespace: &Name) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).in_namespace(namespace)
    }

    pub fn mentioning<T: HasSource>(&self, object: &ObjectRef) -> Lookup<Vec<&'a T>> {
        self.source(T::SOURCE).mentioning(object)
    }

    pub fn visible<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.source(T::SOURCE).visible()
    }

    pub fn visible_in<T: HasSource>(&self, namespace: &Name) -> Vec<&'a T> {
        self.source(T::SOURCE).visible_in(namespace)
    }

    pub fn troubled<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.source(T::SOURCE).troubled()
    }

    /// The visible objects that [`Fact::is_terminating`].
    pub fn terminating<T: HasSource>(&self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.table(T::SOURCE).into_iter().flat_map(|table| table.marked(Mark::Terminating))
    }

    pub fn keys(&self, source: Source) -> impl Iterator<Item = &'a Key> + use<'a> {
        self.table(source).into_iter().flat_map(Table::keys)
    }

    /// Those that have a pod or a Service that [`Fact::concerns_grpc`].
    pub fn namespaces_with_grpc(&self) -> BTreeSet<&'a Name> {
        let tables = [Source::Pods, Source::Services].into_iter().filter_map(|source| self.table(source));
        tables.flat_map(|table| table.namespaces(Some(Mark::ConcernsGrpc))).collect()
    }

    pub fn namespaces_with(&self, source: Source) -> impl Iterator<Item = &'a Name> + use<'a> {
        self.table(source).into_iter().flat_map(|table| table.namespaces(None))
    }

    pub fn pods_with_tap(&self) -> impl Iterator<Item = &'a Pod> + use<'a> {
        self.table(Source::Pods).into_iter().flat_map(|table| table.marked(Mark::HasTap))
    }

    /// None unless some tap can be read.
    pub fn traffic(&self) -> Option<&'a Traffic> {
        self.read_from(Source::Taps).then_some(&self.facts.traffic)
    }

    pub fn expectations(&self) -> &'a [Expectation] {
        &self.facts.expectations
    }

    pub fn can_see(&self, source: Source) -> bool {
        !matches!(self.facts.sight(source), None | Some(Sight::Blind(_) | Sight::NotInstalled))
    }

    /// Whether no namespace is left out.
    pub fn sees_all_of(&self, source: Source) -> bool {
        self.covers(source, &Name::default())
    }

    /// Counters only ever add to other evidence, so they are no finding's input.
    pub fn probe_counters(&self) -> &'a ProbeCounters {
        &self.facts.probes
    }

    fn read_from(&self, source: Source) -> bool {
        let can_see = self.can_see(source);
        if can_see {
            self.read.set(self.read.get().with(source));
        }
        can_see
    }

    fn table(&self, source: Source) -> Option<&'a Table> {
        self.read_from(source).then(|| self.facts.tables.get(&source)).flatten()
    }

    /// Whether every object of `source` in `namespace` is known.
    pub fn covers(&self, source: Source, namespace: &Name) -> bool {
        let is_within = match self.facts.sight(source) {
            Some(Sight::All | Sight::NotInstalled) => true,
            Some(Sight::Namespaces(namespaces)) => namespaces.contains(namespace),
            Some(Sight::AllBut(excluded)) => !namespace.is_empty() && !excluded.contains(namespace),
            Some(Sight::Partly(_) | Sight::Blind(_)) | None => false,
        };
        is_within && self.facts.tables.get(&source).is_none_or(|table| !table.parts().hide_any_of(namespace))
    }

    fn select<T>(&self, source: Source, namespace: &Name, pick: impl FnOnce(&'a Table) -> Vec<T>) -> Lookup<Vec<T>> {
        let is_legible = self.facts.tables.get(&source).is_none_or(|table| table.can_decode_all_in(namespace));
        if !self.covers(source, namespace) || !is_legible {
            return Lookup::Unknown;
        }
        Lookup::of(self.table(source).map(pick).unwrap_or_default())
    }
}

/// A fact that only one source has, so that its type alone says where to look.
pub trait HasSource: Fact {
    const SOURCE: Source;
}

impl HasSource for Pod {
    const SOURCE: Source = Source::Pods;
}

impl HasSource for Node {
    const SOURCE: Source = Source::Nodes;
}

impl HasSource for Namespace {
    const SOURCE: Source = Source::Namespaces;
}

impl HasSource for Service {
    const SOURCE: Source = Source::Services;
}

impl HasSource for EndpointSlice {
    const SOURCE: Source = Source::EndpointSlices;
}

impl HasSource for Claim {
    const SOURCE: Source = Source::PersistentVolumeClaims;
}

impl HasSource for Volume {
    const SOURCE: Source = Source::PersistentVolumes;
}

impl HasSource for StorageClass {
    const SOURCE: Source = Source::StorageClasses;
}

impl HasSource for Attachment {
    const SOURCE: Source = Source::VolumeAttachments;
}

impl HasSource for LimitRange {
    const SOURCE: Source = Source::LimitRanges;
}

impl HasSource for CsiNode {
    const SOURCE: Source = Source::CsiNodes;
}

impl HasSource for CsiDriver {
    const SOURCE: Source = Source::CsiDrivers;
}

impl HasSource for ApiService {
    const SOURCE: Source = Source::ApiServices;
}

impl HasSource for Ingress {
    const SOURCE: Source = Source::Ingresses;
}

impl HasSource for CustomResource {
    const SOURCE: Source = Source::CustomResources;
}

#[derive(Clone, Copy)]
pub struct SourceView<'v, 'a> {
    view: &'v View<'a>,
    source: Source,
}

impl<'a> SourceView<'_, 'a> {
    pub fn get<T: Fact>(self, key: &Key) -> Lookup<&'a T> {
        match self.table().and_then(|table| table.get(key)) {
            Some(fact) => downcast(fact).map_or(Lookup::Unknown, Lookup::Found),
            None if self.view.covers(self.source, &key.namespace) => Lookup::Absent,
            None => Lookup::Unknown,
        }
    }

    /// Every object of a cluster-scoped kind.
    pub fn all<T: Fact>(self) -> Lookup<Vec<&'a T>> {
        self.in_namespace(&Name::default())
    }

    pub fn in_namespace<T: Fact>(self, namespace: &Name) -> Lookup<Vec<&'a T>> {
        self.view.select(self.source, namespace, |table| table.in_namespace(namespace))
    }

    /// The objects that refer to `object`: see [`Fact::mentions`].
    pub fn mentioning<T: Fact>(self, object: &ObjectRef) -> Lookup<Vec<&'a T>> {
        self.view.select(self.source, &object.key.namespace, |table| table.mentioning(object))
    }

    /// Whatever can be seen of a kind, to visit. It cannot show that something is absent.
    pub fn visible<T: Fact>(self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.table().into_iter().flat_map(Table::all)
    }

    pub fn visible_in<T: Fact>(self, namespace: &Name) -> Vec<&'a T> {
        self.table().map(|table| table.in_namespace(namespace)).unwrap_or_default()
    }

    /// The visible objects that [`Fact::is_troubled`].
    pub fn troubled<T: Fact>(self) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let now = self.view.now;
        self.table().into_iter().flat_map(move |table| table.troubled(now))
    }

    fn table(self) -> Option<&'a Table> {
        self.view.table(self.source)
    }
}

/// The same lookups, by name.
impl<'a> View<'a> {
    pub fn pod(&self, key: &Key) -> Lookup<&'a Pod> {
        self.get(key)
    }

    pub fn node(&self, name: &Name) -> Lookup<&'a Node> {
        self.get(&Key::global(name))
    }

    pub fn namespace(&self, name: &Name) -> Lookup<&'a Namespace> {
        self.get(&Key::global(name))
    }

    pub fn claim(&self, key: &Key) -> Lookup<&'a Claim> {
        self.get(key)
    }

    pub fn volume(&self, name: &Name) -> Lookup<&'a Volume> {
        self.get(&Key::global(name))
    }

    pub fn class(&self, name: &Name) -> Lookup<&'a StorageClass> {
        self.get(&Key::global(name))
    }

    pub fn attachments(&self, volume: &Name) -> Lookup<Vec<&'a Attachment>> {
        self.mentioning(&Kind::PersistentVolume.at(&Key::global(volume)))
    }

    pub fn csi_node(&self, name: &Name) -> Lookup<&'a CsiNode> {
        self.get(&Key::global(name))
    }

    pub fn service(&self, key: &Key) -> Lookup<&'a Service> {
        self.get(key)
    }

    /// The empty name gives those that have no class.
    pub fn volumes_of_class(&self, class: &Name) -> Lookup<Vec<&'a Volume>> {
        self.mentioning(&Kind::StorageClass.at(&Key::global(class)))
    }

    pub fn workload(&self, object: &ObjectRef) -> Lookup<&'a Workload> {
        Source::of(&object.kind).map_or(Lookup::Unknown, |source| self.source(source).get(&object.key))
    }

    /// The pods that a controller owns directly, that use a claim, or that run on a node.
    pub fn pods_of(&self, object: &ObjectRef) -> Lookup<Vec<&'a Pod>> {
        self.mentioning(object)
    }

    /// The pods on a node that can be seen, even if others cannot.
    pub fn pods_on(&self, node: &Name) -> Vec<&'a Pod> {
        self.table(Source::Pods).map(|pods| pods.mentioning(&ObjectRef::node(node))).unwrap_or_default()
    }

    /// Whether the pod is known to be from an earlier template of its workload.
    pub fn is_outdated(&self, pod: &Pod) -> bool {
        let revisions = || {
            let owner = self.workload(pod.owner.as_ref()?).found()?;
            Some(match owner.object.kind {
                Kind::ReplicaSet => (&owner.revision, &self.workload(owner.owner.as_ref()?).found()?.revision),
                Kind::DaemonSet => (pod.labels.get("pod-template-generation")?, &owner.revision),
                _ => (pod.labels.get("controller-revision-hash")?, &owner.revision),
            })
        };
        revisions().is_some_and(|(own, wanted)| !own.is_empty() && !wanted.is_empty() && own != wanted)
    }

    /// The claims of a pod that can be seen.
    pub fn claims_of(&self, pod: &Pod) -> Vec<&'a Claim> {
        pod.claims.iter().filter_map(|claim| self.claim(&pod.key.sibling(claim)).found()).collect()
    }

    /// The events about this very object that can be seen, newest first.
    pub fn events(&self, object: &ObjectRef, uid: Uid) -> Vec<&'a Observation> {
        let mut events =
            self.table(Source::Events).map(|table| table.mentioning::<Observation>(object)).unwrap_or_default();
        events.retain(|event| event.uid.is_none_or(|about| about == uid));
        events.sort_by_key(|event| std::cmp::Reverse(event.last));
        events
    }

    /// What a pod's status says, then its events, newest first.
    pub fn observations(&self, pod: &'a Pod) -> Vec<&'a Observation> {
        pod.complaints.iter().chain(self.events(&pod.object(), pod.uid)).collect()
    }

    /// The controllers that create a workload's pods: its ReplicaSets, its Jobs, or itself.
    pub fn pod_owners(&self, object: &ObjectRef) -> Vec<&'a Workload> {
        match object.kind {
            Kind::Deployment | Kind::Other(_) => self.source(Source::ReplicaSets).mentioning(object).seen(),
            Kind::CronJob => self.source(Source::Jobs).mentioning(object).seen(),
            _ => self.workload(object).found().into_iter().collect(),
        }
    }

    /// The pods of a workload that can be seen.
    pub fn replicas(&self, object: &ObjectRef) -> Vec<&'a Pod> {
        match object.kind {
            Kind::Deployment | Kind::CronJob | Kind::Other(_) => {
                let owners = self.pod_owners(object).into_iter().map(|owner| &owner.object);
                owners.chain([object]).flat_map(|owner| self.pods_of(owner).seen()).collect()
            }
            _ => self.pods_of(object).seen(),
        }
    }

    /// The name by which people know a pod: its workload's, or its own if it has none.
    pub fn workload_of(&self, pod: &Pod) -> ObjectRef {
        let Some(owner) = &pod.owner else { return pod.object() };
        if let Lookup::Found(controller) = self.workload(owner) {
            return controller.known_as().clone();
        }
        // A Deployment names its ReplicaSets after itself and this label.
        let deployment = pod
            .labels
            .get("pod-template-hash")
            .and_then(|hash| owner.key.name.strip_suffix(&**hash)?.strip_suffix('-'));
        match deployment {
            Some(name) if owner.kind == Kind::ReplicaSet => Kind::Deployment.at(&owner.key.sibling(&name.into())),
            _ => owner.clone(),
        }
    }
}
