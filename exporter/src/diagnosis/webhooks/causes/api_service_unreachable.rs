use serde_json::json;

use crate::diagnosis::model::{Cause, Certainty, Depth, Family, LONG_WAIT, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::{CallFailure, Kind, Name, Signal, View};
use crate::measures::webhooks::Health;

pub const CAUSE: Cause = Cause {
    id: "api_service_unreachable",
    family: Family::Webhooks,
    wait: LONG_WAIT,
    depth: Depth::Reason,
    title: "The API server gets no answer from an aggregated API that is up",
    meaning: "The backend has ready endpoints, but the APIService names a port that its Service lacks, or the API \
              server's check of it fails: a firewall, a proxy or the pod network is in the way, or the certificate is \
              not accepted. The API fails, and no namespace can finish being deleted.",
    fix: "Correct the port, or let the control plane reach the pod's. If the API server runs with a proxy, add the pod \
          and Service networks to its `NO_PROXY`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::ApiUnavailable(down) = &symptom.stuck else { return None };
    let (Health::Serving(_), Some(complaint)) = (down.health, &down.api.unavailable) else { return None };
    let Signal::ApiCallFailed(failure) = complaint.signal else { return None };
    let (service, port) = (view.service(&down.api.service).found()?, down.api.port);
    let object = Kind::Service.at(&service.key);
    let look =
        |advice: &str| Step::run(format!("{advice}. To see where the calls go"), kubectl::on("describe", &object));
    let (state, step) = if service.offers(port) {
        let target = service
            .ports
            .iter()
            .find(|known| known.number == port)
            .map_or(port.to_string(), |known| known.target.to_string());
        let advice = match failure {
            // The condition is a moment behind the endpoints or the port.
            CallFailure::NoBackend | CallFailure::NoSuchPort => return None,
            failure if failure.is_about_certificates() => {
                "Renew the server's certificate, or correct the APIService's caBundle".into()
            }
            CallFailure::Timeout | CallFailure::NoRoute => format!(
                "Let the control plane reach pod port {target}: check firewalls, NetworkPolicies, the API server's NO_PROXY, and whether the pod needs `hostNetwork: true`"
            ),
            _ => format!("Check that the server serves this API with TLS on pod port {target}, and read its log"),
        };
        (format!("the API server gets no usable answer from pod port {target} of {object}"), look(&advice))
    } else {
        let step = match &*service.ports {
            [only] => Step::run(
                format!("Call port {}, here and in its manifest", only.number),
                kubectl::patch(&symptom.object, &json!({"spec": {"service": {"port": only.number}}})),
            ),
            _ => look("Set spec.service.port to one of the Service's ports"),
        };
        (format!("it calls port {port}, which {object} does not have"), step)
    };
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!("{} is unavailable: {state}", symptom.object),
        evidence: evidence![&**complaint, "The Service has ready endpoints"],
        fix: vec![step],
    })
}
