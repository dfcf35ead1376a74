//! The configuration that sends HTTP/1 to a gRPC port, and the traffic that it accounts for.

use std::collections::BTreeSet;

use crate::diagnosis::model::{Proof, Sender};
use crate::facts::{
    Client, ContainerState, Ingress, Kind, Monitor, Name, Observation, Opening, Pod, PortRef, Probe, ProbeFailure,
    ProbeKind, Protocol, Scrape, Signal, Source, View, telling_path,
};
use crate::measures::probes::failure_events;

const SCRAPERS: [&str; 5] = ["Prometheus/", "vm_promscrape", "Alloy/", "GrafanaAgent/", "otelcol"];

/// What sends HTTP/1 to a pod's gRPC port. Nothing does if the port is known to serve that too.
pub fn senders<'a>(view: &View<'a>, pod: &'a Pod, port: u16) -> Vec<Sender<'a>> {
    if serves_http1(view, pod, port) {
        return Vec::new();
    }
    let probes =
        pod.spec.containers.iter().flat_map(|container| container.probes.iter().map(|probe| (&container.name, probe)));
    let mut senders: Vec<Sender> = probes
        .filter(|(_, probe)| probe.http_port() == Some(port))
        .map(|(container, probe)| Sender::Probe { container, probe })
        .collect();
    let is_declared = pod.spec.ports.iter().any(|(_, declared)| *declared == port);
    if pod.spec.scrape == Scrape::Port(port) || (pod.spec.scrape == Scrape::AllPorts && is_declared) {
        senders.push(Sender::Scrape(view.workload_of(pod)));
    }
    let is_the_port = |reference: &PortRef| pod.spec.resolve(reference) == Some(port);
    let monitors = |source| {
        view.source(source).visible::<Monitor>().filter(|monitor| {
            monitor.namespaces.as_ref().is_none_or(|namespaces| namespaces.contains(&pod.key.namespace))
        })
    };
    let of_pods = monitors(Source::PodMonitors)
        .filter(|monitor| monitor.selector.matches(&pod.labels) && monitor.pod_ports.iter().any(is_the_port));
    senders.extend(of_pods.map(|monitor| Sender::Scrape(monitor.object.clone())));

    for service in view.services_selecting(&pod.key.namespace, &pod.labels) {
        let object = Kind::Service.at(&service.key);
        for exposed in service.ports.iter().filter(|exposed| is_the_port(&exposed.target)) {
            if service.scrape.covers(port) {
                senders.push(Sender::Scrape(object.clone()));
            }
            let scrapes = |monitor: &&Monitor| {
                monitor.selector.matches(&service.labels)
                    && (monitor.service_ports.contains(&exposed.name) || monitor.pod_ports.iter().any(is_the_port))
            };
            senders.extend(
                monitors(Source::ServiceMonitors).filter(scrapes).map(|monitor| Sender::Scrape(monitor.object.clone())),
            );
            let routes = |ingress: &&Ingress| {
                ingress.backends.iter().any(|(name, port)| *name == service.key.name && exposed.is(port))
            };
            let ingresses = view.mentioning::<Ingress>(&object).seen();
            senders.extend(
                ingresses.into_iter().filter(routes).map(|ingress| Sender::Ingress(Kind::Ingress.at(&ingress.key))),
            );
            if exposed.says_http1() && pod.spec.containers.iter().any(|container| container.name == "istio-proxy") {
                senders.push(Sender::MeshPort(service, exposed));
            }
        }
    }
    senders
}

/// A tap has seen it answer, or an HTTP probe of it passes.
fn serves_http1(view: &View, pod: &Pod, port: u16) -> bool {
    let is_answered =
        view.traffic().and_then(|traffic| traffic.served(&(view.workload_of(pod), port), Protocol::Http1)).is_some();
    is_answered
        || pod.containers().any(|(container, status)| {
            let ContainerState::Running { since } = status.state else { return false };
            let passes = |probe: &Probe| probe.kind != ProbeKind::Liveness || view.age(since) > probe.allowance() * 2;
            status.ready && container.probes.iter().any(|probe| probe.http_port() == Some(port) && passes(probe))
        })
}

/// The event in which a probe says that it was answered in HTTP/2.
pub fn probe_event<'a>(view: &View<'a>, pod: &Pod, container: &Name, probe: &Probe) -> Option<&'a Observation> {
    failure_events(view, pod, container, probe.kind)
        .into_iter()
        .find(|event| matches!(event.signal, Signal::ProbeFailed(_, ProbeFailure::Http2Answer)))
}

/// The port that a pod's log is about, where that is clear.
pub fn only_port(pod: &Pod, grpc_ports: Option<&BTreeSet<u16>>) -> Option<u16> {
    let declared = || pod.spec.ports.iter().map(|(_, port)| *port).collect();
    let ports = grpc_ports.cloned().unwrap_or_else(declared);
    ports.first().copied().filter(|_| ports.len() == 1)
}

impl Sender<'_> {
    /// Whether traffic looks like what this configuration would send.
    pub(super) fn accounts_for(&self, proof: &Proof) -> bool {
        let Some((client, opening @ Opening { protocol: Protocol::Http1, .. })) = proof.sent() else { return false };
        let Opening { method, path, user_agent, .. } = &opening;
        let is_a_grpc_call = *method == "POST" && path.matches('/').count() == 2 && path.contains('.');
        match self {
            Self::Probe { probe, .. } if user_agent.is_empty() => {
                let probed = probe.target.as_ref().and_then(|target| Some(telling_path(&target[target.find('/')?..])));
                *method == "GET" && probed.as_ref() == Some(path)
            }
            Self::Probe { .. } => opening.is_probe(),
            Self::Scrape(_) if user_agent.is_empty() => *method == "GET" && path.contains("metrics"),
            Self::Scrape(_) => SCRAPERS.iter().any(|name| user_agent.starts_with(name)),
            Self::Ingress(_) => match client {
                Client::Known(caller) if caller.kind != Kind::Node => {
                    is_a_grpc_call && ["nginx", "ingress"].iter().any(|word| caller.key.to_string().contains(word))
                }
                _ => is_a_grpc_call,
            },
            Self::MeshPort(..) => is_a_grpc_call,
        }
    }
}
