//! The commands that change where a route sends its requests.

use serde_json::{Value, json};

use crate::diagnosis::model::Command;
use crate::diagnosis::shared::kubectl;
use crate::facts::{Backend, Kind, Route};

/// Sets `field` in each of the route's backends that are like `backend`.
pub fn set_in_backends(route: &Route, backend: &Backend, field: &str, value: &Value) -> Command {
    let is_alike = |other: &&Backend| other.service == backend.service && other.port == backend.port;
    let set = |backend| json!({"op": "add", "path": format!("{}/{field}", pointer(route, backend)), "value": value});
    kubectl::operate(&route.object, &route.backends.iter().filter(is_alike).map(set).collect())
}

fn pointer(route: &Route, backend: &Backend) -> String {
    match backend.place {
        None => "/spec/defaultBackend/service".into(),
        Some((rule, path)) if route.object.kind == Kind::Ingress => {
            format!("/spec/rules/{rule}/http/paths/{path}/backend/service")
        }
        Some((rule, index)) => format!("/spec/rules/{rule}/backendRefs/{index}"),
    }
}

/// Where the route names it, and whether it has anything else, as a sentence.
pub fn place_of(route: &Route, backend: &Backend) -> String {
    let path = pointer(route, backend)[1..].replace('/', ".");
    let is_alone = !route.has_other_backends && route.backends.iter().all(|other| other.service == backend.service);
    format!(
        "{} names it in {path}, and has {}",
        route.object,
        if is_alone { "no other backend" } else { "other backends too" }
    )
}

/// Sets these fields in one of the route's `parentRefs`.
pub fn set_in_parent(route: &Route, index: usize, fields: &[(&str, Value)]) -> Command {
    let set = |(field, value): &(&str, Value)| json!({"op": "add", "path": format!("/spec/parentRefs/{index}/{field}"), "value": value});
    kubectl::operate(&route.object, &fields.iter().map(set).collect())
}
