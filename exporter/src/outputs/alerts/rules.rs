//! The alerts as a rule file, with the user's overrides.

use std::collections::BTreeMap;
use std::fmt::Write;

use jiff::SignedDuration;
use serde_json::Value;

use super::expressions::{self, FINDING_STEP, TARGET_LABELS, WATCH_STEP, duration};
use super::{Alert, Condition, Watch};
use crate::diagnosis::{Cause, Severity};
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
    pub enabled: &'a [Alert],
    pub disabled: &'a [Alert],
}

const NOTICE: &str = "# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.\n";
const METADATA: &str = "metadata:\n  name: kubecause\n  labels:\n    app.kubernetes.io/name: kubecause\nspec:\n";

/// Text comes from `finding_info` when the rule is evaluated, so it is no part of the alert's identity.
/// The same fault has the same id in two clusters. The query's second half is for an exporter that is away.
const WITH_INFO: &str = concat!(
    r#"{{ $info := printf `kubecause_finding_info{finding=%q,@cluster=%q}` $labels.finding (or $labels.@cluster "") }}"#,
    "{{ with printf `%[1]s or on () topk(1, max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}",
);

/// The identity lets the page say what the finding was, even after a restart.
const IDENTITY_QUERY: &str = concat!(
    "?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}",
    "{{ with $labels.@namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}",
);

struct Rule {
    expression: String,
    pending: Option<SignedDuration>,
    annotations: Vec<(&'static str, String)>,
}

pub fn render(format: Format, settings: &Settings) -> String {
    let (findings, watches): (Vec<_>, Vec<_>) =
        super::all().filter(|alert| settings.is_on(*alert)).partition(|alert| matches!(alert, Alert::Finding(_)));
    let mut groups = String::from("groups:\n");
    for (name, interval, alerts) in [("findings", FINDING_STEP, findings), ("health", WATCH_STEP, watches)] {
        if !alerts.is_empty() {
            let _ = writeln!(groups, "  - name: kubecause-{name}\n    interval: {}\n    rules:", duration(interval));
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
        let is_optional = matches!(alert, Alert::Watch(watch) if !watch.on_by_default);
        !is_in(self.disabled) && (!is_optional || is_in(self.enabled))
    }

    fn yaml(&self, alert: Alert) -> String {
        let labels = self.labels_of(alert);
        let wait = chosen(self.waits, alert).unwrap_or(alert.wait());
        // Two series that differ only in a label that the rule sets would be one alert twice, which is an error.
        let overwritten: Vec<&str> = labels.keys().map(String::as_str).collect();
        let Rule { expression, pending, mut annotations } = match alert {
            Alert::Finding(cause) => self.finding_rule(cause, wait, &overwritten),
            Alert::Watch(watch) => self.watch_rule(watch, wait, &overwritten),
        };
        annotations.push(("runbook_url", format!("{}/runbooks/{}", self.site.kubecause_url, alert.name())));
        annotations.push(("dashboard_url", self.dashboard_url(alert)));

        let mut yaml = format!("- alert: {}\n  expr: |\n{}", alert.name(), indent(&expression, 4));
        yaml.extend(pending.map(|pending| format!("  for: {}\n", duration(pending))));
        yaml.extend((!labels.is_empty()).then_some("  labels:\n"));
        yaml.extend(labels.into_iter().map(|(name, value)| format!("    {name}: {}\n", Value::from(value))));
        yaml.push_str("  annotations:\n");
        yaml.extend(annotations.iter().map(|(name, text)| format!("    {name}: |-\n{}", indent(text, 6))));
        self.site.name_labels(&yaml).replace("@kubecause_url", &self.site.kubecause_url)
    }

    fn labels_of(&self, alert: Alert) -> BTreeMap<String, String> {
        let mut labels = BTreeMap::new();
        if let Alert::Watch(watch) = alert {
            labels.extend(watch.labels.iter().map(|(name, value)| (name.to_string(), value.to_string())));
            labels.insert("severity".into(), watch.severity.to_string());
        }
        labels.extend(self.labels.iter().cloned());
        if let Some(severity) = chosen(self.severities, alert) {
            labels.insert("severity".into(), severity.to_string());
            // To make a health alert critical is to ask for it outside the digest.
            if severity == Severity::Critical {
                labels.remove("paging");
            }
        }
        labels
    }

    fn finding_rule(&self, cause: &Cause, wait: SignedDuration, overwritten: &[&str]) -> Rule {
        let label = |name: &str| format!(r#"{{{{ . | first | label "{name}" }}}}"#);
        let from_info = |text: &str, otherwise: &str| [WITH_INFO, text, "{{ else }}", otherwise, "{{ end }}"].concat();
        let held_up = "{{ with . | first | label \"holds_up\" }}It holds up {{ . }}.\n{{ end }}";
        let description = format!("{held_up}{}:\n{}", label("advice"), label("command"));
        let bare_summary = format!("{}: {{{{ $labels.kind }}}} {{{{ $labels.name }}}}", cause.title);
        Rule {
            expression: expressions::finding(cause, wait, &self.dropped(overwritten, "")),
            pending: None,
            annotations: vec![
                ("summary", from_info(&label("summary"), &bare_summary)),
                ("description", from_info(&description, "See the evidence and the fix:\nkubecause diagnose")),
                ("command", from_info(&label("command"), "kubecause diagnose")),
                ("finding_url", self.finding_url() + IDENTITY_QUERY),
            ],
        }
    }

    fn watch_rule(&self, watch: &Watch, wait: SignedDuration, overwritten: &[&str]) -> Rule {
        let (expression, pending) = match watch.condition {
            Condition::Plain(expression) => (expression.replace("@target", &self.dropped(&[], "")), wait),
            Condition::Measured { series, bad, changing, narrowed } => {
                // Two metrics have a label of their own with the name of one of the target's.
                let own = match series {
                    _ if series.starts_with("kubecause_probe_") => "container",
                    _ if series.starts_with("kubecause_orphaned_") => "service",
                    _ => "",
                };
                let expression =
                    expressions::measured(series, bad, &self.dropped(&[changing, overwritten].concat(), own));
                (format!("{expression}\n{narrowed}"), expressions::measured_for(wait))
            }
        };
        let mut annotations = vec![
            ("summary", watch.summary.into()),
            ("description", format!("{}:\n{}", watch.advice, watch.command)),
            ("command", watch.command.into()),
        ];
        if watch.summary.contains("$labels.finding") {
            annotations.push(("finding_url", self.finding_url()));
        }
        Rule { expression, pending: Some(pending), annotations }
    }

    /// The labels to aggregate away. Never the cluster's: the rules join on it, and would be silent for ever.
    fn dropped(&self, more: &[&str], kept: &str) -> String {
        let labels = TARGET_LABELS.iter().chain(more).copied().chain(self.target_labels.iter().map(String::as_str));
        labels.filter(|label| *label != kept && *label != self.site.cluster_label).collect::<Vec<_>>().join(", ")
    }

    fn finding_url(&self) -> String {
        format!("{}/findings/{{{{ $labels.finding }}}}", self.site.kubecause_url)
    }

    fn dashboard_url(&self, alert: Alert) -> String {
        let cluster = "{{ with $labels.@cluster }}&var-cluster={{ . | urlquery }}{{ end }}";
        let namespace = match alert {
            Alert::Watch(Watch { condition: Condition::Plain(_), .. }) => "",
            _ => "{{ with $labels.@namespace }}&var-namespace={{ . }}{{ end }}",
        };
        format!("{}/d/{}?from=now-3h&to=now{cluster}{namespace}", self.grafana_url, alert.dashboard())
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
