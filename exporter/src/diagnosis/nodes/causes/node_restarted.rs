use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{
    Cause, Certainty, Depth, FEWEST_MEMBERS, Family, LONG_WAIT, Outage, Share, SharedCause, Step, Stuck, Symptom,
    Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::nodes::is_down;
use crate::facts::{Name, ObjectRef, Pod, View};
use crate::measures::pending::Stage;
use crate::text::{count, span};

/// The runtime dates the end of each lost run when it comes back.
const SAME_RESTART: SignedDuration = SignedDuration::from_mins(2);
/// A pod turns unready while its machine is off, or fails at its first start after that.
const NEAR: SignedDuration = SignedDuration::from_mins(5);

pub const CAUSE: Cause = Cause {
    id: "node_restarted",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Several workloads have not come back from a node's restart",
    meaning: "The runtime lost the containers of three or more pods at once, as it does when the machine restarts. Since \
              then, three or more workloads fail on that node, with no reason of their own.",
    fix: "See what has not come back on the machine: a daemon pod, a mount, a kernel module or a setting that did not \
          last. Meanwhile, drain the node.",
    explain: |_, _| None,
};

pub const SHARED: SharedCause = SharedCause {
    cause: &CAUSE,
    alone: "container_crashing",
    patience: SignedDuration::from_mins(3),
    may_be_one_teams: false,
    is_last_resort: true,
    share,
    narrow: |_, _| (),
    follower: None,
    explain,
};

fn share<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Share> {
    let pod = match symptom.stuck {
        Stuck::Container(failing) => failing.pod,
        Stuck::Unready(pod) | Stuck::Pending(pod, Stage::Volume | Stage::Sandbox | Stage::Init) => pod,
        _ => return None,
    };
    let node = pod.node.as_ref().filter(|_| pod.containers.iter().any(|status| status.last_run.is_some()))?;
    let (restarted, _) = last_restart(view, node)?;
    let since = symptom.since?;
    let began_with_it = pod.created < restarted && since.duration_since(restarted).abs() <= NEAR;
    // One that failed from its start, and before the restart, had never worked.
    let had_worked = since >= restarted || since.duration_since(pod.created) > NEAR;
    (began_with_it && had_worked && !is_down(view, node)).then(|| Share::of(ObjectRef::node(node)))
}

/// When the node last lost the containers of several pods at once, and of how many. A pod that has failed since no
/// longer shows it, but its healthy neighbours do.
fn last_restart(view: &View, node: &Name) -> Option<(Timestamp, usize)> {
    #[derive(PartialEq, Eq, Hash)]
    struct LastRestart(Name);
    view.remember(LastRestart(node.clone()), || {
        let lost_at = |pod: &Pod| {
            let runs = pod.containers.iter().flat_map(|status| status.runs());
            runs.filter(|run| run.lost).map(|run| run.finished).max()
        };
        // The kubelet also loses the containers of the pods that it evicts.
        let mut losses =
            Vec::from_iter(view.pods_on(node).into_iter().filter(|pod| pod.is_active()).filter_map(lost_at));
        losses.sort();
        let mut bursts = losses.chunk_by(|a, b| b.duration_since(*a) <= SAME_RESTART);
        bursts.rfind(|burst| burst.len() >= FEWEST_MEMBERS).map(|burst| (burst[0], burst.len()))
    })
}

fn explain<'a>(view: &View<'a>, outage: &Outage<'_, 'a>) -> Option<Verdict> {
    let (node, example) = (&outage.object, outage.symptoms().next()?);
    let (restarted, pods) = last_restart(view, &node.key.name)?;
    let mut evidence = evidence![format!(
        "Its runtime found the containers of {} gone, as after a reboot, {} ago",
        count(pods, "pod"),
        span(view.age(restarted))
    )];
    let mut fix = vec![Step::run(
        "See what has not come back on it: a daemon pod, a mount, a kernel module or a setting. To see its pods",
        kubectl::pods_on(node),
    )];
    if let Some((_, own)) = (outage.explain_alone)(view, example) {
        evidence.push(format!("For example: {}", own.summary));
        evidence = evidence.then(own.evidence);
        fix.extend(own.fix.into_iter().take(1));
    }
    fix.push(Step::run("To keep new pods off it, before you delete those that fail", kubectl::on("cordon", node)));
    let summary = format!("{node} has restarted, and pods that ran on it have not come back");
    Some(Verdict { certainty: Certainty::Likely, ..outage.verdict(summary, evidence, fix) })
}
