//! The kinds of Gateway API.

use jiff::Timestamp;

use super::Object;
use super::meta::{Metadata, Present, status_observation};
use crate::facts::{self, Fact, Key, Kind, Name, Objection, ObjectionReason, PortRef, Signal};

const GROUP: &str = "gateway.networking.k8s.io";

wire_types! {
    // The union of HTTPRoute and GRPCRoute.
    pub struct Route {
        metadata: Metadata,
        spec: RouteSpec,
        status: RouteStatus,
    }

    struct RouteSpec {
        parent_refs: Vec<Reference>,
        rules: Vec<Rule>,
    }

    struct Rule {
        backend_refs: Vec<Reference>,
    }

    // To a parent, a backend or a certificate.
    struct Reference {
        group: Option<Name>,
        kind: Name,
        namespace: Name,
        name: Name,
        section_name: Name,
        port: Option<u16>,
        weight: Option<u32>,
    }

    struct RouteStatus {
        parents: Vec<ParentStatus>,
    }

    struct ParentStatus {
        parent_ref: Reference,
        conditions: Vec<Condition>,
    }

    struct Condition {
        r#type: String,
        status: String,
        reason: String,
        message: String,
        observed_generation: Option<i64>,
        last_transition_time: Option<Timestamp>,
    }

    pub struct Gateway {
        metadata: Metadata,
        spec: GatewaySpec,
        status: GatewayStatus,
    }

    struct GatewaySpec {
        gateway_class_name: Name,
        listeners: Vec<Listener>,
    }

    struct Listener {
        name: Name,
        port: u16,
        tls: Tls,
    }

    struct Tls {
        certificate_refs: Vec<Reference>,
    }

    struct GatewayStatus {
        addresses: Vec<Present>,
        conditions: Vec<Condition>,
        listeners: Vec<ListenerStatus>,
    }

    struct ListenerStatus {
        name: Name,
        conditions: Vec<Condition>,
    }

    pub struct Class {
        metadata: Metadata,
        spec: ClassSpec,
    }

    struct ClassSpec {
        controller_name: Name,
    }
}

impl Reference {
    fn key(&self, from: &Metadata) -> Key {
        Key::new(if self.namespace.is_empty() { &from.namespace } else { &self.namespace }, &self.name)
    }

    /// Its key, if it is to the kind that a reference in its place is to by default.
    fn key_if(&self, group: &str, kind: &str, from: &Metadata) -> Option<Key> {
        let is_to_it =
            self.group.as_ref().is_none_or(|own| *own == group) && (self.kind.is_empty() || self.kind == kind);
        is_to_it.then(|| self.key(from))
    }
}

/// The first of the conditions named `types` that is not true of the object as it is now.
fn objection(
    kind: &Kind,
    of: &Metadata,
    conditions: &[Condition],
    types: &[&str],
    now: Timestamp,
) -> Option<Objection> {
    let is_current = |condition: &&Condition| condition.observed_generation.is_none_or(|seen| seen >= of.generation);
    let current = conditions.iter().filter(is_current).filter(|_| of.deletion_timestamp.is_none());
    let unmet = |name: &&str| current.clone().find(|condition| condition.r#type == *name && condition.status != "True");
    let Condition { r#type, reason, message, last_transition_time, .. } = types.iter().find_map(unmet)?;
    // Until a controller writes them, a Gateway's conditions are dated 1970.
    let created = of.created(now);
    let since = last_transition_time.map_or(created, |time| time.max(created));
    Some(Objection {
        reason: reason.parse().unwrap_or(ObjectionReason::Other),
        is_about_a_reference: r#type == "ResolvedRefs",
        said: status_observation(kind.clone().at(&of.key()), Signal::Other, reason, message, since),
    })
}

impl Object for Route {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn scrub(&mut self) {
        if self.metadata.deletion_timestamp.is_some() {
            self.spec = RouteSpec::default();
        }
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let (mut backends, mut has_other_backends) = (Vec::new(), false);
        for (rule_index, rule) in (0..u16::MAX).zip(&spec.rules) {
            for (index, backend) in (0..u16::MAX).zip(&rule.backend_refs).filter(|(_, it)| it.weight != Some(0)) {
                let (port, place) = (backend.port.map(PortRef::Number), Some((rule_index, index)));
                match backend.key_if("", "Service", metadata) {
                    Some(service) => backends.push(facts::Backend { service, port, place }),
                    None => has_other_backends = true,
                }
            }
        }
        let parent = |asked: &Reference| {
            let identity = |parent: &Reference| (parent.key(metadata), parent.section_name.clone(), parent.port);
            let answers = status.parents.iter().filter(|answer| identity(&answer.parent_ref) == identity(asked));
            let objections: Option<Vec<Objection>> = answers
                .map(|answer| objection(kind, metadata, &answer.conditions, &["Accepted", "ResolvedRefs"], now))
                .collect();
            facts::Parent {
                gateway: asked.key_if(GROUP, "Gateway", metadata),
                listener: asked.section_name.clone(),
                port: asked.port,
                // A controller that has been replaced leaves its answer behind, so all must object.
                objection: objections.and_then(|mut all| all.pop()).map(Box::new),
            }
        };
        Some(Box::new(facts::Route {
            is_a_canary: false,
            object: kind.clone().at(&metadata.key()),
            edited: metadata.created(now),
            backends: backends.into(),
            has_other_backends,
            parents: spec.parent_refs.iter().map(parent).collect(),
        }))
    }
}

impl Object for Gateway {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, kind: &Kind, now: Timestamp) -> Option<Box<dyn Fact>> {
        let Self { metadata, spec, status } = self;
        let listener = |listener: &Listener| {
            let answer = status.listeners.iter().find(|answer| answer.name == listener.name);
            let unmet = |types: &[&str]| objection(kind, metadata, &answer?.conditions, types, now);
            // One that is programmed serves, whatever it could not resolve. If it is not, that says best why.
            let objection =
                unmet(&["Programmed", "Accepted"]).and_then(|_| unmet(&["ResolvedRefs", "Accepted", "Programmed"]));
            facts::Listener {
                name: listener.name.clone(),
                port: listener.port,
                certificate: listener.tls.certificate_refs.first().and_then(|it| it.key_if("", "Secret", metadata)),
                objection: objection.map(Box::new),
            }
        };
        // Early controllers never answer the `Programmed` that a Gateway is born with.
        let is_served_anyway =
            |unmet: &Objection| unmet.reason == ObjectionReason::Pending && !status.addresses.is_empty();
        let objection = objection(kind, metadata, &status.conditions, &["Accepted", "Programmed"], now);
        Some(Box::new(facts::Gateway {
            key: metadata.key(),
            created: metadata.created(now),
            class: spec.gateway_class_name.clone(),
            listeners: spec.listeners.iter().map(listener).collect(),
            objection: objection.filter(|unmet| !is_served_anyway(unmet)).map(Box::new),
        }))
    }
}

impl Object for Class {
    fn metadata(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn fact(&self, _: &Kind, _: Timestamp) -> Option<Box<dyn Fact>> {
        let (name, controller) = (self.metadata.name.clone(), self.spec.controller_name.clone());
        Some(Box::new(facts::GatewayClass { name, controller }))
    }
}
