use jiff::Timestamp;

use super::Object;
use super::meta::{LabelMap, Metadata};
use crate::facts::{self, Fact, Kind, Name};

wire_types! {
    pub struct Service {
        metadata: Metadata,
        spec: ServiceSpec,
    }

    struct ServiceSpec {
        r#type: String,
        selector: LabelMap,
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
        Some(Box::new(facts::Service {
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
