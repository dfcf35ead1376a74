//! A webhook that cannot be called although its Service has ready endpoints.

use std::collections::{BTreeSet, HashMap};

use jiff::{SignedDuration, Timestamp};

use crate::diagnosis::model::{FailingWebhook, Fault, Outlook, Refused, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::webhook_calls;
use crate::diagnosis::webhooks::dead_service::can_be_called;
use crate::facts::{
    CallFailure, FailurePolicy, Key, Kind, Name, Observation, Refusal, Service, Source, Trust, View, Webhook,
    WebhookSet,
};
use crate::measures::webhooks::{self, Callers, Health};

/// An install may fill in a bundle only once its own pods run.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_mins(3);
const LONGEST_NOTICE: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A failed call that holds something up now.
struct FailedCall<'a> {
    webhook: &'a Name,
    service: Option<&'a Key>,
    failure: CallFailure,
    observation: &'a Observation,
    refused: Option<Refused<'a>>,
    since: Option<Timestamp>,
    outlook: Outlook,
}

impl<'a> FailedCall<'a> {
    fn reported_by(view: &View, symptom: &Symptom<'a>) -> Option<Self> {
        let (refusal, observation, refused) = match &symptom.stuck {
            Stuck::Refused(refused) => (refused.refusal(), refused.observation, Some(*refused)),
            Stuck::OperatorRefused(blocked) => (blocked.refusal, blocked.record, None),
            _ => return None,
        };
        let Refusal::WebhookFailed { webhook, service, failure } = refusal else { return None };
        let (service, Symptom { since, outlook, .. }) = (service.as_ref(), symptom);
        webhook_calls::recovery(view, webhook, service, observation).is_none().then_some(Self {
            webhook,
            service,
            failure: *failure,
            observation,
            refused,
            since: *since,
            outlook: *outlook,
        })
    }

    fn is_to(&self, webhook: &Webhook) -> bool {
        webhook.name == *self.webhook && self.service.is_none_or(|service| *service == webhook.service)
    }
}

pub fn failing_calls(found: &mut Symptoms) {
    let view = found.view;
    let reported = found.all.iter().enumerate();
    let reported = reported.filter_map(|(index, symptom)| Some((index, FailedCall::reported_by(view, symptom)?)));
    let (waiters, calls): (Vec<usize>, Vec<FailedCall>) = reported.unzip();
    let mut places = HashMap::<&Name, Vec<usize>>::new();
    calls.iter().enumerate().for_each(|(place, call)| places.entry(call.webhook).or_default().push(place));
    let calls_to = |names: &mut dyn Iterator<Item = &Name>| {
        let places = BTreeSet::from_iter(names.filter_map(|name| places.get(name)).flatten());
        Vec::from_iter(places.into_iter().map(|place| &calls[*place]))
    };
    let first = found.all.len();
    for (service, callers) in webhooks::backends(view) {
        let calls = calls_to(&mut callers.iter().map(|(_, webhook)| &webhook.name));
        found.add(super::sources_of(&callers), || detect(view, service, callers, calls));
    }
    for source in Source::WEBHOOKS {
        for set in view.source(source).visible::<WebhookSet>() {
            found.add([source], || detect_by_url(set, &calls_to(&mut set.url_webhooks.iter())));
        }
    }
    // Not every message names the Service.
    let (earlier, failing) = found.all.split_at_mut(first);
    for (waiter, call) in waiters.into_iter().zip(&calls) {
        let is_called = |symptom: &&Symptom| match &symptom.stuck {
            Stuck::FailingWebhook(failing) if failing.service.is_some() => {
                failing.callers.iter().any(|(_, webhook)| call.is_to(webhook))
            }
            Stuck::FailingWebhook(failing) => {
                failing.configurations.iter().any(|set| set.url_webhooks.contains(call.webhook))
            }
            _ => false,
        };
        let called = failing.iter().filter(is_called).map(|symptom| symptom.object.clone());
        earlier[waiter].waits_on.extend(Relation::CallsWebhook.to_each(called));
    }
}

