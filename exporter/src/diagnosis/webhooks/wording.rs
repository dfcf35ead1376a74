//! Webhooks, and what their failure does, in words.

use std::collections::BTreeSet;

use crate::facts::{FailurePolicy, Kind, Name, Webhook, WebhookSet};
use crate::text::list;

/// "The webhooks in configurations a and b", to begin a summary with.
pub fn webhooks_in(sets: &[&WebhookSet]) -> String {
    let names: BTreeSet<&Name> = sets.iter().map(|set| &set.object.key.name).collect();
    let noun =
        if sets.iter().all(|set| set.object.kind == Kind::CustomResourceDefinition) { "CRD" } else { "configuration" };
    format!("The webhooks in {noun}{} {}", if names.len() == 1 { "" } else { "s" }, list(names, 3))
}

/// What happens while none of the `called` webhooks answers.
pub fn effect<'a>(called: impl Iterator<Item = &'a Webhook> + Clone) -> String {
    let blocked = resources(called.clone().filter(|webhook| webhook.policy == FailurePolicy::Fail));
    match called.count() {
        0 => "are not called at present".into(),
        _ if blocked.is_empty() => "are being skipped".into(),
        _ => format!("block requests for {}", list(blocked, 3)),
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

pub fn describe(set: &WebhookSet, webhook: &Webhook, is_called: bool) -> String {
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
        _ if !is_called => "matches nothing at present".into(),
        FailurePolicy::Fail => format!("fails closed: it blocks {} of {resources} {scope}", list(operations, 4)),
        FailurePolicy::Ignore => format!("fails open: {} of {resources} {scope} goes unchecked", list(operations, 4)),
    };
    if webhook.name == set.object.key.name {
        format!("{} {effect}", set.object)
    } else {
        format!("Webhook {} in {} {effect}", webhook.name, set.object)
    }
}
