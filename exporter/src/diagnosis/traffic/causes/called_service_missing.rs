use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Key, View};

pub const CAUSE: Cause = Cause {
    id: "called_service_missing",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Workloads call a Service that does not exist",
    meaning: "An address in a workload's variables, arguments or log names no Service. It counts if it worked until a \
              change, if several workloads exit for it, or if a log complains and the cluster shows what it should lead \
              to. Otherwise it may be optional, and is at most `info`. All its callers are one finding.",
    fix: "Correct the address, or create the Service. The finding names a Service that is spelt nearly alike, one of that \
          name in another namespace, or a running workload that has none.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::DeadAddress(dead) = &symptom.stuck else { return None };
    if dead.lacking.is_some() || dead.guess.full_quota.is_some() {
        return None;
    }
    let (object, key) = (&symptom.object, &symptom.object.key);
    let (mut summary, mut evidence) = (format!("{object} does not exist, but {}", dead.use_clause()), dead.evidence());
    let mut fix = Vec::new();
    if let Some(meant) = &dead.guess.meant {
        summary += &format!("; Service {meant} may be meant");
        let condition = format!("If Service {meant} is meant");
        fix = dead.readdress_steps(&condition, |call| (call.host_for(meant), call.port));
        if fix.is_empty() {
            let Key { namespace, name } = meant;
            fix.push(Step::say(format!("{condition}, call it as {name}.{namespace} in the callers' config")));
        }
    }
    let create = if fix.is_empty() { "Create the Service" } else { "Or create the Service" };
    match dead.guess.server {
        Some(server) => {
            let others = if dead.guess.is_server_unreachable { ", and no Service selects its pods" } else { "" };
            evidence.push(format!("{} runs{others}", server.object));
            fix.push(dead.create_step(view, &format!("{create} for {}", server.object), key));
        }
        None => {
            let text = if fix.is_empty() { "Correct the address, or install the Service" } else { create };
            let command = format!("{} get services", kubectl::within(&key.namespace));
            fix.push(Step::run(format!("{text}. To see those that exist"), command));
        }
    }
    let certainty = Certainty::confirmed_if(dead.is_logged);
    Some(Verdict { certainty, ..Verdict::on(object.clone(), summary, evidence, fix) })
}
