//! Services and their endpoints.

use std::any::Any;

use jiff::Timestamp;

use super::{Fact, Key, Kind, Labels, Name, ObjectRef, Pod, PortRef, Scrape, Uid, names_grpc};

#[derive(Debug)]
pub struct Service {
    pub key: Key,
    pub uid: Uid,
    pub labels: Labels,
    pub ports: Box<[ServicePort]>,
    pub scrape: Scrape,
    pub created: Timestamp,
    /// Empty when its endpoints are managed by hand.
    pub selector: Labels,
    /// An ExternalName Service works without endpoints.
    pub external: bool,
    /// Set while it is a LoadBalancer without an address.
    pub awaited_address: Option<Box<AwaitedAddress>>,
}

#[derive(Debug)]
pub struct AwaitedAddress {
    pub since: Timestamp,
    /// Its `loadBalancerClass`, which only a controller of that name serves.
    pub class: Option<Name>,
}

#[derive(Debug)]
pub struct ServicePort {
    pub name: Name,
    pub number: u16,
    pub target: PortRef,
    pub app_protocol: Name,
}

#[derive(Debug)]
pub struct EndpointSlice {
    pub service: Key,
    pub has_ready_endpoint: bool,
    pub changed: Option<Timestamp>,
    /// Since when it has had no ready endpoint, however often its unready ones were replaced.
    pub unready_since: Option<Timestamp>,
}

impl Service {
    pub fn selects(&self, pod: &Pod) -> bool {
        !self.selector.is_empty() && self.selector.select(&pod.labels)
    }
}

impl ServicePort {
    /// `appProtocol` outranks the name.
    fn protocol(&self) -> &Name {
        if self.app_protocol.is_empty() { &self.name } else { &self.app_protocol }
    }

    pub fn is_grpc(&self) -> bool {
        names_grpc(self.protocol())
    }

    /// As Istio reads it: by what comes before the first dash.
    pub fn says_http1(&self) -> bool {
        self.protocol().split('-').next() == Some("http")
    }

    pub fn is(&self, port: &PortRef) -> bool {
        *port == PortRef::Number(self.number) || *port == PortRef::Name(self.name.clone())
    }
}

impl Fact for Service {
    fn is_troubled(&self) -> bool {
        self.awaited_address.is_some()
    }

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        // An old Service may have become a LoadBalancer only now.
        if let (Some(awaited), Some(previous)) = (&mut self.awaited_address, previous.downcast_ref::<Self>())
            && previous.uid == self.uid
        {
            awaited.since = previous.awaited_address.as_ref().map_or(now, |earlier| earlier.since);
        }
    }

    fn concerns_grpc(&self) -> bool {
        self.ports.iter().any(ServicePort::is_grpc)
    }
}

impl Fact for EndpointSlice {
    fn mentions(&self) -> Vec<ObjectRef> {
        vec![Kind::Service.at(&self.service)]
    }

    fn inherit(&mut self, previous: &dyn Any, _now: Timestamp) {
        if !self.has_ready_endpoint {
            let earlier = previous.downcast_ref::<Self>().and_then(|previous| previous.unready_since);
            self.unready_since = earlier.or(self.unready_since);
        }
    }
}
