//! A Gateway, or a listener of one, that its controller has not programmed.

use jiff::SignedDuration;

use super::backends::{INSTALL_PATIENCE, LEFTOVER_AGE};
use super::parents::is_cut_off;
use crate::diagnosis::model::{BrokenRoute, Dependent, Link, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::routes;
use crate::facts::{Gateway, Key, Kind, Labels, Listener, Name, ObjectionReason, Parent, Source, View};

/// How long a cloud may take to make a load balancer, or an issuer a certificate.
pub(super) const CLOUD_PATIENCE: SignedDuration = SignedDuration::from_mins(10);

pub fn broken_gateways(found: &mut Symptoms) {
    let view = found.view;
    for gateway in view.troubled::<Gateway>() {
        let waits_on = found.all.iter().filter_map(|symptom| link_to_data_plane(gateway, symptom)).collect();
        found.add([Source::Gateways], || detect(view, gateway, waits_on));
    }
}

fn detect<'a>(view: &View<'a>, gateway: &'a Gateway, waits_on: Vec<Link>) -> Option<Symptom<'a>> {
    let of_a_listener = |listener: &'a Listener| Some((Some(listener), listener.objection.as_deref()?));
    let of_the_whole = gateway.objection.as_deref().map(|objection| (None, objection));
    let (listener, objection) = of_the_whole
        .filter(|_| is_down_as_a_whole(gateway))
        .or_else(|| gateway.listeners.iter().find_map(of_a_listener))?;
    let object = Kind::Gateway.at(&gateway.key);
    let uses_it = |parent: &Parent| {
        let is_hit = |own: &Listener| own.objection.is_some() && parent.may_use(own);
        parent.gateway.as_ref() == Some(&gateway.key) && (listener.is_none() || gateway.listeners.iter().any(is_hit))
    };
    let mut routes = routes::gateway_routes_naming(view, &object);
    routes.retain(|route| route.parents.iter().any(uses_it));
    let since = objection.said.first;
    let impact = match objection.reason {
        _ if routes.is_empty() => Severity::Info,
        // Without a cloud, many a Gateway has no address and is reached by a node port.
        ObjectionReason::NoAddress if view.age(since) > LEFTOVER_AGE => Severity::Info,
        ObjectionReason::NoAddress => Severity::Warning,
        _ if routes.iter().any(|route| is_cut_off(view, route)) => Severity::Critical,
        _ => Severity::Warning,
    };
    let is_new = since.duration_since(gateway.created) < CLOUD_PATIENCE;
    let patience = match objection.reason {
        _ if routes::lacks_its_class(view, gateway) => INSTALL_PATIENCE,
        ObjectionReason::Conflict | ObjectionReason::RefNotPermitted | ObjectionReason::Unsupported => INSTALL_PATIENCE,
        ObjectionReason::NoAddress | ObjectionReason::Pending | ObjectionReason::InvalidCertificateRef => {
            CLOUD_PATIENCE
        }
        _ if is_new => CLOUD_PATIENCE,
        _ => super::PATIENCE,
    };
    let dependents =
        routes.iter().map(|route| Dependent { object: route.object.clone(), relation: Relation::DependsOn });
    Some(Symptom {
        since: Some(since),
        outlook: Outlook::after(view, since, patience),
        impact: Some(impact),
        waits_on: listener.map_or(waits_on, |listener| links_to_certificate(view, listener)),
        dependents: dependents.collect(),
        ..Symptom::of(object, Stuck::Route(BrokenRoute::GatewayDown(gateway, listener, objection)))
    })
}

/// A reason as vague as `Invalid` only passes on that of a listener, if one has any.
fn is_down_as_a_whole(gateway: &Gateway) -> bool {
    let has_a_broken_listener = gateway.listeners.iter().any(|listener| listener.objection.is_some());
    gateway.objection.as_ref().is_some_and(|own| own.reason != ObjectionReason::Other || !has_a_broken_listener)
}

/// Whether the parent's Gateway is known to have no working listener for it.
pub(super) fn is_down_for(view: &View, parent: &Parent) -> bool {
    let Some(gateway) = parent.gateway.as_ref().and_then(|key| view.get::<Gateway>(key).found()) else { return false };
    let mut usable = gateway.listeners.iter().filter(|listener| parent.may_use(listener)).peekable();
    match &gateway.objection {
        Some(objection) if objection.reason != ObjectionReason::NoAddress && is_down_as_a_whole(gateway) => true,
        _ => usable.peek().is_some() && usable.all(|listener| listener.objection.is_some()),
    }
}

/// To the resources, such as a Certificate, that should make the Secret which it cannot use.
fn links_to_certificate(view: &View, listener: &Listener) -> Vec<Link> {
    let lacks_it = listener.objection.as_ref().is_some_and(|it| it.reason == ObjectionReason::InvalidCertificateRef);
    let secret = listener.certificate.iter().filter(|_| lacks_it);
    let makers = secret.flat_map(|secret| view.customs_mentioning(&Kind::Secret.at(secret)));
    Relation::DependsOn.to_each(makers.map(|maker| maker.object.clone())).collect()
}

/// A controller runs proxies for each Gateway, and labels their pods and their Service with its name.
fn link_to_data_plane(gateway: &Gateway, symptom: &Symptom) -> Option<Link> {
    let is_its_own = |labels: &Labels, namespace: &Name| {
        let Key { namespace: own_namespace, name } = &gateway.key;
        let by_the_standard = labels.get("gateway.networking.k8s.io/gateway-name") == Some(name);
        (by_the_standard && namespace == own_namespace)
            || (labels.get("gateway.envoyproxy.io/owning-gateway-name") == Some(name)
                && labels.get("gateway.envoyproxy.io/owning-gateway-namespace") == Some(own_namespace))
    };
    let (relation, labels) = match &symptom.stuck {
        Stuck::NoAddress(service) => (Relation::NeedsAddress, &service.labels),
        Stuck::Refused(refused) => (Relation::NeedsPods, &refused.workload.template_labels),
        _ => (Relation::NeedsPods, &symptom.pod()?.labels),
    };
    let reason = gateway.objection.as_ref()?.reason;
    let may_follow = !matches!(reason, ObjectionReason::InvalidParameters | ObjectionReason::Unsupported);
    (may_follow && is_its_own(labels, &symptom.object.key.namespace)).then(|| relation.to(symptom.object.clone()))
}
