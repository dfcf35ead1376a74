use crate::diagnosis::model::{
    Cause, Certainty, DELETION_WAIT, Depth, Family, Step, Stuck, Symptom, Terminating, Verdict, evidence,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Name, Signal, View};

pub const CAUSE: Cause = Cause {
    id: "pod_not_stopping",
    family: Family::Workloads,
    wait: DELETION_WAIT,
    depth: Depth::Reason,
    title: "A deleted pod stays past its grace period, on a node that is up",
    meaning: "No finalizer holds the pod, so its kubelet has not confirmed that it stopped: a process cannot be \
              killed, a volume cannot be unmounted, or the network cannot be torn down. A pod on a node that is down \
              is reported under the node.",
    fix: "Read the pod's events and the kubelet's log. Force the deletion only once its processes are known to be \
          gone: a StatefulSet would start a second pod with the same identity and disk.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Terminating(Terminating::Pod(pod, workload)) = &symptom.stuck else { return None };
    let node = view.node(pod.node.as_ref().filter(|_| pod.finalizers.is_none())?).found()?;
    let events = view.events(&pod.object(), pod.uid);
    let complaint = events.iter().find(|event| event.signal == Signal::NotStopped);
    let mut evidence =
        evidence![format!("Pod {} is past its grace period, and node {} is Ready", pod.key.name, node.name)];
    evidence.extend(complaint.copied());
    let stuck = if *workload == symptom.object { workload.to_string() } else { format!("A pod of {workload}") };
    Some(Verdict {
        object: workload.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(complaint.is_some()),
        conclusive: false,
        summary: format!("{stuck} is stuck Terminating: the kubelet of node {} does not finish stopping it", node.name),
        evidence,
        fix: vec![
            Step::run(
                "See what the kubelet says, here and in its log on the node",
                kubectl::on("describe", &symptom.object),
            ),
            Step::destroy(
                "Once its processes are known to be gone, force the deletion. If they still run, a replacement shares their identity and can corrupt their data",
                format!("{} --force", kubectl::on("delete", &symptom.object)),
            ),
        ],
    })
}
