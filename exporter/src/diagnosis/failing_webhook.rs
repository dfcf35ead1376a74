//! Webhooks whose backend is up, and which the API server still cannot call.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde_json::json;

use super::behind::Behind;
use super::symptom::Refused;
use super::{Step, backend, kubectl, webhook_words};
use crate::facts::{CallFailure, FailurePolicy, Kind, Name, Observation, Service, View, WebhookSet};
use crate::measures::webhooks::Callers;
use crate::text::list;

#[derive(Debug)]
pub struct FailingWebhook<'a> {
    /// None for a webhook that is called at a URL.
    pub service: Option<&'a Service>,
    pub configurations: Vec<&'a WebhookSet>,
    /// Those that have the fault. Empty for a webhook that is called at a URL.
    pub callers: Callers<'a>,
    pub fault: Fault,
    /// The newest failed call that somebody has reported.
    pub report: Option<&'a Observation>,
    pub refused: Vec<Refused<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The Service has no such port.
    WrongPort(u16),
    NoCa,
    CaExpired(Timestamp),
    CaExpiring(Timestamp),
    /// Only a failed call shows it.
    Call(CallFailure),
}

impl CallFailure {
    pub fn is_about_certificates(self) -> bool {
        matches!(self, Self::Untrusted | Self::Expired | Self::WrongName)
    }
}

impl FailingWebhook<'_> {
    /// "The webhooks in configuration a", to begin a summary with.
    pub fn named(&self) -> String {
        webhook_words::webhooks_in(&self.configurations)
    }

    /// What their failure does to requests.
    pub fn effect(&self) -> String {
        match self.service {
            Some(_) => webhook_words::effect(self.callers.iter().map(|(_, webhook)| *webhook)),
            None => "block requests".into(),
        }
    }

    pub fn evidence(&self) -> Vec<String> {
        let described = self.callers.iter().take(4).map(|(set, webhook)| webhook_words::describe(set, webhook, true));
        self.report.iter().map(ToString::to_string).chain(described).collect()
    }

    /// Where the Service sends their calls.
    pub fn target_ports(&self) -> Option<String> {
        let is_called = |number| self.callers.iter().any(|(_, webhook)| webhook.port.unwrap_or(443) == number);
        let ports = self.service?.ports.iter().filter(|port| is_called(port.number));
        let targets: BTreeSet<String> = ports.map(|port| port.target.to_string()).collect();
        (!targets.is_empty()).then(|| list(targets, 3))
    }

    /// Restarts the backend, after whatever that takes: its webhooks may refuse its own new pods.
    pub fn restart_steps(&self, view: &View, why: &str) -> Vec<Step> {
        let behind = Behind::of(view, self.service);
        let Some(workload) = behind.wanting_workloads().find(|workload| workload.object.kind != Kind::ReplicaSet)
        else {
            return vec![Step::say(format!("{why}, restart the webhook's server"))];
        };
        let refuses_own_pods = self.callers.iter().any(|(_, webhook)| {
            backend::blocks_pods(view, webhook, &workload.object.key.namespace, &workload.template_labels)
        });
        let mut steps = if refuses_own_pods {
            self.bypass_steps("They would refuse their own backend's new pods, so first")
        } else {
            Vec::new()
        };
        steps.push(Step::run(format!("{why}, restart it"), kubectl::on("rollout restart", &workload.object)));
        steps
    }

    pub fn bypass_steps(&self, why: &str) -> Vec<Step> {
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

    pub fn retry_steps(&self) -> impl Iterator<Item = Step> {
        self.refused.iter().take(5).map(Refused::retry_step)
    }
}
