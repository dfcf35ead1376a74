use crate::diagnosis::model::{BrokenRoute, Cause, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::{kubectl, routes};
use crate::facts::{GatewayClass, Key, ObjectionReason, View};

pub const CAUSE: Cause = Cause {
    id: "gateway_not_programmed",
    family: Family::Traffic,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "A Gateway, or one of its listeners, is not programmed",
    meaning: "Its controller has not answered, or says that it cannot serve it: for lack of an address, a certificate or \
              proxies, or because listeners conflict. All the routes that use it are one finding.",
    fix: "Act on the reason in the summary. The controller's own words are in the evidence.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Route(BrokenRoute::GatewayDown(gateway, listener, objection)) = symptom.stuck else { return None };
    let class = view.get::<GatewayClass>(&Key::global(&gateway.class));
    if routes::lacks_its_class(view, gateway) && listener.is_none() {
        return None;
    }
    let controller = class.found().map_or("its controller".into(), |class| format!("controller {}", class.controller));
    let certificate = listener.and_then(|listener| listener.certificate.as_ref());
    let (why, advice): (String, String) = match (objection.reason, certificate) {
        (ObjectionReason::Pending, _) => {
            (format!(": it waits for {controller}"), format!("Check that {controller} runs, and read its log"))
        }
        (ObjectionReason::NoAddress, _) => (
            ": it has no usable address".into(),
            "Check the addresses that it asks for, and that something in this cluster makes load balancers".into(),
        ),
        (ObjectionReason::NoResources, _) => {
            (": it has no proxies to run on".into(), "Check the pods that its controller makes for it".into())
        }
        (ObjectionReason::InvalidParameters, _) => {
            (": its parameters are missing or invalid".into(), "Correct its parametersRef, or that of its class".into())
        }
        (ObjectionReason::InvalidCertificateRef, Some(secret)) => (
            format!(": its certificate, in Secret {secret}, is missing or invalid"),
            format!("Create Secret {secret} with a tls.crt and a tls.key, or correct the listener's certificateRefs"),
        ),
        (ObjectionReason::RefNotPermitted, Some(secret)) => (
            format!(": no ReferenceGrant lets it use Secret {secret}"),
            format!("Add a ReferenceGrant to namespace {}, or copy the Secret next to the Gateway", secret.namespace),
        ),
        (ObjectionReason::Conflict, _) => {
            (": its port or hostname is taken".into(), "Give each listener a port, or a hostname, of its own".into())
        }
        _ => (String::new(), "Act on what its controller says".into()),
    };
    let step = Step::run(format!("{advice}. To see all of its status"), kubectl::on("describe", &symptom.object));
    Some(Verdict::on(symptom.object.clone(), symptom.statement() + &why, evidence![&objection.said], vec![step]))
}
