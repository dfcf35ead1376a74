use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::sandbox::{culprit, failure};
use crate::facts::{SandboxFailure, View};

pub const CAUSE: Cause = Cause {
    id: "sandbox_failing",
    family: Family::Nodes,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod's sandbox cannot be created",
    meaning: "The runtime fails before any container starts. The finding is on the node if its network plugin fails \
              or its pause image cannot be pulled, and otherwise on the workload. On three or more nodes at once, \
              it is one finding, on a `Cluster` object.",
    fix: "For a node, look at the network plugin's pod there, and at the runtime's log. For a workload, check what \
          its pods ask of the runtime: their RuntimeClass, sysctls, extra networks and limits.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (node, failure, event) = failure(view, symptom)?;
    let workload = &symptom.object;
    let (shared, place) =
        culprit(view, &node, failure, if failure == SandboxFailure::Network { "pod-network" } else { "pause-image" });
    let (object, summary, step) = match failure {
        SandboxFailure::NoAddress => return None,
        SandboxFailure::Network => (
            &shared,
            format!("The network plugin of {place} fails to set up pods"),
            Step::run("Find the network plugin's pod on the node, and read its log", kubectl::pods_on(&node)),
        ),
        SandboxFailure::PauseImage => (
            &shared,
            format!("The pause image cannot be pulled on {place}, so no pod can start there"),
            Step::run(
                "Check the sandbox image in the runtime's configuration, and the node's way to it",
                kubectl::on("describe", &node),
            ),
        ),
        SandboxFailure::NoHandler => (
            workload,
            format!("The pods of {workload} ask for a runtime that their node does not have"),
            Step::run(
                "Install the handler on the node, or give the RuntimeClass a node selector. To see the classes",
                "kubectl get runtimeclasses -o yaml".into(),
            ),
        ),
        SandboxFailure::Other => (
            workload,
            format!("The runtime cannot create a sandbox for the pods of {workload}"),
            Step::run(
                format!("Check the pod's sysctls, networks and limits against the error, then the runtime on {node}"),
                kubectl::on("describe", &event.about),
            ),
        ),
    };
    Some(Verdict::on(object.clone(), summary, evidence![event], vec![step]))
}
