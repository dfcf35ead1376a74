//! An aggregated API that the API server cannot reach.

use jiff::SignedDuration;

use crate::diagnosis::model::{Backends, Outlook, Relation, Severity, Stuck, Symptom, Symptoms, UnavailableApi};
use crate::facts::{ApiService, Source, View};
use crate::measures::webhooks::{self, Health};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

pub fn unavailable_apis(found: &mut Symptoms) {
    let view = found.view;
    for api in view.troubled() {
        found.add([Source::ApiServices], || detect(view, api));
    }
}

fn detect<'a>(view: &View<'a>, api: &'a ApiService) -> Option<Symptom<'a>> {
    let since = api.unavailable.as_ref()?.first;
    let versions: Vec<&ApiService> =
        view.troubled::<ApiService>().filter(|other| other.service == api.service).collect();
    let health = webhooks::health(view, &api.service);
    let backends = Backends::of(view, view.service(&api.service).found());
    let waits_on = match (versions.first(), health) {
        // One dead backend is one finding, on the first of its APIs.
        (Some(first), _) if first.name != api.name => vec![Relation::NeedsApi.to(first.object())],
        (_, Health::Serving(_)) => Vec::new(),
        _ => Relation::NeedsPods.to_each(backends.servers(view)).collect(),
    };
    Some(Symptom {
        outlook: Outlook::after(view, since, PATIENCE),
        since: Some(since),
        impact: Some(Severity::Warning),
        waits_on,
        ..Symptom::of(api.object(), Stuck::ApiUnavailable(UnavailableApi { api, versions, health, backends }.into()))
    })
}
