use crate::diagnosis::model::{Cause, Depth, Family, Fault, Step, Stuck, Symptom, Verdict, evidence};
use crate::diagnosis::shared::kubectl;
use crate::facts::View;

pub const CAUSE: Cause = Cause {
    id: "webhook_ca_expiring",
    family: Family::Webhooks,
    wait: None,
    depth: Depth::Reason,
    title: "The CA that a webhook is trusted by is about to expire",
    meaning: "Every certificate in the `caBundle` ends within a week, and is in the last tenth of its life, so \
              whatever should renew it has not. From then on, every call to the webhook fails.",
    fix: "Renew the CA and the server's certificate, and update `caBundle`.",
    explain,
};

fn explain<'a>(_: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::FailingWebhook(failing) = &symptom.stuck else { return None };
    let Fault::CaExpiring(end) = failing.fault else { return None };
    let summary = format!(
        "{} cannot be called after {}, when the CA in their caBundle expires",
        failing.named(),
        end.strftime("%F %R UTC")
    );
    let evidence = evidence![format!("From then on they {}", failing.effect())];
    let fix = vec![Step::run(
        "Renew the CA and the server's certificate, and update caBundle. To see what manages them",
        format!("{} -o yaml", kubectl::on("get", &failing.configurations.first()?.object)),
    )];
    Some(Verdict { conclusive: true, ..Verdict::on(symptom.object.clone(), summary, evidence, fix) })
}
