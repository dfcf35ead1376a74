//! Ingresses and Prometheus monitors: objects that aim traffic at a port.

use std::any::Any;

use jiff::Timestamp;

use crate::facts::{Fact, Key, Name, ObjectRef, Route, Selector};

/// A port by its number or its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum PortRef {
    Number(u16),
    Name(Name),
}

/// What `prometheus.io/scrape` asks for. Without a port, every declared one is scraped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scrape {
    Off,
    AllPorts,
    Port(u16),
}

#[derive(Debug, PartialEq)]
pub struct Ingress {
    pub key: Key,
    pub created: Timestamp,
    /// Each Service, with its port, to which its controller is known to speak HTTP/1.
    pub backends: Box<[(Name, PortRef)]>,
    pub route: Route,
    /// Empty if it names none.
    pub class: Name,
    /// It names its class in the older way, which needs no IngressClass.
    pub has_class_annotation: bool,
    /// Whether a controller has given it one. An older recording does not say.
    pub has_address: Option<bool>,
}

/// A ServiceMonitor or a PodMonitor.
#[derive(Debug, PartialEq)]
pub struct Monitor {
    pub object: ObjectRef,
    pub selector: Selector,
    /// None for all.
    pub namespaces: Option<Box<[Name]>>,
    pub service_ports: Box<[Name]>,
    pub pod_ports: Box<[PortRef]>,
}

impl PortRef {
    pub fn among(&self, declared: &[(Name, u16)]) -> Option<u16> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Name(name) => declared.iter().find(|(known, _)| known == name).map(|(_, number)| *number),
        }
    }
}

impl std::fmt::Display for PortRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => name.fmt(f),
        }
    }
}

impl Scrape {
    pub fn covers(self, port: u16) -> bool {
        self == Self::AllPorts || self == Self::Port(port)
    }
}

/// Whether a port's name or `appProtocol` says gRPC. gRPC-Web is HTTP/1, so it does not count.
pub fn names_grpc(name: &str) -> bool {
    let mut words = name.split(['-', '_']);
    !name.contains("grpc-web")
        && words.any(|word| word.eq_ignore_ascii_case("grpc") || word.eq_ignore_ascii_case("grpcs"))
}

impl Fact for Ingress {
    fn mentions(&self) -> Vec<ObjectRef> {
        self.route.mentions()
    }

    fn is_troubled(&self) -> bool {
        self.has_address == Some(false)
    }

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        if let Some(previous) = previous.downcast_ref::<Self>() {
            self.route.inherit_edit(&previous.route, now);
        }
    }
}

impl Fact for Monitor {}
