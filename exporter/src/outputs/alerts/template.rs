//! Each alert's rule, with the user's choices left open. `kubecause rules` and the Helm chart both fill these in:
//!
//! - `@namespace`, `@cluster`: the names of those labels
//! - `@kubecause_url`, `@grafana_url`: the links
//! - `@target`: the labels that say which replica was scraped
//! - `@dropped`: those, the changing ones, and those that the rule sets
//! - `@matchers`, `@selector`: the user's matchers, each with a comma after it, or all in braces; nothing if there are none

use std::collections::BTreeMap;

use jiff::SignedDuration;

use super::expressions::{self, FINDING_STEP, WATCH_STEP, Wait};
use super::{Alert, Condition, Watch};
use crate::diagnosis::Cause;
use crate::outputs::metrics::INSTALL_LABEL;

/// Text comes from `finding_info` when the rule is evaluated, so it is no part of the alert's identity.
/// The same fault has the same id in two clusters. The query's second half is for an exporter that is away.
const WITH_INFO: &str = concat!(
    r#"{{ $info := printf `kubecause_finding_info{@matchersfinding=%q,@cluster=%q}` $labels.finding (or $labels.@cluster "") }}"#,
    "{{ with printf `%[1]s or on () topk(1, max_over_time(timestamp(%[1]s)[30m:15s]))` $info | query }}",
);

/// The identity lets the page say what the finding was, even after a restart.
const IDENTITY_QUERY: &str = concat!(
    "?cause={{ $labels.cause }}&kind={{ $labels.kind | urlquery }}&name={{ $labels.name | urlquery }}",
    "{{ with $labels.@namespace }}&namespace={{ . }}{{ end }}{{ with $labels.subject }}&subject={{ . | urlquery }}{{ end }}",
);

const FINDING_URL: &str = "@kubecause_url/findings/{{ $labels.finding }}";

#[derive(Default)]
pub struct Template {
    pub expression: String,
    /// The `for` clause.
    pub pending: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub annotations: Vec<(&'static str, String)>,
    /// Labels that may change while the fault stays the same.
    pub changing: &'static [&'static str],
    /// A label of the metric's own that has the name of one of the target's, and so is not dropped.
    pub kept: &'static str,
}

/// Each rule group's name, interval and alerts.
pub fn groups() -> [(&'static str, SignedDuration, Vec<Alert>); 2] {
    let (findings, watches) = super::all().partition(|alert| matches!(alert, Alert::Finding(_)));
    [("kubecause-findings", FINDING_STEP, findings), ("kubecause-health", WATCH_STEP, watches)]
}

impl Template {
    pub fn of(alert: Alert, wait: &impl Wait) -> Self {
        let mut template = match alert {
            Alert::Finding(cause) => Self::of_finding(cause, wait),
            Alert::Watch(watch) => Self::of_watch(watch, wait),
        };
        template.expression = with_room_for_matchers(&template.expression);
        template.annotations.push(("runbook_url", format!("@kubecause_url/runbooks/{}", alert.name())));
        template.annotations.push(("dashboard_url", dashboard_url(alert)));
        template
    }

    fn of_finding(cause: &Cause, wait: &impl Wait) -> Self {
        let label = |name: &str| format!(r#"{{{{ . | first | label "{name}" }}}}"#);
        let from_info = |text: &str, otherwise: &str| [WITH_INFO, text, "{{ else }}", otherwise, "{{ end }}"].concat();
        let held_up = "{{ with . | first | label \"holds_up\" }}It holds up {{ . }}.\n{{ end }}";
        let description = format!("{held_up}{}:\n{}", label("advice"), label("command"));
        let bare_summary = format!("{}: {{{{ $labels.kind }}}} {{{{ $labels.name }}}}", cause.title);
        Self {
            expression: expressions::finding(cause, wait),
            annotations: vec![
                ("summary", from_info(&label("summary"), &bare_summary)),
                ("description", from_info(&description, "See the evidence and the fix:\nkubecause diagnose")),
                ("command", from_info(&label("command"), "kubecause diagnose")),
                ("finding_url", [FINDING_URL, IDENTITY_QUERY].concat()),
            ],
            ..Self::default()
        }
    }

    fn of_watch(watch: &Watch, wait: &impl Wait) -> Self {
        let mut template = match watch.condition {
            Condition::Plain(expression) => Self {
                expression: expression.into(),
                pending: Some(wait.duration_plus(SignedDuration::ZERO)),
                ..Self::default()
            },
            Condition::Measured { series, bad, changing, narrowed } => Self {
                expression: format!("{}\n{narrowed}", expressions::measured(series, bad)),
                pending: Some(expressions::measured_for(wait)),
                changing,
                kept: match series {
                    _ if series.starts_with("kubecause_probe_") => "container",
                    _ if series.starts_with("kubecause_orphaned_") => "service",
                    _ => "",
                },
                ..Self::default()
            },
        };
        template.labels.extend(watch.labels.iter().map(|(name, value)| (name.to_string(), value.to_string())));
        template.labels.insert("severity".into(), watch.severity.to_string());
        template.annotations = vec![
            ("summary", watch.summary.into()),
            ("description", format!("{}:\n{}", watch.advice, watch.command)),
            ("command", watch.command.into()),
        ];
        if watch.summary.contains("$labels.finding") {
            template.annotations.push(("finding_url", FINDING_URL.into()));
        }
        template
    }
}

fn with_room_for_matchers(expression: &str) -> String {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut opened, mut rest) = (String::new(), expression);
    while let Some(start) = rest.find("kubecause_") {
        let after = rest[start..].trim_start_matches(is_in_name);
        let through_name = &rest[..rest.len() - after.len()];
        let (room, after) = match after.strip_prefix('{') {
            Some(inside) => ("{@matchers", inside),
            None if through_name.ends_with(INSTALL_LABEL) => ("", after),
            None => ("@selector", after),
        };
        opened.extend([through_name, room]);
        rest = after;
    }
    opened + rest
}

fn dashboard_url(alert: Alert) -> String {
    let cluster = "{{ with $labels.@cluster }}&var-cluster={{ . | urlquery }}{{ end }}";
    let namespace = match alert {
        Alert::Watch(Watch { condition: Condition::Plain(_), .. }) => "",
        _ => "{{ with $labels.@namespace }}&var-namespace={{ . }}{{ end }}",
    };
    format!("@grafana_url/d/{}?from=now-3h&to=now{cluster}{namespace}", alert.dashboard())
}
