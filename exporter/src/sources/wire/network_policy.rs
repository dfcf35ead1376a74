use internment::ArcIntern;
use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{LabelSelector, Metadata, Present, port_ref};
use crate::facts::{self, Fact, Kind, Name, PolicyPeer, PolicyPorts, PolicyRule, PolicyTerms, PortRef, Transport};

wire_types! {
    pub struct NetworkPolicy {
        metadata: Metadata,
        spec: Spec,
    }

    struct Spec {
        pod_selector: LabelSelector,
        policy_types: Vec<Name>,
        ingress: Vec<Rule>,
        egress: Vec<Rule>,
    }

    struct Rule {
        from: Vec<Peer>,
        to: Vec<Peer>,
        ports: Vec<Port>,
    }

    struct Peer {
        pod_selector: Option<LabelSelector>,
        namespace_selector: Option<LabelSelector>,
        ip_block: Option<Present>,
    }

    struct Port {
        protocol: Name,
        port: Option<IntOrString>,
        end_port: Option<u16>,
    }
}

impl Object for NetworkPolicy {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Spec { pod_selector, policy_types, ingress, egress } = &self.spec;
        // The API server fills the types in, but a manifest may leave them out.
        let rules = |direction: &str, is_default: bool, rules: &[Rule]| {
            let is_listed = policy_types.iter().any(|listed| *listed == direction);
            (is_listed || (policy_types.is_empty() && is_default)).then(|| rules.iter().map(Rule::shrink).collect())
        };
        Some(Box::new(facts::NetworkPolicy {
            key: self.metadata.key(),
            created: self.metadata.created(now),
            terms: ArcIntern::new(PolicyTerms {
                pods: pod_selector.shrink(),
                ingress: rules("Ingress", true, ingress),
                egress: rules("Egress", !egress.is_empty(), egress),
            }),
            edited: None,
        }))
    }
}

impl Rule {
    fn shrink(&self) -> PolicyRule {
        PolicyRule {
            peers: self.from.iter().chain(&self.to).map(Peer::shrink).collect(),
            ports: self.ports.iter().map(Port::shrink).collect(),
        }
    }
}

impl Peer {
    fn shrink(&self) -> PolicyPeer {
        if self.ip_block.is_some() {
            return PolicyPeer::Addresses;
        }
        PolicyPeer::Pods {
            namespaces: self.namespace_selector.as_ref().map(LabelSelector::shrink),
            pods: self.pod_selector.as_ref().map(LabelSelector::shrink).unwrap_or_default(),
        }
    }
}

impl Port {
    fn shrink(&self) -> (Transport, PolicyPorts) {
        let ports = match self.port.as_ref().map(port_ref) {
            None => PolicyPorts::Range(0, u16::MAX),
            Some(PortRef::Number(first)) => PolicyPorts::Range(first, self.end_port.unwrap_or(first)),
            Some(PortRef::Name(name)) => PolicyPorts::Named(name),
        };
        (self.protocol.parse().unwrap_or(Transport::Tcp), ports)
    }
}
