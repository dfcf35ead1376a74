//! The Grafana dashboards. Their queries write `@namespace` and `@cluster` for those labels, and
//! `@clusters`, `@namespaces` and `@teams` for the matchers of the dashboard's variables. `@scope` is all three.

mod changes;
mod findings;
mod outages;
mod overview;
mod panel;
mod state;
mod topics;

use serde_json::{Value, json};

use super::site::Site;
use crate::diagnosis::{Cause, Family, causes};
use panel::Panel;

/// Panels that share a line equally, and that line's height.
struct Row(u32, Vec<Panel>);

pub struct Dashboard {
    title: &'static str,
    rows: fn() -> Vec<Row>,
}

pub const TOPICS: [(&str, Dashboard); 12] = [
    ("overview", Dashboard { title: "Overview", rows: overview::rows }),
    ("outages", Dashboard { title: "Outages and nodes", rows: outages::rows }),
    ("workloads", Dashboard { title: "Crashes, images and rollouts", rows: topics::workloads }),
    ("probes", Dashboard { title: "Probes", rows: topics::probes }),
    ("scheduling", Dashboard { title: "Pending and scheduling", rows: topics::scheduling }),
    ("webhooks", Dashboard { title: "Webhooks", rows: topics::webhooks }),
    ("storage", Dashboard { title: "Storage", rows: topics::storage }),
    ("quota", Dashboard { title: "Quota", rows: topics::quota }),
    ("grpc", Dashboard { title: "gRPC traffic", rows: topics::grpc }),
    ("traffic", Dashboard { title: "Services and routes", rows: || topics::by_findings("traffic") }),
    ("controllers", Dashboard { title: "Jobs, scaling and operators", rows: || topics::by_findings("controllers") }),
    ("exporter", Dashboard { title: "Exporter", rows: topics::exporter }),
];

const GRID_WIDTH: usize = 24;

/// The dashboard that shows most about a cause. Its alert links there.
pub fn topic_of(cause: &Cause) -> &'static str {
    if causes::shared().any(|shared| shared.cause.id == cause.id) { "outages" } else { topic_by_family(cause) }
}

fn topic_by_family(cause: &Cause) -> &'static str {
    match cause.family {
        // These two are older than the family, and keep the label that they were released with.
        _ if ["service_selects_nothing", "load_balancer_pending"].contains(&cause.id) => "traffic",
        Family::Nodes => "outages",
        Family::Workloads | Family::Admission => "workloads",
        Family::Probes => "probes",
        Family::Scheduling => "scheduling",
        Family::Webhooks => "webhooks",
        Family::Storage => "storage",
        Family::Quota => "quota",
        Family::Grpc => "grpc",
        Family::Traffic => "traffic",
        Family::Jobs | Family::Scaling | Family::Operators => "controllers",
    }
}

/// The matcher for a topic's causes. An outage is also shown with its family: a full cluster is why pods are Pending.
fn causes_of(topic: &str) -> String {
    matcher_for(causes::all().filter(|cause| [topic_of(cause), topic_by_family(cause)].contains(&topic)))
}

/// It has a comma before it.
fn matcher_for(causes: impl Iterator<Item = &'static Cause>) -> String {
    format!(r#", cause=~"{}""#, any_of(causes))
}

fn any_of(causes: impl Iterator<Item = &'static Cause>) -> String {
    Vec::from_iter(causes.map(|cause| cause.id)).join("|")
}

pub fn uid(topic: &str) -> String {
    format!("kubecause-{topic}")
}

/// Each file's name and content.
pub fn files(site: &Site) -> impl Iterator<Item = (String, String)> {
    TOPICS.iter().map(|(topic, dashboard)| {
        let json = format!("{:#}\n", dashboard.json(topic, site))
            .replace("@scope", "@clusters, @namespaces, @teams")
            .replace("@namespaces", r#"@namespace=~\"$namespace\""#)
            .replace("@teams", r#"team=~\"$team\""#)
            .replace("@clusters", r#"@cluster=~\"$cluster\""#);
        (format!("{}.json", uid(topic)), site.name_labels(&json))
    })
}

impl Dashboard {
    fn json(&self, topic: &str, site: &Site) -> Value {
        let (mut panels, mut top) = (Vec::new(), 0);
        for Row(height, row) in (self.rows)() {
            let mut left = 0;
            let shares: usize = row.iter().map(|panel| panel.share).sum();
            for Panel { mut json, share } in row {
                let width = GRID_WIDTH * share / shares;
                json["id"] = json!(panels.len() + 1);
                json["gridPos"] = json!({"x": left, "y": top, "w": width, "h": height});
                panels.push(json);
                left += width;
            }
            top += height;
        }
        json!({
            "uid": uid(topic), "title": format!("kubecause / {}", self.title), "tags": ["kubecause"],
            "schemaVersion": 39, "editable": false, "graphTooltip": 1,
            "refresh": "30s", "time": {"from": "now-3h", "to": "now"},
            "links": links(topic),
            "templating": {"list": variables(site)},
            "annotations": {"list": [changes::markers()]},
            "panels": panels,
        })
    }
}

fn links(topic: &str) -> Vec<Value> {
    let overview = json!({"type": "link", "title": "Overview", "url": format!("/d/{}", uid("overview")),
                          "icon": "dashboard", "keepTime": true, "includeVars": true});
    let others = json!({"type": "dashboards", "title": "Dashboards", "tags": ["kubecause"], "asDropdown": true,
                        "keepTime": true, "includeVars": true});
    let page = json!({"type": "link", "title": "Findings page", "url": "${kubecause_url}/", "icon": "external link",
                      "targetBlank": true});
    (topic != "overview").then_some(overview).into_iter().chain([others, page]).collect()
}

fn variables(site: &Site) -> Value {
    // "All" is `.*`, which also matches series that lack the label.
    let values_of = |name: &str, label: &str, query: &str| {
        json!({"type": "query", "name": name, "label": label, "datasource": panel::datasource(), "query": query,
               "refresh": 2, "sort": 1, "multi": true, "includeAll": true, "allValue": ".*",
               "current": {"text": "All", "value": "$__all"}})
    };
    json!([
        {"type": "datasource", "name": "datasource", "label": "Data source", "query": "prometheus"},
        values_of("cluster", "Cluster", "label_values(kubecause_build_info, @cluster)"),
        values_of("namespace", "Namespace", r#"label_values({__name__=~"kubecause_.+", @clusters}, @namespace)"#),
        values_of("team", "Team", r#"label_values({__name__=~"kubecause_.+", @clusters}, team)"#),
        {"type": "constant", "name": "kubecause_url", "hide": 2, "query": site.kubecause_url},
    ])
}
