use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::starting::pull::Pull;
use crate::facts::{PullFailure, StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "wrong_architecture",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A container's image is not built for its node",
    meaning: "The image has no variant for the node's platform, or the kernel answers `exec format error`, as it \
              also does for a script with no `#!` line. Most runtimes write that error only to the container's log. \
              It is then seen only with `terminationMessagePolicy: FallbackToLogsOnError`, and is otherwise a crash.",
    fix: "Build the image for the node's architecture, or keep the pods on nodes that suit it with a \
          `kubernetes.io/arch` node selector.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::CannotStart(failing) = symptom.stuck else { return None };
    let container = failing.within(&symptom.object);
    let (summary, mut evidence, certainty, aside) = match (Pull::failing(view, symptom), failing.start_failure()) {
        (Some(pull), _) if pull.failure == PullFailure::WrongPlatform => {
            let summary = format!("{} is not built for its node's platform", pull.image(&symptom.object));
            (summary, pull.evidence(), Certainty::Confirmed, "")
        }
        (None, Some((StartFailure::ExecFormat, complaint))) => (
            format!("The program of {container} is not in a format that its node can run"),
            evidence![complaint],
            Certainty::Likely,
            ". If the program is a script, give it a #! line",
        ),
        _ => return None,
    };
    let platform = failing.pod.node.as_ref().and_then(|name| {
        let labels = &view.node(name).found()?.labels;
        Some(format!("Node {name} is {}/{}", labels.get("kubernetes.io/os")?, labels.get("kubernetes.io/arch")?))
    });
    evidence.extend(platform);
    let change = format!("Use an image for the node's architecture, or select nodes by kubernetes.io/arch{aside}");
    let fix = vec![kubectl::template_step(&change, &symptom.object)];
    Some(Verdict { certainty, ..failing.verdict(symptom, summary, evidence, fix) })
}
