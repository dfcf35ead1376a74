//! The alert by which Alertmanager mutes the stock alerts that a finding explains.
//!
//! Nothing may be muted unless something as urgent is sent. Only `ALERTS` knows that, since the user may have disabled,
//! delayed or downgraded a finding's alert. Where it cannot be read, nothing is muted.

use jiff::SignedDuration;

use super::{Condition, Watch};
use crate::diagnosis::Severity;

/// The findings' own alerts that reach someone at once. Only they have both `cause` and `kind`.
macro_rules! sent_alerts {
    ($severities:literal) => {
        concat!(
            r#"ALERTS{alertname=~"Kubecause.+", alertstate="firing", cause!="", kind!="", paging="true", severity=~""#,
            $severities,
            r#""}"#
        )
    };
}
pub(super) use sent_alerts;

macro_rules! explained {
    () => {
        r#"kubecause_explained_object_info{kind=~"Pod|Deployment|StatefulSet|DaemonSet|Job|Node", part=""}"#
    };
}

/// The label by which the stock alerts name an object of this kind.
macro_rules! naming {
    ($label:literal, $kind:literal) => {
        ($label, concat!(r#"{{if eq $labels.kind ""#, $kind, r#""}}{{$labels.name}}{{end}}"#))
    };
}

pub static ALL: &[Watch] = &[Watch {
    id: "mutes_stock_alerts",
    wait: SignedDuration::ZERO,
    // Under routes that do not know it, it must wake nobody.
    severity: Some(Severity::Info),
    condition: Condition::Plain(concat!(
        "# Each object that a finding explains, or did before the exporter went away,\n",
        "group by (@cluster, @namespace, kind, name, finding) (\n  last_over_time(",
        explained!(),
        "[90s])\n  or last_over_time(",
        explained!(),
        "[20m])\n    unless on (@cluster) max_over_time(kubecause_ready_seconds[90s]) > 120\n)\n",
        "# with the worst severity at which that finding's alert is being sent.\n",
        "* on (@labels(@cluster finding -@rule_labels)) group_left (urgency) label_replace(\n",
        "  group by (@cluster, finding, severity) (",
        sent_alerts!("critical"),
        ")\n  or on (@cluster, finding) group by (@cluster, finding, severity) (",
        sent_alerts!("warning"),
        "),\n  \"urgency\", \"$1\", \"severity\", \"(.+)\")",
    )),
    labels: &[
        ("paging", "false"),
        ("namespace", "{{$labels.@namespace}}"),
        naming!("pod", "Pod"),
        naming!("deployment", "Deployment"),
        naming!("statefulset", "StatefulSet"),
        naming!("daemonset", "DaemonSet"),
        naming!("job_name", "Job"),
        naming!("node", "Node"),
    ],
    on_by_default: false,
    dashboard: "overview",
    summary: "Finding {{ $labels.finding }} explains the stock alerts on {{ $labels.kind }} {{ $labels.name }}",
    advice: "That finding has its own alert. To see its root and the fix",
    command: "kubecause diagnose",
    title: "A finding's alert takes the place of the stock alerts on an object",
    meaning: "This alert is only there to inhibit. It fires while the alert of a finding that explains the object goes to the \
              pager or the chat, and its label `urgency` is that alert's severity.",
    fix: "If it reaches a person, add the shipped route that sends it to `kubecause-silent`.",
    ignore: "Always.",
}];
