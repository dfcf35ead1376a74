use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Outage, SharedCause, Step, Verdict};
use crate::diagnosis::nodes::detect::PATIENCE;
use crate::diagnosis::nodes::together::{self, Division};
use crate::facts::{Kind, View};

const ZONES: Division =
    Division { kind: Kind::Zone, labels: &["topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"] };

pub const CAUSE: Cause = Cause {
    id: "zone_down",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A zone is down",
    meaning: "Three or more nodes of one zone went down together, three quarters of its nodes are down, and another \
              zone is well. This one finding stands for those nodes, their pods, and the pods that wait for their room.",
    fix: "Check the zone's power and network, or the cloud's status page. Add nodes in the other zones. A pod whose \
          volume is in this zone cannot move.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    alone: "node_down",
    patience: PATIENCE,
    may_be_one_teams: false,
    is_last_resort: false,
    share: |_, symptom| ZONES.share(symptom),
    narrow: |view, outage| ZONES.narrow(view, outage),
    follower: Some(together::waits_for_their_room),
    explain,
};

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let (evidence, list_nodes) = ZONES.describe(view, outage)?;
    let summary =
        format!("{} is down: its nodes failed together, and {}", outage.object, together::commonest_fault(outage));
    let advice = "Check the zone's power and network, or your cloud's status page. Pods that wait for room need more \
                  nodes in another zone. To see its nodes";
    let fix = [vec![Step::run(advice, list_nodes)], together::steps_for_one(view, outage)].concat();
    Some(outage.verdict(summary, evidence, fix))
}
