//! A pod, shrunk to what diagnosis reads. Replicas share their labels and their spec.

use std::net::IpAddr;

use internment::ArcIntern;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Fact, Key, Kind, Labels, Name, ObjectRef, Observation, PortRef, Resources, Scrape, Uid};
use crate::text::{count, span};

#[derive(Debug)]
pub struct Pod {
    pub key: Key,
    pub uid: Uid,
    pub created: Timestamp,
    /// When its grace period ends, once it is being deleted.
    pub deletion_due: Option<Timestamp>,
    pub owner: Option<ObjectRef>,
    pub labels: Labels,
    pub node: Option<Name>,
    pub addresses: Box<[IpAddr]>,
    pub spec: ArcIntern<PodSpec>,
    pub claims: Box<[Name]>,
    pub phase: Phase,
    pub sandbox_ready: bool,
    pub initialized: bool,
    pub ready: bool,
    /// When it last got a step further, or its readiness changed.
    pub changed: Timestamp,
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
    pub node_selector: Labels,
    /// The declared TCP ports, by their names, which may be empty.
    pub ports: Box<[(Name, u16)]>,
    /// Those that its own names, probes or annotation call gRPC.
    pub grpc_ports: Box<[u16]>,
    /// The container that is a tap, with the port that it serves on.
    pub tap: Option<(Name, u16)>,
    pub scrape: Scrape,
    pub host_network: bool,
    pub gated: bool,
    pub priority: i32,
    pub restarts_always: bool,
    pub grace_seconds: u32,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Container {
    pub name: Name,
    pub role: Role,
    pub probes: Box<[Probe]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Init,
    Sidecar,
    Main,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Probe {
    pub kind: ProbeKind,
    /// What it calls, such as "HTTP GET :8080/healthz". None for a command, which may be private.
    pub target: Option<Name>,
    /// The port, if it is a plaintext httpGet.
    pub http_port: Option<u16>,
    pub delay_seconds: u32,
    pub period_seconds: u32,
    pub timeout_seconds: u32,
    pub failure_threshold: u32,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ProbeKind {
    Startup,
    Liveness,
    Readiness,
}

#[derive(Debug)]
pub struct ContainerStatus {
    pub name: Name,
    pub ready: bool,
    /// Whether its startup probe, if any, has passed in this run.
    pub started: bool,
    pub restarts: u32,
    pub state: ContainerState,
    /// The newest run that has ended.
    pub last_run: Option<Box<Run>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContainerState {
    Waiting(Waiting),
    Running { since: Timestamp },
    Terminated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// For its turn, or for the pod's volumes, sandbox or image: the status does not say which.
    Creation,
    ImageFailed,
    CannotStart,
    BackOff,
}

#[derive(Debug)]
pub struct Run {
    pub started: Timestamp,
    pub finished: Timestamp,
    pub exit_code: i32,
    pub out_of_memory: bool,
}

impl Pod {
    pub fn object(&self) -> ObjectRef {
        Kind::Pod.at(&self.key)
    }

    /// Neither finished nor being deleted.
    pub fn is_active(&self) -> bool {
        self.phase != Phase::Finished && self.deletion_due.is_none()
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
        let node = self.node.iter().map(|node| Kind::Node.at(&Key::global(node)));
        self.owner.iter().cloned().chain(claims).chain(node).collect()
    }

    fn concerns_grpc(&self) -> bool {
        !self.spec.grpc_ports.is_empty() || self.spec.tap.is_some()
    }

    fn is_troubled(&self) -> bool {
        let restarted = self.containers.iter().any(|status| status.restarts > 0);
        self.is_active() && (self.phase == Phase::Pending || !self.ready || restarted)
    }
}

impl PodSpec {
    pub fn resolve(&self, port: &PortRef) -> Option<u16> {
        port.among(&self.ports)
    }
}

impl Container {
    pub fn probe(&self, kind: ProbeKind) -> Option<&Probe> {
        self.probes.iter().find(|probe| probe.kind == kind)
    }
}

impl Probe {
    /// The longest that it takes a container which never passes to reach the failure threshold.
    pub fn allowance(&self) -> SignedDuration {
        let attempt = i64::from(self.period_seconds.max(self.timeout_seconds));
        let attempts = attempt.saturating_mul(self.failure_threshold.into());
        SignedDuration::from_secs(attempts.min(u32::MAX.into()) + i64::from(self.delay_seconds))
    }
}

impl ContainerStatus {
    /// Its restarts and how `run` ended, as a clause.
    pub fn describe(&self, run: &Run) -> String {
        let ending = if run.out_of_memory {
            "was killed for lack of memory".into()
        } else {
            format!("ended with exit code {}", run.exit_code)
        };
        let restarts = if self.restarts > 0 {
            format!("it has restarted {}, and ", count(self.restarts, "time"))
        } else {
            String::new()
        };
        format!("{restarts}its last run took {} and {ending}", span(run.length()))
    }
}

impl Run {
    pub fn length(&self) -> SignedDuration {
        self.finished.duration_since(self.started)
    }
}
