//! Services and their endpoints.

use std::any::Any;
use std::net::IpAddr;

use jiff::Timestamp;

use crate::facts::{Fact, Key, Kind, Labels, Name, ObjectRef, Pod, PortRef, Scrape, Uid, names_grpc};

#[derive(Debug, PartialEq)]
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
    /// Its cluster IPs. An older recording has none.
    pub addresses: Box<[IpAddr]>,
    /// Its name stands for its pods' own addresses.
    pub is_headless: bool,
    /// Its endpoints count as ready whether or not their pods are.
    pub publishes_unready: bool,
    pub exposure: Exposure,
    /// Set while it is a LoadBalancer without an address.
    pub awaited_address: Option<Box<AwaitedAddress>>,
}

/// How traffic from outside the cluster reaches a Service without a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exposure {
    None,
    NodePort,
    LoadBalancer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Transport {
    Tcp,
    Udp,
    Sctp,
}

#[derive(Debug, PartialEq)]
pub struct AwaitedAddress {
    pub since: Timestamp,
    /// Its `loadBalancerClass`, which only a controller of that name serves.
    pub class: Option<Name>,
}

#[derive(Debug, PartialEq)]
pub struct ServicePort {
    pub name: Name,
    pub number: u16,
    pub target: PortRef,
    /// Its `protocol`. An older recording has none.
    pub transport: Option<Transport>,
    pub app_protocol: Name,
    /// When we last saw its target or its protocol change.
    pub retargeted: Option<Timestamp>,
}

#[derive(Debug, PartialEq)]
pub struct EndpointSlice {
    pub service: Key,
    pub has_ready_endpoint: bool,
    /// Since when it has had no ready endpoint, if it had one before. Unless we saw that, this is its last write.
    pub lost: Option<Timestamp>,
    pub changed: Option<Timestamp>,
    /// What `changed` was at our first sight of it. An outage may have ended then, unseen.
    pub changed_unseen: Option<Timestamp>,
    /// When its latest outage began, however often its unready endpoints were replaced since.
    pub unready_since: Option<Timestamp>,
    /// When we saw that outage end.
    pub regained: Option<Timestamp>,
}

impl Service {
    /// An ExternalName Service passes on any port.
    pub fn offers(&self, port: u16) -> bool {
        self.external || self.ports.iter().any(|known| known.number == port)
    }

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
        let Some(previous) = previous.downcast_ref::<Self>().filter(|previous| previous.uid == self.uid) else {
            return;
        };
        // An old Service may have become a LoadBalancer only now.
        if let Some(awaited) = &mut self.awaited_address {
            awaited.since = previous.awaited_address.as_ref().map_or(now, |earlier| earlier.since);
        }
        for port in &mut self.ports {
            if let Some(before) = previous.ports.iter().find(|it| it.number == port.number && it.name == port.name) {
                let is_same = before.target == port.target && before.transport == port.transport;
                port.retargeted = if is_same { before.retargeted } else { Some(now) };
            }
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

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>() else { return };
        self.changed_unseen = previous.changed_unseen;
        self.lost = previous.lost.or(previous.has_ready_endpoint.then_some(now)).filter(|_| !self.has_ready_endpoint);
        (self.unready_since, self.regained) = match (previous.has_ready_endpoint, self.has_ready_endpoint) {
            (true, false) => (self.unready_since.or(Some(now)), None),
            (false, true) => (previous.unready_since, Some(now)),
            _ => (previous.unready_since, previous.regained),
        };
    }
}
