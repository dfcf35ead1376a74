use serde_json::json;

use crate::diagnosis::model::{BrokenRoute, Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::near_names::only_service_named;
use crate::diagnosis::shared::{kubectl, routes};
use crate::diagnosis::traffic::route_edits::{place_of, set_in_backends};
use crate::facts::{Backend, Key, Kind, ObjectRef, PortRef, Route, Service, View};

const MOST_ROUTES_IN_A_COMMAND: usize = 5;

pub const CAUSE: Cause = Cause {
    id: "route_service_missing",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A route sends requests to a Service that does not exist",
    meaning: "An Ingress, an HTTPRoute or a GRPCRoute names a Service that is not there, so its controller answers those \
              requests with an error. It is `critical` if the route has no other backend that exists.",
    fix: "Correct the name in the route, or create the Service. The finding names a Service with a similar name and the \
          same port, if there is just one.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Route(BrokenRoute::ServiceMissing { route, backend, near_miss }) = symptom.stuck else { return None };
    let Key { namespace, name } = &backend.service;
    let mut evidence = evidence![place_of(route, backend)];
    let mut fix = Vec::new();
    if let Some(meant) = near_miss {
        evidence.push(format!("Service {} has a similar name, and the same port", meant.key.name));
        let senders = first_senders(view, backend).into_iter().filter(|(other, _)| other.object != route.object);
        let rename = |route, backend| set_in_backends(route, backend, "name", &json!(meant.key.name));
        let others = senders.take(MOST_ROUTES_IN_A_COMMAND - 1);
        let command = others.fold(rename(route, backend), |all, (route, backend)| all.and(rename(route, backend)));
        fix.push(Step::run(
            format!("If {} is meant, send them there, here and in its manifest", meant.key.name),
            command,
        ));
    } else if let Some(Service { key: elsewhere, .. }) = only_service_named(view, name) {
        evidence.push(format!("Namespace {} has a Service of that name", elsewhere.namespace));
        fix.push(Step::say(match route.object.kind {
            Kind::Ingress => {
                format!("If {elsewhere} is meant, move the Ingress there: it reaches only its own namespace")
            }
            _ => {
                format!("If {elsewhere} is meant, name its namespace in the backendRef, and add a ReferenceGrant there")
            }
        }));
    }
    fix.push(Step::run(
        "If the Service should exist, create it again. If not, change or remove the rule. To see those that exist",
        format!("{} get services", kubectl::within(namespace)),
    ));
    Some(Verdict::on(Kind::Service.at(&backend.service), symptom.statement(), evidence, fix))
}

/// The first few routes to the same Service and port, each once. Thousands may ask.
fn first_senders<'a>(view: &View<'a>, backend: &Backend) -> Vec<(&'a Route, &'a Backend)> {
    #[derive(PartialEq, Eq, Hash)]
    struct FirstSenders(Key, Option<PortRef>);
    let is_alike = |other: &Backend| (&other.service, &other.port) == (&backend.service, &backend.port);
    let objects: Vec<ObjectRef> = view.remember(FirstSenders(backend.service.clone(), backend.port.clone()), || {
        let mut senders = routes::routes_to(view, &backend.service);
        senders.retain(|(_, its)| is_alike(its));
        senders.dedup_by_key(|(route, _)| &route.object);
        senders.iter().take(MOST_ROUTES_IN_A_COMMAND).map(|(route, _)| route.object.clone()).collect()
    });
    let routes = objects.iter().filter_map(|object| routes::get(view, object));
    routes.filter_map(|route| Some((route, route.backends.iter().find(|its| is_alike(its))?))).collect()
}
