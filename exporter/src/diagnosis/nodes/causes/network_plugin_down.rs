use super::zone_down;
use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Outage, Share, SharedCause, Step, Verdict, evidence};
use crate::diagnosis::nodes::together;
use crate::facts::{Key, Kind, Node, View};
use crate::text::{count, list};

pub const CAUSE: Cause = Cause {
    id: "network_plugin_down",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "The network plugin is not ready on several nodes",
    meaning: "Three or more nodes are not Ready only because they have no pod network, and no failing pod of a plugin \
              explains that. The finding is on `Cluster pod-network`.",
    fix: "In a new cluster, install a network plugin (CNI). Otherwise see why its DaemonSet has no working pod on \
          those nodes: its node selector, its tolerations or its log.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    share: |_, symptom| {
        together::node(symptom).filter(|node| together::lacks_only_a_network(node))?;
        Some(Share::of(Kind::Cluster.at(&Key::global(&"pod-network".into()))))
    },
    narrow: |_, _| (),
    explain,
    ..zone_down::SHARED
};

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let (all, example) = (view.visible::<Node>().count(), together::node(outage.symptoms().next()?)?);
    let mut evidence =
        evidence![format!("The cluster has {}, with {} like this", count(all, "node"), outage.members.len())]
            .then(together::members_evidence(outage));
    // The plugin's own pod needs no pod network.
    let suspects = view.pods_on(&example.name).into_iter().filter(|pod| pod.spec.host_network && pod.is_active());
    let suspects = list(suspects.map(|pod| &pod.key), 5);
    evidence
        .extend((!suspects.is_empty()).then(|| format!("On the host's network of node {}: {suspects}", example.name)));
    let (place, advice) = if view.troubled::<Node>().count() == all {
        ("any node", "If none is installed, install a network plugin (CNI). Otherwise see why its pods do not work")
    } else {
        ("some nodes", "See why its DaemonSet has no working pod on those nodes")
    };
    let summary = format!("The network plugin is not ready on {place}, so pods cannot start there");
    let list_plugins = Step::run(format!("{advice}. To see the DaemonSets"), "kubectl get daemonsets -A -o wide");
    Some(outage.verdict(summary, evidence, [vec![list_plugins], together::steps_for_one(view, outage)].concat()))
}
