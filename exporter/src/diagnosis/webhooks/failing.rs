//! Webhooks whose backend is up, and which the API server still cannot call.

use std::collections::BTreeSet;

use serde_json::json;

use super::wording;
use crate::diagnosis::model::{Backends, Evidence, FailingWebhook, Refused, Step};
use crate::diagnosis::shared::{kubectl, webhook_calls};
use crate::facts::{FailurePolicy, Kind, Name, View, WebhookSet};
use crate::text::list;

impl FailingWebhook<'_> {
    /// "The webhooks in configuration a", to begin a summary with.
    pub(super) fn named(&self) -> String {
        wording::webhooks_in(&self.configurations)
    }

    /// What their failure does to requests.
    pub(super) fn effect(&self) -> String {
        match self.service {
            Some(_) => wording::effect(self.callers.iter().map(|(_, webhook)| *webhook)),
            None => "block requests".into(),
        }
    }

    pub(super) fn evidence(&self) -> Evidence {
        let described = self.callers.iter().take(4).map(|(set, webhook)| wording::describe(set, webhook, true));
        Evidence::from_iter(self.report).then(described.collect())
    }

    /// Where the Service sends their calls.
    pub(super) fn target_ports(&self) -> Option<String> {
        let is_called = |number| self.callers.iter().any(|(_, webhook)| webhook.port.unwrap_or(443) == number);
        let ports = self.service?.ports.iter().filter(|port| is_called(port.number));
        let targets: BTreeSet<String> = ports.map(|port| port.target.to_string()).collect();
        (!targets.is_empty()).then(|| list(targets, 3))
    }

    /// Restarts the backend, after whatever that takes: its webhooks may refuse its own new pods.
    pub(super) fn restart_steps(&self, view: &View, why: &str) -> Vec<Step> {
        let backends = Backends::of(view, self.service);
        let Some(workload) = backends.active_workloads().find(|workload| workload.object.kind != Kind::ReplicaSet)
        else {
            return vec![Step::say(format!("{why}, restart the webhook's server"))];
        };
        let refuses_own_pods = self.callers.iter().any(|(_, webhook)| {
            webhook_calls::blocks_pods(view, webhook, &workload.object.key.namespace, &workload.template_labels)
        });
        let mut steps = if refuses_own_pods {
            self.bypass_steps("They would refuse their own backend's new pods, so first")
        } else {
            Vec::new()
        };
        steps.push(Step::run(format!("{why}, restart it"), kubectl::on("rollout restart", &workload.object)));
        steps
    }

    pub(super) fn bypass_steps(&self, why: &str) -> Vec<Step> {
        let step = |set: &&WebhookSet| {
            let blocking = self
                .callers
                .iter()
                .filter(|(own, webhook)| own.object == set.object && webhook.policy == FailurePolicy::Fail);
            let names: Vec<&Name> = blocking.map(|(_, webhook)| &webhook.name).collect();
            let changes: Vec<_> = names.iter().map(|name| json!({"name": name, "failurePolicy": "Ignore"})).collect();
            (!names.is_empty() && set.object.kind != Kind::CustomResourceDefinition).then(|| {
                Step::destroy(
                    format!("{why} let requests through. Whatever the webhooks enforce or inject stops until failurePolicy is Fail again"),
                    kubectl::patch_lists(&set.object, &json!({ "webhooks": changes })),
                )
            })
        };
        self.configurations.iter().filter_map(step).collect()
    }

    pub(super) fn retry_steps(&self) -> impl Iterator<Item = Step> {
        self.refused.iter().take(5).map(Refused::retry_step)
    }
}
