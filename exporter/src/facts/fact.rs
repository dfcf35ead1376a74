//! What the store needs to know of any fact.

use std::any::Any;
use std::fmt::Debug;

use jiff::Timestamp;

use super::{Labels, ObjectRef, Place};

pub trait Fact: Any + AnyEq + Debug + Send {
    /// The objects under which it can be looked up: its owner, its claims, its Service.
    fn mentions(&self) -> Vec<ObjectRef> {
        Vec::new()
    }

    /// What selectors of pods go by: a pod's labels, or those of a workload's template.
    fn pod_labels(&self) -> Option<&Labels> {
        None
    }

    /// Whether evaluations must visit it.
    fn is_troubled(&self) -> bool {
        false
    }

    /// When they no longer must, though it has not changed.
    fn troubled_until(&self) -> Timestamp {
        Timestamp::MAX
    }

    /// Whether it says that a port serves gRPC.
    fn concerns_grpc(&self) -> bool {
        false
    }

    fn has_tap(&self) -> bool {
        false
    }

    /// Whether it keeps other pods away, by anti-affinity or a host port.
    fn excludes_neighbours(&self) -> bool {
        false
    }

    /// Whether it is an event that says what its object's status says too.
    fn repeats_a_status(&self) -> bool {
        false
    }

    /// The places whose summaries depend on it, besides its own namespace.
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    /// Whether it has been deleted, and is still there.
    fn is_terminating(&self) -> bool {
        false
    }

    /// Takes over what only the fact that it replaces can know.
    /// If the object has not changed, the two must be equal afterwards, or each relist counts as a change.
    fn inherit(&mut self, _previous: &dyn Any, _now: Timestamp) {}
}

/// Stands for an object that exists but could not be decoded, so that it never reads as absent.
#[derive(Debug, PartialEq)]
pub struct Unreadable;

impl Fact for Unreadable {}

/// `PartialEq` between facts whose types are not known. Deriving `PartialEq` provides it.
pub trait AnyEq {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> AnyEq for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

pub(super) fn downcast<T: Fact>(fact: &dyn Fact) -> Option<&T> {
    (fact as &dyn Any).downcast_ref()
}