fn detect<'a>(
    view: &View<'a>,
    key: &Key,
    mut callers: Callers<'a>,
    mut calls: Vec<&FailedCall<'a>>,
) -> Option<Symptom<'a>> {
    let Health::Serving(_) = webhooks::health(view, key) else { return None };
    let service = view.service(key).found()?;
    calls.retain(|call| callers.iter().any(|(_, webhook)| call.is_to(webhook)));
    let fault_of = |webhook: &Webhook| {
        let call = calls.iter().filter(|call| call.is_to(webhook)).max_by_key(|call| call.observation.last);
        fault(view, service, webhook, call.map(|call| call.failure)).filter(|_| can_be_called(view, webhook))
    };
    let fault = callers
        .iter()
        .filter_map(|(_, webhook)| fault_of(webhook))
        .min_by_key(|fault| matches!(fault, Fault::CaExpiring(_)))?;
    callers.retain(|(_, webhook)| fault_of(webhook) == Some(fault));
    let mut configurations: Vec<&WebhookSet> = callers.iter().map(|(set, _)| *set).collect();
    configurations.dedup_by_key(|set| &set.object);
    let installed = configurations.iter().map(|set| set.created).fold(service.created, Ord::max);
    // Objects do not date their edits.
    let (since, outlook) = match fault {
        Fault::CaExpired(end) => (Some(end.max(installed)), Outlook::after(view, installed, INSTALL_PATIENCE)),
        Fault::CaExpiring(_) => (None, Outlook::NotStuck),
        Fault::WrongPort(_) | Fault::NoCa => (None, Outlook::after(view, installed, INSTALL_PATIENCE)),
        Fault::Call(_) => (None, Outlook::NORMAL),
    };
    // Without a bundle the API server trusts its machine's own CAs, which may just include the right one.
    let is_certain = fault != Fault::NoCa || !calls.is_empty();
    let blocks = is_certain && callers.iter().any(|(_, webhook)| webhook.policy == FailurePolicy::Fail);
    let failing =
        FailingWebhook { service: Some(service), configurations, callers, fault, report: None, refused: Vec::new() };
    let symptom = symptom(failing, &calls, if blocks { Severity::Critical } else { Severity::Warning })?;
    Some(Symptom { since: since.or(symptom.since), outlook: outlook.max(symptom.outlook), ..symptom })
}

/// Only a failed call tells anything about a webhook that is called at a URL.
fn detect_by_url<'a>(set: &'a WebhookSet, calls: &[&FailedCall<'a>]) -> Option<Symptom<'a>> {
    let fault = Fault::Call(calls.iter().max_by_key(|call| call.observation.last)?.failure);
    let failing = FailingWebhook {
        service: None,
        configurations: vec![set],
        callers: Vec::new(),
        fault,
        report: None,
        refused: Vec::new(),
    };
    symptom(failing, calls, Severity::Critical)
}

fn symptom<'a>(mut failing: FailingWebhook<'a>, calls: &[&FailedCall<'a>], impact: Severity) -> Option<Symptom<'a>> {
    failing.report = calls.iter().map(|call| call.observation).max_by_key(|observation| observation.last);
    failing.refused = calls.iter().filter_map(|call| call.refused).collect();
    let object = match failing.service {
        Some(service) => Kind::Service.at(&service.key),
        None => failing.configurations.first()?.object.clone(),
    };
    Some(Symptom {
        since: calls.iter().filter_map(|call| call.since).min(),
        outlook: calls.iter().map(|call| call.outlook).max().unwrap_or(Outlook::NotStuck),
        impact: Some(impact),
        dependents: super::as_dependents(&failing.configurations),
        ..Symptom::of(object, Stuck::FailingWebhook(failing.into()))
    })
}

fn fault(view: &View, service: &Service, webhook: &Webhook, failure: Option<CallFailure>) -> Option<Fault> {
    if let Some(port) = webhook.port.filter(|port| !service.offers(*port)) {
        return Some(Fault::WrongPort(port));
    }
    match (webhook.trust, failure) {
        (Trust::Valid { until, .. }, _) if until < view.now => Some(Fault::CaExpired(until)),
        (Trust::Nothing, None | Some(CallFailure::Untrusted)) if !service.external => Some(Fault::NoCa),
        (_, Some(failure)) => Some(Fault::Call(failure)),
        // Whatever renews a short-lived CA does so well before the last tenth of its life.
        (Trust::Valid { from, until }, None) => {
            (-view.age(until) < LONGEST_NOTICE.min(until.duration_since(from) / 10)).then_some(Fault::CaExpiring(until))
        }
        _ => None,
    }
}
