//! The health metrics: pure functions of a view.

pub mod claims;
pub mod pending;
pub mod probes;
pub mod quotas;
pub mod waits;
pub mod webhooks;

use crate::facts::View;

#[derive(Clone, Debug, Default)]
pub struct Measures {
    pub probes: Vec<probes::FailureRatio>,
    pub pending: Vec<pending::PendingWorkload>,
    /// None while it cannot be known.
    pub orphans: Option<Vec<webhooks::Orphan>>,
    pub claims: Vec<claims::UnboundClaim>,
    pub headroom: Vec<quotas::Headroom>,
}

/// Each list is worst first, so that a cap on series keeps what matters.
pub fn measure(view: &View) -> Measures {
    Measures {
        probes: probes::failure_ratios(view),
        pending: pending::pending_workloads(view),
        orphans: webhooks::orphans(view),
        claims: claims::unbound_claims(view),
        headroom: quotas::headroom(view),
    }
}

impl Measures {
    pub fn retain_namespace(&mut self, namespace: &str) {
        self.probes.retain(|ratio| ratio.workload.key.namespace == namespace);
        self.pending.retain(|pending| pending.workload.key.namespace == namespace);
        self.claims.retain(|claim| claim.key.namespace == namespace);
        self.headroom.retain(|headroom| headroom.quota.key.namespace == namespace);
        if let Some(orphans) = &mut self.orphans {
            orphans.retain(|orphan| orphan.service.namespace == namespace);
        }
    }
}
