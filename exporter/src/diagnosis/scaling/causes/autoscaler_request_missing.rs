use serde_json::json;

use crate::diagnosis::model::{
    AutoscalerFault, Cause, Depth, Family, LONG_WAIT, Step, Stuck, StuckScaling, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::autoscalers::containers_without_request;
use crate::diagnosis::shared::{kubectl, template};
use crate::facts::{Autoscaler, Container, Metric, Name, ObjectRef, Pod, Role, View};

pub const CAUSE: Cause = Cause {
    id: "autoscaler_request_missing",
    family: Family::Scaling,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "An autoscaler's pods have a container without a request",
    meaning: "A target of utilisation is a share of what the containers request. If one of them requests nothing, the \
              autoscaler cannot work it out. A sidecar that a webhook injects counts too.",
    fix: "Give the container a request. Or let the autoscaler go by the main container alone, with a `ContainerResource` metric.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Scaling(StuckScaling::Autoscaler(autoscaler, said, ref fault)) = symptom.stuck else { return None };
    let &AutoscalerFault::NoRequest { metric, container, pod } = fault else { return None };
    let (target, resource) = (&autoscaler.target, &metric.name);
    let mut evidence = evidence![said];
    let mut fix = Vec::new();
    if let Some(pod) = pod {
        evidence.push(format!("In pod {}, container {container} has no {resource} request", pod.key.name));
        let (injected, own): (Vec<&Container>, Vec<&Container>) =
            containers_without_request(pod, metric).partition(|it| template::is_injected(view, target, &it.name));
        if !own.is_empty() {
            fix.extend(request_steps(target, resource, &own));
        }
        if let Some(sidecar) = injected.first() {
            evidence.push(format!("Container {} is not in the template: a webhook adds it", sidecar.name));
            fix.extend(main_container_step(view, autoscaler, &symptom.object, metric, pod));
            fix.push(Step::say(format!(
                "Give container {} a {resource} request, in the settings of the webhook that adds it. Only new pods get it",
                sidecar.name
            )));
        }
    } else {
        let text = format!("Give container {container} a {resource} request. To see the workload");
        fix.push(Step::run(text, kubectl::on("describe", target)));
    }
    let summary =
        format!("Container {container} of {target} has no {resource} request, so {} cannot scale it", symptom.object);
    Some(Verdict { subject: container.clone(), ..Verdict::on(target.clone(), summary, evidence, fix) })
}

fn request_steps(target: &ObjectRef, resource: &Name, containers: &[&Container]) -> Vec<Step> {
    let amount = if *resource == "cpu" { "100m" } else { "128Mi" };
    let request = json!({"resources": {"requests": {&**resource: amount}}});
    let patch = template::containers_patch(containers.iter().map(|it| (&it.name, it.role, request.clone())));
    let change = format!("Request the {resource} that it usually needs, for which {amount} is only a start");
    template::patch_steps(&change, target, &patch, None)
}

fn main_container_step(
    view: &View,
    autoscaler: &Autoscaler,
    object: &ObjectRef,
    metric: &Metric,
    pod: &Pod,
) -> Option<Step> {
    let is_own = |it: &&Container| it.role == Role::Main && !template::is_injected(view, &autoscaler.target, &it.name);
    let main = pod.spec.containers.iter().find(is_own).filter(|_| metric.container.is_none())?;
    let needs_it =
        |other: &Metric| other.container.is_none() && containers_without_request(pod, other).next().is_some();
    let narrow = |(index, _)| {
        let at = |field| format!("/spec/metrics/{index}/{field}");
        [
            json!({"op": "replace", "path": at("type"), "value": "ContainerResource"}),
            json!({"op": "move", "from": at("resource"), "path": at("containerResource")}),
            json!({"op": "add", "path": at("containerResource/container"), "value": main.name}),
        ]
    };
    let operations =
        autoscaler.metrics.iter().enumerate().filter(|(_, other)| needs_it(other)).flat_map(narrow).collect();
    let text = format!("Let it go by container {} alone, here and in its manifest", main.name);
    Some(Step::run(text, kubectl::operate(object, &operations).told_by_its_step()))
}
