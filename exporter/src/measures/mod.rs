//! The health metrics: pure functions of a view.

pub mod claims;
pub mod fit;
pub mod grpc;
pub mod logs;
pub mod pending;
pub mod pod_room;
pub mod probes;
pub mod quotas;
mod unseen;
pub mod waits;
pub mod webhooks;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

pub use fit::reach;

use crate::facts::{Name, View};

#[derive(Clone, Debug, Default)]
pub struct Measures {
    pub probes: Vec<probes::FailureRatio>,
    pub pending: Vec<pending::PendingWorkload>,
    /// None while it cannot be known.
    pub orphans: Option<Vec<webhooks::Orphan>>,
    pub claims: Vec<claims::UnboundClaim>,
    pub headroom: Vec<quotas::Headroom>,
    pub pod_room: Vec<Arc<pod_room::Room>>,
    pub grpc_connections: Vec<grpc::Connections>,
    /// What each node's tap asks for. None while it cannot be known.
    pub grpc_ports: Option<BTreeMap<Name, Vec<SocketAddr>>>,
}

/// Each list is worst first, so that a cap on series keeps what matters.
pub fn measure(view: &View) -> Measures {
    Measures {
        probes: probes::failure_ratios(view),
        pending: pending::pending_workloads(view),
        orphans: webhooks::orphans(view),
        claims: claims::unbound_claims(view),
        headroom: quotas::headroom(view),
        pod_room: pod_room::rooms(view, u64::MAX),
        grpc_connections: grpc::connections(view),
        grpc_ports: grpc::ports_by_node(view),
    }
}

impl Measures {
    pub fn retain_namespace(&mut self, namespace: &str) {
        self.probes.retain(|ratio| ratio.workload.key.namespace == namespace);
        self.pending.retain(|pending| pending.workload.key.namespace == namespace);
        self.claims.retain(|claim| claim.key.namespace == namespace);
        self.headroom.retain(|headroom| headroom.quota.key.namespace == namespace);
        self.pod_room.retain(|room| room.workload.key.namespace == namespace);
        self.grpc_connections.retain(|connections| connections.workload.key.namespace == namespace);
        if let Some(orphans) = &mut self.orphans {
            orphans.retain(|orphan| orphan.service.namespace == namespace);
        }
    }
}
