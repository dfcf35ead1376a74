//! A NetworkPolicy: which pods it isolates, and what it lets through.

use std::any::Any;

use internment::ArcIntern;
use jiff::Timestamp;

use crate::facts::{Fact, Key, Kind, Name, ObjectRef, Selector, Transport};

#[derive(Debug, PartialEq)]
pub struct NetworkPolicy {
    pub key: Key,
    pub created: Timestamp,
    /// Many namespaces have the same ones.
    pub terms: ArcIntern<PolicyTerms>,
    /// When we last saw it being edited, and what it said until then.
    pub edited: Option<Box<(Timestamp, ArcIntern<PolicyTerms>)>>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PolicyTerms {
    pub pods: Selector,
    /// None if it does not isolate its pods in that direction.
    pub ingress: Option<Box<[PolicyRule]>>,
    pub egress: Option<Box<[PolicyRule]>>,
}

/// An empty list stands for all.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct PolicyRule {
    pub peers: Box<[PolicyPeer]>,
    pub ports: Box<[(Transport, PolicyPorts)]>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum PolicyPeer {
    /// With no `namespaces`, those of the policy's own.
    Pods { namespaces: Option<Selector>, pods: Selector },
    /// An `ipBlock`. Plugins differ on whether one can match a pod, and on which address they see.
    Addresses,
}

/// Those of one protocol.
#[derive(Debug, PartialEq, Eq, Hash)]
pub enum PolicyPorts {
    Range(u16, u16),
    Named(Name),
}

impl NetworkPolicy {
    /// As far as we have seen.
    pub fn changed(&self) -> Timestamp {
        self.edited.as_ref().map_or(self.created, |edited| edited.0)
    }

    /// None before it was created.
    pub fn terms_at(&self, time: Timestamp) -> Option<&PolicyTerms> {
        let earlier = self.edited.as_deref().filter(|(edited, _)| time < *edited);
        (self.created <= time).then(|| &**earlier.map_or(&self.terms, |(_, terms)| terms))
    }

    /// Where to look up the policies that ask for a label of this value, or with the empty one, for none.
    pub fn index_of(namespace: &Name, value: &Name) -> ObjectRef {
        Kind::NetworkPolicy.at(&Key::new(namespace, value))
    }
}

impl Fact for NetworkPolicy {
    fn mentions(&self) -> Vec<ObjectRef> {
        let versions = [&self.terms].into_iter().chain(self.edited.as_deref().map(|(_, earlier)| earlier));
        // Of a chart's usual labels, the name comes after the instance, which many share.
        let value = |terms: &ArcIntern<PolicyTerms>| terms.pods.labels.values().last().cloned().unwrap_or_default();
        let mut indexes = Vec::from_iter(versions.map(|terms| Self::index_of(&self.key.namespace, &value(terms))));
        indexes.dedup();
        indexes
    }

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        let Some(previous) = previous.downcast_ref::<Self>().filter(|previous| previous.created == self.created) else {
            return;
        };
        self.edited = match previous.terms == self.terms {
            true => previous.edited.clone(),
            false => Some(Box::new((now, previous.terms.clone()))),
        };
    }
}
