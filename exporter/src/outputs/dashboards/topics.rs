//! The drill-downs. Each has its findings, then its metric now and over time.

use serde_json::json;

use super::findings::{affected_workloads, in_detail, onsets};
use super::panel::{CLUSTER, Column, KIND, NAMESPACE, Panel, VALUE, WORKLOAD, mappings};
use super::{Row, causes_of, changes, state};
use crate::outputs::alerts::health::{FLAKY_RATIO, LONG_PENDING_SECONDS, LONG_UNBOUND_SECONDS, LOW_HEADROOM_RATIO};

/// More lines than this cannot be told apart.
const MOST_LINES: usize = 15;

fn topic(name: &str, now: Panel, over_time: Vec<Panel>) -> Vec<Row> {
    vec![state::row(), findings_of(name), Row(8, vec![now]), Row(10, over_time)]
}

pub fn findings_of(topic: &str) -> Row {
    Row(12, vec![in_detail("Findings of this kind", &causes_of(topic))])
}

/// `series`, with replicas merged by `operator`, and only the labels that `columns` show.
fn merged(operator: &str, columns: &[Column], series: &str) -> String {
    let labels: Vec<_> = columns.iter().map(|(label, ..)| *label).filter(|label| *label != VALUE).collect();
    format!("{operator} by ({}) ({series})", labels.join(", "))
}

/// For a topic that has no metric of its own.
pub fn by_findings(name: &str) -> Vec<Row> {
    let causes = causes_of(name);
    let over_time = Panel::graph(
        "Findings over time, by cause",
        "How many findings there were, at any severity. A step up is when a fault was found.",
        "none",
        &format!("count by (cause) ({})", onsets(&causes)),
        "{{cause}}",
    );
    vec![state::row(), findings_of(name), Row(8, vec![affected_workloads(&causes)]), Row(8, vec![over_time.stacked()])]
}

pub fn workloads() -> Vec<Row> {
    by_findings("workloads").into_iter().chain([Row(7, vec![changes::table(&causes_of("workloads"))])]).collect()
}

pub fn probes() -> Vec<Row> {
    let columns = [
        (VALUE, "Failing", 100),
        NAMESPACE,
        WORKLOAD,
        KIND,
        ("container", "Container", 0),
        ("probe", "Probe", 110),
        ("method", "Counted from", 130),
        CLUSTER,
    ];
    let ratio = merged("max", &columns, "kubecause_probe_failure_ratio{@scope}");
    let now = Panel::table(
        "Probes that fail",
        "Failed over attempted probes of each workload's worst pod, in the last five minutes. Counted from the kubelet it is \
         exact; from events, an estimate. Orange is over the alert's threshold.",
        "percentunit",
        &format!("sort_desc({ratio})"),
        &columns,
    );
    let over_time = Panel::graph(
        "Failure ratio",
        "The worst probes. A line that stays above the dashes but below 100% is a pod that flaps, or soon will.",
        "percentunit",
        &format!("topk({MOST_LINES}, {ratio})"),
        "{{@namespace}}/{{workload}} {{container}} {{probe}}",
    );
    topic("probes", now.whole_numbers().alert_above(FLAKY_RATIO), vec![over_time.alert_above(FLAKY_RATIO)])
}

pub fn scheduling() -> Vec<Row> {
    let columns = [(VALUE, "Pending for", 120), ("stage", "Waits for", 120), NAMESPACE, WORKLOAD, KIND, CLUSTER];
    let pending = merged("max", &columns, "kubecause_pod_pending_seconds{@scope}");
    let now = Panel::table(
        "Workloads with Pending pods",
        "The age of each workload's oldest Pending pod, and the stage that it waits at. Orange is over the alert's threshold.",
        "s",
        &format!("sort_desc({pending})"),
        &columns,
    );
    let by_stage = Panel::graph(
        "Workloads waiting, by stage",
        "Many at one stage point to a shared cause: capacity for scheduler and new_node, the driver for volume, the network \
         plugin for sandbox, the registry for image.",
        "none",
        &format!("count by (stage) ({pending})"),
        "{{stage}}",
    );
    let usual = Panel::graph(
        "Finished waits, 95th percentile, all namespaces",
        "How long the slowest pods that did start spent at each stage. Use it to tell what is normal here.",
        "s",
        "histogram_quantile(0.95, sum by (stage, le) (rate(kubecause_pod_wait_duration_seconds_bucket{@clusters}[$__rate_interval]))) > 0",
        "{{stage}}",
    );
    topic("scheduling", now.whole_numbers().alert_above(LONG_PENDING_SECONDS), vec![by_stage.stacked(), usual])
}

