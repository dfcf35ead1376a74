use serde_json::json;

use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Undone, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{ObjectRef, View};

pub const CAUSE: Cause = Cause {
    id: "job_failed",
    family: Family::Jobs,
    wait: SHORT_WAIT,
    depth: Depth::Symptom,
    title: "A Job has failed",
    meaning: "The Job has used up its attempts, reached its deadline or met its pod failure policy, and will not try \
              again. If its last pod is left, the finding says why that failed. It clears when the Job is deleted, when a \
              later Job with a name like its own succeeds, or after a day. The Jobs of operators and workflow engines are \
              left to those.",
    fix: "Correct what the finding names, and run the Job again. If the work is no longer needed, delete the Job.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Undone::JobFailed { last, first } = symptom.undone()? else { return None };
    let job = &last.job.object;
    let mut verdict = last.verdict(view, &format!("{job} has failed"));
    // The finding stays with the first, so that a re-run that fails too does not page again.
    if first.object != *job {
        verdict
            .evidence
            .push(format!("Before it, {} has failed, and none of its name has succeeded since", first.object));
        verdict.object = first.object.clone();
    }
    // A hook is run again by its release.
    if last.job.owner.is_none() && last.job.job.as_ref().is_some_and(|job| job.hook.is_none()) {
        verdict.fix.push(rerun_step(job));
    }
    Some(verdict)
}

/// The API server refuses a new Job that has the selector of the old one.
fn rerun_step(job: &ObjectRef) -> Step {
    let metadata = json!({"labels": {"controller-uid": null, "batch.kubernetes.io/controller-uid": null}});
    let changes = json!({"metadata": metadata, "spec": {"selector": null, "template": {"metadata": metadata}}});
    Step::destroy(
        "If what failed it was outside the Job and is mended, run it again as it is. Its old pods and their logs are lost",
        kubectl::recreate(job, &changes).to_string(),
    )
}
