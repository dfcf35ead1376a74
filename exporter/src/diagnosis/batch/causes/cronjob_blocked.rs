use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Step, Symptom, Undone, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{ContainerState, Role, View};
use crate::text::span;

pub const CAUSE: Cause = Cause {
    id: "cronjob_blocked",
    family: Family::Jobs,
    wait: LONG_WAIT,
    depth: Depth::Symptom,
    title: "A CronJob skips its runs, since an earlier one does not end",
    meaning: "Its `concurrencyPolicy` is Forbid, a run has been skipped, and the present one has taken three times as \
              long as any success that is left, and at least half an hour. With no success to compare with, it gets six \
              hours, and the finding is `likely`. If the run's pod is stuck, that is reported instead.",
    fix: "See where the run hangs, and delete its Job. Set `activeDeadlineSeconds` in the job template, so that the \
          next one that hangs ends by itself.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Undone::Blocked { run, usual } = symptom.undone()? else { return None };
    let (object, job) = (&symptom.object, run.job.as_deref()?);
    let mut evidence = evidence![format!("{} has been running for {}", run.object, span(view.age(job.started)))];
    evidence
        .extend(usual.map(|usual| format!("The longest of its successful runs that are left took {}", span(usual))));
    let mut fix = vec![
        Step::run("See where it hangs", format!("{} --all-containers --tail 20", kubectl::on("logs", &run.object))),
        Step::destroy(
            "Stop it, so that the next can start. Its work so far and its log are lost",
            kubectl::on("delete", &run.object),
        ),
    ];
    fix.extend(
        job.deadline_seconds.is_none().then(|| {
            Step::say("Set activeDeadlineSeconds in its jobTemplate, so that a run that hangs ends by itself")
        }),
    );
    let lingers = view.pods_of(&run.object).seen().into_iter().filter(|pod| pod.is_active()).find_map(|pod| {
        let mains = || pod.containers().filter(|(container, _)| container.role == Role::Main);
        let ended = mains().find(|(_, status)| status.state == ContainerState::Terminated)?.0;
        let running = mains().find(|(_, status)| matches!(status.state, ContainerState::Running { .. }))?.0;
        Some((&ended.name, &running.name))
    });
    let mut summary =
        format!("{object} skips its runs, since it forbids two at a time and {} does not end", run.object);
    if let Some((ended, running)) = lingers {
        summary += &format!(": container {ended} has ended, and {running} runs on");
        fix.push(Step::say(format!(
            "If {running} is a sidecar, make it an init container with restartPolicy Always, which ends with the work"
        )));
    }
    let verdict = Verdict::on(object.clone(), summary, evidence, fix);
    Some(if usual.is_some() || lingers.is_some() {
        verdict
    } else {
        verdict.with_rival("its runs always take this long")
    })
}
