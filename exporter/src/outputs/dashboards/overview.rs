//! The first dashboard: what is stuck, why, since when, and who suffers.

use serde_json::json;

use super::findings::{self, HELD_UP, SEVERITIES, onsets};
use super::panel::Panel;
use super::{Row, TOPICS, any_of, changes, outages, state, topic_of};
use crate::diagnosis::causes;
use crate::outputs::alerts::health::{FLAKY_RATIO, LONG_PENDING_SECONDS, LONG_UNBOUND_SECONDS, LOW_HEADROOM_RATIO};

pub fn rows() -> Vec<Row> {
    let of_severity = |title, severity: &str, colour, meaning| {
        count(title, meaning, &onsets(&format!(r#", severity="{severity}""#))).colours("text", &[(1.0, colour)])
    };
    let outages = count(
        "Outages",
        "Critical or warning faults that three or more nodes or workloads share, such as a lost zone or a full cluster.",
        &onsets(&format!(r#", severity!="info"{}"#, outages::matcher())),
    );
    vec![
        Row(
            3,
            vec![
                state::of_cluster().share(2),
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
                outages.colours("text", &[(1.0, "red")]).leads_to("outages"),
                count("Workloads held up", "Workloads that wait on a critical or warning finding.", HELD_UP),
            ],
        ),
        Row(14, vec![findings::list()]),
        Row(15, vec![findings::in_detail("What to do", "")]),
        Row(4, vec![by_topic()]),
        Row(3, health()),
        Row(7, vec![history()]),
        Row(7, vec![changes::table("")]),
        Row(10, vec![findings::affected_workloads("").share(2), findings::teams()]),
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

/// A tile for each topic that has findings.
fn by_topic() -> Panel {
    let labelled = TOPICS.iter().fold(onsets(""), |query, (topic, _)| {
        let causes = any_of(causes::all().filter(|cause| topic_of(cause) == *topic));
        if causes.is_empty() {
            query
        } else {
            format!(r#"label_replace({query}, "topic", "{topic}", "cause", "{causes}")"#)
        }
    });
    let description = "How many findings each of the other dashboards has, at any severity. A tile leads there.";
    let mut tiles =
        Panel::stat("Findings by dashboard", description, "none", &format!("count by (topic) ({labelled})"))
            .when_empty("none")
            .leads_to("${__field.labels.topic}");
    tiles.json["targets"][0]["legendFormat"] = json!("{{topic}}");
    tiles.json["options"]["textMode"] = json!("value_and_name");
    // Side by side, a count would stand nearer to the next tile's name than to its own.
    tiles.json["options"]["wideLayout"] = json!(false);
    tiles.json["options"]["justifyMode"] = json!("center");
    tiles.json["options"]["text"] = json!({"titleSize": 14, "valueSize": 24});
    tiles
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
    SEVERITIES.iter().fold(graph, |graph, (_, name, colour)| graph.line_colour(name, colour))
}
