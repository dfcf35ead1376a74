use crate::diagnosis::model::{Cause, Depth, Family, NetworkFault, Symptom, Verdict};
use crate::diagnosis::network::wording::{distinct, sentence, verdict};
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "network_policy_may_deny",
    family: Family::Traffic,
    wait: None,
    depth: Depth::Reason,
    title: "A NetworkPolicy denies a call, and nothing shows that it hurts",
    meaning: "A ready workload's settings name a Service, and by the policies it can either not reach that or not \
              look it up. The address may be unused, the network plugin may not enforce policies, or a policy of \
              Cilium, Calico or an administrator may allow the call.",
    fix: "If the call is needed and fails, allow it. If it works, the policy does not protect what it seems to.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let NetworkFault::MayDeny(denials) = symptom.stuck.network()? else { return None };
    let denials = distinct(view, denials);
    let summary = format!("{}, though nothing shows that this hurts", sentence(view, denials.first()?));
    let verdict = verdict(view, symptom, &denials, summary, "If that is needed")?;
    let rival = "the network plugin does not enforce policies, or that a policy of another kind allows it";
    Some(Verdict { conclusive: true, ..verdict.with_rival(rival) })
}
