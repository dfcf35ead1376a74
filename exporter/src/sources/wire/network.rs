use jiff::Timestamp;
use k8s_openapi::apimachinery::pkg::util::intstr::IntOrString;

use super::Object;
use super::meta::{LabelMap, Metadata, port_ref};
use crate::facts::{self, Fact, Kind, Name, PortRef};

wire_types! {
    pub struct Service {
        metadata: Metadata,
        spec: ServiceSpec,
    }

    struct ServiceSpec {
        r#type: String,
        selector: LabelMap,
        ports: Vec<Port>,
    }

    struct Port {
        name: Name,
        port: u16,
        target_port: Option<IntOrString>,
        app_protocol: Name,
    }

    pub struct Slice {
        metadata: Metadata,
        endpoints: Vec<Endpoint>,
    }

    struct Endpoint {
        conditions: EndpointConditions,
    }

    struct EndpointConditions {
        ready: Option<bool>,
    }
}

impl Object for Service {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let port = |port: &Port| facts::ServicePort {
            name: port.name.clone(),
            number: port.port,
            target: port.target_port.as_ref().map_or(PortRef::Number(port.port), port_ref),
            app_protocol: port.app_protocol.clone(),
        };
        Some(Box::new(facts::Service {
            key: self.metadata.key(),
            labels: self.metadata.labels(),
            ports: self.spec.ports.iter().map(port).collect(),
            scrape: self.metadata.annotations.scrape(),
            created: self.metadata.created(now),
            selector: self.spec.selector.clone().into(),
            external: self.spec.r#type == "ExternalName",
        }))
    }
}

impl Object for Slice {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let service = self.metadata.labels.get(&Name::from("kubernetes.io/service-name"))?;
        Some(Box::new(facts::EndpointSlice {
            service: self.metadata.key().sibling(service),
            // Unset counts as ready.
            has_ready_endpoint: self.endpoints.iter().any(|endpoint| endpoint.conditions.ready != Some(false)),
            changed: self.metadata.annotations.endpoints_changed.parse().ok(),
        }))
    }
}
