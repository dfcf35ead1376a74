//! Routes that name a Service or a port which does not exist.

use jiff::SignedDuration;

use crate::diagnosis::model::{BrokenRoute, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::near_names::{is_a_slip, named_like, only};
use crate::diagnosis::shared::routes;
use crate::facts::{Backend, Ingress, IngressClass, Key, Kind, Lookup, Route, Service, ServicePort, Source, View};

/// The objects of an install arrive in any order.
pub(super) const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_mins(2);
/// What has been wrong for this long, while something else works, is a leftover.
pub(super) const LEFTOVER_AGE: SignedDuration = SignedDuration::from_hours(7 * 24);

pub fn missing_backends(found: &mut Symptoms) {
    let view = found.view;
    for route in routes::all(view).filter(|route| route.backends.iter().any(|backend| is_dead(view, route, backend))) {
        found.add(Source::of(&route.object.kind), || detect(view, route));
    }
}

fn detect<'a>(view: &View<'a>, route: &'a Route) -> Vec<Symptom<'a>> {
    if is_leaving(view, route) {
        return Vec::new();
    }
    let (mut dead, working): (Vec<&Backend>, Vec<&Backend>) =
        route.backends.iter().partition(|backend| is_dead(view, route, backend));
    // Beside rules, a default backend only serves the page for "not found".
    let has_working_rule = route.has_other_backends || working.iter().any(|backend| backend.place.is_some());
    dead.sort_by_key(|backend| (&backend.service, backend.place.is_none()));
    dead.dedup_by_key(|backend| backend.service.clone());
    let symptom = |backend: &'a Backend| {
        let (broken, is_leftover) = match view.service(&backend.service).found() {
            Some(service) => (BrokenRoute::PortMissing { route, backend, service }, false),
            None => {
                let near_miss = near_miss(view, route, backend);
                let is_leftover = near_miss.is_none()
                    && view.age(route.edited) > LEFTOVER_AGE
                    && !has_namesake(view, &backend.service);
                (BrokenRoute::ServiceMissing { route, backend, near_miss }, is_leftover)
            }
        };
        let impact = match has_working_rule {
            false => Severity::Critical,
            true if is_leftover || backend.place.is_none() => Severity::Info,
            true => Severity::Warning,
        };
        let is_missing = matches!(broken, BrokenRoute::ServiceMissing { .. });
        // An uninstall or an upgrade may come to the Service before it comes to the route.
        let lost = view.former_service(&backend.service).map(|former| former.until);
        // Nothing in the cluster dates the deletion or the edit of a Service, so it has no onset.
        Symptom {
            outlook: Outlook::after(view, lost.map_or(route.edited, |lost| lost.max(route.edited)), INSTALL_PATIENCE),
            impact: Some(impact),
            waits_on: Vec::from_iter(is_missing.then(|| Relation::RoutesTo.to(Kind::Service.at(&backend.service)))),
            ..Symptom::of(route.object.clone(), Stuck::Route(broken))
        }
    };
    dead.into_iter().map(symptom).collect()
}

pub(super) fn is_leaving(view: &View, route: &Route) -> bool {
    view.namespace(&route.object.key.namespace).found().is_some_and(|namespace| namespace.deletion.is_some())
}

/// Whether its Service, or its port there, is known not to exist.
pub(super) fn is_dead(view: &View, route: &Route, backend: &Backend) -> bool {
    match view.service(&backend.service) {
        Lookup::Found(service) => {
            let is_a_target = |port: &ServicePort| Some(&port.target) == backend.port.as_ref();
            !(offers(service, backend)
                || (service.ports.iter().any(is_a_target) && may_name_a_target_port(view, route)))
        }
        Lookup::Absent => true,
        Lookup::Unknown => false,
    }
}

fn offers(service: &Service, backend: &Backend) -> bool {
    // A headless Service need not list its ports.
    service.external
        || service.ports.is_empty()
        || backend.port.as_ref().is_none_or(|wanted| service.ports.iter().any(|port| port.is(wanted)))
}

/// ingress-nginx takes a `targetPort` for the Service's port.
fn may_name_a_target_port(view: &View, route: &Route) -> bool {
    let ingress = view.get::<Ingress>(&route.object.key).found().filter(|_| route.object.kind == Kind::Ingress);
    let Some(Ingress { class: name, .. }) = ingress else { return false };
    let mut classes = view.visible::<IngressClass>().filter(|class| name.is_empty() || class.name == *name).peekable();
    match classes.peek() {
        Some(_) => classes.any(|class| class.controller.contains("ingress-nginx")),
        None => name.is_empty() || name.contains("nginx"),
    }
}

fn near_miss<'a>(view: &View<'a>, route: &Route, backend: &Backend) -> Option<&'a Service> {
    let wanted = &backend.service.name;
    // One that serves another of its paths is a different component, however alike in name.
    let serves_another_path = |service: &Service| route.backends.iter().any(|other| other.service == service.key);
    let mut alike = named_like::<Service>(view, Source::Services, &backend.service);
    alike.retain(|service| offers(service, backend));
    only(alike.iter().copied().filter(|service| is_a_slip(wanted, &service.key.name)))
        .or_else(|| only(alike.iter().copied().filter(|service| !service.is_headless && !serves_another_path(service))))
}

/// Whether the workload that it would have stood for is still there.
fn has_namesake(view: &View, service: &Key) -> bool {
    [Kind::Deployment, Kind::StatefulSet].into_iter().any(|kind| view.workload(&kind.at(service)).found().is_some())
}
