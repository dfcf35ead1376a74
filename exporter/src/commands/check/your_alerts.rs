//! Whether causes get into the alerts that a team already has, in either way.

use kube::Client;

use super::annotation::Annotated;
use super::installation::Installation;
use super::outcome::{Checklist, Outcome};
use super::prometheus::Prometheus;
use super::replicas;
use super::sidecar::{self, Samples};

/// What Prometheus knows of it.
#[derive(Default)]
pub struct YourAlerts {
    pub annotated: Annotated,
    samples: Samples,
}

impl YourAlerts {
    pub async fn ask(prometheus: Option<&Prometheus>) -> Self {
        let Some(prometheus) = prometheus else { return Self::default() };
        Self { annotated: Annotated::find(prometheus).await, samples: Samples::in_prometheus(prometheus).await }
    }

    /// Then kubecause's own rules are not needed.
    pub fn get_causes(&self) -> bool {
        self.annotated.settings().is_some() || !self.samples.is_empty()
    }

    pub async fn check(
        &self,
        client: &Client,
        prometheus: Option<&Prometheus>,
        installations: &[Installation],
        list: &mut Checklist,
    ) {
        if let Some(prometheus) = prometheus {
            list.add("Annotation", self.annotated.check(prometheus).await);
        }
        if !self.samples.is_empty() {
            return list.add("Sidecar", sidecar::check(&self.samples, prometheus).await);
        }
        for installation in installations.iter().filter(|installation| installation.has_sidecar()) {
            let scrape = replicas::metrics_of(client, installation).await.unwrap_or_default();
            let outcomes = match Samples::in_scrape(&scrape) {
                samples if samples.is_empty() => {
                    vec![Outcome::Skipped("Cannot read its metrics. Prometheus would know: see --prometheus.".into())]
                }
                samples => sidecar::check(&samples, prometheus).await,
            };
            list.add("Sidecar", outcomes);
        }
        if prometheus.is_some() && !self.get_causes() && !installations.iter().any(Installation::has_sidecar) {
            let note = "No rule has the annotation, and no sidecar is scraped, so your own alerts get no causes. \
                        `kubecause rules --annotation rule` prints it.";
            list.add("Annotation", [Outcome::Skipped(note.into())]);
        }
    }
}
