//! What is known of a Service that requests do not get through.

use std::sync::Arc;

use crate::diagnosis::model::Evidence;
use crate::facts::{Labels, Name, ObjectRef, Pod, Service, Transport, Workload, is_dns_service};

#[derive(Debug)]
pub struct NeededService<'a> {
    pub service: &'a Service,
    /// None if only its endpoints show that something is wrong.
    pub obstacle: Option<Arc<Obstacle>>,
    /// One of the failing pods that are only guessed to need it.
    pub caller: Option<&'a Pod>,
    /// It works again, and its callers have not yet had the time to notice.
    pub is_back: bool,
    /// A caller's log says that calls to it fail.
    pub has_failed_calls: bool,
    /// What shows that it is needed.
    pub signs: Evidence,
}

/// What keeps requests to a Service from a pod, as its namespace's objects show it.
#[derive(Debug, PartialEq)]
pub enum Obstacle {
    /// These workloads should serve it, and have no ready pod.
    PodsDown(Vec<ObjectRef>),
    ScaledToZero(ObjectRef),
    SelectsNothing {
        near_miss: Option<NearMiss>,
        knows_all_workloads: bool,
        /// It is for the standbys of pods that run, and a lone leader has none.
        lacks_only_a_standby: bool,
    },
    Port(DeadPort),
}

/// The workload that a selector is probably meant for.
#[derive(Debug, PartialEq)]
pub struct NearMiss {
    pub workload: ObjectRef,
    pub labels: Labels,
    pub differences: Vec<LabelDifference>,
    /// A selector that matches its pods. None if that would take in pods that the present one keeps out.
    pub mended: Option<Labels>,
}

#[derive(Debug, PartialEq)]
pub struct LabelDifference {
    pub wanted: (Name, Name),
    /// What the pods have in its place: another value, or the same one under another key.
    pub found: Option<(Name, Name)>,
}

/// A port of a Service that leads to a port which its pods are not seen to serve.
#[derive(Debug, PartialEq)]
pub struct DeadPort {
    /// Its place among the Service's ports.
    pub index: usize,
    pub fault: PortFault,
    pub proof: PortProof,
    /// A ready pod that it selects.
    pub pod: Name,
    /// The port of that pod which is probably meant.
    pub meant: Option<u16>,
    /// The pod's probes pass on that port.
    pub is_meant_probed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortFault {
    Target,
    /// The pods have the port with this protocol.
    Transport(Transport),
}

/// A program may listen on a port that its container does not declare, so a number alone proves little.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PortProof {
    /// It is worth no more than a look at the callers' logs.
    Undeclared,
    /// Another port looks meant, but nothing shows that the program listens there.
    Possible,
    Likely,
    /// A name that does not resolve gets no endpoints.
    Certain,
}

impl<'a> NeededService<'a> {
    pub fn new(service: &'a Service, obstacle: Option<Arc<Obstacle>>) -> Self {
        Self { service, obstacle, caller: None, is_back: false, has_failed_calls: false, signs: Evidence::default() }
    }

    pub fn statement(&self, object: &ObjectRef) -> String {
        match self.obstacle.as_deref() {
            _ if self.is_back => format!("{object} is back, and its callers are waiting out their back-off"),
            Some(Obstacle::Port(_)) => format!("{object} has a port that leads to nothing"),
            _ if is_dns_service(&object.key) => format!("{object} has no ready endpoint, so the cluster's DNS is down"),
            _ => format!("{object} has no ready endpoint"),
        }
    }
}

impl Obstacle {
    /// Whether it stops a call to this port of its Service. With no port, whether it stops every call.
    pub fn stops(&self, service: &Service, port: Option<u16>) -> bool {
        match (self.port().and_then(|dead| service.ports.get(dead.index)), port) {
            (Some(dead), Some(port)) => {
                // Of a number that is offered in two protocols, routes and callers use TCP.
                let is_shared = service.ports.iter().filter(|other| other.number == port).count() > 1;
                dead.number == port && (!is_shared || dead.transport == Some(Transport::Tcp))
            }
            (Some(_), None) => service.ports.len() == 1,
            (None, _) => true,
        }
    }

    pub fn port(&self) -> Option<&DeadPort> {
        match self {
            Self::Port(port) => Some(port),
            _ => None,
        }
    }
}

/// The pods that a Service selects, and the workloads that would make more.
#[derive(Debug)]
pub struct Backends<'a> {
    /// Those whose pods the Service would select, even if they are scaled to zero.
    pub workloads: Vec<&'a Workload>,
    /// The active pods that it selects. None if that is unknown.
    pub pods: Option<Vec<&'a Pod>>,
    pub knows_all_workloads: bool,
    /// Between two rollouts' pods, only the Deployment shows that more are coming.
    pub has_unseen_deployments: bool,
}
