use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Symptom, Verdict, evidence};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::View;
use crate::measures::fit::{Blocker, Objection};

pub const CAUSE: Cause = Cause {
    id: "host_port_taken",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A pod's host port is taken on every node",
    meaning: "The pod asks for a port of its node, by `hostPort` or `hostNetwork`, and on each node that it may use \
              another pod holds that port. The finding names the holder.",
    fix: "Free the port, choose another, or do without it and use a Service. Each node can run only one pod with a \
          given host port.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let Blocker::Neighbours(objection @ Objection::PortTaken { port, .. }) = &*blocker else { return None };
    let holder = objection.holder(view).filter(|_| !unscheduled::waits_for_its_predecessors(view, pod, objection))?;
    let (obstacle, rule) = unscheduled::exclusion(objection)?;
    let (by, change) = match view.workload_of(holder) {
        own if own == symptom.object => {
            ("its own pods hold".into(), "Run no more replicas than nodes, or do without the host port".into())
        }
        other => (format!("{other} holds"), format!("Choose another port, or take this one from {other}")),
    };
    let summary = format!("{} needs {rule}, which {by}, and no node has it free", symptom.object);
    let fix = vec![kubectl::template_step(&change, &symptom.object)];
    let verdict =
        unscheduled::verdict(view, pod, &obstacle, summary, evidence![unscheduled::holding(holder, &rule)], fix);
    Some(Verdict { subject: port.port.to_string().as_str().into(), ..verdict })
}
