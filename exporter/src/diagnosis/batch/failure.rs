//! Words for a failed Job: how it ended, and why its pod did.

use jiff::SignedDuration;

use crate::diagnosis::model::{Attempt, Certainty, Evidence, FailedJob, Step, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::restarts::was_stopped;
use crate::facts::{JobEnd, ObjectRef, View};
use crate::text::{count, span};

impl FailedJob<'_> {
    /// A verdict on the Job, or on its CronJob. `lead` begins the summary, and the reason follows it.
    pub(super) fn verdict(&self, view: &View, lead: &str) -> Verdict {
        let Self { job: workload, attempt } = self;
        let (owner, job) = (workload.known_as(), workload.job.as_deref());
        let end = job.and_then(|job| job.end).map(|(_, end)| end);
        let deadline = job.and_then(|job| job.deadline_seconds).filter(|_| end == Some(JobEnd::Deadline));
        let deadline = deadline.map(|seconds| format!(" of {}", span(SignedDuration::from_secs(seconds.into()))));
        let ending = match end {
            Some(JobEnd::Deadline) => format!("it was stopped at its deadline{}", deadline.unwrap_or_default()),
            Some(JobEnd::FailurePolicy) => "its pod failure policy ended it".into(),
            Some(JobEnd::OutOfRetries) => "it has used up its attempts".into(),
            _ => "its controller has given it up".into(),
        };
        let (mut certainty, mut evidence, mut fix) = (Certainty::Confirmed, Evidence::default(), Vec::new());
        let reason = match attempt {
            Attempt::Exited(failing, explained) => {
                let run = failing.status.last_run.as_deref();
                let reason = match explained {
                    Some((_, verdict)) => {
                        (certainty, evidence, fix) = (verdict.certainty, verdict.evidence.clone(), verdict.fix.clone());
                        as_clause(&verdict.summary, owner)
                    }
                    None => {
                        evidence.extend(run.map(|run| failing.run_evidence(run)));
                        fix.push(failing.log_step("Read the log of its last attempt"));
                        format!("container {} did not finish", failing.container.name)
                    }
                };
                if failing.pod.spec.sizing.has_deadline && run.is_some_and(was_stopped) {
                    evidence.push("Its pod has an activeDeadlineSeconds of its own, which may be what stopped it");
                }
                let is_cut_short = matches!(end, Some(JobEnd::Deadline | JobEnd::FailurePolicy));
                if is_cut_short { format!("{reason}; then {ending}") } else { reason }
            }
            Attempt::Evicted(pod, complaint) => {
                evidence.push(*complaint);
                fix.push(Step::run("See why its node threw it out", kubectl::on("describe", &pod.object())));
                "its pod was evicted or rejected by its node".into()
            }
            Attempt::Gone => {
                let is_gone = !view.pods_of(&workload.object).is_unknown();
                evidence.extend(is_gone.then_some("No pod that failed is left, and so no log"));
                fix.push(Step::run("See what is known of its pods", kubectl::on("describe", &workload.object)));
                fix.push(Step::say(if end == Some(JobEnd::Deadline) {
                    "Watch the next run, to see whether its pod starts, hangs or is only slow. Only if it is slow, \
                     raise activeDeadlineSeconds"
                } else {
                    "To keep the log of the next failure, set restartPolicy to Never: with OnFailure, the pod is deleted"
                }));
                ending
            }
        };
        evidence.extend(workload.complaints.iter());
        let failed_pods = job.map_or(0, |job| job.failed_pods);
        evidence.extend((failed_pods > 1).then(|| format!("{} of it have failed", count(failed_pods, "pod"))));
        Verdict { certainty, ..Verdict::on(owner.clone(), format!("{lead}: {reason}"), evidence, fix) }
    }
}

/// A summary about a container, without what the lead has said already.
fn as_clause(sentence: &str, owner: &ObjectRef) -> String {
    let mut clause =
        sentence.replacen(&format!(" of {owner}"), "", 1).replacen("has failed because", "exited because", 1);
    clause = clause.replacen("has failed", "exited with an error", 1);
    // It may also begin with a kind, which keeps its capital.
    let is_plain = ["Container ", "Init ", "The "].iter().any(|word| sentence.starts_with(word));
    if let Some(initial) = clause.get_mut(..1).filter(|_| is_plain) {
        initial.make_ascii_lowercase();
    }
    clause
}
