//! A workload's pod template: much less of it than of a pod, since old ReplicaSets have one too.

use super::container::Requirements;
use super::meta::{Amounts, LabelMap, Present};
use super::placement::Affinity;
use super::pod_spec::{Volume, amounts_of};
use crate::facts::{Name, OwnResolver, Role, Sizing};

wire_types! {
    pub struct Template {
        pub metadata: Metadata,
        pub spec: Spec,
    }

    pub struct Metadata {
        pub labels: LabelMap,
    }

    pub struct Spec {
        pub node_selector: LabelMap,
        pub volumes: Vec<Volume>,
        pub tolerations: Vec<Present>,
        affinity: Affinity,
        host_network: bool,
        dns_policy: Name,
        dns_config: super::launch::Dns,
        pub node_name: Name,
        pub security_context: SecurityContext,
        priority_class_name: Name,
        active_deadline_seconds: Option<u64>,
        init_containers: Vec<Container>,
        containers: Vec<Container>,
        resources: Requirements,
        overhead: Amounts,
    }

    pub struct SecurityContext {
        pub run_as_user: Option<i64>,
    }

    struct Container {
        name: Name,
        restart_policy: String,
        resources: Requirements,
        ports: Vec<Port>,
    }

    struct Port {
        host_port: u16,
    }
}

impl Spec {
    /// Whether two of its pods may be unable to share a node.
    pub fn may_exclude_itself(&self) -> bool {
        let mut ports = self.containers.iter().flat_map(|container| &container.ports);
        !self.affinity.anti_affinity().is_empty() || ports.any(|port| port.host_port != 0 || self.host_network)
    }

    pub fn own_resolver(&self) -> Option<Box<OwnResolver>> {
        let name_servers = self.dns_config.nameservers.iter().filter_map(|server| server.parse().ok());
        OwnResolver::of(&self.dns_policy, self.host_network, name_servers).map(Box::new)
    }

    pub fn container_names(&self) -> Box<[Name]> {
        self.init_containers.iter().chain(&self.containers).map(|container| container.name.clone()).collect()
    }

    pub fn sizing(&self) -> Sizing {
        let init = self.init_containers.iter().map(|container| {
            (if container.restart_policy == "Always" { Role::Sidecar } else { Role::Init }, container)
        });
        let containers = init.chain(self.containers.iter().map(|container| (Role::Main, container)));
        Sizing {
            containers: containers.map(|(role, container)| (role, amounts_of(&container.resources))).collect(),
            whole: amounts_of(&self.resources),
            overhead: super::meta::quantities(&self.overhead).into(),
            priority_class: self.priority_class_name.clone(),
            has_deadline: self.active_deadline_seconds.is_some(),
            has_affinity_across_namespaces: self.affinity.crosses_namespaces(),
        }
    }
}
