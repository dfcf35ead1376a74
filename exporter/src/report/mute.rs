//! "This is intended": the annotation `kubecause/mute` turns a finding into information.

use super::Finding;
use crate::diagnosis::{Severity, causes};
use crate::facts::{CustomResource, Key, Kind, Name, ObjectRef, Source, View};

const EVERY_CAUSE: &str = "all";

pub fn apply(view: &View, finding: &mut Finding) {
    if !view.has_mutes() {
        return;
    }
    let causes = [finding.cause.id];
    let by_itself = |object| first_to_mute(annotations(view, object), &causes);
    let by_either = |object: &ObjectRef| holder(view, object, &causes);
    // One team cannot silence a fault for another: unless the root itself says so, all that it affects must.
    let mut affected: Vec<&ObjectRef> = finding.affects.iter().filter(|object| object.kind.is_workload()).collect();
    if affected.is_empty() {
        affected.extend(finding.concerns().filter(|object| !object.key.namespace.is_empty()));
        // What does not exist cannot be annotated.
        if affected.len() > 1 && view.exists(&finding.object).is_absent() {
            affected.retain(|object| **object != finding.object);
        }
    }
    let by_all = || affected.iter().map(|object| by_either(object)).collect::<Option<Vec<_>>>()?.into_iter().next();
    match by_itself(&finding.object).or_else(by_all) {
        Some(holder) => {
            finding.muted_by = Some(holder);
            finding.severity = Severity::Info;
        }
        None => finding.evidence.extend(misspelling(view, finding)),
    }
}

/// The object, or its namespace, if that mutes one of `causes`.
pub fn holder(view: &View, object: &ObjectRef, causes: &[&str]) -> Option<ObjectRef> {
    first_to_mute(annotations(view, object).into_iter().chain(of_namespace(view, &object.key.namespace)), causes)
}

/// Whether the object or its namespace mutes anything.
pub fn is_annotated(view: &View, object: &ObjectRef) -> bool {
    #[derive(PartialEq, Eq, Hash)]
    struct IsAnnotated(ObjectRef);
    let is_annotated = || of_namespace(view, &object.key.namespace).is_some() || !annotations(view, object).is_empty();
    view.has_mutes() && view.remember(IsAnnotated(object.clone()), is_annotated)
}

fn first_to_mute<'a>(
    annotations: impl IntoIterator<Item = (ObjectRef, &'a Name)>,
    causes: &[&str],
) -> Option<ObjectRef> {
    let mutes = |annotation: &Name| named(annotation).any(|id| id == EVERY_CAUSE || causes.contains(&id));
    annotations.into_iter().find(|(_, annotation)| mutes(annotation)).map(|(holder, _)| holder)
}

fn named(causes: &Name) -> impl Iterator<Item = &str> {
    causes.split([',', ' ']).filter(|id| !id.is_empty())
}

fn of_namespace<'a>(view: &View<'a>, namespace: &Name) -> Option<(ObjectRef, &'a Name)> {
    let key = Key::global(namespace);
    Some((Kind::Namespace.at(&key), view.mute(Source::Namespaces, &key)?))
}

/// A workload may carry it on itself or on its pod template. A CronJob or a custom kind also has that of what it owns.
fn annotations<'a>(view: &View<'a>, object: &ObjectRef) -> Vec<(ObjectRef, &'a Name)> {
    let of = |object: &ObjectRef| match object.kind {
        Kind::Other(_) => view.mute(Source::CustomResources, &CustomResource::key_of(object)),
        _ => view.mute(Source::of(&object.kind)?, &object.key),
    };
    let mut found = Vec::from_iter(of(object));
    if object.kind.is_workload() {
        let owners = view.pod_owners(object).into_iter().filter(|_| Source::of_controller(&object.kind).is_none());
        found.extend(owners.filter_map(|owner| of(&owner.object)));
        let pods = view.replicas(object).into_iter().filter(|pod| pod.is_active() && !view.is_outdated(pod));
        found.extend(pods.filter_map(|pod| view.mute(Source::Pods, &pod.key)));
    }
    found.into_iter().map(|causes| (object.clone(), causes)).collect()
}

/// Someone who is paged in spite of their annotation should learn why.
fn misspelling(view: &View, finding: &Finding) -> Option<String> {
    let is_known = |id: &&str| *id == EVERY_CAUSE || causes::all().any(|cause| cause.id == *id);
    let mut all = finding
        .concerns()
        .flat_map(|object| annotations(view, object).into_iter().chain(of_namespace(view, &object.key.namespace)));
    all.find_map(|(holder, causes)| {
        let id = named(causes).find(|id| !is_known(id))?;
        Some(format!("The kubecause/mute annotation of {holder} names {id}, which is not a cause"))
    })
}
