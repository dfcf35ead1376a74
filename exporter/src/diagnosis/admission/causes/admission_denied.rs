use crate::diagnosis::model::{Cause, Depth, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict};
use crate::diagnosis::shared::kubectl;
use crate::facts::{Source, View, Violation, WebhookSet};

pub const CAUSE: Cause = Cause {
    id: "admission_denied",
    family: Family::Admission,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "A webhook or an admission policy denies a workload's pods",
    meaning: "An admission webhook or a ValidatingAdmissionPolicy works, and has turned the pods down. The finding \
              names it and quotes its reason.",
    fix: "Change the pod template to meet the rule, or ask the rule's owner for an exception.",
    explain,
};

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::Refused(refused) = symptom.stuck else { return None };

    let (kind, name, look) = match refused.violation()? {
        Violation::DeniedByWebhook(name) => {
            let has_it = |set: &&WebhookSet| {
                set.url_webhooks.contains(name) || set.webhooks.iter().any(|webhook| webhook.name == *name)
            };
            let set = Source::WEBHOOKS
                .into_iter()
                .flat_map(|source| view.source(source).visible::<WebhookSet>())
                .find(has_it);
            ("Webhook", name, set.map(|set| kubectl::on("describe", &set.object)))
        }
        Violation::DeniedByPolicy(name) => {
            let target = kubectl::quote(&format!("validatingadmissionpolicy/{name}")).into_owned();
            ("ValidatingAdmissionPolicy", name, Some(format!("kubectl describe {target}")))
        }
        _ => return None,
    };
    let mut fix = vec![kubectl::template_step("Change its pods as the denial asks", &symptom.object)];
    fix.extend(look.map(|command| Step::run("If the rule is wrong, see whose it is", command)));
    Some(Verdict {
        subject: name.clone(),
        ..refused.verdict(view, format!("{kind} {name} denies the pods of {}", symptom.object), fix)
    })
}
