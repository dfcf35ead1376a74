//! A pod, shrunk to what diagnosis reads. Replicas share their labels and their spec.

use std::any::Any;

use internment::ArcIntern;
use jiff::Timestamp;

use crate::facts::{
    Addresses, Amounts, ConfigUse, Container, ContainerState, ContainerStatus, EvictionReason, Fact, Finalizers, Key,
    Kind, Labels, Name, ObjectRef, Observation, Place, Placement, PortRef, PullFailure, Quantity, Resize, Resources,
    STEADY_RUN, Scrape, Setup, Signal, Sizing, Transport, Uid,
};

#[derive(Debug, PartialEq)]
pub struct Pod {
    pub key: Key,
    pub uid: Uid,
    pub created: Timestamp,
    /// When its grace period ends, once it is being deleted.
    pub deletion_due: Option<Timestamp>,
    pub finalizers: Finalizers,
    pub owner: Option<ObjectRef>,
    pub labels: Labels,
    pub node: Option<Name>,
    pub addresses: Addresses,
    pub spec: ArcIntern<PodSpec>,
    pub claims: Box<[Name]>,
    pub phase: Phase,
    pub sandbox_ready: bool,
    pub initialized: bool,
    pub ready: bool,
    /// When it last got a step further, or its readiness changed.
    pub changed: Timestamp,
    /// When its init containers were done, or else when its kubelet took it on.
    pub started: Timestamp,
    pub containers: Box<[ContainerStatus]>,
    /// What its own status complains of.
    pub complaints: Box<[Observation]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Pending,
    Running,
    Finished,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PodSpec {
    pub containers: Box<[Container]>,
    /// For the whole pod, as the scheduler and quotas count them.
    pub requests: Resources,
    pub limits: Resources,
    pub sizing: ArcIntern<Sizing>,
    /// Set while a resize in place is unfinished, so that the containers do not have what the spec says.
    pub resize: Option<Box<Resize>>,
    pub node_selector: Labels,
    pub placement: ArcIntern<Placement>,
    /// The declared ports, by their names, which may be empty.
    pub ports: Box<[(Name, u16)]>,
    /// The protocol of each of those. Empty if all are TCP.
    pub transports: Box<[Transport]>,
    /// Those that its own names, probes or annotation call gRPC.
    pub grpc_ports: Box<[u16]>,
    /// The container that is a tap, with the port that it serves on.
    pub tap: Option<(Name, u16)>,
    pub scrape: Scrape,
    pub mesh_status_port: Option<MeshStatusPort>,
    /// The volumes that pick keys from a ConfigMap or a Secret, with that object's name.
    pub keyed_volumes: Box<[(Name, Name)]>,
    /// The volumes that hold an image, with that image.
    pub image_volumes: Box<[(Name, Name)]>,
    pub configs: Box<[ConfigUse]>,
    pub service_account: Name,
    pub runtime_class: Name,
    /// OpenShift runs it as a user of its own choosing.
    pub arbitrary_user: bool,
    /// The Services that its settings may name. Read only while the pod is failing.
    pub calls: Box<[Key]>,
    /// Read only while the pod is failing, too.
    pub setup: Option<Box<Setup>>,
    /// Its kubelet runs it from a file, and the API has only a mirror of it.
    pub is_static: bool,
    pub host_network: bool,
    pub gated: bool,
    pub priority: i32,
    pub restarts_always: bool,
    pub grace_seconds: u32,
}

/// The port to which an annotation moves the status server of Istio's sidecar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshStatusPort {
    pub port: u16,
    pub annotation: &'static str,
    /// The annotation sets nothing else.
    pub is_alone: bool,
}

impl Pod {
    /// Its Ready condition is first set when it starts, and changes only by turning true.
    pub fn has_been_ready(&self) -> bool {
        self.ready || self.changed.duration_since(self.started).as_secs() > 1
    }

    pub fn object(&self) -> ObjectRef {
        Kind::Pod.at(&self.key)
    }

    /// Neither finished nor being deleted.
    pub fn is_active(&self) -> bool {
        self.phase != Phase::Finished && self.deletion_due.is_none()
    }

    /// Whether it is active and has a node, and so counts as a neighbour.
    pub fn is_placed(&self) -> bool {
        self.node.is_some() && self.is_active()
    }