pub fn webhooks() -> Vec<Row> {
    let columns = [
        ("failure_policy", "On failure", 100),
        ("webhook", "Webhook", 0),
        ("reason", "Why", 160),
        ("@namespace", "Namespace", 130),
        ("service", "Service", 130),
        ("name", "Configuration", 0),
        ("kind", "Kind", 250),
        CLUSTER,
    ];
    let now = Panel::table(
        "Webhooks with nothing behind them",
        "With Fail, the requests that the webhook matches are refused. With Ignore, they pass unchecked. The namespace is its \
         Service's.",
        "none",
        &merged("group", &columns, "kubecause_orphaned_webhook_info{@scope}"),
        &columns,
    );
    let over_time = Panel::graph(
        "Orphaned webhooks, all namespaces",
        "Both lines should be at zero. Short spikes are a backend that restarts with no second replica.",
        "none",
        "sum by (failure_policy) (max by (@cluster, failure_policy) (kubecause_orphaned_webhooks{@clusters}))",
        "{{failure_policy}}",
    );
    let over_time = over_time.line_colour("Fail", "red").line_colour("Ignore", "yellow");
    topic("webhooks", now, vec![over_time.whole_numbers().alert_above(1.0)])
}

pub fn storage() -> Vec<Row> {
    let columns = [
        (VALUE, "Unbound for", 120),
        NAMESPACE,
        ("persistentvolumeclaim", "Claim", 0),
        ("storageclass", "Class", 0),
        CLUSTER,
    ];
    let unbound = merged("max", &columns, "kubecause_pvc_unbound_seconds{@scope}");
    let now = Panel::table(
        "Claims with no usable volume",
        "Claims that are Pending or Lost, or whose volume is gone. One that waits for its first pod does not count. Orange is \
         over the alert's threshold.",
        "s",
        &format!("sort_desc({unbound})"),
        &columns,
    );
    let by_class = Panel::graph(
        "Such claims, by class",
        "Many in one class point to that class or its driver.",
        "none",
        &format!("count by (storageclass) ({unbound})"),
        "{{storageclass}}",
    );
    let oldest = Panel::graph(
        "The oldest, by class",
        "A line that keeps rising is a claim that is stuck. A saw-tooth is slow provisioning.",
        "s",
        &format!("max by (storageclass) ({unbound})"),
        "{{storageclass}}",
    );
    let now = now.whole_numbers().alert_above(LONG_UNBOUND_SECONDS);
    topic("storage", now, vec![by_class.stacked(), oldest.alert_above(LONG_UNBOUND_SECONDS)])
}

