//! Whom webhooks are called for, and whether a failed call would fail again.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use jiff::SignedDuration;

use crate::diagnosis::model::DeadWebhookService;
use crate::facts::{
    CallFailure, FailurePolicy, Key, Labels, Name, Observation, Refusal, Signal, Source, Trust, View, Webhook,
    WebhookSet,
};
use crate::measures::webhooks::{self, Health};

/// Calls still fail for a moment after an endpoint is ready, until the nodes route to it.
const ROUTING_DELAY: SignedDuration = SignedDuration::from_secs(15);

impl<'a> DeadWebhookService<'a> {
    /// The webhooks that make requests fail while the backend is down.
    pub fn blocking(&self) -> impl Iterator<Item = &'a Webhook> {
        self.called.iter().copied().filter(|webhook| webhook.policy == FailurePolicy::Fail)
    }

    /// Whether it is certain to block the creation of pods with `labels` in `namespace`.
    pub fn blocks_pods(&self, view: &View, namespace: &Name, labels: &Labels) -> bool {
        self.blocking().any(|webhook| blocks_pods(view, webhook, namespace, labels))
    }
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

/// None if the namespace's labels would decide, and cannot be seen.
pub fn covers_namespace(view: &View, webhook: &Webhook, namespace: &Name) -> Option<bool> {
    if webhook.namespaces.is_empty() {
        return Some(true);
    }
    view.namespace(namespace).found().map(|namespace| webhook.namespaces.matches(&namespace.labels))
}

/// Those that have a webhook of this name, and whether all configurations can be seen.
fn configurations_with<'a>(view: &View<'a>, name: &Name) -> (Vec<&'a WebhookSet>, bool) {
    #[derive(PartialEq, Eq, Hash)]
    struct ByWebhookName;
    let (index, sees_all) = view.remember(ByWebhookName, || {
        let (mut index, mut sees_all) = (HashMap::<Name, BTreeSet<(Source, Key)>>::new(), true);
        for source in [Source::MutatingWebhookConfigurations, Source::ValidatingWebhookConfigurations] {
            let sets = view.source(source).all::<WebhookSet>();
            sees_all &= !sets.is_unknown();
            for set in sets.seen() {
                for name in set.webhooks.iter().map(|webhook| &webhook.name).chain(&set.url_webhooks) {
                    index.entry(name.clone()).or_default().insert((source, set.object.key.clone()));
                }
            }
        }
        (Rc::new(index), sees_all)
    });
    let places = index.get(name).into_iter().flatten();
    (places.filter_map(|(source, key)| view.source(*source).get(key).found()).collect(), sees_all)
}

/// What has changed for the better since a call to a webhook failed, if anything.
pub fn recovery(view: &View, name: &Name, service: Option<&Key>, report: &Observation) -> Option<String> {
    let (sets, sees_all) = configurations_with(view, name);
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

impl CallFailure {
    pub fn is_about_certificates(self) -> bool {
        matches!(self, Self::Untrusted | Self::Expired | Self::WrongName)
    }
}
