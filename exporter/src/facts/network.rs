//! Services and their endpoints.

use jiff::Timestamp;

use super::{Fact, Key, Kind, Labels, ObjectRef};

#[derive(Debug)]
pub struct Service {
    pub created: Timestamp,
    /// Empty when its endpoints are managed by hand.
    pub selector: Labels,
    /// An ExternalName Service works without endpoints.
    pub external: bool,
}

#[derive(Debug)]
pub struct EndpointSlice {
    pub service: Key,
    pub has_ready_endpoint: bool,
    pub changed: Option<Timestamp>,
}

impl Fact for Service {}

impl Fact for EndpointSlice {
    fn mentions(&self) -> Vec<ObjectRef> {
        vec![Kind::Service.at(&self.service)]
    }
}
