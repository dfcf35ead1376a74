use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::ending::{Ending, ending};
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Family, Step, Symptom, Verdict, kubectl};
use crate::facts::{StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "start_hook_failing",
    family: Family::Workloads,
    wait: LONG_WAIT,
    title: "A postStart hook keeps failing",
    meaning: "The kubelet stops a container whose `postStart` hook fails, and starts it again. The hook's output is \
              not kept by kubecause.",
    fix: "Read the hook's error in the pod's events. The hook runs at the same time as the container's command, so \
          it must wait for whatever it needs of that.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (Stuck::Unstarted(unwell) | Stuck::Container(unwell)) = symptom.stuck else { return None };
    let said = match (unwell.start_failure(), ending(view, unwell)) {
        (Some((StartFailure::Hook, said)), _) | (None, Some((Ending::HookFailed(said), _))) => said,
        _ => return None,
    };
    let summary = format!("The postStart hook of {} fails, so the kubelet stops it", unwell.within(&symptom.object));
    let fix = vec![Step::run("Read the hook's error", kubectl::on("describe", &unwell.pod.object()))];
    Some(unwell.verdict(symptom, summary, vec![said.to_string()], fix))
}
