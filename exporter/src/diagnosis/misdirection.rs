//! Traffic that is aimed at a gRPC port and is not gRPC: what configuration aims, and what shows it.

use std::collections::BTreeSet;

use jiff::SignedDuration;

use crate::facts::{
    Client, ContainerState, Flow, Ingress, Kind, Monitor, Name, ObjectRef, Observation, Opening, Pod, PortRef, Probe,
    ProbeFailure, ProbeKind, ProbeMethod, Protocol, Recurrence, Scrape, Service, ServicePort, Signal, Source, View,
    telling_path,
};
use crate::measures::probes::failure_events;
use crate::text::count;

/// One stray request is somebody trying something out.
const LEAST_CONNECTIONS: u32 = 3;
const SERVED_LATELY: SignedDuration = SignedDuration::from_mins(2);
const SCRAPERS: [&str; 5] = ["Prometheus/", "vm_promscrape", "Alloy/", "GrafanaAgent/", "otelcol"];

#[derive(Clone, Debug)]
pub struct Misdirected<'a> {
    pub server: ObjectRef,
    /// None if only the log of a server with no known gRPC port shows it.
    pub port: Option<u16>,
    /// None if no configuration that we can read accounts for the traffic.
    pub aim: Option<Aim<'a>>,
    /// Empty while it is only a hint.
    pub proofs: Vec<Proof<'a>>,
}

/// Configuration that sends HTTP/1 to the port.
#[derive(Clone, Debug)]
pub enum Aim<'a> {
    Probe {
        container: &'a Name,
        probe: &'a Probe,
    },
    /// A monitor, or the workload or Service that has a scrape annotation.
    Scrape(ObjectRef),
    Ingress(ObjectRef),
    /// A mesh takes the protocol from the Service's port.
    MeshPort(&'a Service, &'a ServicePort),
}

#[derive(Clone, Copy, Debug)]
pub enum Proof<'a> {
    Tapped(&'a Flow),
    /// The server's log, or the probe's event.
    Said(&'a Observation),
}

/// What aims HTTP/1 at a pod's gRPC port. Nothing does if the port is known to serve that too.
pub fn aims<'a>(view: &View<'a>, pod: &'a Pod, port: u16) -> Vec<Aim<'a>> {
    if serves_http1(view, pod, port) {
        return Vec::new();
    }
    let probes =
        pod.spec.containers.iter().flat_map(|container| container.probes.iter().map(|probe| (&container.name, probe)));
    let mut aims: Vec<Aim> = probes
        .filter(|(_, probe)| probe.http_port() == Some(port))
        .map(|(container, probe)| Aim::Probe { container, probe })
        .collect();
    let is_declared = pod.spec.ports.iter().any(|(_, declared)| *declared == port);
    if pod.spec.scrape == Scrape::Port(port) || (pod.spec.scrape == Scrape::AllPorts && is_declared) {
        aims.push(Aim::Scrape(view.workload_of(pod)));
    }
    let is_the_port = |reference: &PortRef| pod.spec.resolve(reference) == Some(port);
    let monitors = |source| {
        view.source(source).visible::<Monitor>().filter(|monitor| {
            monitor.namespaces.as_ref().is_none_or(|namespaces| namespaces.contains(&pod.key.namespace))
        })
    };
    let of_pods = monitors(Source::PodMonitors)
        .filter(|monitor| monitor.selector.matches(&pod.labels) && monitor.pod_ports.iter().any(is_the_port));
    aims.extend(of_pods.map(|monitor| Aim::Scrape(monitor.object.clone())));

    let services = view.in_namespace::<Service>(&pod.key.namespace).seen();
    for service in services.into_iter().filter(|service| service.selects(pod)) {
        let object = Kind::Service.at(&service.key);
        for exposed in service.ports.iter().filter(|exposed| is_the_port(&exposed.target)) {
            if service.scrape.covers(port) {
                aims.push(Aim::Scrape(object.clone()));
            }
            let scrapes = |monitor: &&Monitor| {
                monitor.selector.matches(&service.labels)
                    && (monitor.service_ports.contains(&exposed.name) || monitor.pod_ports.iter().any(is_the_port))
            };
            aims.extend(
                monitors(Source::ServiceMonitors).filter(scrapes).map(|monitor| Aim::Scrape(monitor.object.clone())),
            );
            let routes = |ingress: &&Ingress| {
                ingress.backends.iter().any(|(name, port)| *name == service.key.name && exposed.is(port))
            };
            let ingresses = view.mentioning::<Ingress>(&object).seen();
            aims.extend(
                ingresses.into_iter().filter(routes).map(|ingress| Aim::Ingress(Kind::Ingress.at(&ingress.key))),
            );
            if exposed.says_http1() && pod.spec.containers.iter().any(|container| container.name == "istio-proxy") {
                aims.push(Aim::MeshPort(service, exposed));
            }
        }
    }
    aims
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

/// The clients that a tap sees the port turn away, again and again. Where it serves others of
/// the same protocol meanwhile, it was restarting or overloaded, and the protocol is not at fault.
pub fn tapped<'a>(view: &View<'a>, server: &ObjectRef, port: u16) -> Vec<Proof<'a>> {
    let (Some(traffic), port) = (view.traffic(), (server.clone(), port)) else { return Vec::new() };
    let is_wrong = |flow: &&Flow| {
        let is_served = traffic
            .served(&port, flow.opening.protocol)
            .is_some_and(|served| flow.recurrence.last.duration_since(served) < SERVED_LATELY);
        flow.recurrence.count >= LEAST_CONNECTIONS && traffic.goes_on(flow, view.now) && !is_served
    };
    traffic.rejected.get(&port).into_iter().flatten().filter(is_wrong).map(Proof::Tapped).collect()
}

