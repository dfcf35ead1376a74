//! Each alert's rule, with every decision made and only the user's values left open. `kubecause rules` puts them in with
//! [`super::fill`]. The Helm chart gets the same templates as JSON, and puts in its own.
//!
//! | Placeholder | Stands for |
//! |---|---|
//! | `@namespace`, `@cluster` | The name of that label |
//! | `@kubecause_url`, `@grafana_url` | That link |
//! | `@install_name` | Only for the chart, in its matcher: the name of the install |
//! | `@seconds(90)`, `@duration(90)` | The alert's wait plus 90 seconds, as `210` or as `210s` |
//! | `@labels(job @target_labels -@cluster)` | A list of label names. Each word adds to it, or with a minus takes away. |
//! | `@rule_labels`, `@target_labels` | In such a list: the labels that the rule sets, and those of `--target-label` |

use std::collections::BTreeMap;

use jiff::SignedDuration;

use super::expressions;
use super::{Alert, Condition, Set, Watch};
use crate::diagnosis::Severity;
use crate::outputs::metrics::INSTALL_LABEL;

/// The key of a wait or a severity that is given for no alert in particular.
pub const EVERY_CAUSE: &str = "*";
pub const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(24);

/// The labels that say which exporter was scraped. Left in, each restart would be a new alert.
const TARGET_LABELS: [&str; 8] =
    ["instance", "job", "pod", "container", "endpoint", "service", "node", "pod_template_hash"];

/// These are dropped too. Two series that differ only in a label that the rule sets would be one alert twice, which is an error.
const RULE_LABELS: &str = "@rule_labels";

/// Text comes from `finding_info` when the rule is evaluated, so it is no part of the alert's identity.
/// The same fault has the same id in two clusters. The alert's value says how far back to look, for an exporter that is away.
///
/// Prometheus parses each template anew for each alert, so every word here counts, and so does the query's range.
const WITH_INFO: &str = concat!(
    "{{range printf `topk(1, last_over_time(kubecause_finding_info{finding=%q,@cluster=%q}[%.0fs]))` ",
    r#"$labels.finding (or $labels.@cluster "") $value|query}}"#,
);

/// The identity lets the page say what the finding was, even after a restart.
const IDENTITY_QUERY: &str = concat!(
    "?cause={{$labels.cause}}&kind={{urlquery $labels.kind}}&name={{urlquery $labels.name}}",
    "{{with $labels.@namespace}}&namespace={{.}}{{end}}{{with $labels.subject}}&subject={{urlquery .}}{{end}}",
);

const FINDING_URL: &str = "@kubecause_url/findings/{{$labels.finding}}";

pub struct Template {
    /// The keys under which the user's values apply to this alert. A later one wins.
    pub keys: Vec<&'static str>,
    /// Unless the user says otherwise, as for `wait`. None if the set cannot have the alert.
    pub enabled: Option<bool>,
    pub wait: SignedDuration,
    pub rule: Rule,
    /// Takes the place of the rule's expression if the user gives a wait.
    pub expression_with_given_wait: Option<String>,
}

pub struct Rule {
    pub name: String,
    pub expression: String,
    /// The `for` clause.
    pub pending: Option<String>,
    pub labels: BTreeMap<String, String>,
    pub annotations: Vec<(&'static str, String)>,
}

impl Template {
    /// `matchers` are for every series that is read, in PromQL.
    pub fn of(alert: Alert, set: Set, matchers: &[String]) -> Self {
        let of_findings = |expression: String| expression.replace("@dropped", &dropped_labels(&[RULE_LABELS], None));
        let (mut rule, mut expression_with_given_wait) = match alert {
            Alert::Finding(cause) => {
                (rule_of_finding(alert, cause.title, of_findings(expressions::finding(cause)), matchers), None)
            }
            Alert::AnyFinding => {
                let [own, given] = [expressions::wait_of_each_cause(), expressions::one_wait()]
                    .map(|wait| of_findings(expressions::any_finding(&wait)));
                (rule_of_finding(alert, "{{$labels.cause}}", own, matchers), Some(given))
            }
            Alert::Watch(watch) => (rule_of_watch(watch, matchers), None),
        };
        for expression in [&mut rule.expression].into_iter().chain(&mut expression_with_given_wait) {
            *expression = with_matchers(expression.trim_end(), matchers).replace("@alertname", &alert.name()) + "\n";
        }
        let runbook = if let Alert::AnyFinding = alert { "{{$labels.cause}}".into() } else { alert.name() };
        rule.annotations.push(("runbook_url", format!("@kubecause_url/runbooks/{runbook}")));
        rule.annotations.push(("dashboard_url", dashboard_url(alert)));
        let keys = match alert {
            Alert::Watch(Watch { severity: Some(_), .. }) => vec![alert.id()],
            _ => vec![EVERY_CAUSE, alert.id()],
        };
        Self { keys, enabled: alert.default_in(set), wait: alert.wait(), rule, expression_with_given_wait }
    }
}

/// What a fixed severity does to a rule's labels: it sets each to its value, or removes it.
pub fn severity_labels(severity: Severity) -> BTreeMap<&'static str, Option<String>> {
    let mut labels = BTreeMap::from([("severity", Some(severity.to_string()))]);
    // To make a health alert critical is to ask for it outside the digest.
    labels.extend((severity == Severity::Critical).then_some(("paging", None)));
    labels
}

