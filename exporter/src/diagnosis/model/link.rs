//! What one object needs of another, and so how a fault travels.

use serde::Serialize;

use super::{Certainty, Stuck};
use crate::facts::ObjectRef;

/// Made by the detector that knows the relation.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub to: ObjectRef,
    pub relation: Relation,
    /// `Likely` if the need is a guess. That makes the whole finding no more than likely.
    pub certainty: Certainty,
}

/// An object that needs the one which has the symptom.
#[derive(Clone, Debug)]
pub struct Dependent {
    pub object: ObjectRef,
    pub relation: Relation,
}

/// Read as "the waiting object ... the other". The JSON has these names, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// A pod runs on it, would run on it, or has a volume there.
    NeedsNode,
    UsesClaim,
    /// It needs room on that claim.
    WritesTo,
    /// The other is the webhook's Service, or its configuration if it is called at a URL.
    CallsWebhook,
    CallsService,
    RoutesTo,
    NeedsApi,
    /// Its calls must get past that NetworkPolicy, that node's proxy, or that workload's DNS settings.
    NeedsNetwork,
    /// It is reached through that LoadBalancer Service, as a Gateway is.
    NeedsAddress,
    /// It needs working pods of that workload, as a Service does.
    NeedsPods,
    /// Whatever is wrong with that workload's old pods, only new ones could help.
    NeedsNewPods,
    AwaitsDeletion,
    /// It needs all of the other to work, as a node needs its network plugin.
    DependsOn,
}

impl Relation {
    pub fn to(self, object: ObjectRef) -> Link {
        Link { to: object, relation: self, certainty: Certainty::Confirmed }
    }

    pub fn to_each(self, objects: impl IntoIterator<Item = ObjectRef>) -> impl Iterator<Item = Link> {
        objects.into_iter().map(move |object| self.to(object))
    }

    /// Whether an object that is stuck in this way fails those that have this relation to it.
    pub fn is_broken_by(self, stuck: &Stuck) -> bool {
        if let Stuck::DeadAddress(dead) = stuck {
            return dead.hurts && (self == Self::CallsService || (self == Self::RoutesTo && dead.lacking.is_none()));
        }
        match self {
            Self::NeedsNode => matches!(stuck, Stuck::NodeDown(_)),
            Self::UsesClaim => matches!(stuck, Stuck::Claim(..) | Stuck::ClaimMissing(_) | Stuck::Terminating(_)),
            Self::WritesTo => matches!(stuck, Stuck::ClaimFull(_)),
            Self::CallsWebhook => matches!(stuck, Stuck::DeadWebhook(_) | Stuck::FailingWebhook(_)),
            Self::CallsService | Self::RoutesTo => matches!(stuck, Stuck::NoEndpoints(_) | Stuck::DeadWebhook(_)),
            Self::NeedsApi => matches!(stuck, Stuck::ApiUnavailable(_)),
            Self::NeedsNetwork => matches!(stuck, Stuck::Network(_)),
            Self::NeedsAddress => matches!(stuck, Stuck::NoAddress(_)),
            Self::NeedsPods => stuck.is_about_pods(),
            Self::NeedsNewPods => matches!(stuck, Stuck::Refused(_) | Stuck::TooFewPods(_)),
            Self::AwaitsDeletion => matches!(stuck, Stuck::Terminating(_)),
            // These two are about a Service's own callers.
            Self::DependsOn => !matches!(stuck, Stuck::NoAddress(_) | Stuck::NoEndpoints(_)),
        }
    }
}
