//! Routes that nothing takes on: the class or the Gateway is missing, or the Gateway refuses them.

use jiff::Timestamp;

use super::backends::{INSTALL_PATIENCE, LEFTOVER_AGE, is_leaving};
use super::gateways::is_down_for;
use crate::diagnosis::model::{BrokenRoute, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::routes;
use crate::facts::{Ingress, IngressClass, Key, Kind, Objection, ObjectionReason, Parent, Route, Source, View};
use crate::measures::webhooks::{self, Health};

pub fn unserved_routes(found: &mut Symptoms) {
    let view = found.view;
    for ingress in view.troubled() {
        found.add([Source::Ingresses], || detect_no_class(view, ingress));
    }
    let is_in_doubt = |parent: &Parent| parent.objection.is_some() || missing_gateway(view, parent).is_some();
    for route in
        routes::of_gateways(view).filter(|route| route.parents.iter().any(is_in_doubt) && !is_leaving(view, route))
    {
        for (index, parent) in route.parents.iter().enumerate() {
            found.add(Source::of(&route.object.kind), || detect_parent(view, route, index, parent));
        }
    }
}

/// Only for an Ingress without an address: some controllers serve a class that no object describes.
fn detect_no_class<'a>(view: &View<'a>, ingress: &'a Ingress) -> Option<Symptom<'a>> {
    let Ingress { route, class, .. } = ingress;
    let is_unclaimed = if class.is_empty() {
        // Traefik takes those that name no class, and often publishes no address.
        let takes_it = |class: &&IngressClass| class.is_default || class.controller.contains("traefik");
        !view.all::<IngressClass>().found()?.iter().any(takes_it)
    } else {
        view.get::<IngressClass>(&Key::global(class)).is_absent()
    };
    if !is_unclaimed || ingress.has_class_annotation || route.backends.is_empty() || is_leaving(view, route) {
        return None;
    }
    let impact = match (class.is_empty(), view.age(route.edited) > LEFTOVER_AGE) {
        (false, false) => Severity::Critical,
        (true, true) => Severity::Info,
        _ => Severity::Warning,
    };
    // A cloud's controller may serve it without any class, and takes minutes to make its load balancer.
    let patience = if class.is_empty() { super::gateways::CLOUD_PATIENCE } else { INSTALL_PATIENCE };
    Some(Symptom {
        outlook: Outlook::after(view, route.edited, patience),
        impact: Some(impact),
        ..Symptom::of(route.object.clone(), Stuck::Route(BrokenRoute::NoClass(ingress)))
    })
}

fn missing_gateway<'p>(view: &View, parent: &'p Parent) -> Option<&'p Key> {
    parent.gateway.as_ref().filter(|gateway| routes::is_missing(view, &Kind::Gateway.at(gateway)))
}

fn detect_parent<'a>(view: &View<'a>, route: &'a Route, index: usize, parent: &'a Parent) -> Option<Symptom<'a>> {
    let symptom = |broken, since: Option<Timestamp>, is_outage: bool| {
        let start = since.map_or(route.edited, |since| since.max(route.edited));
        let impact = match is_outage {
            true => Severity::Critical,
            false if since.is_some() && view.age(start) > LEFTOVER_AGE => Severity::Info,
            false => Severity::Warning,
        };
        let outlook = Outlook::after(view, start, INSTALL_PATIENCE);
        Symptom { since, outlook, impact: Some(impact), ..Symptom::of(route.object.clone(), Stuck::Route(broken)) }
    };
    if let Some(gateway) = missing_gateway(view, parent) {
        return Some(symptom(BrokenRoute::GatewayMissing(route, gateway), None, is_cut_off(view, route)));
    }
    let objection = parent.objection.as_deref().filter(|objection| is_news(view, route, objection))?;
    let is_outage = match objection.is_about_a_reference {
        true => loses_all_backends(route, objection),
        false => is_cut_off(view, route),
    };
    let broken_gateway = parent.gateway.as_ref().filter(|_| is_down_for(view, parent));
    Some(Symptom {
        waits_on: Relation::DependsOn.to_each(broken_gateway.map(|key| Kind::Gateway.at(key))).collect(),
        ..symptom(BrokenRoute::Refused(route, index, objection), Some(objection.said.first), is_outage)
    })
}

/// Controllers also object to what the Services themselves show, and that is judged there.
fn is_news(view: &View, route: &Route, objection: &Objection) -> bool {
    let is_sound = |backend| !super::backends::is_dead(view, route, backend);
    match objection.reason {
        ObjectionReason::BackendNotFound => route.has_other_backends && route.backends.iter().all(is_sound),
        ObjectionReason::Other if objection.is_about_a_reference => route
            .backends
            .iter()
            .all(|backend| is_sound(backend) && matches!(webhooks::health(view, &backend.service), Health::Serving(_))),
        _ => true,
    }
}

fn loses_all_backends(route: &Route, objection: &Objection) -> bool {
    let is_foreign = |service: &Key| service.namespace != route.object.key.namespace;
    match objection.reason {
        ObjectionReason::RefNotPermitted => {
            !route.has_other_backends && route.backends.iter().all(|backend| is_foreign(&backend.service))
        }
        ObjectionReason::InvalidKind | ObjectionReason::BackendNotFound => {
            route.has_other_backends && route.backends.is_empty()
        }
        _ => false,
    }
}

/// Whether none of its parents passes requests to it.
pub(super) fn is_cut_off(view: &View, route: &Route) -> bool {
    route.parents.iter().all(|parent| {
        let is_refused = parent.objection.as_ref().is_some_and(|objection| !objection.is_about_a_reference);
        is_refused || missing_gateway(view, parent).is_some() || is_down_for(view, parent)
    })
}
