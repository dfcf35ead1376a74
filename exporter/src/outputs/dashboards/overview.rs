//! The first dashboard: what is stuck, why, since when, and who suffers.

use serde_json::json;

use super::findings::{self, SEVERITIES, onsets};
use super::panel::Panel;
use super::{Row, state};
use crate::outputs::alerts::health::{FLAKY_RATIO, LONG_PENDING_SECONDS, LONG_UNBOUND_SECONDS, LOW_HEADROOM_RATIO};

pub fn rows() -> Vec<Row> {
    let of_severity = |title, severity: &str, colour, meaning| {
        count(title, meaning, &onsets(&format!(r#", severity="{severity}""#))).colours("text", &[(1.0, colour)])
    };
    let workloads = "group by (@cluster, @namespace, workload_kind, workload) \
                     (kubecause_affected_workload_info{@scope, severity!=\"info\"})";
    vec![
        Row(
            3,
            vec![
                state::of_cluster().share(3),
                of_severity(
                    "Critical",
                    "critical",
                    "red",
                    "Faults that leave something with nothing ready, or block writes.",
                ),
                of_severity(
                    "Warning",
                    "warning",
                    "orange",
                    "Faults that degrade something, or hurt no namespace that may page.",
                ),
                count("Workloads held up", "Workloads that wait on a critical or warning finding.", workloads),
            ],
        ),
        Row(11, vec![findings::table("What is stuck", "")]),
        Row(3, health()),
        Row(9, vec![findings::affected_workloads(""), history()]),
    ]
}

/// 0 only while kubecause is there to count.
fn count(title: &str, description: &str, query: &str) -> Panel {
    Panel::stat(
        title,
        description,
        "none",
        &format!("count({query}) or 0 * group(kubecause_ready_seconds{{@clusters}} > 0)"),
    )
}

fn health() -> Vec<Panel> {
    let tile = |title, topic, description, by: &str, query: String| {
        count(title, description, &format!("group by (@cluster, @namespace, {by}) ({query})"))
            .alert_above(1.0)
            .leads_to(topic)
    };
    vec![
        tile(
            "Failing probes",
            "probes",
            "Readiness and liveness probes that fail more often than their alert allows.",
            "workload_kind, workload, container, probe",
            format!(r#"kubecause_probe_failure_ratio{{@scope, probe!="startup"}} > {FLAKY_RATIO}"#),
        ),
        tile(
            "Long Pending",
            "scheduling",
            "Workloads with a pod that has been Pending for longer than its alert allows.",
            "workload_kind, workload",
            format!(r#"kubecause_pod_pending_seconds{{@scope, stage!="gate"}} > {LONG_PENDING_SECONDS}"#),
        ),
        tile(
            "Orphaned webhooks",
            "webhooks",
            "Webhooks whose Service is missing or has no ready endpoint.",
            "kind, name, webhook",
            "kubecause_orphaned_webhook_info{@scope}".into(),
        ),
        tile(
            "Long unbound claims",
            "storage",
            "Claims that have had no usable volume for longer than their alert allows.",
            "persistentvolumeclaim",
            format!("kubecause_pvc_unbound_seconds{{@scope}} > {LONG_UNBOUND_SECONDS}"),
        ),
        tile(
            "Tight quotas",
            "quota",
            "Limits with less room than their alert allows. Unlike the alert, this counts bans too.",
            "resourcequota, resource",
            format!("kubecause_quota_headroom_ratio{{@scope}} < {LOW_HEADROOM_RATIO}"),
        ),
        count("Blind sources", "Sources that no replica of kubecause can read.", &state::blind_sources(""))
            .alert_above(1.0)
            .leads_to("exporter"),
    ]
}

fn history() -> Panel {
    let description = "How many findings there were. A step up is when a fault was found.";
    let query = format!("count by (severity) ({})", onsets(""));
    let graph = Panel::graph("Findings over time", description, "none", &query, "{{severity}}").whole_numbers();
    SEVERITIES.iter().fold(graph, |graph, (_, name, colour)| {
        graph.field(name, "color", json!({"mode": "fixed", "fixedColor": colour}))
    })
}
