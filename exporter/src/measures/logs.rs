//! Which containers' logs are to be read.

use std::collections::BTreeSet;

use crate::facts::{Key, Labels, Name, Phase, Pod, Role, Uid, View};

/// The user's choice of pods.
#[derive(Clone, Debug)]
pub struct Choice {
    /// Empty for all.
    pub namespaces: Vec<Name>,
    pub labels: Labels,
    pub max_streams: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stream {
    pub pod: Key,
    pub uid: Uid,
    pub container: Name,
}

/// The streams to read, and how many more the limit leaves out.
pub fn wanted_streams(view: &View, choice: &Choice) -> (BTreeSet<Stream>, usize) {
    let pods: Vec<&Pod> = match choice.namespaces.as_slice() {
        [] => view.visible().collect(),
        namespaces => namespaces.iter().flat_map(|namespace| view.in_namespace(namespace).seen()).collect(),
    };
    let chosen = pods.into_iter().filter(|pod| pod.phase == Phase::Running && choice.labels.select(&pod.labels));
    let mut streams = chosen.flat_map(|pod| {
        let containers = pod.spec.containers.iter().filter(|container| container.role != Role::Init);
        containers.map(|container| Stream { pod: pod.key.clone(), uid: pod.uid, container: container.name.clone() })
    });
    (streams.by_ref().take(choice.max_streams).collect(), streams.count())
}
