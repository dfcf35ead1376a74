use crate::diagnosis::model::{
    Backends, Cause, Certainty, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::dns::dns_service;
use crate::diagnosis::shared::kubectl;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "cluster_dns_down",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "The cluster's DNS has no pods",
    meaning: "The Service of kube-dns, CoreDNS or OpenShift's DNS has no pod and none coming, so no pod can look up \
              a name. Where its pods exist and fail, the finding is on them instead. Some clouds answer on each node \
              in its place, so it is reported only within a day of losing its pods, or while pods log that they \
              cannot resolve.",
    fix: "Scale its workload up, or install it again. Check that no autoscaler or add-on manager has scaled it \
          down.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NoEndpoints(needed) = &symptom.stuck else { return None };
    let service = dns_service(view).filter(|service| service.key == needed.service.key)?;
    let backends = Backends::of(view, Some(service));
    if !backends.is_empty_for_good() {
        return None;
    }
    let step = match backends.idle_workload() {
        Some(idle) => Step::run("Scale it up, here and in its manifest", kubectl::scale(&idle.object, 2)),
        None => Step::run(
            "Install the cluster's DNS again, or correct the Service's selector. To see what is there",
            format!("{} get deployments,daemonsets,pods --show-labels", kubectl::within(&needed.service.key.namespace)),
        ),
    };
    let summary = format!("The cluster's DNS is down: {} has no pods", symptom.object);
    Some(Verdict {
        certainty: Certainty::confirmed_if(backends.knows_all_workloads),
        ..Verdict::on(symptom.object.clone(), summary, evidence![backends.absence()], vec![step])
    })
}
