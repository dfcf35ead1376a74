//! Ingresses and Prometheus monitors: objects that aim traffic at a port.

use jiff::Timestamp;

use crate::facts::{Fact, Key, Kind, Name, ObjectRef, Selector};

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
    /// All that it routes to.
    pub services: Box<[Name]>,
    /// Each Service, with its port, to which its controller is known to speak HTTP/1.
    pub backends: Box<[(Name, PortRef)]>,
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
        self.services.iter().map(|service| Kind::Service.at(&self.key.sibling(service))).collect()
    }
}

impl Fact for Monitor {}
