use serde_json::json;

use crate::diagnosis::model::{
    BrokenRoute, Cause, Depth, Evidence, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::near_names::{are_alike, only};
use crate::diagnosis::shared::{kubectl, routes};
use crate::facts::{GatewayClass, IngressClass, Key, Kind, Name, View};
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "route_class_missing",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "An Ingress or a Gateway has no class that exists",
    meaning: "No controller takes it on: the IngressClass or GatewayClass that it names is not there, or an Ingress names \
              none and there is no default. An Ingress that has an address is served all the same, and is never reported.",
    fix: "Name a class that exists, or install the controller that brings this one.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let object = &symptom.object;
    let (kind, field, wanted, classes, mut evidence): (_, _, _, Vec<&Name>, Evidence) = match symptom.stuck {
        Stuck::Route(BrokenRoute::NoClass(ingress)) => {
            let classes = view.visible::<IngressClass>().map(|class| &class.name).collect();
            (
                Kind::IngressClass,
                "ingressClassName",
                &ingress.class,
                classes,
                evidence![format!("{object} has no address")],
            )
        }
        Stuck::Route(BrokenRoute::GatewayDown(gateway, None, objection)) if routes::lacks_its_class(view, gateway) => {
            let classes = view.visible::<GatewayClass>().map(|class| &class.name).collect();
            (Kind::GatewayClass, "gatewayClassName", &gateway.class, classes, evidence![&objection.said])
        }
        _ => return None,
    };
    let noun = kind.row()?.kind();
    evidence.push(match classes.is_empty() {
        true => format!("The cluster has no {noun}"),
        false => format!("The classes that exist: {}", list(&classes, 6)),
    });
    let meant = only(classes.iter().filter(|class| are_alike(wanted, class))).or_else(|| only(&classes));
    let choose = meant.map(|class| {
        let text = format!("If class {class} should serve it, name that, here and in its manifest");
        Step::run(text, kubectl::patch(object, &json!({"spec": {field: class}})))
    });
    let install = Step::run(
        "Name a class that exists, or install the controller that is to serve it. To see the classes",
        format!("kubectl get {}", kind.row()?.plural),
    );
    let fix = choose.into_iter().chain([install]).collect();
    let verdict = if wanted.is_empty() {
        let summary =
            format!("{object} names no class, and no IngressClass is the default, so no controller serves it");
        Verdict::on(object.clone(), summary, evidence, fix)
    } else {
        let summary = format!("{noun} {wanted} does not exist, so no controller serves {object}");
        Verdict::on(kind.at(&Key::global(wanted)), summary, evidence, fix)
    };
    let is_in_doubt = object.kind == Kind::Ingress && (wanted.is_empty() || classes.is_empty());
    Some(if is_in_doubt { verdict.with_rival("a controller serves it, and publishes no address") } else { verdict })
}
