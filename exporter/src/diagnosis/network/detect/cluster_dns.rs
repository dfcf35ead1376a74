//! The cluster's DNS Service, when it has no ready endpoint.

use jiff::SignedDuration;

use crate::diagnosis::model::{Backends, NeededService, Outlook, Relation, Severity, Stuck, Symptom, Symptoms};
use crate::diagnosis::shared::dns::dns_outage;
use crate::facts::{Kind, Source};

const PATIENCE: SignedDuration = SignedDuration::from_mins(1);

/// Every pod needs it, so it is an outage before any caller shows that. Its callers are linked like any Service's.
pub fn dead_dns(found: &mut Symptoms) {
    let view = found.view;
    view.take_inputs();
    let Some((service, lost)) = dns_outage(view) else { return };
    let object = Kind::Service.at(&service.key);
    let backends = Backends::of(view, Some(service));
    // A new cluster's DNS waits for the network plugin, and its pods' own symptoms say when that is overdue.
    let outlook = lost.map_or(Outlook::NORMAL, |lost| Outlook::after(view, lost, PATIENCE));
    let inputs = view.take_inputs().with(Source::Services);
    let is_it = |symptom: &&mut Symptom| symptom.object == object && matches!(symptom.stuck, Stuck::NoEndpoints(_));
    if let Some(known) = found.all.iter_mut().find(is_it) {
        (known.impact, known.outlook) = (Some(Severity::Critical), known.outlook.max(outlook));
        known.since = lost.or(known.since);
        return;
    }
    found.all.push(Symptom {
        since: lost,
        outlook,
        impact: Some(Severity::Critical),
        waits_on: Relation::NeedsPods.to_each(backends.servers(view)).collect(),
        inputs,
        ..Symptom::of(object, Stuck::NoEndpoints(NeededService::new(service, None)))
    });
}