/// What gRPC servers keep logging about their clients, with the pod that logs it.
pub fn logged<'a>(view: &View<'a>) -> impl Iterator<Item = (&'a Pod, &'a Observation)> {
    let is_complaint = |record: &&Observation| {
        matches!(record.signal, Signal::WrongOpening(_))
            && record.count >= LEAST_CONNECTIONS
            && record.recurrence().goes_on(view.now)
    };
    view.source(Source::Logs)
        .visible::<Observation>()
        .filter(is_complaint)
        .filter_map(|record| Some((view.pod(&record.about.key).found()?, record)))
}

/// The event in which a probe says that it was answered in HTTP/2.
pub fn probe_event<'a>(view: &View<'a>, pod: &Pod, container: &Name, probe: &Probe) -> Option<&'a Observation> {
    failure_events(view, pod, container, probe.kind)
        .into_iter()
        .find(|event| matches!(event.signal, Signal::ProbeFailed(_, ProbeFailure::Http2Answer)))
}

/// What shows that the port of a `grpc` probe, which speaks only plaintext, turns plaintext away.
pub fn plaintext_probe_proofs<'a>(view: &View<'a>, server: &ObjectRef, pod: &Pod, probe: &Probe) -> Vec<Proof<'a>> {
    let Some(port) = probe.port.filter(|_| probe.method == ProbeMethod::Grpc) else { return Vec::new() };
    let is_ours = |logger: &Pod| *pod.spec.grpc_ports == [port] && view.workload_of(logger) == *server;
    let logged = logged(view).filter(|(logger, _)| is_ours(logger)).map(|(_, record)| Proof::Said(record));
    tapped(view, server, port).into_iter().chain(logged).filter(Proof::may_be_a_grpc_probe).collect()
}

/// The port that a pod's log is about, where that is clear.
pub fn only_port(pod: &Pod, grpc_ports: Option<&BTreeSet<u16>>) -> Option<u16> {
    let declared = || pod.spec.ports.iter().map(|(_, port)| *port).collect();
    let ports = grpc_ports.cloned().unwrap_or_else(declared);
    ports.first().copied().filter(|_| ports.len() == 1)
}

impl Aim<'_> {
    /// Whether traffic looks like what this configuration would send.
    pub fn accounts_for(&self, proof: &Proof) -> bool {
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

impl Proof<'_> {
    /// Who sent what, as far as it shows.
    pub fn sent(&self) -> Option<(Client, Opening)> {
        match self {
            Self::Tapped(flow) => Some((flow.client.clone(), flow.opening.clone())),
            Self::Said(Observation { signal: Signal::WrongOpening(opening), .. }) => {
                Some((Client::Unrecorded, opening.as_tapped()))
            }
            Self::Said(_) => None,
        }
    }

    pub fn may_be_a_grpc_probe(&self) -> bool {
        self.sent().is_some_and(|(client, opening)| {
            opening.protocol == Protocol::Http2 && !matches!(client, Client::Known(client) if client.kind != Kind::Node)
        })
    }

    pub fn recurrence(&self) -> Recurrence {
        match self {
            Self::Tapped(flow) => flow.recurrence,
            Self::Said(observation) => observation.recurrence(),
        }
    }

    pub fn evidence(&self) -> String {
        match self {
            Self::Said(observation) => observation.to_string(),
            Self::Tapped(Flow { client, opening, recurrence, .. }) => {
                let request = if opening.protocol == Protocol::Http1 {
                    format!(" ({} {})", opening.method, opening.path)
                } else {
                    String::new()
                };
                format!(
                    "{client} has made {}{request}, {:.1} a minute, and the tap saw the server turn each away",
                    count(recurrence.count, "such connection"),
                    recurrence.per_minute()
                )
            }
        }
    }
}

impl Misdirected<'_> {
    /// "gRPC port 6565 of Deployment shop/api"
    pub fn target(&self) -> String {
        match self.port {
            Some(port) => format!("gRPC port {port} of {}", self.server),
            None => format!("the gRPC port of {}", self.server),
        }
    }

    /// Tells apart findings on an object that aims at several ports.
    pub fn subject(&self) -> Name {
        let port = self.port.map(|port| format!(":{port}")).unwrap_or_default();
        format!("{}{port}", self.server.key).as_str().into()
    }

    pub fn evidence(&self) -> Vec<String> {
        match self.proofs.as_slice() {
            [] => vec!["This is from configuration alone: no probe, log or tap has confirmed it. Some servers speak both protocols on one port".into()],
            proofs => proofs.iter().take(4).map(Proof::evidence).collect(),
        }
    }
}
