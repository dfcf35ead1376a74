use std::collections::BTreeSet;

use serde_json::json;

use crate::diagnosis::model::{
    Cause, Certainty, DeadWebhookService, Depth, Evidence, Family, SHORT_WAIT, Step, Stuck, Symptom, Verdict,
};
use crate::diagnosis::shared::backends::scale_up_step;
use crate::diagnosis::shared::webhook_calls::covers_namespace;
use crate::diagnosis::shared::{kubectl, refusals};
use crate::diagnosis::webhooks::wording;
use crate::facts::{Kind, Name, View, Webhook, WebhookSet, Workload};
use crate::measures::webhooks::Health;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "webhook_orphaned",
    family: Family::Webhooks,
    wait: SHORT_WAIT,
    depth: Depth::Reason,
    title: "Webhooks call a Service that nothing serves",
    meaning: "Admission or conversion webhooks call a Service that does not exist, has nothing behind it, or cannot get \
              its pods because those same webhooks refuse them. With `failurePolicy: Fail`, every request that they \
              match fails; with `Ignore`, it goes through unchecked. They are often left over from an uninstall. There \
              is one finding for each dead Service, however many configurations call it. A backend whose pods are stuck \
              for another reason is reported under that reason.",
    fix: "If the product is gone, or its webhooks block its own pods, delete the configurations that the finding names; \
          a reinstall brings them back. Otherwise bring the backend up. Never delete a CustomResourceDefinition to be \
          rid of its webhook: that deletes all of its objects.",
    explain,
};

/// What an install creates in its own namespace before its webhook can answer.
const INSTALLED: [(&str, &str); 7] = [
    ("", "pods"),
    ("apps", "deployments"),
    ("apps", "replicasets"),
    ("", "services"),
    ("", "serviceaccounts"),
    ("", "configmaps"),
    ("", "secrets"),
];

fn explain<'a>(view: &View<'a>, symptom: &Symptom<'a>) -> Option<Verdict> {
    let Stuck::DeadWebhook(backend) = &symptom.stuck else { return None };
    let DeadWebhookService { backends, locked_out, .. } = &**backend;
    if locked_out.is_empty() && !backends.is_empty_for_good() {
        return None;
    }
    let (state, detail) = match (backend.health, locked_out.first()) {
        (Health::Missing, _) => ("does not exist", None),
        (_, None) => ("has no pods", Some(backends.absence())),
        (_, Some(workload)) if backends.has(workload) => (
            "has no ready pods, and they refuse the ones that would serve it",
            Some(format!(
                "They block their own backend: {} cannot create pods until they are gone",
                workload.known_as()
            )),
        ),
        (_, Some(workload)) => (
            "has pods that wait for the network, and they refuse those of the nodes' DaemonSets",
            Some(format!(
                "They probably block their own backend: its pods have no network, and {} cannot create pods",
                workload.object
            )),
        ),
    };
    let is_called = |webhook| backend.called.iter().any(|called| std::ptr::eq(*called, webhook));
    let mut evidence: Evidence =
        backend.callers.iter().map(|(set, webhook)| wording::describe(set, webhook, is_called(*webhook))).collect();
    evidence.extend(detail);
    let refusals: Vec<_> = locked_out.iter().filter_map(|workload| refusals::current(view, workload)).collect();
    evidence.extend(refusals.first().map(|refused| refused.observation));
    evidence.extend(locked_out.is_empty().then(|| reinstall_outlook(view, backend)).flatten());

    let may_start = |idle: &&Workload| {
        locked_out.is_empty() && !backend.blocks_pods(view, &backend.service.namespace, &idle.template_labels)
    };
    let mut fix = Vec::from_iter(backends.idle_workload().filter(may_start).map(scale_up_step));
    fix.extend(removals(backend, !locked_out.is_empty()));
    fix.extend(refusals.iter().map(|refused| refused.retry_step()));
    if !locked_out.is_empty() {
        let needed =
            locked_out.iter().map(|workload| &workload.object.key.namespace).chain([&backend.service.namespace]);
        fix.push(Step::say(format!(
            "Once the backend is ready, install the webhooks again, with a namespaceSelector that leaves out {}",
            list(needed.map(|namespace| &**namespace).chain(["kube-system"]).collect::<BTreeSet<_>>(), 5)
        )));
    }
    if backend
        .callers
        .iter()
        .any(|(set, webhook)| set.object.kind == Kind::CustomResourceDefinition && is_called(*webhook))
    {
        fix.push(Step::say(
            "A kind that cannot be converted can stall garbage collection and quota counting in the whole cluster. If deleted workloads still leave their pods behind afterwards, restart kube-controller-manager",
        ));
    }
    let named = wording::webhooks_in(&backend.configurations());
    Some(Verdict {
        object: symptom.object.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(
            locked_out.first().map_or(backends.knows_all_workloads, |workload| backends.has(workload)),
        ),
        conclusive: !locked_out.is_empty() && backends.seen_pods().is_empty(),
        summary: format!(
            "{named} {}: their {} {state}",
            wording::effect(backend.called.iter().copied()),
            symptom.object
        ),
        evidence,
        fix,
    })
}

