use serde_json::json;

use crate::diagnosis::model::{BrokenRoute, Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::diagnosis::shared::near_names::{are_alike, only};
use crate::diagnosis::traffic::route_edits::{place_of, set_in_backends};
use crate::facts::{Kind, PortRef, Service, ServicePort, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "route_port_missing",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A route names a port that its Service lacks",
    meaning: "An Ingress, an HTTPRoute or a GRPCRoute must name one of the Service's own ports. Often it has the \
              container's port instead, which only ingress-nginx accepts.",
    fix: "Correct the port in the route, or add it to the Service.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Route(BrokenRoute::PortMissing { route, backend, service }) = symptom.stuck else { return None };
    let wanted = backend.port.as_ref()?;
    let describe = |port: &ServicePort| match &*port.name {
        "" => format!("{} (to {})", port.number, port.target),
        name => format!("{} ({name}, to {})", port.number, port.target),
    };
    let evidence = evidence![
        format!("The Service offers {}", list(service.ports.iter().map(describe), 6)),
        place_of(route, backend)
    ];
    let step = match meant_port(service, wanted) {
        Some(ServicePort { number, .. }) => {
            let port = if route.object.kind == Kind::Ingress { json!({"number": number}) } else { json!(number) };
            let text = format!("Send them to port {number}, here and in its manifest");
            Step::run(text, set_in_backends(route, backend, "port", &port))
        }
        None => Step::run(
            "Name one of the Service's ports in the route, or add this one to the Service. To see them",
            kubectl::on("describe", &Kind::Service.at(&service.key)),
        ),
    };
    let summary =
        format!("{} sends requests to port {wanted} of Service {}, which has no such port", route.object, service.key);
    Some(Verdict {
        subject: service.key.name.clone(),
        ..Verdict::on(route.object.clone(), summary, evidence, vec![step])
    })
}

fn meant_port<'s>(service: &'s Service, wanted: &PortRef) -> Option<&'s ServicePort> {
    let ports = || service.ports.iter();
    only(ports())
        .or_else(|| only(ports().filter(|port| port.target == *wanted)))
        .or_else(|| only(ports().filter(|port| matches!(wanted, PortRef::Name(name) if are_alike(name, &port.name)))))
}
