use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{EvictionReason, View};

pub const CAUSE: Cause = Cause {
    id: "kubelet_rejects_pods",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "The kubelet keeps rejecting a workload's pods",
    meaning: "The pods get a node, but its kubelet will not admit them, so each fails and is replaced by another. \
              Pods that are rejected once, as after a reboot, are not reported.",
    fix: "Go by the reason. `OutOf…` and `NodeAffinity` mostly mean that the pods set `nodeName`, which bypasses the \
          scheduler. `SysctlForbidden` needs the kubelet's `allowedUnsafeSysctls`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Evicted(evicted) = &symptom.stuck else { return None };
    let EvictionReason::Rejected(reason) = evicted.eviction else { return None };
    let change = match &**reason {
        "SysctlForbidden" => "Remove the sysctl from the pods, or allow it with the kubelet's allowedUnsafeSysctls",
        "UnexpectedAdmissionError" => "Check the device plugin on the node, or ask for other devices",
        "TopologyAffinityError" | "SMTAlignmentError" => "Ask for CPUs and devices that the node can align",
        "NodeAffinity" | "NodePorts" | "NodeName" => "If the pods set nodeName, let the scheduler choose instead",
        reason if reason.starts_with("OutOf") => {
            "If the pods set nodeName, let the scheduler choose instead, or ask for less"
        }
        _ => "Change what the kubelet's message objects to",
    };
    let summary = format!("The kubelet keeps rejecting the pods of {}: {reason}", symptom.object);
    let fix = vec![kubectl::template_step(change, &symptom.object)];
    Some(Verdict::on(symptom.object.clone(), summary, evicted.evidence(), fix))
}
