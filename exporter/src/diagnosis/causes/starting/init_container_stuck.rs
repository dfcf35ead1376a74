use crate::diagnosis::cause::LONG_WAIT;
use crate::diagnosis::symptom::{Stuck, Unwell};
use crate::diagnosis::{Cause, Family, Symptom, Verdict};
use crate::facts::{ContainerState, Role, View};
use crate::measures::pending::Stage;
use crate::text::span;

pub const CAUSE: Cause = Cause {
    id: "init_container_stuck",
    family: Family::Workloads,
    wait: LONG_WAIT,
    title: "An init container does not finish",
    meaning: "An init container has been running for over 15 minutes, so the pod's other containers have not \
              started. It usually waits for something.",
    fix: "Read its log to see what it waits for. If it is meant to keep running, make it a sidecar with \
          `restartPolicy: Always`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Pending(pod, Stage::Init) = symptom.stuck else { return None };
    let (unwell, since) = pod.containers().find_map(|(container, status)| match (container.role, status.state) {
        (Role::Init, ContainerState::Running { since }) => {
            Some((Unwell { pod, container, status, cycling: false }, since))
        }
        _ => None,
    })?;
    Some(unwell.verdict(
        symptom,
        format!("{} does not finish, so the pod waits", unwell.within(&symptom.object)),
        vec![format!("In pod {} it has been running for {}", pod.key.name, span(view.age(since)))],
        vec![unwell.log_step("Read its log to see what it waits for")],
    ))
}
