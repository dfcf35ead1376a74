use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::restarts::{RestartReason, restart_reason};
use crate::facts::{StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "container_out_of_memory",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A container keeps being killed for lack of memory",
    meaning: "The kernel kills it, at its own memory limit or because its node has run out. One kill after a steady \
              run is not reported.",
    fix: "Raise the memory limit, or make the process use less; a heap's size must leave room under the limit. \
          Without a limit, request what it really uses.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (mut evidence, failing) = match symptom.stuck {
        Stuck::Container(failing) => match restart_reason(view, failing)? {
            (RestartReason::OutOfMemory, run) if run.out_of_memory => (evidence![failing.run_evidence(run)], failing),
            (RestartReason::OutOfMemory, run) => {
                (evidence![failing.run_evidence(run), "A run just before that was killed for lack of memory"], failing)
            }
            _ => return None,
        },
        Stuck::CannotStart(failing) => {
            let (StartFailure::OutOfMemory, complaint) = failing.start_failure()? else { return None };
            (evidence![complaint], failing)
        }
        _ => return None,
    };
    let (limit, change) = match failing.container.memory_limit {
        Some(limit) => (format!(", with a limit of {limit}"), "Raise its memory limit, or make it use less"),
        None => {
            evidence.push("It has no memory limit of its own, so its pod or its node ran out");
            (String::new(), "Request the memory that it really uses, or make it use less")
        }
    };
    let summary = format!("{} is killed for lack of memory{limit}", failing.within(&symptom.object));
    let fix = vec![
        kubectl::template_step(change, &symptom.object),
        failing.log_step("See what it was doing when it was killed"),
    ];
    Some(Verdict { conclusive: failing.is_looping(), ..failing.verdict(symptom, summary, evidence, fix) })
}
