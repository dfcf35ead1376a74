//! What is known of an autoscaler that cannot do its work, or of a budget that lets no pod go.

use crate::facts::{Autoscaler, Budget, Metric, MetricsApi, Name, Node, ObjectRef, Observation, Pod};

#[derive(Debug)]
pub enum StuckScaling<'a> {
    /// With the condition that says so.
    Autoscaler(&'a Autoscaler, &'a Observation, AutoscalerFault<'a>),
    Drain(Box<BlockedDrain<'a>>),
    /// No drain waits for it, but any would wait for good.
    RigidBudget(&'a Budget),
}

#[derive(Debug)]
pub enum AutoscalerFault<'a> {
    NoTarget {
        /// The workload that it is probably meant for.
        near_miss: Option<&'a ObjectRef>,
        is_kind_unknown: bool,
    },
    NoRequest {
        metric: &'a Metric,
        container: &'a Name,
        /// None if only the autoscaler's message shows it.
        pod: Option<&'a Pod>,
    },
    NoApi {
        api: MetricsApi,
        is_registered: bool,
    },
    /// With the metric, if its failure is about one.
    NoReading(Option<&'a Metric>),
    SharedPods,
    AtMaximum(&'a Metric, u32),
}

#[derive(Debug)]
pub struct BlockedDrain<'a> {
    pub budget: &'a Budget,
    pub node: &'a Node,
    pub pod: &'a Pod,
    pub hold: Hold<'a>,
    pub sign: DrainSign<'a>,
}

/// Why a pod cannot be evicted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold<'a> {
    /// Its budget needs every replica.
    ForGood,
    /// Its budget needs more ready replicas than there are now.
    UntilMoreAreReady,
    /// The API server evicts no pod that has two budgets.
    AlsoUnder(&'a Budget),
    /// The budget's controller cannot count its pods.
    Uncounted(&'a Observation),
}

/// What shows that a node is being drained. Kubernetes keeps no record of a refused eviction.
#[derive(Clone, Copy, Debug)]
pub enum DrainSign<'a> {
    /// This taint announces its removal.
    Taint(&'a Name),
    /// It is cordoned, all other pods have left it, and this one was created in place of another just then.
    Moved(&'a Pod),
    /// It has lately been cordoned, and has no other pod that a drain would evict.
    Emptied,
}

impl StuckScaling<'_> {
    /// Whether it comes of the load or of the cluster, and so says nothing of a release.
    pub fn is_circumstantial(&self) -> bool {
        use AutoscalerFault::{AtMaximum, NoApi};
        matches!(self, Self::Drain(_) | Self::Autoscaler(_, _, AtMaximum(..) | NoApi { .. }))
    }

    pub fn statement(&self, object: &ObjectRef) -> String {
        match self {
            Self::Autoscaler(_, _, AutoscalerFault::AtMaximum(..)) => format!("{object} is held at its maximum"),
            Self::Autoscaler(autoscaler, ..) => format!("{object} cannot scale {}", autoscaler.target),
            Self::Drain(drain) => format!("{object} keeps node {} from being drained", drain.node.name),
            Self::RigidBudget(_) => format!("{object} allows no eviction"),
        }
    }
}
