//! Something that the cluster said, in an event, a condition or a log, as one typed value.

use std::any::Any;

use internment::ArcIntern;
use jiff::Timestamp;

use super::history::bounds::{self, Bound};
use super::{
    BadProgram, CallFailure, EvictionReason, Fact, Key, Kind, Leftover, MissingConfig, Name, NodeFault, ObjectRef,
    Opening, Outcome, ProbeKind, Protocol, PullFailure, Quantity, Record, Recurrence, SandboxFailure, Source,
    StartFailure, StorageFailure, Uid, Violation, VolumeError, Window,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Observation {
    pub about: ObjectRef,
    /// StatefulSets reuse pod names, so a name alone can mean an earlier pod.
    pub uid: Option<Uid>,
    pub container: Option<Name>,
    pub signal: Signal,
    pub origin: Origin,
    pub first: Timestamp,
    pub last: Timestamp,
    pub count: u32,
    /// The count as it stood at earlier times, oldest first. Kept for probe failures only.
    pub earlier_counts: Window<EventCount>,
    /// The reason and message, for people to read. Causes use `signal`. In a storm, thousands say the same.
    pub words: ArcIntern<str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EventCount {
    time: Timestamp,
    count: u32,
}

impl Record for EventCount {
    const BOUND: Bound = bounds::EVENT_COUNTS;

    fn time(&self) -> Timestamp {
        self.time
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Condition,
    Event,
    Log { pause_seconds: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// In a storm, thousands have the same.
    Unschedulable(ArcIntern<Vec<Obstacle>>),
    ScaleUp(ScaleUp),
    /// The node that an autoscaler has made for the pod has registered.
    NodeDelivered(Name),
    ProbeFailed(ProbeKind, ProbeFailure),
    ProbeCannotRun(ProbeKind, BadProgram),
    KilledByProbe(ProbeKind),
    /// A container has failed twice in a row or more, so the kubelet waits before it starts it again.
    RestartDelayed,
    Refused(Refusal),
    LoggedRefusal(Refusal, Option<Box<Attempt>>),
    /// A gRPC server has turned a client away.
    WrongOpening(WrongOpening),
    ClassNotFound(Name),
    /// A claim has been handed to this provisioner, which may or may not exist.
    AwaitsProvisioner(Name),
    /// A provisioner has taken the claim on.
    Provisioning,
    ProvisioningFailed(StorageFailure),
    AccessModeRejected,
    ClaimLost,
    /// The volume is attached to another node.
    MultiAttach,
    /// The storage system does not know the disk behind this PersistentVolume, if it is named.
    DiskNotFound(Option<Name>),
    /// A ConfigMap or Secret volume cannot be mounted.
    ConfigNotMounted,
    VolumeError(VolumeError),
    /// The kubelet has waited in vain for a pod's volumes, and does not say why.
    VolumeFailed,
    Leftover(Leftover),
    /// The API server's call to an aggregated API failed.
    ApiCallFailed(CallFailure),
    /// The kubelet cannot stop a pod.
    NotStopped,
    SandboxFailed(SandboxFailure),
    /// A running pod has lost its sandbox, so all of its containers are restarted.
    SandboxChanged,
    ConfigMissing(MissingConfig),
    CannotStart(StartFailure),
    /// This readiness gate has not been passed.
    GateClosed(Name),
    Evicted(EvictionReason),
    /// A DaemonSet or StatefulSet has deleted a failed pod, to try again.
    FailedPodReplaced,
    /// A StatefulSet has deleted this pod, for whatever reason.
    PodDeleted(Name),
    /// A workload's controller has asked for more pods or for fewer.
    Scaled,
    /// The CronJob controller cannot load a `timeZone`.
    UnknownTimeZone,
    NodeDown(NodeFault),
    /// With the image, if the message names it.
    PullFailed(PullFailure, Option<Name>),
    PullSecretsMissing(Vec<Name>),
    Pulling,
    Pulled,
    Other,
}

/// Why the scheduler passed over some nodes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    Insufficient(Name),
    /// A claim has no volume that the pod could use.
    Claim,
    /// The pod's volumes cannot be used on those nodes.
    VolumePlacement,
    /// They can attach no more disks.
    VolumeLimit,
    /// Another pod has the ReadWriteOncePod claim.
    VolumeInUse,
    /// They lack this CSI driver.
    VolumeDriver(Name),
    Taint,
    Cordon,
    /// The node selector, or node affinity.
    Selector,
    PodAffinity,
    AntiAffinity,
    Spread,
    HostPort,
    /// A device claim, with its DeviceClass if that does not exist.
    Device(Option<Name>),
    /// Its group has fewer pods than must be scheduled together.
    GroupTooSmall {
        pods: u32,
        minimum: u32,
    },
    NoNodes,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScaleUp {
    Triggered,
    /// A node would help, but its group or the cluster is at its maximum.
    AtLimit,
    /// A node would help, but the cloud did not deliver one.
    Failed(CloudFault),
    /// No node that could be added would take the pod.
    WouldNotHelp,
    /// The same, and the reason is the pod's size.
    NoTypeIsLargeEnough,
}

/// Why a cloud delivers no node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloudFault {
    Quota,
    OutOfStock,
    /// No allowed instance type is to be had. Karpenter says so of a stock-out, and of a type that is not sold there.
    NoOffering,
    Addresses,
    /// The autoscaler does not even ask, since too many of the group's nodes are not ready.
    GroupUnhealthy,
    Unstated,
}

impl CloudFault {
    /// Whether it is why a request for a node has failed, and not only how things stand since.
    pub fn is_a_reason(self) -> bool {
        !matches!(self, Self::GroupUnhealthy | Self::Unstated)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeFailure {
    HttpStatus(u16),
    ConnectionRefused,
    /// The connection was made, and then reset or closed without an answer.
    ConnectionReset,
    /// All that a gRPC probe says of a closed port, of a handshake that fails, and of a server that is too slow.
    NotConnected,
    Timeout,
    /// An HTTP/1 request was answered with HTTP/2 frames.
    Http2Answer,
    /// An HTTP/2 request was answered in HTTP/1.
    Http1Answer,
    /// A plaintext request was answered in TLS.
    TlsAnswer,
    /// A TLS request was answered in plaintext.
    PlaintextAnswer,
    /// A gRPC server lacks the health service.
    NoHealthService,
    /// Its health service does not know the service that the probe names.
    UnknownService,
    /// Its health service says that it is not serving.
    NotServing,
    Other,
}

/// Why the API server refused to create something.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    QuotaExceeded {
        quota: Name,
        shortages: Vec<Shortage>,
    },
    /// Each field, such as `limits.cpu`, with the containers that lack it, where they are named.
    QuotaRequires {
        quota: Name,
        fields: Vec<(Name, Vec<Name>)>,
    },
    /// A LimitRange's bound.
    OutOfRange {
        resource: Name,
        is_minimum: bool,
        bound: Quantity,
        given: Quantity,
    },
    /// A rule of the namespace or the cluster, or something that the pod names and that does not exist.
    Rule(Violation),
    WebhookFailed {
        webhook: Name,
        service: Option<Key>,
        failure: CallFailure,
    },
    /// The request as a whole ran out of time, and the message names nobody.
    TimedOut,
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    pub resource: Name,
    pub requested: Quantity,
    pub used: Quantity,
    pub hard: Quantity,
}

/// What somebody tried to create, as the API server names it: `services "kourier"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub resource: Name,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq)]
pub enum WrongOpening {
    /// Not every server logs the method and the path.
    Http1 {
        method: Name,
        path: Name,
    },
    Tls,
    Plaintext,
    Other,
}

impl Attempt {
    /// Its kind, if kubecause reads that kind.
    pub fn kind(&self) -> Option<Kind> {
        use Kind::*;
        let plural = self.resource.split('.').next().unwrap_or_default();
        let kinds = [Service, Pod, PersistentVolumeClaim, Deployment, StatefulSet, DaemonSet, Job];
        kinds.into_iter().find(|kind| Source::of(kind).is_some_and(|source| <&str>::from(source) == plural))
    }
}

impl WrongOpening {
    /// As much of it as a tap would have recorded.
    pub fn as_tapped(&self) -> Opening {
        let (protocol, method, path) = match self {
            Self::Http1 { method, path } => (Protocol::Http1, method.clone(), path.clone()),
            Self::Tls => (Protocol::Tls, Name::default(), Name::default()),
            Self::Plaintext => (Protocol::Http2, Name::default(), Name::default()),
            Self::Other => (Protocol::Other, Name::default(), Name::default()),
        };
        Opening { protocol, outcome: Outcome::Rejected, method, path, user_agent: Name::default() }
    }
}

impl Observation {
    pub fn recurrence(&self) -> Recurrence {
        let even = Recurrence::new(self.first, self.last, self.count);
        match self.origin {
            Origin::Log { pause_seconds } => Recurrence { pause_seconds, ..even },
            Origin::Condition | Origin::Event => even,
        }
    }

    /// How often it happened between two times, assuming an even pace between known counts.
    pub fn occurrences(&self, from: Timestamp, to: Timestamp) -> f64 {
        (self.count_at(to) - self.count_at(from)).max(0.0)
    }

    fn latest_count(&self) -> EventCount {
        EventCount { time: self.last, count: self.count }
    }

    fn count_at(&self, time: Timestamp) -> f64 {
        if time < self.first {
            return 0.0;
        }
        let mut before = (self.first, 1);
        for &EventCount { time: at, count } in self.earlier_counts.iter().chain([&self.latest_count()]) {
            if time < at {
                let share = time.duration_since(before.0).div_duration_f64(at.duration_since(before.0));
                return f64::from(before.1) + share * f64::from(count.saturating_sub(before.1));
            }
            before = (at, count);
        }
        f64::from(self.count)
    }
}

impl Fact for Observation {
    fn mentions(&self) -> Vec<ObjectRef> {
        vec![self.about.clone()]
    }

    fn is_troubled(&self) -> bool {
        matches!(self.signal, Signal::ProbeFailed(..) | Signal::ProbeCannotRun(..))
    }

    fn repeats_a_status(&self) -> bool {
        matches!(self.signal, Signal::Unschedulable(_))
    }

    fn inherit(&mut self, previous: &dyn Any, _now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>() else { return };
        if self.is_troubled() && previous.first == self.first && previous.count <= self.count {
            self.earlier_counts = previous.earlier_counts.clone();
            self.earlier_counts.retain(|earlier| earlier.time < self.last);
            if previous.last < self.last {
                self.earlier_counts.push(previous.latest_count());
            }
            self.earlier_counts.expire(self.last);
        }
    }
}
