//! The changes that findings followed: a marker on every graph, and a table.

use serde_json::{Value, json};

use super::findings::onsets;
use super::panel::{CLUSTER, NAMESPACE, Panel, VALUE, datasource};

/// When each was made, in the milliseconds that Grafana takes.
fn times(matchers: &str) -> String {
    format!(
        "1000 * min by (@cluster, kind, @namespace, name, changed) (kubecause_finding_change_timestamp_seconds{{@clusters}} \
         and on (@cluster, finding) {})",
        onsets(matchers)
    )
}

pub fn markers() -> Value {
    // Grafana shows a marker's text as HTML, so it ends where a tag could begin.
    let query =
        format!(r#"min without (changed) (label_replace({}, "text", "$1", "changed", "([^<]*).*"))"#, times(""));
    // The series begins with the finding, so its value places the marker.
    json!({"name": "Changes", "datasource": datasource(), "enable": true, "iconColor": "orange",
           "expr": query, "step": "30s", "useValueForTime": true, "titleFormat": "{{kind}} {{name}}",
           "textFormat": "{{text}}"})
}

pub fn table(matchers: &str) -> Panel {
    let description = "What was changed just before a finding that still stands, newest first. Each is also an orange marker \
                       on the graphs.";
    let columns = [
        (VALUE, "When", 165),
        (NAMESPACE.0, NAMESPACE.1, 130),
        ("name", "Name", 150),
        ("changed", "Change", 0),
        CLUSTER,
    ];
    Panel::table(
        "What changed before",
        description,
        "dateTimeAsIso",
        &format!("sort_desc({})", times(matchers)),
        &columns,
    )
    .wrapped("Change")
}
