use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::ending::{Ending, ending};
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Family, Symptom, Verdict, kubectl};
use crate::facts::{StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "container_out_of_memory",
    family: Family::Workloads,
    wait: LONG_WAIT,
    title: "A container keeps being killed for lack of memory",
    meaning: "The kernel kills it, at its own memory limit or because its node has run out. One kill after a steady \
              run is not reported.",
    fix: "Raise the memory limit, or make the process use less; a heap's size must leave room under the limit. \
          Without a limit, request what it really uses.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (mut evidence, unwell) = match symptom.stuck {
        Stuck::Container(unwell) => match ending(view, unwell)? {
            (Ending::OutOfMemory, run) if run.out_of_memory => (vec![unwell.run_evidence(run)], unwell),
            (Ending::OutOfMemory, run) => {
                (vec![unwell.run_evidence(run), "A run just before that was killed for lack of memory".into()], unwell)
            }
            _ => return None,
        },
        Stuck::Unstarted(unwell) => {
            let (StartFailure::OutOfMemory, complaint) = unwell.start_failure()? else { return None };
            (vec![complaint.to_string()], unwell)
        }
        _ => return None,
    };
    let (limit, change) = match unwell.container.memory_limit {
        Some(limit) => (format!(", with a limit of {limit}"), "Raise its memory limit, or make it use less"),
        None => {
            evidence.push("It has no memory limit of its own, so its pod or its node ran out".into());
            (String::new(), "Request the memory that it really uses, or make it use less")
        }
    };
    let summary = format!("{} is killed for lack of memory{limit}", unwell.within(&symptom.object));
    let fix = vec![
        kubectl::template_step(change, &symptom.object),
        unwell.log_step("See what it was doing when it was killed"),
    ];
    Some(Verdict { conclusive: unwell.is_looping(), ..unwell.verdict(symptom, summary, evidence, fix) })
}
