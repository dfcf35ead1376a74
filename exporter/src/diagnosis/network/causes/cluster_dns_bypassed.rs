use crate::diagnosis::model::{
    Bypass, Cause, Certainty, Depth, Family, NetworkFault, SHORT_WAIT, Step, Symptom, Verdict,
};
use crate::diagnosis::shared::dns::back_to_cluster_dns;
use crate::diagnosis::shared::{kubectl, template};
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "cluster_dns_bypassed",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A pod's own DNS settings keep it from resolving Services",
    meaning: "With `dnsPolicy` None or Default, or on the host's network without ClusterFirstWithHostNet, a pod does \
              not ask the cluster's DNS. It is `confirmed` if its log says that it cannot resolve a Service that \
              exists. It is `likely` if its settings name a Service, it has never worked, and nothing else says why.",
    fix: "Set `dnsPolicy` to ClusterFirst, or to ClusterFirstWithHostNet on the host's network. Or have its own \
          name servers forward the cluster's domain.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let NetworkFault::BypassesDns(Bypass { pod, resolver, service, sign }) = symptom.stuck.network()? else {
        return None;
    };
    let workload = &symptom.object;
    let (policy, patch) = back_to_cluster_dns(pod, resolver);
    let mut fix = template::patch_steps(&format!("Set its dnsPolicy to {policy}"), workload, &patch, None);
    fix.extend(template::warn_of_broken_pod(workload, pod).filter(|_| !pod.ready));
    let mut evidence = sign.evidence.clone();
    evidence.push(format!("Only the cluster's DNS knows the name of {service}, which it needs"));
    let summary = format!("{workload} cannot resolve the names of Services: {resolver}, and not the cluster's DNS");
    if sign.certainty == Certainty::Confirmed {
        return Some(Verdict::on(workload.clone(), summary, evidence, fix));
    }
    let logs = format!("{} --all-containers", kubectl::on("logs", &pod.object()));
    fix.push(Step::run("If those name servers do know the cluster's names, read its log", logs));
    let rival = "those name servers forward to the cluster's DNS, and it fails for another reason";
    Some(Verdict::on(workload.clone(), summary, evidence, fix).with_rival(rival))
}