/// Whether the webhooks stand in the way of bringing their backend back, if that can be told.
fn reinstall_outlook(view: &View, backend: &DeadWebhookService) -> Option<String> {
    let namespace = &backend.service.namespace;
    let covers = |webhook: &Webhook, (group, resource): (&str, &str)| {
        webhook.rules.iter().any(|rule| rule.covers_creating(group, resource))
    };
    let mut blocked = BTreeSet::new();
    for webhook in backend.blocking() {
        let needed: Vec<&str> =
            INSTALLED.into_iter().filter(|kind| covers(webhook, *kind)).map(|(_, resource)| resource).collect();
        if !needed.is_empty() && covers_namespace(view, webhook, namespace)? {
            blocked.extend(needed);
        }
    }
    backend.blocking().next()?;
    Some(if blocked.is_empty() {
        format!(
            "They do not block their own backend's pods in {namespace}, but an installer fails if it applies anything that they match"
        )
    } else {
        format!(
            "They can block their own backend's return: they match the creation of {} in {namespace}",
            list(blocked, 7)
        )
    })
}

/// Removes only the webhooks that call the dead Service. The first command is all that a page
/// shows, so it deletes every configuration that can go whole.
fn removals(backend: &DeadWebhookService, is_deadlock: bool) -> Vec<Step> {
    const LOSS: &str = "Whatever they enforce or inject stops until they are installed again";
    let reason = if is_deadlock {
        "To break the deadlock"
    } else {
        "If the backend is gone for good, or to let it be reinstalled"
    };
    let (mut whole, mut steps) = (Vec::new(), Vec::new());
    for WebhookSet { object, webhooks, url_webhooks, .. } in backend.configurations() {
        let (dead, alive): (Vec<_>, Vec<_>) = webhooks.iter().partition(|webhook| webhook.service == *backend.service);
        if object.kind == Kind::CustomResourceDefinition {
            let text = "If the backend is gone for good, stop converting. Objects are then served in every version with their fields unconverted";
            steps.push(Step::destroy(
                text,
                kubectl::patch(object, &json!({"spec": {"conversion": {"strategy": "None", "webhook": null}}})),
            ));
        } else if alive.is_empty() && url_webhooks.is_empty() {
            whole.push(kubectl::target(object));
        } else {
            let removals: Vec<_> =
                dead.iter().map(|webhook| json!({"name": webhook.name, "$patch": "delete"})).collect();
            let text = format!("{reason}, remove these webhooks and keep the configuration's others. {LOSS}");
            steps.push(Step::destroy(text, kubectl::patch_lists(object, &json!({ "webhooks": removals }))));
        }
    }
    if !whole.is_empty() {
        steps.insert(
            0,
            Step::destroy(
                format!("{reason}, delete the webhooks. {LOSS}"),
                format!("kubectl delete {}", whole.join(" ")),
            ),
        );
    }
    steps
}
