use super::needed_service::{DeadPortOf, with_signs};
use crate::diagnosis::model::{Cause, Depth, Family, PortFault, SHORT_WAIT, Step, Symptom, Verdict};
use crate::facts::{PortRef, View};

pub const CAUSE: Cause = Cause {
    id: "service_wrong_protocol",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A Service's port has another protocol than its pods' port",
    meaning: "The Service passes on only UDP and its pods have the port as TCP, or the other way round. A port that is \
              offered in both, or whose name says that it is UDP, is left alone. It is `info` while nothing uses the port.",
    fix: "Give the Service's port the protocol that the program speaks.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let it = DeadPortOf::symptom(view, symptom)?;
    let PortFault::Transport(declared) = it.dead.fault else { return None };
    let (own, meant) = (it.port.transport?, it.dead.meant?);
    let summary = format!(
        "{} offers port {} as {own}, but the pods of {} have their port {meant} as {declared}",
        symptom.object, it.port.number, it.workload
    );
    let text = format!("If the program speaks {declared}, correct the Service's protocol, here and in its manifest");
    let mut fix = vec![Step::run(text, it.set("protocol", declared.to_string().into()))];
    if matches!(it.port.target, PortRef::Name(_)) {
        fix.push(Step::say(format!(
            "If it speaks {own}, give the container's port that protocol, so that its name resolves"
        )));
    }
    let rival = format!("the program also speaks {own} on that port, without declaring it");
    Some(with_signs(view, it.needed, it.verdict(summary, fix, rival)))
}
