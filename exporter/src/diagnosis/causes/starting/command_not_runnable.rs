use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::unwell::command_remedy;
use crate::diagnosis::{Cause, Family, Symptom, Verdict, kubectl};
use crate::facts::{StartFailure, View};

pub const CAUSE: Cause = Cause {
    id: "command_not_runnable",
    family: Family::Workloads,
    wait: SHORT_WAIT,
    title: "A container's command cannot be run",
    meaning: "The image does not have the program, the program is not executable, or there is no command at all. A \
              volume that is mounted over the program's folder hides it too.",
    fix: "Correct the container's `command`, or its image. The program and each argument are items of their own; a \
          pipeline needs `sh -c`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Unstarted(unwell) = symptom.stuck else { return None };
    let (StartFailure::Program(program), complaint) = unwell.start_failure()? else { return None };
    let summary = format!("{} cannot start: {program}", unwell.within(&symptom.object));
    let fix = vec![kubectl::template_step(&command_remedy(program, "container"), &symptom.object)];
    let verdict = unwell.verdict(symptom, summary, vec![complaint.to_string()], fix);
    Some(Verdict { conclusive: unwell.status.restarts >= 2, ..verdict })
}
