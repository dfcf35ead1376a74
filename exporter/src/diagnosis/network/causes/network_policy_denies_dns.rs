use crate::diagnosis::model::{Cause, Depth, Family, NetworkFault, SHORT_WAIT, Symptom, Verdict};
use crate::diagnosis::network::wording::{as_proven, distinct, is_a_lookup, sentence, verdict};
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "network_policy_denies_dns",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A NetworkPolicy keeps pods from the cluster's DNS",
    meaning: "A policy that limits the egress of pods also drops their DNS queries, unless some rule allows those. \
              It is `confirmed` if a pod's log says that it cannot resolve a Service that exists. It is `likely` if \
              the pod only fails, and nothing else says why.",
    fix: "Allow UDP and TCP to the DNS pods, on their own port: 53, or 5353 on OpenShift. The finding has the \
          patch.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let NetworkFault::Denies(denials) = symptom.stuck.network()? else { return None };
    let denials = distinct(view, denials);
    let first = denials.first().filter(|first| is_a_lookup(first))?;
    let summary = format!("{}, so it can look up no name", sentence(view, first));
    Some(as_proven(verdict(view, symptom, &denials, summary, "Unless it is meant to do without DNS")?, &denials))
}
