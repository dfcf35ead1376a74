//! What the causes of a Service that cannot work have in common.

use serde_json::{Value, json};

use crate::diagnosis::model::{Command, DeadPort, NeededService, PortProof, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, Name, ObjectRef, Pod, ServicePort, View};
use crate::text::list;

const MOST_PORTS: usize = 6;

/// Adds what shows that the Service is needed, and what to do if a failing pod does not need it after all.
pub fn with_signs(view: &View, needed: &NeededService, mut verdict: Verdict) -> Verdict {
    verdict.evidence.extend(needed.signs.iter().cloned());
    verdict.fix.extend(needed.caller.map(|pod| {
        let caller = view.workload_of(pod);
        let text = format!("If {caller} can do without the Service, it fails for another reason. Read its log");
        Step::run(text, format!("{} --all-containers", kubectl::on("logs", &pod.object())))
    }));
    verdict
}

pub struct DeadPortOf<'s, 'a> {
    pub needed: &'s NeededService<'a>,
    pub dead: &'s DeadPort,
    pub port: &'a ServicePort,
    pub pod: &'a Pod,
    pub workload: ObjectRef,
}

impl<'s, 'a> DeadPortOf<'s, 'a> {
    pub fn symptom(view: &View<'a>, symptom: &'s Symptom<'a>) -> Option<Self> {
        let Stuck::NoEndpoints(needed) = &symptom.stuck else { return None };
        let dead = needed.obstacle.as_deref()?.port()?;
        let pod = view.pod(&needed.service.key.sibling(&dead.pod)).found()?;
        Some(Self { needed, dead, port: needed.service.ports.get(dead.index)?, pod, workload: view.workload_of(pod) })
    }

    /// A JSON patch, since two ports may share a number. It fails if the ports have been reordered since.
    pub fn set(&self, field: &str, value: Value) -> Command {
        let path = |field: &str| format!("/spec/ports/{}/{field}", self.dead.index);
        let operations = json!([
            {"op": "test", "path": path("port"), "value": self.port.number},
            {"op": "replace", "path": path(field), "value": value},
        ]);
        kubectl::operate(&Kind::Service.at(&self.needed.service.key), &operations)
    }

    /// `rival` is what may also be true unless a name fails to resolve, or calls are seen to fail.
    pub fn verdict(&self, summary: String, fix: Vec<Step>, rival: String) -> Verdict {
        let show = |(name, number, transport): (&Name, u16, _)| match &**name {
            "" => format!("{number}/{transport}"),
            name => format!("{number}/{transport} ({name})"),
        };
        let declared = match list(self.pod.spec.declared_ports().map(show), MOST_PORTS) {
            none if none.is_empty() => "no port".into(),
            ports => ports,
        };
        let mut evidence = evidence![format!("Pod {} is ready, and declares {declared}", self.pod.key.name)];
        let probed = self.dead.meant.filter(|_| self.dead.is_meant_probed);
        evidence.extend(probed.map(|meant| format!("Its probes call port {meant}")));
        let object = Kind::Service.at(&self.needed.service.key);
        let subject = self.port.number.to_string().as_str().into();
        let verdict = Verdict { subject, ..Verdict::on(object, summary, evidence, fix) };
        match (self.dead.proof, self.needed.has_failed_calls) {
            (PortProof::Certain, _) | (PortProof::Likely, true) => verdict,
            (_, true) => verdict.with_rival("something else stops the calls, such as a NetworkPolicy"),
            (_, false) => verdict.with_rival(rival),
        }
    }
}
