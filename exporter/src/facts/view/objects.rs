//! The common lookups, by name.

use crate::facts::*;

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

    /// The pods that a controller owns directly, that use a claim, or that run on a node.
    pub fn pods_of(&self, object: &ObjectRef) -> Lookup<Vec<&'a Pod>> {
        self.mentioning(object)
    }

    /// The pods on a node that can be seen, even if others cannot.
    pub fn pods_on(&self, node: &Name) -> Vec<&'a Pod> {
        self.table(Source::Pods).map(|pods| pods.mentioning(&ObjectRef::node(node))).unwrap_or_default()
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
}
