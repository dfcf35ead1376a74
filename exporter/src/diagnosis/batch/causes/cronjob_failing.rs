use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Symptom, Undone, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Concurrency, CronJob, ObjectRef, View};
use crate::text::span;

pub const CAUSE: Cause = Cause {
    id: "cronjob_failing",
    family: Family::Jobs,
    wait: SHORT_WAIT,
    depth: Depth::Symptom,
    title: "A CronJob's runs fail",
    meaning: "Its last run has failed, if it runs less than once an hour. Otherwise the last two have, or three if they \
              are less than ten minutes apart. The finding says why the last one did, and stays until a run succeeds or \
              the CronJob is suspended.",
    fix: "Correct what the finding names. Then start a run by hand, or wait for the next.",
    explain,
};

/// So that the name of a run by hand fits in a label.
const MOST_NAME_CHARS: usize = 45;

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Undone::RunsFail { cron_job, last, last_success } = symptom.undone()? else { return None };
    let object = &symptom.object;
    let mut verdict = match last {
        Some(last) => last.verdict(view, &format!("The last run of {object} has failed")),
        None => without_a_job(object, (*cron_job)?),
    };
    verdict.evidence.push(match last_success {
        Some(time) => format!("Its last success was {} ago", span(view.age(*time))),
        None => "No run of it is known to have succeeded".into(),
    });
    let name = String::from_iter(object.key.name.chars().take(MOST_NAME_CHARS));
    let failed = last.as_ref().and_then(|last| last.job.failed()).or(symptom.since)?;
    let command = format!(
        "{} create job {} --from {}",
        kubectl::within(&object.key.namespace),
        kubectl::quote(&format!("rerun-{name}-{}", failed.as_second())),
        kubectl::target(object)
    );
    verdict.fix.push(Step::run("Once that is mended, and if it is safe to run now, start a run by hand", command));
    Some(verdict)
}

fn without_a_job(object: &ObjectRef, cron_job: &CronJob) -> Verdict {
    let look = Step::run("See what its controller says of its runs", kubectl::on("describe", object));
    let evidence = evidence!["By its status, a run was scheduled after its last success, and is over"];
    let (reason, advice) = match cron_job.concurrency {
        Concurrency::Replace if !cron_job.forgets_failures => (
            "they are replaced by the next before they end",
            "Read the log of the present run. If it is only slow, run it less often, or set concurrencyPolicy to Forbid",
        ),
        _ => (
            "no failed Job is kept to say why",
            "To keep the next failure, set failedJobsHistoryLimit to 1 or more, and raise or drop ttlSecondsAfterFinished",
        ),
    };
    let summary = format!("The runs of {object} do not succeed: {reason}");
    let verdict = Verdict::on(object.clone(), summary, evidence, vec![look, Step::say(advice)]);
    verdict.with_rival("someone has deleted the Job of its last run")
}
