use serde_json::json;

use crate::diagnosis::model::{BrokenRoute, Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::near_names::{are_alike, only};
use crate::diagnosis::traffic::route_edits::set_in_parent;
use crate::facts::{Gateway, Kind, View};

pub const CAUSE: Cause = Cause {
    id: "gateway_missing",
    family: Family::Traffic,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A route asks for a Gateway that does not exist",
    meaning: "No controller reports on such a route, so its status is empty or out of date. Often its `parentRef` lacks \
              the Gateway's namespace.",
    fix: "Correct the route's `parentRef`, or create the Gateway.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Route(BrokenRoute::GatewayMissing(route, wanted)) = symptom.stuck else { return None };
    let index = route.parents.iter().position(|parent| parent.gateway.as_ref() == Some(wanted))?;
    let is_named_already = |gateway: &Gateway| route.parents.iter().any(|it| it.gateway.as_ref() == Some(&gateway.key));
    let others = || view.visible::<Gateway>().filter(|gateway| !is_named_already(gateway)).map(|gateway| &gateway.key);
    let meant = only(others().filter(|key| key.name == wanted.name))
        .or_else(|| only(others().filter(|key| are_alike(&wanted.name, &key.name))));
    let mut evidence = evidence![format!("{} names it in spec.parentRefs.{index}", route.object)];
    let mut fix = Vec::new();
    if let Some(meant) = meant {
        evidence.push(format!("There is a Gateway {meant}"));
        let fields = [("namespace", json!(meant.namespace)), ("name", json!(meant.name))];
        let alike = route.parents.iter().enumerate().filter(|(_, parent)| parent.gateway.as_ref() == Some(wanted));
        let command = alike.map(|(index, _)| set_in_parent(route, index, &fields)).reduce(|all, next| all.and(next))?;
        fix.push(Step::run(format!("If {meant} is meant, attach the route to it, here and in its manifest"), command));
    }
    fix.push(Step::run(
        "If the Gateway should exist, create it again. If not, name another. To see those that exist",
        "kubectl get gateways.gateway.networking.k8s.io -A",
    ));
    Some(Verdict::on(Kind::Gateway.at(wanted), symptom.statement(), evidence, fix))
}
