//! What is known of a network that keeps callers from their servers.

use crate::diagnosis::model::{Certainty, Evidence, Stuck};
use crate::facts::{Name, NetworkPolicy, ObjectRef, OwnResolver, Pod, Service, Transport};

#[derive(Debug)]
pub enum NetworkFault<'a> {
    /// Of a NetworkPolicy: what it denies that is seen to hurt. Never empty.
    Denies(Vec<Denial<'a>>),
    /// The same, where nothing shows that it hurts.
    MayDeny(Vec<Denial<'a>>),
    /// It has been corrected, and its callers have not yet had the time to notice.
    DeniesNoLonger,
    /// Of a workload.
    BypassesDns(Bypass<'a>),
    /// Of a node: the workloads there that time out, each with the Service that it calls.
    ReachesNoService(Vec<(ObjectRef, &'a Service)>),
}

/// A call or a lookup that no NetworkPolicy allows.
#[derive(Clone, Debug)]
pub struct Denial<'a> {
    pub caller: &'a Pod,
    pub callee: Callee<'a>,
    /// One of the pods that would answer, if any is seen.
    pub server: Option<&'a Pod>,
    pub transport: Transport,
    /// Where the packets end, and so what a policy sees: a Service's targetPort.
    pub port: u16,
    /// The Service's own port.
    pub called_port: u16,
    /// The policy to correct at the first end that drops the packets.
    pub barrier: Barrier<'a>,
    /// The callee's, if both ends drop them.
    pub second_barrier: Option<Barrier<'a>>,
    pub sign: Sign,
}

#[derive(Clone, Debug)]
pub enum Callee<'a> {
    Dns,
    Service(&'a Service),
    /// A host that is not the cluster's.
    Outside(Name),
}

#[derive(Clone, Copy, Debug)]
pub struct Barrier<'a> {
    pub policy: &'a NetworkPolicy,
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Ingress,
    Egress,
}

/// A pod that needs a Service's name, and does not ask the cluster's DNS.
#[derive(Debug)]
pub struct Bypass<'a> {
    pub pod: &'a Pod,
    pub resolver: OwnResolver,
    pub service: ObjectRef,
    pub sign: Sign,
}

/// What shows that a caller suffers from it.
#[derive(Clone, Debug)]
pub struct Sign {
    /// `Confirmed` if its log has just the error that the fault would give.
    pub certainty: Certainty,
    pub evidence: Evidence,
}

impl Default for Sign {
    fn default() -> Self {
        Self { certainty: Certainty::Likely, evidence: Evidence::default() }
    }
}

impl<'a> Stuck<'a> {
    pub fn network(&self) -> Option<&NetworkFault<'a>> {
        if let Self::Network(fault) = self { Some(fault) } else { None }
    }
}

impl NetworkFault<'_> {
    pub fn statement(&self, object: &ObjectRef) -> String {
        match self {
            Self::Denies(_) | Self::MayDeny(_) => format!("{object} denies traffic that a workload sends"),
            Self::DeniesNoLonger => {
                format!("{object} denies their traffic no longer, and its callers have yet to retry")
            }
            Self::BypassesDns(_) => format!("{object} does not ask the cluster's DNS"),
            Self::ReachesNoService(_) => format!("Pods on {object} cannot reach Services"),
        }
    }
}
