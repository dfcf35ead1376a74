//! A webhook's Service that cannot answer.

use jiff::SignedDuration;

use crate::diagnosis::backend::Backend;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom};
use crate::facts::{Key, Kind, SourceSet, View};
use crate::measures::webhooks::{self, Callers, Health};

/// An install may register its webhooks before it creates what serves them.
const INSTALL_PATIENCE: SignedDuration = SignedDuration::from_secs(75);
const START_PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn detect<'a>(view: &View<'a>, service: &'a Key, callers: Callers<'a>) -> Option<Symptom<'a>> {
    let backend = Backend::dead(view, service, webhooks::health(view, service), callers)?;
    let registered = backend.callers.iter().map(|(set, _)| set.created).min()?;
    let waits_on = match backend.locked_out.as_slice() {
        [] => backend.behind.servers(view),
        locked_out => locked_out.iter().map(|workload| workload.known_as().clone()).collect(),
    };
    let since = match backend.health {
        Health::NoEndpoints(service, Some(changed)) => Some(changed.max(service.created).max(registered)),
        _ => None,
    };
    let outlook = if waits_on.is_empty() {
        Outlook::after(view, registered, INSTALL_PATIENCE)
    } else {
        Outlook::after(view, backend.behind.last_change().max(since).unwrap_or(registered), START_PATIENCE)
    };
    let impact = if backend.blocking().next().is_some() {
        Severity::Critical
    } else if !backend.called.is_empty() {
        Severity::Warning
    } else {
        Severity::Info
    };
    Some(Symptom {
        object: Kind::Service.at(service),
        stuck: Stuck::Backend(backend),
        since,
        outlook,
        impact: Some(impact),
        waits_on,
        inputs: SourceSet::default(),
    })
}
