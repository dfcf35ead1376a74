//! The ways into a cluster: what Ingresses and the routes of Gateway API have in common, and what serves them.

use std::any::Any;

use jiff::Timestamp;

use crate::facts::{Fact, Key, Kind, Name, ObjectRef, Observation, PortRef};

/// An HTTPRoute, a GRPCRoute, or the rules of an Ingress. One that is being deleted leads nowhere.
#[derive(Debug, PartialEq)]
pub struct Route {
    pub object: ObjectRef,
    /// When it was created, or when we last saw its backends or parents edited.
    pub edited: Timestamp,
    /// The Services that get a share of its requests.
    pub backends: Box<[Backend]>,
    /// It also answers in ways that kubecause does not follow, such as from a bucket or by a controller's own action.
    pub has_other_backends: bool,
    /// While its backend has no endpoints, ingress-nginx leaves its requests with the main Ingress.
    pub is_a_canary: bool,
    /// What it asks to be attached to. An Ingress has none.
    pub parents: Box<[Parent]>,
}

#[derive(Debug, PartialEq)]
pub struct Backend {
    pub service: Key,
    pub port: Option<PortRef>,
    /// The index of its rule, and its own in that rule. None for an Ingress's default backend.
    pub place: Option<(u16, u16)>,
}

#[derive(Debug, PartialEq)]
pub struct Parent {
    /// None for another kind of parent, such as a Service in a mesh.
    pub gateway: Option<Key>,
    /// Empty for any.
    pub listener: Name,
    pub port: Option<u16>,
    /// What the parent's controller holds against the route as it is now.
    pub objection: Option<Box<Objection>>,
}

/// A condition of Gateway API that is not true.
#[derive(Debug, PartialEq)]
pub struct Objection {
    pub reason: ObjectionReason,
    /// It is about something that the object refers to. The rest of the object may work.
    pub is_about_a_reference: bool,
    pub said: Observation,
}

/// The reasons that Gateway API defines, as far as they have fixes of their own. Controllers may add others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
pub enum ObjectionReason {
    NotAllowedByListeners,
    NoMatchingListenerHostname,
    NoMatchingParent,
    RefNotPermitted,
    BackendNotFound,
    InvalidKind,
    #[strum(serialize = "UnsupportedValue", serialize = "IncompatibleFilters", serialize = "UnsupportedProtocol")]
    Unsupported,
    #[strum(serialize = "Pending", serialize = "NotReconciled")]
    Pending,
    #[strum(serialize = "AddressNotAssigned", serialize = "AddressNotUsable", serialize = "UnsupportedAddress")]
    NoAddress,
    NoResources,
    InvalidParameters,
    InvalidCertificateRef,
    #[strum(serialize = "HostnameConflict", serialize = "ProtocolConflict", serialize = "PortUnavailable")]
    Conflict,
    Other,
}

#[derive(Debug, PartialEq)]
pub struct Gateway {
    pub key: Key,
    pub created: Timestamp,
    pub class: Name,
    pub listeners: Box<[Listener]>,
    /// Set while it is not accepted, or not programmed.
    pub objection: Option<Box<Objection>>,
}

#[derive(Debug, PartialEq)]
pub struct Listener {
    pub name: Name,
    pub port: u16,
    /// The Secret with its first certificate.
    pub certificate: Option<Key>,
    pub objection: Option<Box<Objection>>,
}

#[derive(Debug, PartialEq)]
pub struct GatewayClass {
    pub name: Name,
    pub controller: Name,
}

#[derive(Debug, PartialEq)]
pub struct IngressClass {
    pub name: Name,
    pub controller: Name,
    /// It takes the Ingresses that name no class.
    pub is_default: bool,
}

impl Route {
    pub(super) fn inherit_edit(&mut self, previous: &Self, now: Timestamp) {
        let asked = |parent: &Parent| (parent.gateway.clone(), parent.listener.clone(), parent.port);
        let is_same =
            self.backends == previous.backends && self.parents.iter().map(asked).eq(previous.parents.iter().map(asked));
        self.edited = if is_same { self.edited.max(previous.edited) } else { now };
    }
}

impl Parent {
    pub fn may_use(&self, listener: &Listener) -> bool {
        (self.listener.is_empty() || self.listener == listener.name)
            && self.port.is_none_or(|port| port == listener.port)
    }
}

impl Fact for Route {
    fn mentions(&self) -> Vec<ObjectRef> {
        let gateways = self.parents.iter().flat_map(|parent| &parent.gateway).map(|key| Kind::Gateway.at(key));
        self.backends.iter().map(|backend| Kind::Service.at(&backend.service)).chain(gateways).collect()
    }

    fn inherit(&mut self, previous: &dyn Any, now: Timestamp) {
        if let Some(previous) = previous.downcast_ref() {
            self.inherit_edit(previous, now);
        }
    }
}

impl Fact for Gateway {
    fn is_troubled(&self) -> bool {
        self.objection.is_some() || self.listeners.iter().any(|listener| listener.objection.is_some())
    }
}

impl Fact for GatewayClass {}

impl Fact for IngressClass {}
