use std::collections::BTreeSet;

use serde_json::json;

use crate::diagnosis::backend::{Backend, covers_namespace};
use crate::diagnosis::cause::SHORT_WAIT;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Cause, Certainty, Family, Step, Symptom, Verdict, creation, kubectl};
use crate::facts::{FailurePolicy, Kind, Name, Refusal, Source, View, Webhook, WebhookSet, Workload};
use crate::measures::webhooks::Health;
use crate::text::list;

pub const CAUSE: Cause = Cause {
    id: "webhook_orphaned",
    family: Family::Webhooks,
    wait: SHORT_WAIT,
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
    let Stuck::Backend(backend) = &symptom.stuck else { return None };
    let wanting: Vec<&Workload> = backend.wanting_workloads().collect();
    if !backend.pods.as_ref()?.is_empty() || !wanting.iter().all(|workload| is_locked_out(view, backend, workload)) {
        return None;
    }
    // Between two rollouts' pods, only the Deployment shows that more are coming.
    let workloads = |source| view.in_namespace::<Workload>(source, &backend.service.namespace);
    let has_unseen_deployments =
        workloads(Source::Deployments).is_unknown() && workloads(Source::ReplicaSets).found().is_some();
    if wanting.is_empty() && !backend.knows_all_workloads && has_unseen_deployments {
        return None;
    }
    let service = &symptom.object;
    let (state, detail) = match (backend.health, wanting.first(), backend.workloads.first()) {
        (Health::Missing, ..) => ("does not exist", None),
        (_, Some(workload), _) => (
            "has no pods, and they refuse the ones that would serve it",
            Some(format!(
                "They block their own backend: {} cannot create pods until they are gone",
                workload.known_as()
            )),
        ),
        (_, None, Some(workload)) => {
            ("has no pods", Some(format!("{}, which would serve it, is scaled to zero", workload.known_as())))
        }
        (_, None, None) => ("has no pods", Some("No pod or workload matches the Service's selector".to_owned())),
    };
    let configurations = backend.configurations();
    let effect = match backend.blocking().next() {
        Some(_) => format!("block requests for {}", list(resources(backend.blocking()), 3)),
        None if backend.called.is_empty() => "are not called at present".into(),
        None => "are being skipped".into(),
    };
    let names: BTreeSet<&Name> = configurations.iter().map(|set| &set.object.key.name).collect();

    let noun = match configurations.iter().filter(|set| set.object.kind != Kind::CustomResourceDefinition).count() {
        0 => "CRD",
        _ => "configuration",
    };
    let configurations_named = format!("{noun}{} {}", if names.len() == 1 { "" } else { "s" }, list(names, 3));

    let mut evidence: Vec<String> =
        backend.callers.iter().map(|(set, webhook)| describe(backend, set, webhook)).collect();
    evidence.extend(detail);
    match wanting.first() {
        Some(workload) => {
            evidence.extend(creation::refused(view, workload).map(|refused| refused.observation.to_string()))
        }
        None => evidence.extend(reinstall_outlook(view, backend)),
    }

    let mut fix = Vec::new();
    if let (None, Some(idle)) =
        (wanting.first(), backend.workloads.iter().find(|workload| workload.object.kind != Kind::DaemonSet))
        && !backend.blocks_pods(view, &backend.service.namespace, &idle.template_labels)
    {
        fix.push(Step::run(
            "If the backend should run, scale it up, and stop here",
            format!("{} --replicas=1", kubectl::on("scale", &idle.object)),
        ));
    }
    fix.extend(removals(backend, !wanting.is_empty()));
    fix.extend(
        wanting.iter().filter_map(|workload| creation::refused(view, workload)).map(|refused| refused.retry_step()),
    );
    if !wanting.is_empty() {
        fix.push(Step::say(format!(
            "Once the backend is ready, install the webhooks again, with a namespaceSelector that leaves out {}",
            backend.service.namespace
        )));
    }
    Some(Verdict {
        object: service.clone(),
        subject: Name::default(),
        certainty: Certainty::confirmed_if(backend.knows_all_workloads || !wanting.is_empty()),
        conclusive: !wanting.is_empty(),
        summary: format!("The webhooks in {configurations_named} {effect}: their {service} {state}"),
        evidence,
        fix,
    })
}

fn is_locked_out<'a>(view: &View<'a>, backend: &Backend, workload: &'a Workload) -> bool {
    match creation::refused(view, workload).map(|refused| refused.refusal()) {
        Some(Refusal::WebhookFailed { webhook, .. }) => backend.blocking().any(|own| own.name == *webhook),
        Some(_) => false,
        None => {
            workload.lacks_pods() && backend.blocks_pods(view, &backend.service.namespace, &workload.template_labels)
        }
    }
}

fn resources<'a>(webhooks: impl Iterator<Item = &'a Webhook>) -> BTreeSet<String> {
    let name = |group: &Name, resource: &Name| match (&**group, resource.split('/').next().unwrap_or_default()) {
        ("*", "*") => "every kind".to_owned(),
        ("", "*") => "every core kind".to_owned(),
        (group, "*") => format!("every kind of {group}"),
        ("" | "*", _) => resource.to_string(),
        (group, resource) => format!("{resource}.{group}"),
    };
    let rules = webhooks.flat_map(|webhook| &webhook.rules);
    rules
        .flat_map(|rule| {
            rule.groups.iter().flat_map(|group| rule.resources.iter().map(|resource| name(group, resource)))
        })
        .collect()
}

fn describe(backend: &Backend, set: &WebhookSet, webhook: &Webhook) -> String {
    let resources = list(resources([webhook].into_iter()), 5);
    if set.object.kind == Kind::CustomResourceDefinition {
        let effect = if webhook.rules.is_empty() {
            "has one version, so needs no conversion yet"
        } else {
            "cannot be read or written in any version but the stored one"
        };
        return format!("{} converts through it, and {effect}", set.object);
    }
    let operations: BTreeSet<&str> = webhook
        .rules
        .iter()
        .flat_map(|rule| &rule.operations)
        .map(|operation| if *operation == "*" { "any change" } else { operation })
        .collect();
    let scope = match (webhook.namespaces.is_empty(), webhook.objects.is_empty() && !webhook.has_conditions) {
        (true, true) => "in every namespace",
        (false, true) => "in the namespaces that it selects",
        (_, false) => "for the objects that it selects",
    };
    let effect = match webhook.policy {
        _ if !backend.called.iter().any(|called| std::ptr::eq(*called, webhook)) => "matches nothing at present".into(),
        FailurePolicy::Fail => format!("fails closed: it blocks {} of {resources} {scope}", list(operations, 4)),
        FailurePolicy::Ignore => format!("fails open: {} of {resources} {scope} goes unchecked", list(operations, 4)),
    };
    if webhook.name == set.object.key.name {
        format!("{} {effect}", set.object)
    } else {
        format!("Webhook {} in {} {effect}", webhook.name, set.object)
    }
}

/// Whether the webhooks stand in the way of bringing their backend back, if that can be told.
fn reinstall_outlook(view: &View, backend: &Backend) -> Option<String> {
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
fn removals(backend: &Backend, is_deadlock: bool) -> Vec<Step> {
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