pub fn quota() -> Vec<Row> {
    let columns = [
        (VALUE, "Left", 100),
        NAMESPACE,
        ("resourcequota", "Quota", 0),
        ("resource", "Resource", 0),
        ("quota_kind", "Kind", 190),
        CLUSTER,
    ];
    let ratio = merged("min", &columns, "kubecause_quota_headroom_ratio{@scope}");
    let now = Panel::table(
        "The 100 tightest limits",
        "The share of each limit that is left. 0% may be a deliberate ban, and below 0% the limit was lowered under the use. \
         Orange is under the alert's threshold.",
        "percentunit",
        &format!("sort(bottomk(100, {ratio}))"),
        &columns,
    );
    let legend = "{{@namespace}} {{resourcequota}} {{resource}}";
    let over_time = Panel::graph(
        "Share left",
        "The tightest limits. One that slopes toward the dashes will refuse a rollout.",
        "percentunit",
        &format!("bottomk({MOST_LINES}, {ratio})"),
        legend,
    );
    let amount = |title, unit, resources: &str| {
        let left = merged("min", &columns, &format!(r#"kubecause_quota_headroom{{@scope, resource=~"{resources}"}}"#));
        let description = "The limits with the least left. A new pod is refused if it asks for more than this.";
        Panel::graph(title, description, unit, &format!("bottomk({MOST_LINES}, {left})"), legend)
    };
    let graphs = vec![
        over_time.alert_below(LOW_HEADROOM_RATIO),
        amount("CPU left", "suffix: cores", ".*cpu"),
        amount("Memory left", "bytes", ".*memory"),
    ];
    let mut rows = topic("quota", now.whole_numbers().alert_below(LOW_HEADROOM_RATIO), graphs);
    rows.push(Row(8, vec![pod_room()]));
    rows
}

fn pod_room() -> Panel {
    let columns = [
        (VALUE, "More pods", 110),
        NAMESPACE,
        WORKLOAD,
        KIND,
        ("resourcequota", "Quota", 0),
        ("resource", "Resource", 0),
        CLUSTER,
    ];
    let room = merged("min", &columns, "kubecause_quota_headroom_pods{@scope}");
    let description = "How many more pods of each workload its quotas allow, and the limit that it reaches first. \
                       At 0, a rollout that needs an extra pod hangs.";
    Panel::table("Room for more pods", description, "short", &format!("sort(bottomk(100, {room}))"), &columns)
        .whole_numbers()
        .colours("orange", &[(1.0, "text")])
}

pub fn grpc() -> Vec<Row> {
    let columns = [
        NAMESPACE,
        WORKLOAD,
        KIND,
        ("port", "Port", 90),
        ("protocol", "Spoke", 110),
        (VALUE, "Connections", 130),
        CLUSTER,
    ];
    // These series have no team.
    let connections =
        |protocols: &str| format!("kubecause_grpc_port_connections_total{{@clusters, @namespaces{protocols}}}");
    let rate = |protocols| merged("max", &columns, &format!("rate({}[$__rate_interval])", connections(protocols)));
    let now = Panel::table(
        "What each gRPC port has been sent",
        "Connections so far, by what they spoke first. http2 and tls_h2 can be gRPC, tls does not tell, and empty is a TCP \
         check. http1 beside http2 is no fault on a port that serves both. The choice of a team does not apply.",
        "short",
        &format!("sort_desc({} > 0)", merged("max", &columns, &connections(""))),
        &columns,
    );
    let by_protocol = Panel::graph(
        "New connections, by protocol",
        "gRPC clients keep a connection for long, so a low line for http2 is normal, and a high one is clients that reconnect.",
        "suffix:/s",
        &format!("sum by (protocol) ({})", rate("")),
        "{{protocol}}",
    );
    let not_grpc = Panel::graph(
        "New connections that cannot be gRPC",
        "A line that begins with a change to an Ingress or a Service shows what broke. It alerts if the port gets nothing else.",
        "suffix:/s",
        &format!("topk({MOST_LINES}, {})", rate(r#", protocol=~"http1|proxy|other""#)),
        "{{@namespace}}/{{workload}}:{{port}} {{protocol}}",
    );
    topic(
        "grpc",
        now.when_empty("No connection has been seen. It takes a tap to see them."),
        vec![by_protocol, not_grpc],
    )
}

pub fn exporter() -> Vec<Row> {
    let columns = [("source", "Source", 0), (VALUE, "State", 90), CLUSTER];
    let up = merged("max", &columns, "kubecause_source_up{@clusters}");
    let sources = Panel::table(
        "Sources",
        "Blind means that no replica can read it. kubecause's own page says why.",
        "none",
        &format!("sort({up})"),
        &columns,
    );
    let replicas = Panel::table(
        "Replicas",
        "Each process, and how long it has been reporting. Alerts do not resolve on the word of one that has just started.",
        "s",
        "max by (@cluster, instance) (kubecause_ready_seconds{@clusters}) * on (@cluster, instance) group_left (version) \
         topk by (@cluster, instance) (1, kubecause_build_info{@clusters})",
        &[("instance", "Instance", 0), ("version", "Version", 150), (VALUE, "Ready for", 100), CLUSTER],
    );
    let columns = [("metric", "Metric", 0), (VALUE, "Left out", 90), CLUSTER];
    let dropped = Panel::table(
        "Caps on series",
        "Series that a cap has left out. Above zero, the mildest faults are missing from alerts and dashboards.",
        "short",
        &format!("sort_desc({})", merged("max", &columns, "kubecause_series_dropped{@clusters}")),
        &columns,
    );
    let blind = Panel::graph(
        "Blind sources",
        "While this is above zero, kubecause may miss faults. A gap is a time when it was not scraped.",
        "none",
        &format!("sum(1 - {up})"),
        "blind",
    );
    let age = Panel::graph(
        "Ready for",
        "Each fall to zero is a restart.",
        "s",
        "max by (@cluster, instance) (kubecause_ready_seconds{@clusters})",
        "{{instance}}",
    );
    let sources = sources.field("State", "mappings", mappings(&[(0, "blind", "orange"), (1, "sees", "green")]));
    vec![
        Row(
            2,
            vec![
                state::of_exporter()
                    .default("links", json!([{"title": "kubecause's own page", "url": "${kubecause_url}/"}])),
            ],
        ),
        Row(12, vec![sources, dropped.alert_above(1.0)]),
        Row(6, vec![replicas.whole_numbers()]),
        Row(8, vec![blind.whole_numbers().alert_above(1.0), age]),
    ]
}
