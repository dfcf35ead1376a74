//! Roots that share a fault: when they are one finding, and how that pages as members come and go.

mod audience;
mod course;
mod membership;

pub use audience::{report_with_teams, series_for_teams};

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::{delete, put, sight};
use serde_json::json;

use super::explain::{labels, unnamed_cluster};
use super::queries::{options, series_of};
use super::varied::{Varied, long_ago, varied};
use super::*;
use crate::commands::target;
use crate::diagnosis::Severity;
use crate::facts::{Key, Kind};
use crate::outputs::explanation::Explanation;
use crate::report::{Finding, ReleaseStatus};

const MINUTE: i64 = 60;
const DAY: i64 = 86_400;
const ZONE: &str = "topology.kubernetes.io/zone";
const IMAGE: &str = "registry.example/app:2";

type Object = (&'static str, Value);

/// So many seconds after the cluster is first seen.
fn at(seconds: i64) -> Timestamp {
    static START: LazyLock<Timestamp> = LazyLock::new(|| recorded("missing-image").end());
    *START + SignedDuration::from_secs(seconds)
}

fn node(name: &str, zone: &str, down_at: Option<i64>) -> Object {
    let ready = match down_at {
        Some(time) => {
            json!({"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown", "lastTransitionTime": at(time)})
        }
        None => json!({"type": "Ready", "status": "True"}),
    };
    let taints = down_at.map(|_| json!([{"key": "node.kubernetes.io/unreachable", "effect": "NoSchedule"}]));
    let status = json!({"allocatable": {"cpu": "4", "pods": "110"}, "conditions": [ready]});
    ("nodes", json!({"metadata": {"name": name, "labels": {ZONE: zone}}, "spec": {"taints": taints}, "status": status}))
}

fn namespace(name: &str, more: Value) -> Object {
    let mut metadata = more;
    metadata["name"] = name.into();
    ("namespaces", json!({"metadata": metadata}))
}

/// The one pod of a StatefulSet, which is named `namespace/name`.
fn pod(key: &str, created: i64, mut spec: Value, status: Value) -> Object {
    let (namespace, name) = key.split_once('/').unwrap();
    let owner = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": name, "controller": true});
    spec["containers"][0]["name"] = "app".into();
    let metadata = json!({"namespace": namespace, "name": format!("{name}-0"), "creationTimestamp": at(created), "ownerReferences": [owner]});
    ("pods", json!({"metadata": metadata, "spec": spec, "status": status}))
}

fn running(key: &str, node: &str, unready_at: Option<i64>) -> Object {
    let status = if unready_at.is_some() { "False" } else { "True" };
    let ready = json!({"type": "Ready", "status": status, "lastTransitionTime": at(unready_at.unwrap_or(-DAY))});
    let container = json!({"name": "app", "ready": true, "state": {"running": {"startedAt": at(-DAY)}}});
    let status = json!({"phase": "Running", "conditions": [ready], "containerStatuses": [container]});
    pod(key, -9 * DAY, json!({"nodeName": node, "containers": [{"image": "registry.example/old:1"}]}), status)
}

fn with((source, mut object): Object, pointer: &str, field: &str, value: Value) -> Object {
    object.pointer_mut(pointer).unwrap()[field] = value;
    (source, object)
}

fn requesting(cpu: &str, pod: Object) -> Object {
    with(pod, "/spec/containers/0", "resources", json!({"requests": {"cpu": cpu}}))
}

fn waiting(key: &str, since: i64, cpu: &str) -> Object {
    let message = "0/1 nodes are available: 1 Insufficient cpu.";
    let refusal = json!({"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message});
    requesting(cpu, pod(key, since, json!({"containers": [{}]}), json!({"phase": "Pending", "conditions": [refusal]})))
}

fn unpulled(key: &str, since: i64, image: &str, answer: &str) -> Object {
    let message = format!(
        "failed to pull and unpack image \"{image}\": failed to resolve reference \"{image}\": {image}: {answer}"
    );
    let container = json!({"name": "app", "state": {"waiting": {"reason": "ErrImagePull", "message": message}}});
    let spec = json!({"nodeName": "well", "containers": [{"image": image}]});
    pod(key, since, spec, json!({"phase": "Pending", "containerStatuses": [container]}))
}

fn lacks_image(key: &str, since: i64) -> Object {
    unpulled(key, since, IMAGE, "not found")
}

/// These objects, and the node `well` in zone `a`.
fn cluster(objects: impl IntoIterator<Item = Object>) -> Recording {
    let objects = objects.into_iter().chain([node("well", "a", None)]);
    recorded("missing-image").restarted(objects.map(|(source, object)| (source.to_owned(), object)).collect())
}

fn puts(objects: impl IntoIterator<Item = Object>) -> Value {
    objects.into_iter().map(|(source, object)| put(source, object)).collect()
}

fn deleting((source, object): Object) -> Value {
    json!([delete(source, &object)])
}

/// Each node has the pod of a workload in one of the namespaces `team-0` and `team-1`.
fn lost(zone: &str, times: &[i64]) -> Vec<Object> {
    let lose = |(number, time): (usize, &i64)| {
        let name = format!("{zone}{number}");
        [node(&name, zone, Some(*time)), running(&format!("team-{}/on-{name}", number % 2), &name, Some(*time))]
    };
    times.iter().enumerate().flat_map(lose).collect()
}

fn said(objects: impl IntoIterator<Item = Object>) -> Vec<String> {
    let mut verdicts = verdicts(&last_report(&cluster(objects)));
    verdicts.sort();
    verdicts
}

pub fn reports_under(arguments: &[&str], recording: &Recording) -> Vec<Report> {
    let mut engine = engine_with(options(arguments));
    let report = |Frame { time, changes }| {
        engine.apply(changes, time);
        Report::clone(&engine.report(time))
    };
    recording::read(&recording.clone().with_idle_frames().text(), Keep::Fact).unwrap().into_iter().map(report).collect()
}

/// What the shipped rules would announce, in order: "+" and "-" before the cause and the name of each alert.
fn announced(arguments: &[&str], recording: &Recording) -> Vec<String> {
    let (mut firing, mut news) = (BTreeSet::new(), Vec::new());
    for report in reports_under(arguments, recording) {
        let is_due = |finding: &&Arc<Finding>| {
            finding.severity > Severity::Info
                && finding.cause.wait.is_some_and(|wait| report.time.duration_since(finding.since) > wait)
        };
        let alerts = report.findings.iter().filter(is_due);
        let now = BTreeSet::from_iter(alerts.map(|it| {
            (
                format!("{} {}", it.cause.id, it.object.key.name),
                it.id.clone(),
                format!("{} {:?}", it.severity, it.audience),
            )
        }));
        news.extend(firing.difference(&now).map(|(name, ..)| format!("-{name}")));
        news.extend(now.difference(&firing).map(|(name, ..)| format!("+{name}")));
        firing = now;
    }
    news
}
