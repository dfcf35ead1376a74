//! The ports of a Service that its pods are not seen to serve.

use std::ops::Deref;

use hashbrown::HashSet;

use super::by_labels::ByLabels;
use crate::diagnosis::model::{DeadPort, PortFault, PortProof};
use crate::facts::{
    Labels, Name, Pod, PodSpec, PortRef, ProbeHost, ProbeMethod, Role, Service, ServicePort, Transport,
};
use crate::text::nearest;

/// In the names of ports that are there for the operator, and not for callers.
const SIDE_PORTS: [&str; 10] =
    ["metric", "prom", "health", "probe", "live", "ready", "admin", "manage", "debug", "status"];
const OVER_TCP: [&str; 7] = ["http", "https", "http2", "grpc", "tcp", "tls", "web"];
const OVER_UDP: [&str; 8] = ["udp", "dns", "quic", "http3", "syslog", "statsd", "gossip", "sip"];
const DNS_PORT: u16 = 53;
const TLS_PORT: u16 = 443;

/// The ports of pods that some Service leads to.
pub struct Exposed<'a>(HashSet<(&'a Labels, u16, Transport)>);

impl<'a> Exposed<'a> {
    pub fn by(services: &[&Service], pods: &ByLabels<'a, &'a Pod>) -> Self {
        let mut exposed = HashSet::new();
        for service in services.iter().filter(|service| !service.is_headless) {
            for pod in pods.matching(&service.selector) {
                let reached = |port: &ServicePort| {
                    Some((&pod.labels, pod.spec.resolve(&port.target)?, port.transport.unwrap_or(Transport::Tcp)))
                };
                exposed.extend(service.ports.iter().filter_map(reached));
            }
        }
        Self(exposed)
    }

    fn has(&self, pod: &'a Pod, port: u16, transport: Transport) -> bool {
        self.0.contains(&(&pod.labels, port, transport))
    }
}

/// A port that any selected pod serves is not dead: in a rollout, the Service is ahead of the old pods.
pub fn dead<'a>(
    service: &Service,
    ready: &'a Pod,
    selected: &[&Pod],
    exposed: &impl Deref<Target = Exposed<'a>>,
) -> impl Iterator<Item = DeadPort> {
    let unserved =
        service.ports.iter().enumerate().filter(|(_, port)| !selected.iter().any(|pod| serves(&pod.spec, port)));
    unserved.filter_map(move |(index, port)| {
        let case = Case { service, port, pod: ready, exposed };
        let (fault, proof, meant) = match declarations(&ready.spec, &port.target).next() {
            Some((number, transport)) => {
                (PortFault::Transport(transport), case.proof_of_transport(number, transport)?, Some(number))
            }
            None => {
                let meant = case.meant_target();
                (PortFault::Target, case.proof_of_target(meant)?, meant)
            }
        };
        let is_meant_probed = meant.is_some_and(|meant| probes_on(&ready.spec, meant).next().is_some());
        Some(DeadPort { index, fault, proof, pod: ready.key.name.clone(), meant, is_meant_probed })
    })
}

fn serves(spec: &PodSpec, port: &ServicePort) -> bool {
    let has_transport = |transport| port.transport.is_none_or(|own| own == transport);
    declarations(spec, &port.target).any(|(_, transport)| has_transport(transport))
        || matches!(port.target, PortRef::Number(number) if has_transport(Transport::Tcp) && probes_on(spec, number).next().is_some())
}

fn declarations(spec: &PodSpec, target: &PortRef) -> impl Iterator<Item = (u16, Transport)> {
    let is_it = move |(name, number, _): &(&Name, u16, Transport)| match target {
        PortRef::Name(wanted) => wanted == *name,
        PortRef::Number(wanted) => wanted == number,
    };
    spec.declared_ports().filter(is_it).map(|(_, number, transport)| (number, transport))
}

fn probed(spec: &PodSpec) -> impl Iterator<Item = (u16, ProbeMethod)> {
    let probes = spec.containers.iter().flat_map(|container| &container.probes);
    probes.filter(|probe| probe.host == ProbeHost::Pod).filter_map(|probe| Some((probe.port?, probe.method)))
}

fn probes_on(spec: &PodSpec, port: u16) -> impl Iterator<Item = ProbeMethod> {
    probed(spec).filter(move |(number, _)| *number == port).map(|(_, method)| method)
}

/// A port that the pod does not plainly serve.
struct Case<'c, 'a> {
    service: &'c Service,
    port: &'c ServicePort,
    pod: &'a Pod,
    exposed: &'c Exposed<'a>,
}

