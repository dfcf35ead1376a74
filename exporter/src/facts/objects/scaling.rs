//! Autoscalers and disruption budgets: what decides how many pods run, and how many must stay.

use std::fmt;

use internment::ArcIntern;
use jiff::Timestamp;

use crate::facts::{Fact, Key, Name, ObjectRef, Observation, Selector};

/// A HorizontalPodAutoscaler. Its readings change four times a minute, so they are kept only while it is in trouble.
#[derive(Debug, PartialEq)]
pub struct Autoscaler {
    pub key: Key,
    pub created: Timestamp,
    pub target: ObjectRef,
    pub min: u32,
    pub max: u32,
    pub metrics: ArcIntern<Vec<Metric>>,
    /// The ScaledObject that KEDA has made it from.
    pub scaled_object: Option<Name>,
    pub trouble: Option<Box<AutoscalerTrouble>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Metric {
    pub api: MetricsApi,
    /// Such as `cpu`, or `queue_length`.
    pub name: Name,
    /// The one container that counts, if not all do.
    pub container: Option<Name>,
    /// Its target is a share of what the containers request.
    pub needs_requests: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MetricsApi {
    Resource,
    Custom,
    External,
}

#[derive(Debug, PartialEq)]
pub struct AutoscalerTrouble {
    pub failure: AutoscalerFailure,
    /// The condition that says so.
    pub said: Observation,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AutoscalerFailure {
    /// It cannot read the scale of its target.
    NoTarget {
        /// The cluster has no such kind in that API group.
        is_kind_unknown: bool,
    },
    NoMetric(Metric, MetricFailure),
    /// Another autoscaler selects some of the same pods.
    SharedPods,
    AtMaximum {
        /// The one that is furthest above its target.
        metric: Metric,
        percent_of_target: u32,
    },
    Other,
}

/// Why an autoscaler has no reading.
#[derive(Clone, Debug, PartialEq)]
pub enum MetricFailure {
    /// With the container, if the message names it.
    NoRequest(Option<Name>),
    NoSuchContainer,
    ApiNotServed,
    ApiUnavailable,
    Other,
}

/// A PodDisruptionBudget.
#[derive(Debug, PartialEq)]
pub struct Budget {
    pub key: Key,
    pub created: Timestamp,
    /// None matches no pod.
    pub selector: Option<Selector>,
    pub rule: Option<BudgetRule>,
    /// A controller has made it, and so means it.
    pub has_controller: bool,
    /// Its `unhealthyPodEvictionPolicy` is `AlwaysAllow`.
    pub lets_unready_pods_go: bool,
    /// Set while it allows no eviction.
    pub exhausted: Option<Box<Exhausted>>,
}

#[derive(Debug, PartialEq)]
pub enum BudgetRule {
    /// A number, or a percentage.
    MinAvailable(Name),
    MaxUnavailable(Name),
}

#[derive(Debug, PartialEq)]
pub struct Exhausted {
    pub since: Timestamp,
    pub expected: u32,
    pub healthy: u32,
    pub needed: u32,
    /// Set if its controller cannot count the pods, and so allows nothing.
    pub uncounted: Option<Observation>,
}

impl Autoscaler {
    /// Whether it is normal for its target to have no replicas.
    pub fn may_scale_to_zero(&self) -> bool {
        self.min == 0 || self.scaled_object.is_some()
    }
}

impl MetricsApi {
    pub fn group(self) -> &'static str {
        match self {
            Self::Resource => "metrics.k8s.io",
            Self::Custom => "custom.metrics.k8s.io",
            Self::External => "external.metrics.k8s.io",
        }
    }
}

impl Exhausted {
    /// Whether it would allow no eviction even with every pod ready.
    pub fn is_for_good(&self) -> bool {
        self.uncounted.is_none() && self.needed >= self.expected
    }
}

impl fmt::Display for BudgetRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MinAvailable(pods) => write!(f, "minAvailable {pods}"),
            Self::MaxUnavailable(pods) => write!(f, "maxUnavailable {pods}"),
        }
    }
}

impl Fact for Autoscaler {
    fn mentions(&self) -> Vec<ObjectRef> {
        vec![self.target.clone()]
    }

    fn is_troubled(&self) -> bool {
        self.trouble.is_some()
    }
}

impl Fact for Budget {
    fn is_troubled(&self) -> bool {
        self.exhausted.is_some()
    }
}
