use crate::diagnosis::model::{Cause, Certainty, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{PortRef, Service, View};
use crate::text::list;

const MOST_NAMED: usize = 4;

pub const CAUSE: Cause = Cause {
    id: "called_port_missing",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "Workloads call a port that their Service does not have",
    meaning: "An address in a workload's variables, arguments or log has a port that its Service lacks, so the call reaches \
              no pod. It counts if it worked until a change, if a ready caller's log complains, or if several workloads \
              exit for it. Otherwise it is `info`. A headless or ExternalName Service passes any port.",
    fix: "Make the callers use the Service's `port`, which need not be its pods' `targetPort`, or add the port to the Service.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::DeadAddress(dead) = &symptom.stuck else { return None };
    let ((service, port), object) = (dead.lacking?, &symptom.object);
    let has = list(service.ports.iter().map(|port| port.number), MOST_NAMED);
    let has = if has.is_empty() { "none".into() } else { has };
    let summary = format!("{object} has no port {port}, but {} with that port; it has {has}", dead.use_clause());
    let mut evidence = dead.evidence();
    let forwarded = service.ports.iter().find(|known| known.target == PortRef::Number(port)).map(|it| it.number);
    evidence.extend(forwarded.map(|own| format!("Port {port} is that of its pods, which its port {own} leads to")));
    let mut fix = forwarded.or(only_port(service)).map_or_else(Vec::new, |meant| {
        dead.readdress_steps(&format!("If port {meant} is meant"), |call| (call.host.to_string(), Some(meant)))
    });
    if fix.is_empty() {
        fix.push(Step::say(format!("Correct the port in the callers' settings. The Service has {has}")));
    }
    fix.push(Step::run(format!("Or give the Service a port {port}"), kubectl::edit(object)));
    Some(Verdict {
        subject: port.to_string().as_str().into(),
        certainty: Certainty::confirmed_if(dead.is_logged),
        ..Verdict::on(object.clone(), summary, evidence, fix)
    })
}

/// Nobody means the port of its metrics.
fn only_port(service: &Service) -> Option<u16> {
    let mut ports = service.ports.iter().filter(|port| !port.name.contains("metrics"));
    ports.next().filter(|_| ports.next().is_none()).map(|port| port.number)
}
