//! What a custom resource has made or deployed, and is stuck itself.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::{HashMap, HashSet};
use jiff::Timestamp;

use crate::diagnosis::model::{Certainty, Link, Outlook, Relation, Severity, Symptom};
use crate::facts::{CustomResource, Key, Kind, Name, ObjectRef, Owner, Source, View, Workload};

const MOST_OWNERS: usize = 6;

/// For each resource, its parts, and how sure it is that they are.
#[derive(Default)]
pub struct StuckParts(HashMap<ObjectRef, BTreeMap<ObjectRef, Certainty>>);

/// An object as a message names it.
struct Named<'w> {
    kind: &'w str,
    namespace: &'w str,
    name: &'w str,
}

impl StuckParts {
    pub fn new(view: &View, symptoms: &[Symptom], unwell: &[&CustomResource]) -> Self {
        let hurts = |one: &&Symptom| one.outlook != Outlook::NotStuck && one.impact > Some(Severity::Info);
        let stuck = BTreeSet::from_iter(symptoms.iter().filter(hurts).map(|symptom| &symptom.object));
        let troubled = Vec::from_iter(stuck.iter().copied().chain(unwell.iter().map(|resource| &resource.object)));
        let mut by_name = HashMap::<&str, Vec<&CustomResource>>::new();
        unwell.iter().for_each(|resource| by_name.entry(&*resource.object.key.name).or_default().push(resource));
        let named = |name: &str| by_name.get(name).into_iter().flatten().copied();

        let mut parts = Self::default();
        for object in &troubled {
            let mut owners = owners(view, object);
            let nearest = owners.find_map(|owner| named(&owner.key.name).find(|one| is_meant(one, &owner)));
            parts.add(nearest, object, Certainty::Confirmed);
        }
        let labels = HashSet::<&Name>::from_iter(unwell.iter().filter_map(|one| one.rules.parts.label.as_ref()));
        for object in stuck.into_iter().filter(|object| object.kind.is_workload()) {
            let Key { namespace, name } = &object.key;
            let is_there = |one: &&CustomResource| one.parts_namespace == *namespace;
            for label in &labels {
                let value = view.workload(object).found().and_then(|workload| workload.labels.get(*label));
                let uses_label = |one: &&CustomResource| one.rules.parts.label.as_ref() == Some(*label);
                let labelled = value.into_iter().flat_map(|value| named(value)).filter(is_there).filter(uses_label);
                parts.add(labelled, object, Certainty::Confirmed);
            }
            // Where the chain of owners cannot be followed, an operator still names what it makes after the resource.
            let stems = name.match_indices('-').map(|(at, _)| &name[..at]).chain([&**name]);
            let namesakes = stems.flat_map(&named).filter(is_there).filter(|one| !one.rules.is_described());
            let may_be_made = matches!(object.kind, Kind::Other(_)) || owners(view, object).next().is_some();
            parts.add(namesakes.filter(|_| may_be_made), object, Certainty::Likely);
        }
        parts.add_those_in_messages(unwell, &troubled);
        parts
    }

    /// None if its complaint is about something else, as when its manifests do not build.
    pub fn of(&self, resource: &CustomResource) -> Vec<Link> {
        if !resource.complains_of(&resource.rules.parts.only_if) {
            return Vec::new();
        }
        let link = |(part, &certainty): (&ObjectRef, _)| Link { certainty, ..Relation::DependsOn.to(part.clone()) };
        // The symptoms of pods that it owns directly go by its own name.
        let own_pods = Relation::NeedsPods.to(resource.object.clone());
        self.0.get(&resource.object).into_iter().flatten().map(link).chain([own_pods]).collect()
    }

    fn add_those_in_messages(&mut self, unwell: &[&CustomResource], troubled: &[&ObjectRef]) {
        let mut by_key = HashMap::<(&str, &str), Vec<&ObjectRef>>::new();
        troubled.iter().for_each(|one| by_key.entry((&*one.key.namespace, &*one.key.name)).or_default().push(one));
        for &resource in unwell {
            for named in in_message(resource) {
                let candidates = by_key.get(&(named.namespace, named.name)).into_iter().flatten();
                for part in candidates.filter(|one| named.is_a(&one.kind) && resource.owner.as_ref() != Some(**one)) {
                    self.add([resource], part, Certainty::Confirmed);
                }
            }
        }
    }

    fn add<'r>(&mut self, wholes: impl IntoIterator<Item = &'r CustomResource>, part: &ObjectRef, sure: Certainty) {
        for whole in wholes.into_iter().filter(|whole| whole.object != *part) {
            let known = self.0.entry(whole.object.clone()).or_default().entry(part.clone()).or_insert(sure);
            *known = sure.max(*known);
        }
    }
}

impl Named<'_> {
    fn is_a(&self, kind: &Kind) -> bool {
        kind.without_group().eq_ignore_ascii_case(self.kind)
    }
}

/// When a workload that it owns, or that its message names, last gained or lost a ready pod.
pub fn last_change_of_parts(view: &View, resource: &CustomResource) -> Option<Timestamp> {
    let sources = [Source::Deployments, Source::StatefulSets, Source::DaemonSets].into_iter();
    let owned = sources.flat_map(|source| view.source(source).visible_mentioning::<Workload>(&resource.object));
    let workload = |named: Named| {
        let kind = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet].into_iter().find(|kind| named.is_a(kind))?;
        view.workload(&kind.at(&Key::new(&named.namespace.into(), &named.name.into()))).found()
    };
    owned.chain(in_message(resource).into_iter().filter_map(workload)).map(|workload| workload.changed).max()
}

/// Nearest first: controllers, and the resources that have deployed it.
fn owners<'v>(view: &'v View, object: &ObjectRef) -> impl Iterator<Item = ObjectRef> + 'v {
    let owner_of = move |object: &ObjectRef| {
        let controller = match object.kind {
            Kind::Other(_) => view.custom(object).found().and_then(|resource| resource.owner.clone()),
            _ => view.workload(object).found().and_then(|workload| workload.owner.clone()),
        };
        controller.or_else(|| view.owner(object).and_then(Owner::resource))
    };
    std::iter::successors(owner_of(object), owner_of).take(MOST_OWNERS)
}

/// An owner's namespace is left out if it is Argo CD's own, and is its child's if it has none.
fn is_meant(resource: &CustomResource, owner: &ObjectRef) -> bool {
    let (own, named) = (&resource.object.key.namespace, &owner.key.namespace);
    resource.object.kind == owner.kind && (own == named || own.is_empty() || named.is_empty())
}

/// All that could be read as `Deployment/shop/web`, `deployment shop/web` or `Deployment web`.
fn in_message(resource: &CustomResource) -> Vec<Named<'_>> {
    let Some(complaint) = resource.complaint() else { return Vec::new() };
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-./".contains(c);
    let mut words = complaint.words.split(|c| !is_in_name(c)).filter(|word| !word.is_empty()).peekable();
    let mut all = Vec::new();
    while let Some(word) = words.next() {
        let (kind, rest) = word.split_once('/').unwrap_or((word, words.peek().copied().unwrap_or_default()));
        let (namespace, name) = rest.split_once('/').unwrap_or((&resource.parts_namespace, rest));
        all.push(Named { kind, namespace, name: name.trim_end_matches('.') });
    }
    all
}
