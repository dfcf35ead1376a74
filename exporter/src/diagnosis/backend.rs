//! A Service that webhooks call and that cannot answer, with what stands behind it.

use jiff::SignedDuration;

use crate::facts::{
    FailurePolicy, Key, Labels, Lookup, Name, Namespace, Observation, Pod, Rule, Source, View, Webhook, WebhookSet,
    Workload,
};
use crate::measures::webhooks::{self, Callers, Health};

/// Calls still fail for a moment after an endpoint is ready, until the nodes route to it.
const ROUTING_DELAY: SignedDuration = SignedDuration::from_secs(15);

#[derive(Debug)]
pub struct Backend<'a> {
    pub service: &'a Key,
    pub health: Health<'a>,
    pub callers: Callers<'a>,
    /// Those of the callers that some request could reach.
    pub called: Vec<&'a Webhook>,
    /// Those whose pods the Service would select, even if they are scaled to zero.
    pub workloads: Vec<&'a Workload>,
    /// The active pods that it selects. None if that is unknown.
    pub pods: Option<Vec<&'a Pod>>,
    pub knows_all_workloads: bool,
}

impl<'a> Backend<'a> {
    /// None unless the Service is known to be unable to answer.
    pub fn dead(view: &View<'a>, service: &'a Key, health: Health<'a>, callers: Callers<'a>) -> Option<Self> {
        if matches!(health, Health::Serving(_) | Health::Unknown) {
            return None;
        }
        let called =
            callers.iter().map(|(_, webhook)| *webhook).filter(|webhook| can_be_called(view, webhook)).collect();
        let mut backend = Self {
            service,
            health,
            callers,
            called,
            workloads: Vec::new(),
            pods: Some(Vec::new()),
            knows_all_workloads: true,
        };
        let selector = match health {
            Health::NoEndpoints(service, _) if !service.selector.is_empty() => &service.selector,
            _ => return Some(backend),
        };
        for source in [Source::Deployments, Source::StatefulSets, Source::DaemonSets, Source::ReplicaSets] {
            let workloads = view.in_namespace::<Workload>(source, &service.namespace);
            backend.knows_all_workloads &= !workloads.is_unknown();
            let selected = workloads.seen().into_iter().filter(|workload| selector.select(&workload.template_labels));
            backend.workloads.extend(selected.filter(|workload| super::creation::speaks_for_itself(view, workload)));
        }
        backend.pods = view.in_namespace::<Pod>(Source::Pods, &service.namespace).known();
        if let Some(pods) = &mut backend.pods {
            pods.retain(|pod| pod.is_active() && selector.select(&pod.labels));
        }
        Some(backend)
    }

    pub fn configurations(&self) -> Vec<&'a WebhookSet> {
        let mut sets: Vec<_> = self.callers.iter().map(|(set, _)| *set).collect();
        sets.dedup_by_key(|set| &set.object);
        sets
    }

    /// The webhooks that make requests fail while the backend is down.
    pub fn blocking(&self) -> impl Iterator<Item = &'a Webhook> {
        self.called.iter().copied().filter(|webhook| webhook.policy == FailurePolicy::Fail)
    }

    /// Whether it is certain to block the creation of pods with `labels` in `namespace`.
    pub fn blocks_pods(&self, view: &View, namespace: &Name, labels: &Labels) -> bool {
        self.blocking().any(|webhook| {
            !webhook.has_conditions
                && webhook.rules.iter().any(|rule| rule.covers_creating("", "pods"))
                && webhook.objects.matches(labels)
                && covers_namespace(view, webhook, namespace) == Some(true)
        })
    }

    pub fn wanting_workloads(&self) -> impl Iterator<Item = &'a Workload> {
        self.workloads.iter().copied().filter(|workload| workload.pods.desired > 0)
    }
}

/// A service mesh switches off an unused revision's webhooks with a selector that matches nothing.
fn can_be_called(view: &View, webhook: &Webhook) -> bool {
    let selects_nothing = || {
        let namespaces = view.all::<Namespace>(Source::Namespaces).found();
        namespaces.is_some_and(|all| !all.iter().any(|namespace| webhook.namespaces.matches(&namespace.labels)))
    };
    let is_switched_off = webhook.rules.iter().all(Rule::is_namespaced) && selects_nothing();
    !webhook.rules.is_empty() && !is_switched_off
}

/// None if the namespace's labels would decide, and cannot be seen.
pub fn covers_namespace(view: &View, webhook: &Webhook, namespace: &Name) -> Option<bool> {
    if webhook.namespaces.is_empty() {
        return Some(true);
    }
    view.namespace(namespace).found().map(|namespace| webhook.namespaces.matches(&namespace.labels))
}

/// What has changed for the better since a call to a webhook failed, if anything.
pub fn recovery(view: &View, name: &Name, service: Option<&Key>, failure: &Observation) -> Option<String> {
    let failed = failure.last;
    let has_it =
        |set: &&WebhookSet| set.url_webhooks.contains(name) || set.webhooks.iter().any(|webhook| webhook.name == *name);
    let lacks_it = |source| match view.all::<WebhookSet>(source) {
        Lookup::Unknown => false,
        sets => !sets.seen().iter().any(has_it),
    };
    if lacks_it(Source::MutatingWebhookConfigurations) && lacks_it(Source::ValidatingWebhookConfigurations) {
        return Some(format!("webhook {name} is gone"));
    }
    // A webhook that was already ready when it failed has another fault, such as its certificate.
    matches!(webhooks::health(view, service?), Health::Serving(Some(changed)) if failed.duration_since(changed) <= ROUTING_DELAY)
        .then(|| format!("webhook {name} has a ready endpoint"))
}
