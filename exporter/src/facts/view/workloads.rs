//! From a workload to its pods, and back.

use crate::facts::{Kind, Lookup, ObjectRef, Pod, Source, View, Workload};

impl<'a> View<'a> {
    pub fn workload(&self, object: &ObjectRef) -> Lookup<&'a Workload> {
        Source::of_controller(&object.kind).map_or(Lookup::Unknown, |source| self.source(source).get(&object.key))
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
