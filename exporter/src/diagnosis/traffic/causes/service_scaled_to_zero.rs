use super::needed_service::with_signs;
use crate::diagnosis::model::{Cause, Depth, Family, LONG_WAIT, Obstacle, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::autoscalers::autoscaler_of;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Autoscaler, Signal, View};

pub const CAUSE: Cause = Cause {
    id: "service_scaled_to_zero",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A workload is scaled to zero while it is called",
    meaning: "The workload behind a Service has no replicas, and a route, a load balancer, a node port or a running \
              workload still leads there, or a log complains. It is normal if an operator, KEDA or an autoscaler with a \
              minimum of zero scales it, or if most of its namespace is scaled down too. After a day it is only `info`, \
              unless calls are seen to fail.",
    fix: "Scale it up, or remove what leads to it.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::NoEndpoints(needed) = &symptom.stuck else { return None };
    let Obstacle::ScaledToZero(idle) = needed.obstacle.as_deref()? else { return None };
    let service = &symptom.object;
    let mut evidence = evidence![format!("{service} selects its pods, and no others")];
    let events = view.workload(idle).found().map(|workload| view.events(&workload.object, workload.uid));
    evidence.extend(events.into_iter().flatten().find(|event| event.signal == Signal::Scaled));
    let autoscaler = autoscaler_of(view, idle);
    let stopped = autoscaler.filter(|autoscaler| !autoscaler.may_scale_to_zero());
    evidence.extend(stopped.map(|it| format!("Its autoscaler {} does nothing while it has no replicas", it.key.name)));
    let replicas = autoscaler.map_or(1, |autoscaler| autoscaler.min.max(1));
    let step = Step::run("If it should run, scale it up, and stop here", kubectl::scale(idle, replicas as usize));
    let summary = format!("{idle} is scaled to zero, so {service} has no endpoints");
    let mut verdict = Verdict::on(idle.clone(), summary, evidence, vec![step]);
    let is_seen_to_hurt = needed.has_failed_calls || needed.caller.is_some();
    if !is_seen_to_hurt && view.mentioning::<Autoscaler>(idle).is_unknown() {
        verdict = verdict.with_rival("an autoscaler, which cannot be seen, starts it on demand");
    }
    Some(with_signs(view, needed, verdict))
}