impl Case<'_, '_> {
    fn transport(&self) -> Transport {
        self.port.transport.unwrap_or(Transport::Tcp)
    }

    fn name_of(&self, port: u16) -> Option<&Name> {
        self.pod.spec.ports.iter().find(|(name, number)| *number == port && !name.is_empty()).map(|(name, _)| name)
    }

    fn proof_of_transport(&self, number: u16, declared: Transport) -> Option<PortProof> {
        if matches!(self.port.target, PortRef::Name(_)) {
            return Some(PortProof::Certain);
        }
        // Whoever offers a port in both protocols means it, and often declares it once.
        if self.exposed.has(self.pod, number, declared) {
            return None;
        }
        if declared != Transport::Tcp {
            return Some(PortProof::Likely);
        }
        // TCP is what a container's port gets by default, so the declaration alone says nothing.
        let names = [&self.port.name, &self.port.app_protocol].into_iter().chain(self.name_of(number));
        let words = Vec::from_iter(names.flat_map(|name| name.split('-')));
        let says = |any: &[&str]| words.iter().any(|word| any.contains(word));
        if says(&OVER_UDP) || self.port.number == DNS_PORT {
            return None;
        }
        let is_probed = probes_on(&self.pod.spec, number).next().is_some();
        Some(if says(&OVER_TCP) || is_probed { PortProof::Likely } else { PortProof::Undeclared })
    }

    /// By its name, by its number, or because no other is left.
    fn meant_target(&self) -> Option<u16> {
        let spec = &self.pod.spec;
        let declared = spec.declared_ports().filter(|(.., transport)| *transport == self.transport());
        let named = |wanted: &str| declared.clone().find(|(name, ..)| !name.is_empty() && **name == wanted);
        let is_taken = |number: u16| self.exposed.has(self.pod, number, self.transport());
        let by_spelling = || match &self.port.target {
            PortRef::Name(name) => {
                let free = declared.clone().filter(|(_, number, _)| !is_taken(*number));
                named(nearest(name, free.map(|(name, ..)| &**name))?)
            }
            PortRef::Number(_) => None,
        };
        let by_number = || declared.clone().find(|(_, number, _)| *number == self.port.number);
        if let Some((_, number, _)) = by_spelling().or_else(|| named(&self.port.name)).or_else(by_number) {
            return Some(number);
        }
        let is_a_side_port = |name: &Name| SIDE_PORTS.iter().any(|word| name.contains(word));
        // A pod that has no port for metrics is no reason to send its scrapes to another.
        let fits = |name: &Name| is_a_side_port(name) == is_a_side_port(&self.port.name);
        let mut left = Vec::from_iter(declared.clone().filter(|(name, ..)| fits(name)).map(|(_, number, _)| number));
        if spec.ports.is_empty() && self.transport() == Transport::Tcp && fits(&Name::default()) {
            left.extend(probed(spec).map(|(number, _)| number));
        }
        // A second Service may well lead to the same port, if it has only this one.
        let must_lead_somewhere = self.service.ports.len() == 1 && matches!(self.port.target, PortRef::Name(_));
        left.retain(|number| must_lead_somewhere || !is_taken(*number));
        left.first().copied().filter(|first| left.iter().all(|other| other == first))
    }

    fn proof_of_target(&self, meant: Option<u16>) -> Option<PortProof> {
        if matches!(self.port.target, PortRef::Name(_)) {
            return Some(PortProof::Certain);
        }
        let (spec, meant) = (&self.pod.spec, meant?);
        let name = self.name_of(meant);
        let methods = Vec::from_iter(probes_on(spec, meant));
        let is_declared_and_served = spec.ports.iter().any(|(_, number)| *number == meant) && !methods.is_empty();
        let is_the_only_way = self.service.ports.len() == 1
            && spec.ports.len() == 1
            && (self.port.name.is_empty() || name.is_none())
            && !((self.port.number == TLS_PORT || self.port.is_grpc()) && methods.contains(&ProbeMethod::Http));
        let is_its_counterpart = name == Some(&self.port.name) || meant == self.port.number || is_the_only_way;
        // A proxy in front of the program often declares nothing.
        let may_have_a_proxy =
            spec.containers.iter().any(|container| container.role != Role::Init && container.ports.is_empty());
        Some(match is_its_counterpart && !may_have_a_proxy {
            true if is_declared_and_served => PortProof::Likely,
            true => PortProof::Possible,
            false => PortProof::Undeclared,
        })
    }
}