fn rule_of_finding(alert: Alert, title: &str, expression: String, matchers: &[String]) -> Rule {
    let with_info = with_matchers(WITH_INFO, matchers);
    let label = |name: &str| format!("{{{{.Labels.{name}}}}}");
    let from_info = |text: &str, otherwise: &str| [&with_info, text, "{{else}}", otherwise, "{{end}}"].concat();
    let held_up = "{{with .Labels.holds_up}}It holds up {{.}}.\n{{end}}";
    let rollout = "{{with .Labels.rollout}}{{.}}.\n{{end}}";
    let description = format!("{rollout}{held_up}{}:\n{}", label("advice"), label("command"));
    let bare_summary = format!("{title}: {{{{$labels.kind}}}} {{{{$labels.name}}}}");
    Rule {
        name: alert.name(),
        expression,
        pending: None,
        labels: BTreeMap::new(),
        annotations: vec![
            ("summary", from_info(&label("summary"), &bare_summary)),
            ("description", from_info(&description, "See the evidence and the fix:\nkubecause diagnose")),
            ("command", from_info(&label("command"), "kubecause diagnose")),
            ("changed", [&with_info, &label("changed"), "{{end}}"].concat()),
            ("finding_url", [FINDING_URL, IDENTITY_QUERY].concat()),
        ],
    }
}

fn rule_of_watch(watch: &'static Watch, matchers: &[String]) -> Rule {
    let (expression, pending) = match watch.condition {
        Condition::Plain(expression) => {
            (expression.replace("@target", &dropped_labels(&[], None)), expressions::wait_plus(SignedDuration::ZERO))
        }
        Condition::Measured { series, bad, identity, changing, narrowed } => {
            let kept = match series {
                _ if series.starts_with("kubecause_probe_") => Some("container"),
                _ if series.starts_with("kubecause_orphaned_") => Some("service"),
                _ => None,
            };
            let dropped = dropped_labels(&[changing, &[RULE_LABELS]].concat(), kept);
            let measured = expressions::measured(series, bad, narrowed, identity);
            (measured.replace("@dropped", &dropped), expressions::measured_for())
        }
    };
    let labels = watch.labels.iter().map(|(name, value)| (name.to_string(), value.to_string()));
    let mut annotations = vec![
        ("summary", with_matchers(watch.summary, matchers)),
        ("description", format!("{}:\n{}", watch.advice, watch.command)),
        ("command", watch.command.into()),
    ];
    if watch.summary.contains("$labels.finding") {
        annotations.push(("finding_url", FINDING_URL.into()));
    }
    Rule {
        name: Alert::Watch(watch).name(),
        expression,
        pending: Some(pending),
        labels: labels.chain(watch.severity.map(|severity| ("severity".into(), severity.to_string()))).collect(),
        annotations,
    }
}

/// The labels to aggregate away: the target's, and `more`. Never the cluster's, since the rules join on it and would be
/// silent for ever. `kept` is a label of the metric's own that has the name of one of the target's.
fn dropped_labels(more: &[&str], kept: Option<&str>) -> String {
    let added = [&TARGET_LABELS, more, &["@target_labels"]].concat().join(" ");
    format!("@labels({added} -@cluster{})", kept.map(|label| format!(" -{label}")).unwrap_or_default())
}

/// Adds the matchers to every series of kubecause's that `query` reads.
fn with_matchers(query: &str, matchers: &[String]) -> String {
    if matchers.is_empty() {
        return query.into();
    }
    let matchers = matchers.join(", ");
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut matched, mut rest) = (String::new(), query);
    while let Some(start) = rest.find("kubecause_") {
        let after = rest[start..].trim_start_matches(is_in_name);
        let through_name = &rest[..rest.len() - after.len()];
        let (added, after) = match after.strip_prefix('{') {
            Some(inside) => (format!("{{{matchers}, "), inside),
            None if through_name.ends_with(INSTALL_LABEL) => (String::new(), after),
            None => (format!("{{{matchers}}}"), after),
        };
        matched.extend([through_name, &added]);
        rest = after;
    }
    matched + rest
}

fn dashboard_url(alert: Alert) -> String {
    let cluster = "{{with $labels.@cluster}}&var-cluster={{urlquery .}}{{end}}";
    let narrowed = match alert {
        // A team's workloads may be in any namespace.
        _ if alert.id() == "team_held_up" => "{{with $labels.team}}&var-team={{urlquery .}}{{end}}",
        Alert::Watch(Watch { condition: Condition::Plain(_) | Condition::Measured { identity: "", .. }, .. }) => "",
        _ => "{{with $labels.@namespace}}&var-namespace={{.}}{{end}}",
    };
    format!("@grafana_url/d/{}?from=now-3h&to=now{cluster}{narrowed}", alert.dashboard())
}
