use crate::diagnosis::model::{Cause, Certainty, Depth, Evidence, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Name, View};

pub const CAUSE: Cause = Cause {
    id: "load_balancer_pending",
    family: Family::Workloads,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A LoadBalancer Service gets no address",
    meaning: "Ten minutes on, nothing has given the Service an address. Either its controller fails, and the finding \
              quotes the error, or nothing in the cluster makes load balancers, or none of the class that it asks for.",
    fix: "Act on the controller's error, which is often a cloud quota, a subnet or an empty address pool. Without a \
          controller, install one, or use another type of Service.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NoAddress(service) = symptom.stuck else { return None };
    let class =
        service.awaited_address.as_ref()?.class.as_ref().map(|class| format!(" of class {class}")).unwrap_or_default();
    let events = view.events(&symptom.object, service.uid);
    let mut evidence: Evidence = events.into_iter().take(3).collect();
    let advice = if evidence.is_empty() {
        evidence.push("No controller is seen to report on it");
        format!(
            "Check that something in this cluster makes load balancers{class}, and read its log. If nothing does, install one, or use another type of Service"
        )
    } else {
        "Act on what its controller says".into()
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!("{} is a LoadBalancer{class}, and has not been given an address", symptom.object),
        evidence,
        fix: vec![Step::run(advice, kubectl::on("describe", &symptom.object))],
    })
}
