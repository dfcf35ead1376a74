use serde_json::json;

use crate::diagnosis::model::{BrokenRoute, Cause, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl::{self, quote};
use crate::diagnosis::shared::near_names::{are_alike, only};
use crate::diagnosis::traffic::route_edits::set_in_parent;
use crate::facts::{Gateway, Key, Kind, ObjectionReason, Route, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "route_refused",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A Gateway does not accept a route, or cannot resolve its references",
    meaning: "The route's status has `Accepted` or `ResolvedRefs` as false, for the route as it is now. The finding gives \
              the reason: no listener allows it or has its hostname, a ReferenceGrant is missing, or it uses something \
              that the controller does not support.",
    fix: "Change the route or the Gateway as the finding says. The controller's own words are in the evidence.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Route(BrokenRoute::Refused(route, index, objection)) = symptom.stuck else { return None };
    let (object, parent) = (&route.object, route.parents.get(index)?);
    let by = parent.gateway.as_ref().map_or("its parent".into(), |gateway| format!("Gateway {gateway}"));
    let show_route = || format!("{} -o yaml", kubectl::on("get", object));
    let show_gateway = || match &parent.gateway {
        Some(gateway) => format!("{} -o yaml", kubectl::on("get", &Kind::Gateway.at(gateway))),
        None => show_route(),
    };
    let mut evidence = evidence![&objection.said];
    let refused = |why: &str| format!("{object} is not accepted by {by}: {why}");
    let (summary, step) = match objection.reason {
        ObjectionReason::NotAllowedByListeners => (
            refused("no listener allows routes of its namespace and kind"),
            Step::run(
                format!(
                    "Make a listener's allowedRoutes admit namespace {}, or label that to match them. To see them",
                    object.key.namespace
                ),
                show_gateway(),
            ),
        ),
        ObjectionReason::NoMatchingListenerHostname => (
            refused("no listener has any of its hostnames"),
            Step::run(
                "Correct the route's hostnames, or add a listener for them. To see the listeners",
                show_gateway(),
            ),
        ),
        ObjectionReason::NoMatchingParent => {
            let gateway = parent.gateway.as_ref().and_then(|key| view.get::<Gateway>(key).found());
            let listeners = gateway.map_or(&[][..], |gateway| &gateway.listeners);
            let names = listeners.iter().map(|listener| format!("{} on port {}", listener.name, listener.port));
            evidence.extend(gateway.map(|_| format!("Its listeners: {}", list(names, 6))));
            let alike = listeners.iter().filter(|listener| are_alike(&parent.listener, &listener.name));
            let step = match only(listeners).or_else(|| only(alike)).filter(|listener| !parent.may_use(listener)) {
                Some(meant) => {
                    let port = parent.port.map(|_| ("port", json!(meant.port)));
                    let fields = Vec::from_iter([("sectionName", json!(meant.name))].into_iter().chain(port));
                    let text = format!("Attach it to listener {}, here and in its manifest", meant.name);
                    Step::run(text, set_in_parent(route, index, &fields))
                }
                None => {
                    Step::run("Correct the sectionName or port of its parentRef. To see the listeners", show_gateway())
                }
            };
            (refused("no listener has the name or port that it asks for"), step)
        }
        ObjectionReason::RefNotPermitted => {
            let mut foreign: Vec<&Key> = route.backends.iter().map(|backend| &backend.service).collect();
            foreign.retain(|service| service.namespace != object.key.namespace);
            foreign.sort();
            foreign.dedup();
            match only(foreign) {
                Some(service) => (
                    format!("{object} sends requests to Service {service}, and no ReferenceGrant there allows that"),
                    Step::run("If the owners of that namespace agree, allow it", grant(route, service)?),
                ),
                None => (
                    format!("{object} refers to another namespace, and no ReferenceGrant there allows that"),
                    Step::run(
                        "Add a ReferenceGrant to the namespace that the controller names. To see the route",
                        show_route(),
                    ),
                ),
            }
        }
        reason => {
            let summary = match reason {
                ObjectionReason::InvalidKind => {
                    format!("{object} refers to a kind that the controller of {by} does not know")
                }
                ObjectionReason::BackendNotFound => {
                    format!("{object} has a backend that the controller of {by} cannot find")
                }
                ObjectionReason::Unsupported => {
                    format!("{object} asks for something that the controller of {by} does not support")
                }
                _ if objection.is_about_a_reference => symptom.statement(),
                _ => format!("{object} is not accepted by {by}"),
            };
            (summary, Step::run("Change the route as its controller says. To see it", show_route()))
        }
    };
    Some(Verdict::on(object.clone(), summary, evidence, vec![step]))
}

fn grant(route: &Route, service: &Key) -> Option<String> {
    let (row, namespace) = (route.object.kind.row()?, &route.object.key.namespace);
    let grant = json!({
        "apiVersion": format!("{}/v1beta1", row.group), "kind": "ReferenceGrant",
        "metadata": {"name": format!("{}-from-{namespace}-{}", service.name, row.plural)},
        "spec": {
            "from": [{"group": row.group, "kind": row.kind(), "namespace": namespace}],
            "to": [{"group": "", "kind": "Service", "name": service.name}],
        },
    });
    Some(format!("echo {} | {} create -f -", quote(&grant.to_string()), kubectl::within(&service.namespace)))
}
