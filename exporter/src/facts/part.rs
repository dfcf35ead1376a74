//! Parts of a source that are read, and so can go blind, by themselves.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Blindness, CustomResource, Effect, Key, Name, ObjectRef, Sight, Source, View, Why};

/// Recordings store this, so its names are a file format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Namespace(Name),
    /// In one namespace, or in all if that is empty.
    CustomKind {
        kind: Name,
        namespace: Name,
    },
    Log {
        pod: Key,
        container: Name,
    },
    /// Of a dump, with objects of one namespace, or of any if that is empty.
    File {
        name: Name,
        namespace: Name,
    },
}

impl Part {
    /// Empty if it is not confined to one.
    pub fn namespace(&self) -> &Name {
        match self {
            Self::Namespace(namespace) | Self::CustomKind { namespace, .. } | Self::File { namespace, .. } => namespace,
            Self::Log { pod, .. } => &pod.namespace,
        }
    }

    /// The same blindness, saying where.
    pub fn locate(&self, Blindness { why, detail }: &Blindness) -> Blindness {
        let place = match self {
            Self::Namespace(namespace) => format!("namespace {namespace}"),
            Self::CustomKind { kind, namespace } if namespace.is_empty() => kind.to_string(),
            Self::CustomKind { kind, namespace } => format!("{kind} in {namespace}"),
            Self::Log { pod, .. } => format!("pod {pod}"),
            Self::File { name, .. } => format!("file {name}"),
        };
        Blindness { why: *why, detail: if detail.is_empty() { place } else { format!("{place}: {detail}") } }
    }

    pub(super) fn contains(&self, key: &Key) -> bool {
        // A custom resource's name begins with its kind, and a log record's with its pod and container.
        let starts_with = |names: &[&Name]| key.name.split('/').take(names.len()).eq(names.iter().map(|name| &***name));
        match self {
            Self::Namespace(namespace) => key.namespace == *namespace,
            Self::CustomKind { kind, namespace } => is_in(key, namespace) && starts_with(&[kind]),
            Self::Log { pod, container } => key.namespace == pod.namespace && starts_with(&[&pod.name, container]),
            // What is among the facts came from another.
            Self::File { .. } => false,
        }
    }
}

fn is_in(key: &Key, namespace: &Name) -> bool {
    namespace.is_empty() || key.namespace == *namespace
}

/// How the parts of one source see.
#[derive(Debug, Default)]
pub(super) struct Parts {
    /// Where the source is read one namespace at a time, all of those.
    namespaces: BTreeMap<Name, Sight>,
    /// What those amount to, if it is that nothing can be seen.
    overall: Option<Sight>,
    blind: BTreeMap<Part, (Blindness, Timestamp)>,
    /// The custom kinds of which every object is known.
    listed: BTreeSet<Part>,
    /// A list of the whole source names its blind and its listed parts anew. These it has not named yet.
    unconfirmed: BTreeSet<Part>,
}

impl Parts {
    pub fn set(&mut self, part: Part, sees: Sight, now: Timestamp) -> Effect {
        self.unconfirmed.remove(&part);
        let before = self.blind.remove(&part);
        let mut effect = Effect::changed_if(before.as_ref().map(|(blindness, _)| blindness) != sees.blindness());
        let since = before.map_or(now, |(_, since)| since);
        self.blind.extend(sees.blindness().map(|blindness| (part.clone(), (blindness.clone(), since))));
        if matches!(part, Part::CustomKind { .. }) {
            let is_news = if sees == Sight::All { self.listed.insert(part) } else { self.listed.remove(&part) };
            return effect | Effect::changed_if(is_news);
        }
        let Part::Namespace(namespace) = part else { return effect };
        effect |= Effect::changed_if(self.namespaces.get(&namespace) != Some(&sees));
        self.namespaces.insert(namespace, sees);
        let sights = || self.namespaces.values();
        self.overall = if sights().filter_map(Sight::blindness).any(|blindness| blindness.why == Why::Unsynced) {
            Some(Sight::Blind(Why::Unsynced.into()))
        } else if sights().any(|sight| *sight == Sight::All) {
            None
        } else {
            Some(self.blindness().map_or(Sight::NotInstalled, Sight::Blind))
        };
        effect
    }

