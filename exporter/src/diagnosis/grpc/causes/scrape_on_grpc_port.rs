use serde_json::json;

use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, LONG_WAIT, Sender, Step, Stuck, Symptom, Verdict, WrongTraffic,
};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Kind, Monitor, Name, ObjectRef, Pod, PortRef, Service, Source, View};

pub const CAUSE: Cause = Cause {
    id: "scrape_on_grpc_port",
    family: Family::Grpc,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "Prometheus is told to scrape a gRPC port",
    meaning: "A ServiceMonitor, a PodMonitor or a `prometheus.io/scrape` annotation covers a gRPC port, so those scrapes \
              fail. An annotation without a port covers every declared one. From configuration alone this is `info`; \
              the server's log or a tap confirms it.",
    fix: "Name the metrics port in the monitor, or in `prometheus.io/port`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::WrongTraffic(wrong_traffic) = &symptom.stuck else { return None };
    let WrongTraffic { sender: Some(Sender::Scrape(object)), .. } = &**wrong_traffic else {
        return None;
    };
    let served = view.replicas(&wrong_traffic.server).first().copied().zip(wrong_traffic.port);
    let (culprit, step, change) = match object.kind {
        Kind::ServiceMonitor | Kind::PodMonitor => (
            object.to_string(),
            served.and_then(|(pod, port)| monitor_step(view, object, pod, port)),
            "Name the metrics port in its endpoints",
        ),
        _ => (
            format!("The scrape annotation of {object}"),
            served.and_then(|(pod, port)| annotation_step(object, pod, port)),
            "Set prometheus.io/port to the metrics port",
        ),
    };
    Some(Verdict {
        object: object.clone(),
        subject: wrong_traffic.subject(),
        certainty: Certainty::confirmed_if(!wrong_traffic.proofs.is_empty()),
        conclusive: true,
        summary: format!("{culprit} has Prometheus scrape {}", wrong_traffic.target()),
        evidence: wrong_traffic.evidence(),
        fix: vec![step.unwrap_or_else(|| kubectl::template_step(change, object))],
    })
}

fn metrics_port(pod: &Pod, grpc_port: u16) -> Option<&(Name, u16)> {
    let says_metrics = |name: &Name| name.contains("metric") || name.contains("prom");
    pod.spec.ports.iter().find(|(name, number)| *number != grpc_port && says_metrics(name))
}

fn annotation_step(annotated: &ObjectRef, pod: &Pod, grpc_port: u16) -> Option<Step> {
    let (change, annotations) = match metrics_port(pod, grpc_port) {
        Some((name, number)) => {
            (format!("Scrape only port {number} ({name})"), json!({"prometheus.io/port": number.to_string()}))
        }
        None if pod.spec.ports.iter().all(|(_, number)| *number == grpc_port) => (
            "Its pods declare no other port. Unless they serve metrics on an undeclared one, stop scraping them".into(),
            json!({"prometheus.io/scrape": "false"}),
        ),
        None => return None,
    };
    let metadata = json!({"metadata": {"annotations": annotations}});
    let patch = match annotated.kind {
        Kind::Service | Kind::Pod => metadata,
        Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet => json!({"spec": {"template": metadata}}),
        _ => return None,
    };
    Some(Step::run(format!("{change}, here and in its manifest"), kubectl::patch(annotated, &patch)))
}

/// For a monitor with one endpoint, which names its port.
fn monitor_step(view: &View, object: &ObjectRef, pod: &Pod, grpc_port: u16) -> Option<Step> {
    let monitor: &Monitor = view.source(Source::of(&object.kind)?).get(&object.key).found()?;
    let (pod_port_name, number) = metrics_port(pod, grpc_port)?;
    let (list, wrong, right) = match (&*monitor.service_ports, &*monitor.pod_ports, &object.kind) {
        ([], [PortRef::Name(wrong)], Kind::PodMonitor) => ("podMetricsEndpoints", wrong, pod_port_name),
        ([wrong], [], Kind::ServiceMonitor) => {
            let services = view.in_namespace::<Service>(&pod.key.namespace).seen().into_iter();
            let monitored =
                services.filter(|service| service.selects(pod) && monitor.selector.matches(&service.labels));
            let mut exposed = monitored.flat_map(|service| &service.ports);
            ("endpoints", wrong, &exposed.find(|port| pod.spec.resolve(&port.target) == Some(*number))?.name)
        }
        _ => return None,
    };
    let path = format!("/spec/{list}/0/port");
    let operations =
        json!([{"op": "test", "path": path, "value": wrong}, {"op": "replace", "path": path, "value": right}]);
    let command = kubectl::operate(object, &operations);
    Some(Step::run(format!("Scrape port {right} in place of {wrong}, here and in its manifest"), command))
}
