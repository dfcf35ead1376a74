use super::zone_down;
use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Outage, Share, SharedCause, Step, Verdict, evidence};
use crate::diagnosis::nodes::together;
use crate::facts::{Key, Kind, Node, View};
use crate::text::count;

pub const CAUSE: Cause = Cause {
    id: "many_nodes_down",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Several nodes went down together",
    meaning: "Three or more nodes went down in the same way, each within five minutes of another, and they are not one \
              zone or one pool. The finding is on `Cluster nodes`.",
    fix: "Look for what they share: a rack, a host, a subnet or an update. If all nodes are silent, check the way from \
          the kubelets to the API server: its load balancer, its DNS name and their certificates.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    share: |_, symptom| {
        together::node(symptom).filter(|node| !together::lacks_only_a_network(node))?;
        Some(Share::of(Kind::Cluster.at(&Key::global(&"nodes".into()))))
    },
    narrow: |view, outage| together::keep_bursts(view, outage, |member| Some(together::fault(member.symptom))),
    explain,
    ..zone_down::SHARED
};

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let (all, down) = (view.visible::<Node>().count(), outage.members.len());
    let (which, advice) = if down * 4 >= all * 3 {
        (
            if down == all { "All nodes" } else { "Most nodes" },
            "Look for what all nodes share, such as an update. If they are silent, check their way to the API server: \
             its load balancer, its DNS name and their certificates. To see them",
        )
    } else {
        ("Several nodes", "Look for what these nodes share: a rack, a host, a subnet or an update. To see them")
    };
    let summary = format!("{which} went down together: {}", together::commonest_fault(outage));
    let counts = evidence![format!("The cluster has {}, with {down} down like this", count(all, "node"))];
    let fix = [vec![Step::run(advice, "kubectl get nodes -o wide")], together::steps_for_one(view, outage)].concat();
    Some(outage.verdict(summary, counts.then(together::members_evidence(outage)), fix))
}