    pub fn start_list(&mut self) {
        self.unconfirmed = self.blind.keys().chain(&self.listed).cloned().collect();
    }

    pub fn finish_list(&mut self) -> Effect {
        let effect = Effect::changed_if(!self.unconfirmed.is_empty());
        for part in std::mem::take(&mut self.unconfirmed) {
            self.blind.remove(&part);
            self.listed.remove(&part);
        }
        effect
    }

    /// Whether a custom resource would be known if it existed.
    pub fn lists(&self, object: &ObjectRef) -> bool {
        let part = |namespace| Part::CustomKind { kind: object.kind.as_ref().into(), namespace };
        [Name::default(), object.key.namespace.clone()].into_iter().any(|place| self.listed.contains(&part(place)))
    }

    pub fn overall(&self) -> Option<&Sight> {
        self.overall.as_ref()
    }

    pub fn namespaces(&self) -> impl Iterator<Item = &Name> {
        self.namespaces.keys()
    }

    pub fn blindness(&self) -> Option<Blindness> {
        Blindness::worst(self.blind.iter().map(|(part, (blindness, _))| part.locate(blindness)))
    }

    pub fn hidden(&self) -> impl Iterator<Item = (Part, Timestamp)> {
        self.blind.iter().map(|(part, (_, since))| (part.clone(), *since))
    }

    pub fn hide(&self, key: &Key) -> bool {
        self.blind.keys().any(|part| part.contains(key))
    }

    pub fn hide_any_of(&self, namespace: &Name) -> bool {
        self.blind.keys().map(Part::namespace).any(|hidden| hidden.is_empty() || hidden == namespace)
    }
}

/// Where a source that can otherwise see cannot.
#[derive(Clone, Debug)]
pub struct BlindSpot {
    pub source: Source,
    pub since: Timestamp,
    part: Part,
    /// Objects outside the part that are judged by what is in it.
    dependents: Vec<ObjectRef>,
}

impl BlindSpot {
    pub(super) fn new(view: &View, source: Source, part: Part, since: Timestamp) -> Self {
        let dependents = match &part {
            Part::Namespace(namespace) => producers(view, source, namespace),
            Part::CustomKind { .. } | Part::File { .. } => Vec::new(),
            Part::Log { pod, .. } => view.pod(pod).found().map(|pod| view.workload_of(pod)).into_iter().collect(),
        };
        Self { source, since, part, dependents }
    }

    /// Whether a finding about `object` may rest on what is hidden here.
    pub fn concerns(&self, object: &ObjectRef) -> bool {
        self.dependents.contains(object)
            || match &self.part {
                Part::Namespace(namespace) => is_in(&object.key, namespace),
                Part::CustomKind { kind, namespace } => *kind == object.kind.as_ref() && is_in(&object.key, namespace),
                Part::Log { .. } | Part::File { .. } => false,
            }
    }
}

/// The custom resources that must produce an object of `source` in `namespace`.
fn producers(view: &View, source: Source, namespace: &Name) -> Vec<ObjectRef> {
    let produces_there = |resource: &&CustomResource| {
        let expectations = view.expectations().iter().filter(|known| known.is_for(&resource.object.kind));
        let products = expectations.flat_map(|expectation| &expectation.produces);
        products
            .filter(|product| Source::of(&product.kind) == Some(source))
            .any(|product| product.namespaces.iter().any(|pattern| resource.fill(pattern) == *namespace))
    };
    view.visible().filter(produces_there).map(|resource| resource.object.clone()).collect()
}
