//! Whether the annotation that Prometheus fills in by itself can find its causes.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::outcome::Outcome;
use super::prometheus::Prometheus;
use crate::http_client::Failure;
use crate::outputs::annotation::{self, Settings};
use crate::report::explain::naming::subject_of;
use crate::report::explain::{AlertLabels, label};
use crate::text::{count, list};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Listing {
    groups: Vec<Listing>,
    rules: Option<Vec<Rule>>,
}

/// Or one of its alerts, in which the annotations are filled in.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Rule {
    labels: AlertLabels,
    annotations: AlertLabels,
    alerts: Option<Vec<Rule>>,
}

/// The rules that have the annotation.
#[derive(Default)]
pub struct Annotated(Vec<Rule>);

impl Annotated {
    /// If Prometheus cannot be asked, another check says so.
    pub async fn find(prometheus: &Prometheus) -> Self {
        let groups = prometheus.get::<Listing>("rules?type=alert").await.unwrap_or_default().groups;
        let rules = groups.into_iter().filter_map(|group| group.rules).flatten();
        Self(rules.filter(|rule| Settings::of(rule.text()).is_some()).collect())
    }

    pub fn settings(&self) -> Option<Settings<'_>> {
        Settings::of(self.0.first()?.text())
    }

    pub async fn check(&self, prometheus: &Prometheus) -> Option<Outcome> {
        let outcome = self.try_check(prometheus, self.settings()?).await;
        Some(outcome.unwrap_or_else(|failure| {
            Outcome::Unknown(format!(
                "Cannot ask Prometheus for the annotation's series: {}.",
                failure.blindness.detail
            ))
        }))
    }

    async fn try_check(&self, prometheus: &Prometheus, settings: Settings<'_>) -> Result<Outcome, Failure> {
        let Settings { matchers, cluster_label, .. } = settings;
        let alerts = Vec::from_iter(self.0.iter().flat_map(|rule| rule.alerts.iter().flatten()));
        if let Some(failed) = alerts.iter().find(|alert| alert.text().starts_with("<error expanding template")) {
            let what = format!("The annotation fails in {}: {}", label(&failed.labels, "alertname"), failed.text());
            return Ok(Outcome::problem(
                what,
                "Put it in again, unchanged:",
                ["kubecause rules --annotation rule".into()],
            ));
        }
        let exporters = prometheus.query(&format!("kubecause_build_info{{{matchers}}}")).await?;
        if exporters.is_empty() {
            let what = format!(
                "The annotation finds no series of kubecause's: there is no kubecause_build_info{{{matchers}}}."
            );
            return Ok(Outcome::problem(
                what,
                "Have kubecause scraped, and give --matcher only what its series have.",
                [],
            ));
        }
        let clusters_of = |all: Vec<&AlertLabels>| {
            BTreeSet::from_iter(
                all.into_iter().map(|labels| format!("{cluster_label}={:?}", label(labels, cluster_label))),
            )
        };
        let ours = clusters_of(exporters.iter().collect());
        let theirs = clusters_of(alerts.iter().map(|it| &it.labels).filter(|it| subject_of(it).is_some()).collect());
        if !theirs.is_empty() && theirs.is_disjoint(&ours) {
            let what = format!(
                "The alerts have {}, and kubecause's series {}, so the annotation takes them for another cluster's.",
                list(theirs, 3),
                list(ours, 3)
            );
            return Ok(Outcome::problem(
                what,
                "Give its scrape the same label: serviceMonitor.relabelings in the chart.",
                [],
            ));
        }
        let lost = format!(
            "kubecause_affected_workload_info{{{matchers}severity!=\"info\",cause!=\"unexplained\",workload_kind=\"Deployment\"}} \
             unless on () (kubecause_{} or kubecause_source_up == 0)",
            annotation::METRIC
        );
        if !prometheus.query(&lost).await?.is_empty() {
            let what = format!("There are findings, but Prometheus has no kubecause_{}.", annotation::METRIC);
            return Ok(Outcome::problem(
                what,
                "Upgrade the exporter, and see that no relabeling drops that metric.",
                [],
            ));
        }
        let explained = alerts.iter().filter(|alert| !alert.text().is_empty()).count();
        Ok(Outcome::Fine(format!(
            "The annotation is in {}. It gives a cause for {explained} of their {} now.",
            count(self.0.len(), "rule"),
            count(alerts.len(), "active alert")
        )))
    }
}

impl Rule {
    fn text(&self) -> &str {
        label(&self.annotations, annotation::NAME)
    }
}
