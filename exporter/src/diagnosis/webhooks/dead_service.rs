//! A Service that webhooks call and that cannot answer, and whether it blocks its own return.

use crate::diagnosis::model::{Backends, DeadWebhookService};
use crate::diagnosis::shared::refusals;
use crate::facts::{
    Key, Namespace, Node, Phase, Pod, Refusal, Rule, Signal, Source, Test, View, Webhook, WebhookSet, Workload,
};
use crate::measures::pending::{self, Stage};
use crate::measures::webhooks::{Callers, Health};

impl<'a> DeadWebhookService<'a> {
    /// None unless the Service is known to be unable to answer.
    pub(super) fn dead(view: &View<'a>, service: &'a Key, health: Health<'a>, callers: Callers<'a>) -> Option<Self> {
        let backends = match health {
            Health::Serving(_) | Health::Unknown => return None,
            Health::Missing => Backends::of(view, None),
            Health::NoEndpoints(service, _) => Backends::of(view, Some(service)),
        };
        let called =
            callers.iter().map(|(_, webhook)| *webhook).filter(|webhook| can_be_called(view, webhook)).collect();
        let backend = Self { service, health, callers, called, backends, locked_out: Vec::new() };
        Some(Self { locked_out: backend.deadlock(view), ..backend })
    }

    pub(super) fn configurations(&self) -> Vec<&'a WebhookSet> {
        let mut sets: Vec<_> = self.callers.iter().map(|(set, _)| *set).collect();
        sets.dedup_by_key(|set| &set.object);
        sets
    }

    fn deadlock(&self, view: &View<'a>) -> Vec<&'a Workload> {
        let Some(pods) = &self.backends.pods else { return Vec::new() };
        let wanting: Vec<&Workload> = self.backends.active_workloads().collect();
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
        match refusals::current(view, workload).map(|refused| refused.refusal()) {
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

/// A service mesh switches off an unused revision's webhooks with a selector that matches nothing.
pub fn can_be_called(view: &View, webhook: &Webhook) -> bool {
    let selects_nothing = || {
        let namespaces = view.all::<Namespace>().found();
        namespaces.is_some_and(|all| !all.iter().any(|namespace| webhook.namespaces.matches(&namespace.labels)))
    };
    // Most selectors that choose a few namespaces name them, which spares a look at all.
    let selects_one_by_name = webhook.namespaces.requirements().any(|wanted| match wanted.test {
        Test::In(names) if wanted.key == "kubernetes.io/metadata.name" => {
            let mut named = names.iter().filter_map(|name| view.namespace(name).found());
            named.any(|namespace| webhook.namespaces.matches(&namespace.labels))
        }
        _ => false,
    });
    let is_switched_off = !selects_one_by_name && webhook.rules.iter().all(Rule::is_namespaced) && selects_nothing();
    !webhook.rules.is_empty() && !is_switched_off
}
