//! Webhooks whose Service is missing or has no ready endpoint.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::facts::{
    EndpointSlice, FailurePolicy, Key, Kind, Lookup, Name, ObjectRef, Service, Source, View, Webhook, WebhookSet,
};

#[derive(Clone, Debug)]
pub struct Orphan {
    pub configuration: ObjectRef,
    pub webhook: Name,
    pub policy: FailurePolicy,
    pub service: Key,
    pub service_exists: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Health<'a> {
    /// It has a ready endpoint or needs none, and its endpoints last changed then.
    Serving(Option<Timestamp>),
    Missing,
    NoEndpoints(&'a Service, Option<Timestamp>),
    Unknown,
}

pub type Callers<'a> = Vec<(&'a WebhookSet, &'a Webhook)>;

/// Each Service that webhooks call, with its callers.
pub fn backends<'a>(view: &View<'a>) -> BTreeMap<&'a Key, Callers<'a>> {
    let mut backends = BTreeMap::<_, Callers>::new();
    for set in Source::WEBHOOKS.into_iter().flat_map(|source| view.source(source).visible::<WebhookSet>()) {
        for webhook in &set.webhooks {
            backends.entry(&webhook.service).or_default().push((set, webhook));
        }
    }
    backends
}

pub fn health<'a>(view: &View<'a>, key: &Key) -> Health<'a> {
    let service = match view.get::<Service>(key) {
        Lookup::Found(service) if service.external => return Health::Serving(None),
        Lookup::Found(service) => service,
        Lookup::Absent => return Health::Missing,
        Lookup::Unknown => return Health::Unknown,
    };
    let Some(slices) = view.mentioning::<EndpointSlice>(&Kind::Service.at(key)).known() else {
        return Health::Unknown;
    };
    let changed = slices.iter().filter_map(|slice| slice.changed).max();
    if slices.iter().any(|slice| slice.has_ready_endpoint) {
        Health::Serving(changed)
    } else {
        Health::NoEndpoints(service, changed)
    }
}

/// None where an empty answer would only mean that we could not look.
pub fn orphans(view: &View) -> Option<Vec<Orphan>> {
    let mut orphans = Vec::new();
    let mut is_complete = Source::WEBHOOKS.into_iter().any(|source| view.can_see(source));
    for (service, callers) in backends(view) {
        let service_exists = match health(view, service) {
            Health::Missing => false,
            Health::NoEndpoints(..) => true,
            Health::Serving(_) => continue,
            Health::Unknown => {
                is_complete = false;
                continue;
            }
        };
        orphans.extend(callers.into_iter().map(|(set, webhook)| Orphan {
            configuration: set.object.clone(),
            webhook: webhook.name.clone(),
            policy: webhook.policy,
            service: service.clone(),
            service_exists,
        }));
    }
    orphans.sort_by_key(|orphan| orphan.policy);
    (is_complete || !orphans.is_empty()).then_some(orphans)
}
