//! ResourceQuotas, and OpenShift's ClusterResourceQuotas.

use super::{Fact, Name, ObjectRef, Resources};

/// From the quota's status, which is what admission enforces.
#[derive(Debug)]
pub struct Quota {
    pub object: ObjectRef,
    /// Those that a ClusterResourceQuota covers.
    pub namespaces: Box<[Name]>,
    pub hard: Resources,
    /// A resource that is missing here has not been counted yet. That is not zero.
    pub used: Resources,
}

impl Fact for Quota {}
