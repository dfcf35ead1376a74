//! The alerts as a rule file, with the user's overrides.

use std::fmt::Write;

use jiff::SignedDuration;
use serde_json::Value;

use super::Alert;
use super::expressions::{TARGET_LABELS, duration};
use super::template::{self, Template};
use crate::diagnosis::Severity;
use crate::outputs::site::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A rule file for Prometheus or vmalert
    Plain,
    /// A PrometheusRule for the Prometheus operator
    PrometheusRule,
    /// ClusterRules for Google's managed service
    ClusterRules,
}

/// A value of the user's choosing, for one alert or for those of all causes.
#[derive(Clone, Debug)]
pub struct Override<T> {
    pub alert: Option<Alert>,
    pub value: T,
}

pub struct Settings<'a> {
    pub site: &'a Site,
    pub grafana_url: &'a str,
    pub waits: &'a [Override<SignedDuration>],
    pub severities: &'a [Override<Severity>],
    pub labels: &'a [(String, String)],
    /// More labels that say which exporter was scraped.
    pub target_labels: &'a [String],
    /// For every series that is read, in PromQL.
    pub matchers: &'a [String],
    pub enabled: &'a [Alert],
    pub disabled: &'a [Alert],
}

const NOTICE: &str = "# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.\n";
const METADATA: &str = "metadata:\n  name: kubecause\n  labels:\n    app.kubernetes.io/name: kubecause\nspec:\n";

pub fn render(format: Format, settings: &Settings) -> String {
    let mut groups = String::from("groups:\n");
    for (name, interval, mut alerts) in template::groups() {
        alerts.retain(|alert| settings.is_on(*alert));
        if !alerts.is_empty() {
            let _ = writeln!(groups, "  - name: {name}\n    interval: {}\n    rules:", duration(interval));
            groups.extend(alerts.into_iter().map(|alert| indent(&settings.yaml(alert), 6)));
        }
    }
    let resource = |version: &str, kind: &str| {
        format!("{NOTICE}apiVersion: {version}\nkind: {kind}\n{METADATA}{}", indent(&groups, 2))
    };
    match format {
        Format::Plain => format!("{NOTICE}{groups}"),
        Format::PrometheusRule => resource("monitoring.coreos.com/v1", "PrometheusRule"),
        Format::ClusterRules => resource("monitoring.googleapis.com/v1", "ClusterRules"),
    }
}

impl Settings<'_> {
    fn is_on(&self, alert: Alert) -> bool {
        let is_in = |alerts: &[Alert]| alerts.iter().any(|other| other.id() == alert.id());
        !is_in(self.disabled) && (!alert.is_optional() || is_in(self.enabled))
    }

    fn yaml(&self, alert: Alert) -> String {
        let wait = chosen(self.waits, alert).unwrap_or(alert.wait());
        let Template { expression, pending, mut labels, annotations, changing, kept } = Template::of(alert, &wait);
        labels.extend(self.labels.iter().cloned());
        if let Some(severity) = chosen(self.severities, alert) {
            labels.insert("severity".into(), severity.to_string());
            // To make a health alert critical is to ask for it outside the digest.
            if severity == Severity::Critical {
                labels.remove("paging");
            }
        }
        // Two series that differ only in a label that the rule sets would be one alert twice, which is an error.
        let unsteady: Vec<&str> = changing.iter().copied().chain(labels.keys().map(String::as_str)).collect();
        let expression =
            expression.replace("@dropped", &self.dropped(&unsteady, kept)).replace("@target", &self.dropped(&[], ""));

        let mut yaml = format!("- alert: {}\n  expr: |\n{}", alert.name(), indent(&expression, 4));
        yaml.extend(pending.map(|pending| format!("  for: {pending}\n")));
        yaml.extend((!labels.is_empty()).then_some("  labels:\n"));
        yaml.extend(labels.into_iter().map(|(name, value)| format!("    {name}: {}\n", Value::from(value))));
        yaml.push_str("  annotations:\n");
        yaml.extend(annotations.iter().map(|(name, text)| format!("    {name}: |-\n{}", indent(text, 6))));
        let yaml = self.site.name_labels(&self.with_matchers(&yaml));
        yaml.replace("@kubecause_url", &self.site.kubecause_url).replace("@grafana_url", self.grafana_url)
    }

    fn with_matchers(&self, text: &str) -> String {
        let (leading, alone) = match self.matchers.join(", ") {
            none if none.is_empty() => Default::default(),
            all => (format!("{all}, "), format!("{{{all}}}")),
        };
        text.replace("@matchers", &leading).replace("@selector", &alone)
    }

    /// The labels to aggregate away. Never the cluster's: the rules join on it, and would be silent for ever.
    fn dropped(&self, more: &[&str], kept: &str) -> String {
        let labels = TARGET_LABELS.iter().chain(more).copied().chain(self.target_labels.iter().map(String::as_str));
        labels.filter(|label| *label != kept && *label != self.site.cluster_label).collect::<Vec<_>>().join(", ")
    }
}

/// Of several overrides that apply to an alert, one that names it wins, and then the last.
fn chosen<T: Copy>(overrides: &[Override<T>], alert: Alert) -> Option<T> {
    let applies = |given: &&Override<T>| match given.alert {
        Some(named) => named.id() == alert.id(),
        None => matches!(alert, Alert::Finding(_)),
    };
    overrides.iter().filter(applies).max_by_key(|given| given.alert.is_some()).map(|given| given.value)
}

fn indent(text: &str, by: usize) -> String {
    text.lines().fold(String::new(), |mut indented, line| {
        let _ = writeln!(indented, "{:by$}{line}", "");
        indented
    })
}
