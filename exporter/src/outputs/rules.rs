//! Prometheus alert rules, one for each cause that can page.

use std::fmt::Write;

use jiff::SignedDuration;

use crate::diagnosis::{Cause, causes};
use crate::text::span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A rule file for Prometheus
    Plain,
    /// A PrometheusRule for the Prometheus operator
    PrometheusRule,
}

/// A wait of the user's choosing, for one cause or for all.
#[derive(Clone, Debug)]
pub struct Wait {
    pub cause: Option<&'static Cause>,
    pub duration: SignedDuration,
}

const NOTICE: &str = "# Made by `kubecause rules`. Run that again, with its options, instead of editing this file.\n";
const RESOURCE: &str = "apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: kubecause
  labels:
    app.kubernetes.io/name: kubecause
spec:
";

/// The labels that say which exporter was scraped. Left in, each restart would be a new alert.
const TARGET_LABELS: &str = "instance, job, pod, container, endpoint, service";

/// Text comes from `finding_info` when the rule is evaluated, so it is no part of the alert's
/// identity. The second half of the query covers a finding that has just gone.
const WITH_INFO: &str = r#"{{ with printf `kubecause_finding_info{finding="%[1]s"} or last_over_time(kubecause_finding_info{finding="%[1]s"}[3m])` $labels.finding | query }}"#;

/// The first five workloads that the finding holds up, other than its own object.
const HELD_UP: &str = concat!(
    r#"{{ range $i, $w := printf `max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s"}[3m])) "#,
    r#"unless max by (namespace, workload_kind, workload) (last_over_time(kubecause_affected_workload_info{finding="%[1]s",namespace=%[2]q,workload_kind=%[3]q,workload=%[4]q}[3m]))` "#,
    r#"$labels.finding (print $labels.namespace) $labels.kind $labels.name | query | sortByLabel "workload" }}"#,
    r#"{{ if eq $i 0 }}{{ "\n" }}It holds up {{ else if lt $i 5 }}, {{ else if eq $i 5 }} and more{{ end }}"#,
    r#"{{ if lt $i 5 }}{{ $w.Labels.workload_kind }} {{ $w.Labels.namespace }}/{{ $w.Labels.workload }}{{ end }}{{ end }}"#,
);

pub fn alert_name(cause: &Cause) -> String {
    cause.id.split('_').fold("Kubecause".to_owned(), |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

/// Of several waits that apply to a cause, one that names it wins, and then the last.
pub fn render(format: Format, waits: &[Wait]) -> String {
    let mut groups = String::from("groups:\n  - name: kubecause\n    rules:\n");
    for cause in causes::all() {
        let Some(default) = cause.wait else { continue };
        let applies = |wait: &&Wait| wait.cause.is_none_or(|named| named.id == cause.id);
        let wait =
            waits.iter().filter(applies).max_by_key(|wait| wait.cause.is_some()).map_or(default, |wait| wait.duration);
        groups.push_str(&indent(&rule(cause, wait), "      "));
    }
    match format {
        Format::Plain => format!("{NOTICE}{groups}"),
        Format::PrometheusRule => format!("{NOTICE}{RESOURCE}{}", indent(&groups, "  ")),
    }
}

/// A `for` clause would start over at each failed scrape and each restart. The finding's own age
/// does not, and taking its maximum over two minutes bridges the gaps without ever letting a
/// finding that ended early grow past the wait.
fn rule(cause: &Cause, wait: SignedDuration) -> String {
    let Cause { id, title, fix, .. } = cause;
    format!(
        r#"- alert: {name}
  expr: |
    max without ({TARGET_LABELS}) (
      max_over_time((time() - kubecause_finding_since_timestamp_seconds{{cause="{id}", severity!="info"}})[2m:15s])
    ) > {seconds} # {wait}
  annotations:
    summary: >-
      {summary}
    description: >-
      {next_step}{HELD_UP}
    command: >-
      {command}
"#,
        name = alert_name(cause),
        seconds = wait.as_secs(),
        wait = span(wait),
        summary = from_info(&label("summary"), &format!("{title}: {{{{ $labels.kind }}}} {{{{ $labels.name }}}}")),
        next_step = from_info(&format!("{}: {}", label("advice"), label("command")), fix),
        command = from_info(&label("command"), "kubecause diagnose"),
    )
}

fn from_info(template: &str, otherwise: &str) -> String {
    [WITH_INFO, template, "{{ else }}", otherwise, "{{ end }}"].concat()
}

fn label(name: &str) -> String {
    format!(r#"{{{{ . | first | label "{name}" }}}}"#)
}

fn indent(text: &str, by: &str) -> String {
    text.lines().fold(String::new(), |mut indented, line| {
        let _ = writeln!(indented, "{by}{line}");
        indented
    })
}
