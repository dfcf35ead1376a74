use std::collections::BTreeSet;

use internment::ArcIntern;

use super::container::{Container, Port, Requirements};
use super::meta::{Amounts, Annotations, LabelMap, Present, non_empty, port_ref, resources};
use super::placement::{Affinity, Spread, Toleration};
use crate::facts::{
    self, ConfigPlace, ConfigUse, HostPort, Name, NodeSelector, Placement, Role, Sizing, Transport, names_grpc,
};

const TAP_PORT_NAME: &str = "kubecause-tap";

wire_types! {
    pub struct Spec {
        pub node_name: Name,
        pub host_network: bool,
        pub node_selector: LabelMap,
        affinity: Affinity,
        tolerations: Vec<Toleration>,
        topology_spread_constraints: Vec<Spread>,
        scheduler_name: Name,
        scheduling_gates: Vec<Gate>,
        resource_claims: Vec<DeviceClaim>,
        scheduling_group: Group,
        // Kubernetes 1.35 has this in its place.
        workload_ref: Group,
        priority_class_name: Name,
        runtime_class_name: Name,
        service_account_name: Name,
        active_deadline_seconds: Option<u64>,
        pub priority: i32,
        pub restart_policy: String,
        pub termination_grace_period_seconds: Option<u64>,
        pub init_containers: Vec<Container>,
        pub containers: Vec<Container>,
        pub resources: Requirements,
        pub overhead: Amounts,
        pub volumes: Vec<Volume>,
        // Not an API field: all that is kept of env and arguments.
        pub called_services: Vec<facts::Key>,
        // Nor is this.
        pub setup: Option<Box<facts::Setup>>,
    }

    struct Gate {
        name: Name,
    }

    struct Group {
        #[serde(alias = "podGroup")]
        pod_group_name: Name,
    }

    struct DeviceClaim {
        resource_claim_name: Option<Name>,
        resource_claim_template_name: Name,
    }

    pub struct Volume {
        pub name: String,
        pub persistent_volume_claim: Option<ClaimSource>,
        pub ephemeral: Option<Present>,
        pub config_map: Option<ConfigSource>,
        pub secret: Option<ConfigSource>,
        image: Option<ImageSource>,
    }

    struct ImageSource {
        reference: Name,
    }

    pub struct ConfigSource {
        #[serde(alias = "secretName")]
        pub name: Name,
        pub items: Vec<Present>,
        optional: bool,
    }

    pub struct ClaimSource {
        pub claim_name: Name,
    }
}

impl Volume {
    fn keyed(&self) -> Option<(Name, Name)> {
        let source = self.config_map.as_ref().or(self.secret.as_ref()).filter(|source| !source.items.is_empty())?;
        Some((self.name.as_str().into(), source.name.clone()))
    }

    fn config_use(&self) -> Option<ConfigUse> {
        let source = self.secret.as_ref().or(self.config_map.as_ref()).filter(|source| !source.optional)?;
        let place = ConfigPlace::Volume(self.name.as_str().into());
        Some(ConfigUse { is_secret: self.secret.is_some(), name: source.name.clone(), place })
    }

