use std::collections::{BTreeMap, BTreeSet};

use super::container::{Container, Requirements};
use super::meta::{Amounts, Annotations, LabelMap, Present, port_ref, quantities};
use crate::facts::{self, Name, Quantity, Role, names_grpc};

const TAP_PORT_NAME: &str = "kubecause-tap";

wire_types! {
    pub struct Spec {
        pub node_name: Name,
        pub host_network: bool,
        pub node_selector: LabelMap,
        pub scheduling_gates: Vec<Present>,
        pub priority: i32,
        pub restart_policy: String,
        pub termination_grace_period_seconds: Option<u64>,
        pub init_containers: Vec<Container>,
        pub containers: Vec<Container>,
        pub resources: Requirements,
        pub overhead: Amounts,
        pub volumes: Vec<Volume>,
    }

    pub struct Volume {
        pub name: String,
        pub persistent_volume_claim: Option<ClaimSource>,
        pub ephemeral: Option<Present>,
    }

    pub struct ClaimSource {
        pub claim_name: Name,
    }
}

impl Volume {
    pub fn claim(&self, pod: &Name) -> Option<Name> {
        match &self.persistent_volume_claim {
            Some(source) => Some(source.claim_name.clone()),
            None => self.ephemeral.as_ref().map(|_| format!("{pod}-{}", self.name).as_str().into()),
        }
    }
}

impl Spec {
    pub fn shrink(&self, annotations: &Annotations) -> facts::PodSpec {
        let containers = || self.init_containers.iter().chain(&self.containers);
        let declared = || containers().flat_map(|container| container.ports.iter().map(move |port| (container, port)));
        let ports: Box<[_]> = declared().map(|(_, port)| (port.name.clone(), port.container_port)).collect();
        let by_name = ports.iter().filter(|(name, _)| names_grpc(name)).map(|(_, port)| *port);
        let by_probe = containers()
            .flat_map(Container::probes)
            .filter_map(|(_, probe)| port_ref(&probe.grpc.as_ref()?.port).among(&ports));
        let by_annotation = annotations.grpc_ports.split(',').filter_map(|port| port.trim().parse().ok());
        let grpc_ports: BTreeSet<u16> = by_name.chain(by_probe).chain(by_annotation).collect();
        let init = self
            .init_containers
            .iter()
            .map(|c| c.shrink(if c.is_sidecar() { Role::Sidecar } else { Role::Init }, &ports));
        facts::PodSpec {
            containers: init.chain(self.containers.iter().map(|c| c.shrink(Role::Main, &ports))).collect(),
            requests: self.total(|resources| &resources.requests).into(),
            limits: self.total(|resources| &resources.limits).into(),
            node_selector: self.node_selector.clone().into(),
            ports,
            grpc_ports: grpc_ports.into_iter().collect(),
            tap: declared()
                .find(|(_, port)| port.name == TAP_PORT_NAME)
                .map(|(container, port)| (container.name.clone(), port.container_port)),
            scrape: annotations.scrape(),
            host_network: self.host_network,
            gated: !self.scheduling_gates.is_empty(),
            priority: self.priority,
            restarts_always: matches!(self.restart_policy.as_str(), "Always" | ""),
            grace_seconds: self.termination_grace_period_seconds.unwrap_or(30).try_into().unwrap_or(u32::MAX),
        }
    }

    /// The larger of what runs together at the end, and what runs during each init container.
    pub fn total(&self, pick: fn(&Requirements) -> &Amounts) -> BTreeMap<Name, Quantity> {
        let add = |sum: &mut BTreeMap<Name, Quantity>, amounts: &Amounts| {
            for (resource, amount) in quantities(amounts) {
                sum.entry(resource).and_modify(|total| *total = *total + amount).or_insert(amount);
            }
        };
        let (mut total, mut peaks) = (BTreeMap::new(), Vec::new());
        for container in &self.init_containers {
            if container.is_sidecar() {
                add(&mut total, pick(&container.resources));
            } else {
                let mut during = total.clone();
                add(&mut during, pick(&container.resources));
                peaks.extend(during);
            }
        }
        for container in &self.containers {
            add(&mut total, pick(&container.resources));
        }
        for (resource, peak) in peaks {
            total.entry(resource).and_modify(|total| *total = peak.max(*total)).or_insert(peak);
        }
        total.extend(quantities(pick(&self.resources)));
        add(&mut total, &self.overhead);
        total
    }
}
