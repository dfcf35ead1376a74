use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason};
use crate::facts::{StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "start_hook_failing",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A postStart hook keeps failing",
    meaning: "The kubelet stops a container whose `postStart` hook fails, and starts it again. The hook's output is \
              not kept by kubecause.",
    fix: "Read the hook's error in the pod's events. The hook runs at the same time as the container's command, so \
          it must wait for whatever it needs of that.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (Stuck::CannotStart(failing) | Stuck::Container(failing)) = symptom.stuck else { return None };
    let said = match (failing.start_failure(), restart_reason(view, failing)) {
        (Some((StartFailure::Hook, said)), _) | (None, Some((RestartReason::HookFailed(said), _))) => said,
        _ => return None,
    };
    let summary = format!("The postStart hook of {} fails, so the kubelet stops it", failing.within(&symptom.object));
    let fix = vec![Step::run("Read the hook's error", kubectl::on("describe", &failing.pod.object()))];
    Some(failing.verdict(symptom, summary, evidence![said], fix))
}
