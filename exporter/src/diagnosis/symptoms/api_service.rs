//! An aggregated API that the API server cannot reach.

use jiff::SignedDuration;

use crate::diagnosis::behind::Behind;
use crate::diagnosis::symptom::Stuck;
use crate::diagnosis::{Outlook, Severity, Symptom};
use crate::facts::{ApiService, SourceSet, View};
use crate::measures::webhooks::{self, Health};

const PATIENCE: SignedDuration = SignedDuration::from_mins(3);

#[derive(Debug)]
pub struct UnavailableApi<'a> {
    pub api: &'a ApiService,
    /// It, and the other unavailable ones of the same Service.
    pub versions: Vec<&'a ApiService>,
    pub health: Health<'a>,
    pub behind: Behind<'a>,
}

pub fn detect<'a>(view: &View<'a>, api: &'a ApiService) -> Option<Symptom<'a>> {
    let since = api.unavailable.as_ref()?.first;
    let versions: Vec<&ApiService> =
        view.troubled::<ApiService>().filter(|other| other.service == api.service).collect();
    let health = webhooks::health(view, &api.service);
    let behind = Behind::of(view, view.service(&api.service).found());
    let waits_on = match (versions.first(), health) {
        // One dead backend is one finding, on the first of its APIs.
        (Some(first), _) if first.name != api.name => vec![first.object()],
        (_, Health::Serving(_)) => Vec::new(),
        _ => behind.servers(view),
    };
    Some(Symptom {
        object: api.object(),
        outlook: Outlook::after(view, since, PATIENCE),
        stuck: Stuck::Api(UnavailableApi { api, versions, health, behind }),
        since: Some(since),
        impact: Some(Severity::Warning),
        waits_on,
        inputs: SourceSet::default(),
    })
}
