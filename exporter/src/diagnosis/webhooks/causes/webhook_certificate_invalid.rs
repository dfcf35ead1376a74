use crate::diagnosis::model::{Cause, Certainty, Depth, Family, Fault, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{CallFailure, Name, View};

pub const CAUSE: Cause = Cause {
    id: "webhook_certificate_invalid",
    family: Family::Webhooks,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "The API server does not accept a webhook's certificate",
    meaning: "The backend is ready, but its `caBundle` is empty or has expired, or the certificate that it serves has \
              expired, is for another name, or comes from another CA. The first two show in the configuration, and so \
              also for webhooks that fail open. The others show only in a refused request.",
    fix: "A server often goes on serving its old certificate after a renewal, so restart it first. Otherwise renew the \
          certificate, and check whatever fills in `caBundle`, such as cert-manager's CA injector.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::FailingWebhook(failing) = &symptom.stuck else { return None };
    let see_bundle = |text: &str| {
        Some(Step::run(text, format!("{} -o yaml", kubectl::on("get", &failing.configurations.first()?.object))))
    };
    let restart = || failing.restart_steps(view, "If the certificate was renewed and the server still has the old one");
    let (state, mut fix) = match failing.fault {
        Fault::NoCa => (
            "their caBundle holds no certificate".into(),
            vec![see_bundle(
                "Set caBundle, or repair what should fill it in, such as cert-manager's CA injector. To see who that is",
            )?],
        ),
        Fault::CaExpired(end) => (
            format!("the CA in their caBundle expired on {}", end.strftime("%F")),
            vec![see_bundle(
                "Renew the CA and the server's certificate, and update caBundle. To see what manages them",
            )?],
        ),
        Fault::Call(CallFailure::Untrusted) => {
            ("the certificate that is served and their caBundle disagree".into(), restart())
        }
        Fault::Call(CallFailure::Expired) => {
            ("the certificate that is served has expired, or is not valid yet".into(), restart())
        }
        Fault::Call(CallFailure::WrongName) => {
            ("the certificate that is served is for another name".to_owned(), Vec::new())
        }
        _ => return None,
    };
    if let Fault::Call(_) = failing.fault {
        let name = failing
            .service
            .map_or("the URL's host".into(), |service| format!("{}.{}.svc", service.key.name, service.key.namespace));
        let lead = if fix.is_empty() { "Issue" } else { "If that does not help, issue" };
        fix.push(Step::say(format!("{lead} a certificate for {name} from the CA that is in caBundle")));
    }
    fix.extend(failing.retry_steps());
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(failing.fault != Fault::NoCa || failing.report.is_some()),
        conclusive: matches!(failing.fault, Fault::CaExpired(_)),
        summary: format!("{} {}: {state}", failing.named(), failing.effect()),
        evidence: failing.evidence(),
        fix,
    })
}
