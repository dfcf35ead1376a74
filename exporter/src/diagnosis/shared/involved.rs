//! The objects, other than workloads, whose settings bear on a symptom.

use crate::diagnosis::model::{Stuck, Symptom};
use crate::facts::{Key, Kind, LimitRange, Name, ObjectRef, Quota, Refusal, Source, View, Violation, WebhookSet};

pub fn involved_in(view: &View, symptom: &Symptom) -> Vec<ObjectRef> {
    let own = symptom.object.clone();
    match &symptom.stuck {
        Stuck::NoEndpoints(_) | Stuck::NoAddress(_) | Stuck::NodeDown(_) | Stuck::ApiUnavailable(_) => vec![own],
        Stuck::Network(_) if own.kind == Kind::NetworkPolicy => vec![own],
        Stuck::DeadWebhook(dead) => dead.callers.iter().map(|(set, _)| set.object.clone()).chain([own]).collect(),
        Stuck::FailingWebhook(failing) => {
            failing.configurations.iter().map(|set| set.object.clone()).chain([own]).collect()
        }
        Stuck::Refused(refused) => refusers(view, refused.refusal(), &own.key.namespace),
        _ => Vec::new(),
    }
}

fn refusers(view: &View, refusal: &Refusal, namespace: &Name) -> Vec<ObjectRef> {
    match refusal {
        Refusal::QuotaExceeded { quota, .. }
        | Refusal::QuotaRequires { quota, .. }
        | Refusal::Rule(Violation::QuotaUncounted { quota }) => {
            let own = view.source(Source::ResourceQuotas).get::<Quota>(&Key::new(namespace, quota)).found();
            let shared = || view.source(Source::ClusterResourceQuotas).get::<Quota>(&Key::global(quota)).found();
            own.or_else(shared).map(|quota| quota.object.clone()).into_iter().collect()
        }
        Refusal::OutOfRange { .. }
        | Refusal::Rule(
            Violation::BoundUnset { .. } | Violation::RatioExceeded { .. } | Violation::RequestAboveLimit { .. },
        ) => view.visible_in::<LimitRange>(namespace).into_iter().map(|range| range.object.clone()).collect(),
        Refusal::Rule(Violation::PodSecurity { .. }) => vec![Kind::Namespace.at(&Key::global(namespace))],
        Refusal::Rule(Violation::DeniedByPolicy(policy) | Violation::PolicyFailed { policy, is_mutating: false }) => {
            vec![Kind::ValidatingAdmissionPolicy.at(&Key::global(policy))]
        }
        Refusal::Rule(Violation::DeniedByWebhook(name)) => {
            let sets = Source::WEBHOOKS.into_iter().flat_map(|source| view.source(source).visible::<WebhookSet>());
            let has_it = |set: &&WebhookSet| {
                set.url_webhooks.contains(name) || set.webhooks.iter().any(|webhook| webhook.name == *name)
            };
            sets.filter(has_it).map(|set| set.object.clone()).collect()
        }
        _ => Vec::new(),
    }
}
