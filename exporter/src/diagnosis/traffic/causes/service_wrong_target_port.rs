use super::needed_service::{DeadPortOf, with_signs};
use crate::diagnosis::model::{Cause, Depth, Family, PortFault, SHORT_WAIT, Step, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{PortRef, View};

pub const CAUSE: Cause = Cause {
    id: "service_wrong_target_port",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A Service's targetPort is not one that its pods serve",
    meaning: "The pods are ready, but have no port of that name, or seem to serve another number. A program may listen on \
              a port that it does not declare. So a number is `likely` at most until a log complains, and is `info` \
              unless the pods' probes pass on the port that is probably meant. Either is `info` while nothing uses the port.",
    fix: "Set the targetPort to the port on which the program listens.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let it = DeadPortOf::symptom(view, symptom).filter(|it| it.dead.fault == PortFault::Target)?;
    let (object, workload, number) = (&symptom.object, &it.workload, it.port.number);
    let lack = match (&it.port.target, it.dead.meant) {
        (PortRef::Name(name), _) => format!("targetPort {name}, but the pods of {workload} have no port of that name"),
        (target, Some(meant)) if it.dead.is_meant_probed => {
            format!("targetPort {target}, but the pods of {workload} serve port {meant}")
        }
        (target, _) => format!("targetPort {target}, which the pods of {workload} do not declare"),
    };
    let step = match it.dead.meant {
        Some(meant) => Step::run(
            format!("If port {meant} of the pods is meant, send it there, here and in its manifest"),
            it.set("targetPort", meant.into()),
        ),
        None => Step::run(
            "Find the port on which the program listens, and make that the targetPort, or declare it under that name",
            kubectl::on("describe", &it.pod.object()),
        ),
    };
    let summary = format!("{object} sends port {number} to {lack}");
    let rival = format!("the program listens on port {} without declaring it", it.port.target);
    Some(with_signs(view, it.needed, it.verdict(summary, vec![step], rival)))
}
