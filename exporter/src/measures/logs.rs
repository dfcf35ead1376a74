//! Which containers' logs are to be read.

use std::collections::BTreeSet;

use crate::facts::{LogSelection, LogStream, Phase, Pod, Role, View};

/// The streams to read, and how many more the limit leaves out.
pub fn wanted_streams(view: &View, choice: &LogSelection) -> (BTreeSet<LogStream>, usize) {
    let pods: Vec<&Pod> = match choice.namespaces.as_slice() {
        [] => view.visible().collect(),
        namespaces => namespaces.iter().flat_map(|namespace| view.in_namespace(namespace).seen()).collect(),
    };
    let chosen = pods.into_iter().filter(|pod| pod.phase == Phase::Running && choice.labels.select(&pod.labels));
    let mut streams = chosen.flat_map(|pod| {
        let containers = pod.spec.containers.iter().filter(|container| container.role != Role::Init);
        containers.map(|container| LogStream { pod: pod.key.clone(), uid: pod.uid, container: container.name.clone() })
    });
    (streams.by_ref().take(choice.max_streams).collect(), streams.count())
}
