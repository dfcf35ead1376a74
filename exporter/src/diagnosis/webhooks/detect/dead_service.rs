//! A webhook's Service that cannot answer.

use jiff::SignedDuration;

use crate::diagnosis::model::{DeadWebhookService, Link, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::webhooks::dead_service::no_node_is_ready;
use crate::facts::{Key, Kind, View};
use crate::measures::webhooks::{self, Callers, Health};

/// An install may register its webhooks before it creates what serves them.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_secs(75);
const START_PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn dead_services(found: &mut Symptoms) {
    let view = found.view;
    for (service, callers) in webhooks::backends(view) {
        found.add(super::sources_of(&callers), || detect(view, service, callers));
    }
}

/// Where a webhook keeps the network plugin out, that is why no node is ready.
pub fn blocked_network_plugin(found: &mut Symptoms) {
    let keeps_it_out = |symptom: &&Symptom| match &symptom.stuck {
        Stuck::DeadWebhook(backend) => backend.locked_out.iter().any(|workload| !backend.backends.has(workload)),
        _ => false,
    };
    let Some(service) = found.all.iter().find(keeps_it_out).map(|symptom| symptom.object.clone()) else { return };
    if no_node_is_ready(found.view) {
        let nodes = found.all.iter_mut().filter(|symptom| matches!(symptom.stuck, Stuck::NodeDown(_)));
        nodes.for_each(|node| node.waits_on.push(Relation::DependsOn.to(service.clone())));
    }
}

fn detect<'a>(view: &View<'a>, service: &'a Key, callers: Callers<'a>) -> Option<Symptom<'a>> {
    let backend = DeadWebhookService::dead(view, service, webhooks::health(view, service), callers)?;
    let registered = backend.callers.iter().map(|(set, _)| set.created).min()?;
    let waits_on: Vec<Link> = match backend.locked_out.as_slice() {
        [] => Relation::NeedsPods.to_each(backend.backends.servers(view)).collect(),
        locked_out => {
            locked_out.iter().map(|workload| Relation::NeedsNewPods.to(workload.known_as().clone())).collect()
        }
    };
    let since = match backend.health {
        Health::NoEndpoints(service, Some(changed)) => Some(changed.max(service.created).max(registered)),
        _ => None,
    };
    let outlook = if waits_on.is_empty() {
        Outlook::after(view, registered, INSTALL_PATIENCE)
    } else {
        Outlook::after(view, backend.backends.last_change().max(since).unwrap_or(registered), START_PATIENCE)
    };
    let impact = if backend.blocking().next().is_some() {
        Severity::Critical
    } else if !backend.called.is_empty() {
        Severity::Warning
    } else {
        Severity::Info
    };
    Some(Symptom {
        since,
        outlook,
        impact: Some(impact),
        waits_on,
        dependents: super::as_dependents(&backend.configurations()),
        ..Symptom::of(Kind::Service.at(service), Stuck::DeadWebhook(backend.into()))
    })
}
