use crate::diagnosis::model::{
    Cause, Certainty, Depth, Family, Fault, Refused, SHORT_WAIT, Step, Stuck, Symptom, Verdict, evidence,
};
use crate::diagnosis::shared::{kubectl, webhook_calls};
use crate::diagnosis::webhooks::wording;
use crate::facts::{CallFailure, Kind, Name, Refusal, View};
use crate::measures::webhooks;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "webhook_unreachable",
    family: Family::Webhooks,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "The API server gets no answer from a webhook that is up",
    meaning: "The backend has ready endpoints, or is called at a URL, and calls still fail: a firewall or a \
              NetworkPolicy is in the way, the control plane has no route to the pod network, nothing serves TLS on \
              the target port, or the server is too slow. Only a refused request shows it, so a webhook that fails \
              open goes unnoticed. Where a request times out and names nobody, the finding is `likely`, and lists the \
              webhooks that match it.",
    fix: "Let the control plane reach the pod's port, which the finding names. Private GKE clusters allow only 443 and \
          10250 by default. On an overlay network that the control plane is not part of, run the backend with \
          `hostNetwork: true`.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let failing = match &symptom.stuck {
        Stuck::FailingWebhook(failing) => failing,
        Stuck::Refused(refused) if *refused.refusal() == Refusal::TimedOut => return unnamed(view, symptom, refused),
        _ => return None,
    };
    let Fault::Call(failure) = failing.fault else { return None };
    if failure.is_about_certificates() {
        return None;
    }
    let port = failing.target_ports().map_or("its port".into(), |port| format!("pod port {port}"));
    let advice = match failure {
        CallFailure::NoRoute if failing.service.is_some() => "The control plane has no route to the pod's address. On an overlay network, run the backend with `hostNetwork: true`".into(),
        CallFailure::Timeout | CallFailure::NoRoute => format!("Open {port} to the control plane, in firewalls and NetworkPolicies, or move to one that is open, such as 10250. If it is open, the server is too slow"),
        CallFailure::Refused => format!("Check that the server listens on {port}, and not only on loopback"),
        CallFailure::NotTls => format!("The server speaks plain HTTP on {port}. Send the calls to its TLS port"),
        _ => "Check the webhook's path against the server's log".to_owned(),
    };
    let mut fix = vec![match failing.service {
        Some(service) => Step::run(
            format!("{advice}. To see where the calls go"),
            kubectl::on("describe", &Kind::Service.at(&service.key)),
        ),
        None => {
            Step::run(format!("{advice}. To see its URL"), format!("{} -o yaml", kubectl::on("get", &symptom.object)))
        }
    }];
    fix.extend(failing.bypass_steps("If it cannot wait,").into_iter().chain(failing.retry_steps()));
    let target = failing
        .service
        .map_or("their URL".into(), |_| format!("{port} of {}, although that has ready endpoints", symptom.object));
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::Confirmed,
        conclusive: false,
        summary: format!(
            "{} {}: the API server gets no usable answer from {target}",
            failing.named(),
            failing.effect()
        ),
        evidence: failing.evidence(),
        fix,
    })
}

/// Webhooks that each wait out their own timeout can use up the request's, even if they fail open.
fn unnamed(view: &View, symptom: &Symptom, refused: &Refused) -> Option<Verdict> {
    let (namespace, labels) = (&symptom.object.key.namespace, &refused.workload.template_labels);
    let mut backends = webhooks::backends(view);
    backends.retain(|_, callers| {
        callers.retain(|(_, webhook)| webhook_calls::is_called_for_pods(view, webhook, namespace, labels));
        !callers.is_empty()
    });
    let services: Vec<_> = backends.keys().map(|key| Kind::Service.at(key)).collect();
    let suspect = services.first()?;
    let described = backends.values().flatten().map(|(set, webhook)| wording::describe(set, webhook, true));
    Some(Verdict {
        object: if services.len() == 1 { suspect.clone() } else { symptom.object.clone() },
        subject: Name::default(),
        certainty: Certainty::Likely,
        conclusive: false,
        summary: format!("Creating pods times out, probably waiting for the webhooks behind {}", list(&services, 3)),
        evidence: evidence![refused.observation].then(described.collect()),
        fix: vec![
            Step::run(
                "Check that the control plane can reach the webhook's pods, and that they answer in time",
                kubectl::on("describe", suspect),
            ),
            refused.retry_step(),
        ],
    })
}
