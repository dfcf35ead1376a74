//! The ways in which an object can be stuck, each with what its detector has found out.

mod address;
mod batch;
mod custom;
mod deletion;
mod grpc;
mod network;
mod operator;
mod route;
mod scaling;
mod service;
mod storage;
mod webhook;
mod workload;

use crate::facts::{Claim, Node, Pod, Service, Workload};
use crate::measures::claims::ClaimFault;
use crate::measures::pending::Stage;

pub use address::*;
pub use batch::*;
pub use custom::*;
pub use deletion::*;
pub use grpc::*;
pub use network::*;
pub use operator::*;
pub use route::*;
pub use scaling::*;
pub use service::*;
pub use storage::*;
pub use webhook::*;
pub use workload::*;

/// A storm has tens of thousands, so what is large is boxed.
#[derive(Debug)]
pub enum Stuck<'a> {
    Pending(&'a Pod, Stage),
    Container(FailingContainer<'a>),
    /// Its image cannot be pulled, or the kubelet or the runtime cannot start it.
    CannotStart(FailingContainer<'a>),
    /// It is ready, but its liveness probe cannot be run.
    ProbeCannotRun(FailingContainer<'a>),
    Evicted(EvictedPods<'a>),
    /// The pod is not ready although its containers say that they are.
    Unready(&'a Pod),
    Refused(Refused<'a>),
    /// It has too few ready pods, and none of its pods shows why.
    TooFewPods(&'a Workload),
    NextRollout(&'a Workload, Risk),
    Undone(Box<Undone<'a>>),
    Claim(&'a Claim, ClaimFault<'a>),
    /// With the oldest pod that uses it.
    ClaimMissing(&'a Pod),
    ClaimFull(Box<FullClaim<'a>>),
    DeadWebhook(Box<DeadWebhookService<'a>>),
    FailingWebhook(Box<FailingWebhook<'a>>),
    ApiUnavailable(Box<UnavailableApi<'a>>),
    /// It has no ready endpoint for some port, or has only just got one back.
    NoEndpoints(NeededService<'a>),
    NoAddress(&'a Service),
    /// Callers have an address of it, and it does not exist or lacks their port.
    DeadAddress(Box<DeadAddress<'a>>),
    Terminating(Terminating<'a>),
    Network(Box<NetworkFault<'a>>),
    NodeDown(&'a Node),
    Route(BrokenRoute<'a>),
    Scaling(StuckScaling<'a>),
    OperatorRefused(RefusedOperator<'a>),
    Incomplete(Incomplete<'a>),
    Unreconciled(Box<Unreconciled<'a>>),
    WrongTraffic(Box<WrongTraffic<'a>>),
}

impl Stuck<'_> {
    /// Whether it leaves a workload short of working pods.
    pub fn is_about_pods(&self) -> bool {
        matches!(
            self,
            Stuck::Pending(..)
                | Stuck::Container(_)
                | Stuck::CannotStart(_)
                | Stuck::Evicted(_)
                | Stuck::Unready(_)
                | Stuck::Refused(_)
                | Stuck::TooFewPods(_)
        )
    }
}
