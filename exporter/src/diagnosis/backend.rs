//! A Service that webhooks call and that cannot answer, and whom webhooks are called for.

use jiff::SignedDuration;

use super::behind::Behind;
use super::creation;
use crate::facts::{
    CallFailure, FailurePolicy, Key, Labels, Lookup, Name, Namespace, Node, Observation, Phase, Pod, Refusal, Rule,
    Signal, Source, Trust, View, Webhook, WebhookSet, Workload,
};
use crate::measures::pending::{self, Stage};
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
    pub behind: Behind<'a>,
    /// In a deadlock, the workloads that it needs and whose pods its own webhooks refuse.
    pub locked_out: Vec<&'a Workload>,
}

impl<'a> Backend<'a> {
    /// None unless the Service is known to be unable to answer.
    pub fn dead(view: &View<'a>, service: &'a Key, health: Health<'a>, callers: Callers<'a>) -> Option<Self> {
        let behind = match health {
            Health::Serving(_) | Health::Unknown => return None,
            Health::Missing => Behind::of(view, None),
            Health::NoEndpoints(service, _) => Behind::of(view, Some(service)),
        };
        let called =
            callers.iter().map(|(_, webhook)| *webhook).filter(|webhook| can_be_called(view, webhook)).collect();
        let backend = Self { service, health, callers, called, behind, locked_out: Vec::new() };
        Some(Self { locked_out: backend.deadlock(view), ..backend })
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
        self.blocking().any(|webhook| blocks_pods(view, webhook, namespace, labels))
    }

    fn deadlock(&self, view: &View<'a>) -> Vec<&'a Workload> {
        let Some(pods) = &self.behind.pods else { return Vec::new() };
        let wanting: Vec<&Workload> = self.behind.wanting_workloads().collect();
        // Old pods may yet recover by themselves, unless somebody is trying to replace them.
        let is_shut_out =
            |workload: &&'a Workload| (pods.is_empty() || workload.pods.rolling_out) && self.refuses(view, workload);
        if wanting.iter().all(is_shut_out) {
            return wanting;
        }
        if pods.is_empty() || !pods.iter().all(|pod| waits_for_a_network(view, pod)) {
            return Vec::new();
        }
        // Its own namespace is exempt, but that of the network plugin is not.
        let daemons = view.source(Source::DaemonSets).troubled::<Workload>();
        daemons.filter(|daemon| daemon.pods.existing == 0 && self.refuses(view, daemon)).collect()
    }

    fn refuses(&self, view: &View<'a>, workload: &'a Workload) -> bool {
        match creation::refused(view, workload).map(|refused| refused.refusal()) {
            Some(Refusal::WebhookFailed { webhook, .. }) => self.blocking().any(|own| own.name == *webhook),
            Some(_) => false,
            None => {
                workload.lacks_pods()
                    && self.blocks_pods(view, &workload.object.key.namespace, &workload.template_labels)
            }
        }
    }
}

pub fn no_node_is_ready(view: &View) -> bool {
    view.all::<Node>().found().is_some_and(|nodes| nodes.iter().all(|node| node.down.is_some()))
}

/// A node without its network plugin is not ready, and makes no sandbox.
fn waits_for_a_network<'a>(view: &View<'a>, pod: &'a Pod) -> bool {
    let has_no_sandbox =
        || view.events(&pod.object(), pod.uid).iter().any(|event| matches!(event.signal, Signal::SandboxFailed(_)));
    pod.phase == Phase::Pending
        && (no_node_is_ready(view) || (pending::stage(view, pod) == Stage::Sandbox && has_no_sandbox()))
}

/// Whether it is certain to be called for the creation of pods with `labels` in `namespace`.
pub fn is_called_for_pods(view: &View, webhook: &Webhook, namespace: &Name, labels: &Labels) -> bool {
    !webhook.has_conditions
        && webhook.rules.iter().any(|rule| rule.covers_creating("", "pods"))
        && webhook.objects.matches(labels)
        && covers_namespace(view, webhook, namespace) == Some(true)
}

pub fn blocks_pods(view: &View, webhook: &Webhook, namespace: &Name, labels: &Labels) -> bool {
    webhook.policy == FailurePolicy::Fail && is_called_for_pods(view, webhook, namespace, labels)
}

/// A service mesh switches off an unused revision's webhooks with a selector that matches nothing.
pub fn can_be_called(view: &View, webhook: &Webhook) -> bool {
    let selects_nothing = || {
        let namespaces = view.all::<Namespace>().found();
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
pub fn recovery(view: &View, name: &Name, service: Option<&Key>, report: &Observation) -> Option<String> {
    let kinds = [Source::MutatingWebhookConfigurations, Source::ValidatingWebhookConfigurations]
        .map(|source| view.source(source).all::<WebhookSet>());
    let sees_all = !kinds.iter().any(Lookup::is_unknown);
    let sets: Vec<&WebhookSet> = kinds.into_iter().flat_map(Lookup::seen).collect();
    let namesakes: Vec<&Webhook> =
        sets.iter().flat_map(|set| &set.webhooks).filter(|webhook| webhook.name == *name).collect();
    if sees_all && !sets.iter().any(|set| set.url_webhooks.contains(name)) {
        if namesakes.is_empty() {
            return Some(format!("webhook {name} is gone"));
        } else if namesakes.iter().all(|webhook| webhook.policy == FailurePolicy::Ignore) {
            return Some(format!("webhook {name} fails open"));
        }
    }
    let Health::Serving(changed) = webhooks::health(view, service?) else { return None };
    let (Signal::Refused(Refusal::WebhookFailed { failure, .. })
    | Signal::LoggedRefusal(Refusal::WebhookFailed { failure, .. }, _)) = report.signal
    else {
        return None;
    };
    let service = view.service(service?).found()?;
    let all = |is_mended: &dyn Fn(&Webhook) -> bool| {
        !namesakes.is_empty() && namesakes.iter().all(|webhook| is_mended(webhook))
    };
    let news = match failure {
        CallFailure::NoSuchPort => {
            all(&|webhook| webhook.port.is_some_and(|port| service.offers(port))).then_some("the right port")?
        }
        CallFailure::NoBackend => "a ready endpoint",
        _ if failure.is_about_certificates()
            && all(&|webhook| matches!(webhook.trust, Trust::Valid { from, .. } if from > report.last)) =>
        {
            "a new CA"
        }
        // A webhook that was already ready when it failed has another fault, such as its certificate.
        _ => changed
            .filter(|changed| report.last.duration_since(*changed) <= ROUTING_DELAY)
            .map(|_| "a ready endpoint")?,
    };
    Some(format!("webhook {name} has {news}"))
}
