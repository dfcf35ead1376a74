use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Symptom, Verdict, evidence};
use crate::diagnosis::scheduling::unscheduled;
use crate::diagnosis::shared::kubectl;
use crate::facts::View;
use crate::measures::fit::{Blocker, Objection};

pub const CAUSE: Cause = Cause {
    id: "anti_affinity_unmet",
    family: Family::Scheduling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Anti-affinity keeps a pod off every node",
    meaning: "Each node that the pod may use is in a place, such as a node or a zone, that already has a pod which it \
              must avoid, or which must avoid it. Most often there are more replicas than places.",
    fix: "Add a place, run fewer replicas, or make the rule a preference.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let (pod, blocker) = unscheduled::blocked(view, symptom)?;
    let Blocker::Neighbours(objection @ Objection::AntiAffinity { term, is_holders_rule, .. }) = &*blocker else {
        return None;
    };
    let holder = objection.holder(view).filter(|_| !unscheduled::waits_for_its_predecessors(view, pod, objection))?;
    let (obstacle, rule) = unscheduled::exclusion(objection)?;
    let (own, other, place) = (&symptom.object, view.workload_of(holder), unscheduled::place(&term.topology));
    let (summary, author) = match is_holders_rule {
        _ if other == *own => (format!("{own} allows one pod for each {place}, and has more pods than {place}s"), own),
        false => (format!("{own} must not share a {place} with {other}, and has no other to go to"), own),
        true => (format!("{other} will not share a {place} with {own}, which has no other to go to"), &other),
    };
    let fix = vec![kubectl::template_step(
        "Add a node elsewhere, run fewer pods, or make the anti-affinity a preference",
        author,
    )];
    let verdict =
        unscheduled::verdict(view, pod, &obstacle, summary, evidence![unscheduled::holding(holder, &rule)], fix);
    Some(Verdict { subject: term.topology.clone(), ..verdict })
}