    /// Why its kubelet has evicted or rejected it.
    pub fn eviction(&self) -> Option<(&EvictionReason, &Observation)> {
        self.complaints.iter().find_map(|complaint| match &complaint.signal {
            Signal::Evicted(eviction) => Some((eviction, complaint)),
            _ => None,
        })
    }

    /// Each container that has a status, with its spec.
    pub fn containers(&self) -> impl Iterator<Item = (&Container, &ContainerStatus)> {
        self.spec.containers.iter().filter_map(|container| {
            Some((container, self.containers.iter().find(|status| status.name == container.name)?))
        })
    }
}

impl Fact for Pod {
    fn mentions(&self) -> Vec<ObjectRef> {
        let claims = self.claims.iter().map(|claim| Kind::PersistentVolumeClaim.at(&self.key.sibling(claim)));
        let node = self.node.iter().map(ObjectRef::node);
        self.owner.iter().cloned().chain(claims).chain(node).collect()
    }

    fn inherit(&mut self, previous: &dyn Any, _now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>().filter(|previous| previous.uid == self.uid) else {
            return;
        };
        for (status, before) in self.containers.iter_mut().zip(&previous.containers) {
            if status.name == before.name {
                status.inherit_runs(before);
            }
        }
        let is_unstated = |signal: &Signal| matches!(signal, Signal::PullFailed(PullFailure::Unstated, _));
        for back_off in self.complaints.iter_mut().filter(|complaint| is_unstated(&complaint.signal)) {
            let error = previous.complaints.iter().find(|error| error.container == back_off.container);
            if let Some(error) = error.filter(|error| matches!(error.signal, Signal::PullFailed(..))) {
                *back_off = error.clone();
            }
        }
    }

    fn pod_labels(&self) -> Option<&Labels> {
        Some(&self.labels)
    }

    fn excludes_neighbours(&self) -> bool {
        let Placement { anti_affinity, host_ports, .. } = &*self.spec.placement;
        self.is_placed() && !(anti_affinity.is_empty() && host_ports.is_empty())
    }

    fn concerns_grpc(&self) -> bool {
        !self.spec.grpc_ports.is_empty()
    }

    fn has_tap(&self) -> bool {
        self.spec.tap.is_some()
    }

    fn places(&self) -> Vec<Place> {
        self.node.iter().cloned().map(Place::Node).collect()
    }

    fn is_terminating(&self) -> bool {
        self.deletion_due.is_some()
    }

    fn is_troubled(&self) -> bool {
        let restarted = self.containers.iter().any(|status| status.restarts > 0);
        (self.is_active() && (self.phase == Phase::Pending || !self.ready || restarted)) || self.eviction().is_some()
    }

    /// In a cluster of some age, many a healthy pod has once restarted.
    fn troubled_until(&self) -> Timestamp {
        let last_upset = |status: &ContainerStatus| match status.state {
            ContainerState::Running { since } if status.ready => since,
            ContainerState::Terminated if status.ready => {
                status.last_run.as_ref().map_or(Timestamp::MAX, |run| run.finished)
            }
            _ => Timestamp::MAX,
        };
        let upset = self.containers.iter().map(last_upset).max().filter(|_| self.phase == Phase::Running && self.ready);
        upset.and_then(|upset| upset.checked_add(STEADY_RUN * 2).ok()).unwrap_or(Timestamp::MAX)
    }
}

impl PodSpec {
    pub fn amounts_of(&self, container: &Container) -> Option<&Amounts> {
        let place = self.containers.iter().position(|other| other.name == container.name)?;
        Some(&self.sizing.containers.get(place)?.1)
    }

    /// Zero means none.
    pub fn cpu_limit(&self, container: &Container) -> Option<Quantity> {
        self.amounts_of(container)?.limits.get("cpu").filter(|limit| *limit > Quantity::ZERO)
    }

    /// Each declared port's name, number and protocol.
    pub fn declared_ports(&self) -> impl Iterator<Item = (&Name, u16, Transport)> + Clone {
        let transports = self.transports.iter().copied().chain(std::iter::repeat(Transport::Tcp));
        self.ports.iter().zip(transports).map(|((name, number), transport)| (name, *number, transport))
    }

    pub fn resolve(&self, port: &PortRef) -> Option<u16> {
        port.among(&self.ports)
    }
}
