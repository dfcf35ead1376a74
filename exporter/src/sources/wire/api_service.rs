use jiff::Timestamp;

use super::Object;
use super::meta::{Condition, Metadata};
use super::webhook::ServiceReference;
use crate::facts::{self, Fact, Kind, Observation, Signal, messages};

wire_types! {
    pub struct ApiService {
        metadata: Metadata,
        spec: Spec,
        status: Status,
    }

    struct Spec {
        service: Option<ServiceReference>,
    }

    struct Status {
        conditions: Vec<Condition>,
    }
}

impl Object for ApiService {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    /// Most are served by the API server itself, and are of no interest.
    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let service = spec.service.as_ref()?;
        let unavailable = Condition::find(&status.conditions, "Available").filter(|available| !available.is_true());
        let complaint = |condition: &Condition| {
            let signal = Signal::ApiCallFailed(messages::call_failure(&condition.message));
            Box::new(Observation {
                signal,
                ..condition.observation(kind.clone().at(&metadata.key()), metadata.created(now))
            })
        };
        Some(Box::new(facts::ApiService {
            name: metadata.name.clone(),
            service: service.key(),
            port: service.port.unwrap_or(443),
            unavailable: unavailable.map(complaint),
        }))
    }
}
