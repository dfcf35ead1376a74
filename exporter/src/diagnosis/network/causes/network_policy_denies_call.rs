use crate::diagnosis::model::{Cause, Depth, Family, NetworkFault, SHORT_WAIT, Symptom, Verdict};
use crate::diagnosis::network::wording::{as_proven, distinct, is_a_lookup, sentence, verdict};
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "network_policy_denies_call",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A NetworkPolicy denies a call that a workload needs",
    meaning: "Policies isolate the caller's egress or the callee's ingress, and none allows the call. It is \
              `confirmed` if the caller's log says that just this call times out. It is `likely` if the caller only \
              fails, and nothing else says why. Of several policies, the finding is on the one that comes nearest to \
              allowing the call.",
    fix: "If the call is meant to work, add a rule for it. A rule must have the port of the pods and not that of \
          the Service, and a `namespaceSelector` for pods of another namespace. The finding has the patch, or a \
          policy to apply.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let NetworkFault::Denies(denials) = symptom.stuck.network()? else { return None };
    let denials = distinct(view, denials);
    let summary = sentence(view, denials.first().filter(|first| !is_a_lookup(first))?);
    Some(as_proven(verdict(view, symptom, &denials, summary, "If the call is meant to work")?, &denials))
}