    fn image(&self) -> Option<(Name, Name)> {
        self.image.as_ref().map(|image| (self.name.as_str().into(), image.reference.clone()))
    }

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
        let transports = || declared().map(|(_, port)| port.protocol.parse().unwrap_or(Transport::Tcp));
        let is_all_tcp = transports().all(|transport| transport == Transport::Tcp);
        let by_name = ports.iter().filter(|(name, _)| names_grpc(name)).map(|(_, port)| *port);
        let by_probe = containers()
            .flat_map(Container::probes)
            .filter_map(|(_, probe)| port_ref(&probe.grpc.as_ref()?.port).among(&ports));
        let by_annotation = annotations.grpc_ports.split(',').filter_map(|port| port.trim().parse().ok());
        let grpc_ports: BTreeSet<u16> = by_name.chain(by_probe).chain(by_annotation).collect();
        let init =
            self.init_containers.iter().map(|c| c.shrink(if c.is_sidecar() { Role::Sidecar } else { Role::Init }));
        let sizing = self.sizing();
        facts::PodSpec {
            containers: init.chain(self.containers.iter().map(|c| c.shrink(Role::Main))).collect(),
            requests: sizing.requests(),
            limits: sizing.limits(),
            sizing: ArcIntern::new(sizing),
            resize: None,
            placement: ArcIntern::new(self.placement()),
            node_selector: self.node_selector.clone().into(),
            ports,
            transports: if is_all_tcp { Box::default() } else { transports().collect() },
            grpc_ports: grpc_ports.into_iter().collect(),
            tap: declared()
                .find(|(_, port)| port.name == TAP_PORT_NAME)
                .map(|(container, port)| (container.name.clone(), port.container_port)),
            scrape: annotations.scrape(),
            mesh_status_port: super::mesh::status_port(annotations),
            keyed_volumes: self.volumes.iter().filter_map(Volume::keyed).collect(),
            image_volumes: self.volumes.iter().filter_map(Volume::image).collect(),
            configs: (containers().flat_map(Container::config_uses))
                .chain(self.volumes.iter().filter_map(Volume::config_use))
                .collect(),
            service_account: self.service_account_name.clone(),
            runtime_class: self.runtime_class_name.clone(),
            arbitrary_user: annotations.security_constraint.starts_with("restricted"),
            calls: self.called_services.as_slice().into(),
            setup: self.setup.clone(),
            is_static: !annotations.static_pod_uid.is_empty(),
            host_network: self.host_network,
            gated: !self.scheduling_gates.is_empty(),
            priority: self.priority,
            restarts_always: matches!(self.restart_policy.as_str(), "Always" | ""),
            grace_seconds: self.termination_grace_period_seconds.unwrap_or(30).try_into().unwrap_or(u32::MAX),
        }
    }

    pub fn add_heaps(&mut self, heaps: Vec<(Name, facts::Heap)>) {
        for (name, heap) in heaps {
            let mut containers = self.init_containers.iter_mut().chain(&mut self.containers);
            if let Some(container) = containers.find(|container| container.name == name) {
                container.heap = Some(Box::new(heap));
            }
        }
    }

    fn sizing(&self) -> Sizing {
        let init = self.init_containers.iter().map(|c| (if c.is_sidecar() { Role::Sidecar } else { Role::Init }, c));
        let containers = init.chain(self.containers.iter().map(|container| (Role::Main, container)));
        Sizing {
            containers: containers.map(|(role, container)| (role, amounts_of(&container.resources))).collect(),
            whole: amounts_of(&self.resources),
            overhead: resources(&self.overhead),
            priority_class: self.priority_class_name.clone(),
            has_deadline: self.active_deadline_seconds.is_some(),
            has_affinity_across_namespaces: self.affinity.crosses_namespaces(),
        }
    }

    fn placement(&self) -> Placement {
        let mut affinity = self.affinity.nodes();
        // A daemon pod's affinity names its node. Once it is there, that would only keep it from sharing its spec.
        if !self.node_name.is_empty() && affinity.0.iter().any(|term| !term.fields.is_empty()) {
            affinity = NodeSelector::default();
        }
        let lasting = self.init_containers.iter().filter(|container| container.is_sidecar()).chain(&self.containers);
        let host_ports = lasting.flat_map(|container| container.ports.iter().map(move |port| (container, port)));
        let host_port = |(container, port): (&Container, &Port)| HostPort {
            container: container.name.clone(),
            container_port: port.container_port,
            port: port.host_port,
            protocol: non_empty(&port.protocol).unwrap_or_else(|| "TCP".into()),
            address: non_empty(&port.host_address).filter(|address| *address != "0.0.0.0"),
        };
        let device_claim = |claim: &DeviceClaim| {
            claim.resource_claim_name.as_ref().unwrap_or(&claim.resource_claim_template_name).clone()
        };
        Placement {
            affinity,
            tolerations: self.tolerations.iter().map(Toleration::shrink).collect(),
            pod_affinity: self.affinity.pod_affinity(),
            anti_affinity: self.affinity.anti_affinity(),
            spread: self.topology_spread_constraints.iter().filter_map(Spread::shrink).collect(),
            host_ports: host_ports.filter(|(_, port)| port.host_port != 0).map(host_port).collect(),
            scheduler: if self.scheduler_name == "default-scheduler" {
                Name::default()
            } else {
                self.scheduler_name.clone()
            },
            group: non_empty(&self.scheduling_group.pod_group_name)
                .or_else(|| non_empty(&self.workload_ref.pod_group_name)),
            gates: self.scheduling_gates.iter().map(|gate| gate.name.clone()).collect(),
            device_claims: self.resource_claims.iter().map(device_claim).collect(),
        }
    }
}

pub fn amounts_of(Requirements { requests, limits }: &Requirements) -> facts::Amounts {
    facts::Amounts { requests: resources(requests), limits: resources(limits) }
}
