//! The table of findings, which the overview and most topics have.

use serde_json::{Value, json};

use super::panel::{Panel, VALUE, datasource, mappings};
use crate::diagnosis::causes;

pub const SEVERITIES: [(u32, &str, &str); 3] = [(1, "critical", "red"), (2, "warning", "orange"), (3, "info", "blue")];

/// The onset of each finding that `matchers` select, and that is in the chosen namespaces or holds
/// up a workload there. Replicas are merged.
pub fn onsets(matchers: &str) -> String {
    let since = "kubecause_finding_since_timestamp_seconds";
    format!(
        "min by (@cluster, finding, cause, severity) ({since}{{@scope{matchers}}} or ({since}{{@clusters{matchers}}} \
         and on (@cluster, finding) kubecause_affected_workload_info{{@scope}}))"
    )
}

/// A line on every graph where something was changed, and a finding followed.
pub fn change_markers() -> Value {
    // The series begins with the finding, so its value places the marker. Grafana takes that as milliseconds.
    let query = format!(
        "1000 * min by (@cluster, kind, name, changed) (kubecause_finding_change_timestamp_seconds{{@clusters}} \
         and on (@cluster, finding) {})",
        onsets("")
    );
    json!({"name": "Changes before a finding", "datasource": datasource(), "enable": true, "iconColor": "orange",
           "expr": query, "step": "30s", "useValueForTime": true, "titleFormat": "{{kind}} {{name}}",
           "textFormat": "{{changed}}"})
}

/// The matcher for a topic's causes, with a comma before it.
pub fn causes_of(topic: &str) -> String {
    let ids: Vec<_> = causes::all().filter(|cause| super::topic_of(cause) == topic).map(|cause| cause.id).collect();
    format!(r#", cause=~"{}""#, ids.join("|"))
}

pub fn of_topic(topic: &str) -> Panel {
    table("Findings of this kind", &causes_of(topic))
}

/// The workloads that the findings which `matchers` select hold up.
pub fn affected_workloads(matchers: &str) -> Panel {
    Panel::table(
        "Who suffers",
        "Each workload that a finding holds up, and that finding's cause.",
        "none",
        &format!(
            "group by (@cluster, @namespace, workload_kind, workload, cause) (kubecause_affected_workload_info{{@scope{matchers}}})"
        ),
        &[
            ("@namespace", "Namespace", 0),
            ("workload", "Workload", 0),
            ("workload_kind", "Kind", 110),
            ("cause", "Cause", 200),
            ("@cluster", "Cluster", 100),
        ],
    )
}

pub fn table(title: &str, matchers: &str) -> Panel {
    // Replicas may word a finding differently for a moment, and a join takes only one.
    let query = format!(
        "(time() - {}) * on (@cluster, finding) group_left (summary, holds_up) topk by (@cluster, finding) \
         (1, max by (@cluster, finding, summary, holds_up) (kubecause_finding_info{{@clusters}}))",
        onsets(matchers)
    );
    // Severities sort by number, and are shown by name.
    let query = SEVERITIES.iter().fold(format!("sort({query})"), |query, (rank, name, _)| {
        format!(r#"label_replace({query}, "severity", "{rank}", "severity", "{name}")"#)
    });
    let columns = [
        ("severity", "Severity", 85),
        (VALUE, "For", 85),
        ("summary", "What is wrong", 0),
        ("holds_up", "Also holds up", 330),
        ("cause", "Cause", 190),
        ("@cluster", "Cluster", 100),
        ("finding", "Evidence, fix", 125),
    ];
    let description = "One row for each fault, worst and then newest first. A namespace also shows the faults elsewhere that \
                       hold it up. The last column leads to the evidence and the commands.";
    let wrapped = json!({"type": "auto", "wrapText": true});
    let link =
        json!([{"title": "Evidence and fix", "url": "${kubecause_url}/findings/${__value.raw}", "targetBlank": true}]);
    let mut table = Panel::table(title, description, "s", &query, &columns)
        .whole_numbers()
        .field("Severity", "mappings", mappings(&SEVERITIES))
        .field("Severity", "custom.cellOptions", json!({"type": "color-background"}))
        .field("What is wrong", "custom.cellOptions", wrapped.clone())
        .field("Also holds up", "custom.cellOptions", wrapped)
        .field("Evidence, fix", "links", link);
    table.json["options"]["sortBy"] = json!([{"displayName": "Severity", "desc": false}]);
    table
}
