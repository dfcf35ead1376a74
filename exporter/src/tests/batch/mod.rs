//! Jobs and CronJobs, in small clusters and over longer times than the lab can wait for.

mod cron_jobs;
mod jobs;
mod releases;

use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::*;

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;

type Objects = Vec<(String, Value)>;

/// It sees every kind, and has no object.
static EMPTY: LazyLock<Recording> = LazyLock::new(|| {
    let mut recording = recorded("jobs").restarted(Vec::new());
    recording.frames[0]["time"] = json!(ago(0));
    recording
});

/// Minutes before noon on a Wednesday.
fn ago(minutes: i64) -> Timestamp {
    "2026-06-10T12:00:00Z".parse::<Timestamp>().unwrap() - SignedDuration::from_mins(minutes)
}

fn cluster(objects: impl IntoIterator<Item = Objects>) -> Recording {
    EMPTY.restarted(objects.into_iter().flatten().collect())
}

fn found(objects: impl IntoIterator<Item = Objects>) -> Vec<String> {
    verdicts(&last_report(&cluster(objects)))
}

fn puts(objects: Objects) -> Value {
    objects.into_iter().map(|(source, object)| put(&source, object)).collect()
}

fn merge(object: &mut Value, changes: Value) {
    match changes {
        Value::Object(fields) => fields.into_iter().for_each(|(name, value)| merge(&mut object[name], value)),
        value => *object = value,
    }
}

fn object(source: &str, name: &str, created: i64, fields: Value) -> Objects {
    let mut object = json!({"metadata": {"namespace": "shop", "name": name, "creationTimestamp": ago(created)}});
    merge(&mut object, fields);
    vec![(source.into(), object)]
}

fn with(mut objects: Objects, changes: Value) -> Objects {
    merge(&mut objects[0].1, changes);
    objects
}

fn owned_by(api_version: &str, kind: &str, name: &str) -> Value {
    json!({"metadata": {"ownerReferences": [{"apiVersion": api_version, "kind": kind, "name": name, "controller": true}]}})
}

/// `end` is its condition, which it got a minute after its creation. It is still running if that is empty.
fn job(name: &str, created: i64, end: &str) -> Objects {
    let condition = json!({"type": end, "status": "True", "reason": "BackoffLimitExceeded", "lastTransitionTime": ago(created - 1)});
    let status = if end.is_empty() { json!({"active": 1}) } else { json!({"conditions": [condition]}) };
    object("jobs", name, created, json!({"status": status}))
}

fn pod(job: &str, created: i64, phase: &str, mut container: Value) -> Objects {
    container["name"] = "work".into();
    let spec = json!({"restartPolicy": "Never", "containers": [{"name": "work", "image": "work:1"}]});
    let status = json!({"phase": phase, "containerStatuses": [container]});
    let pod = object("pods", &format!("{job}-pod"), created, json!({"spec": spec, "status": status}));
    with(pod, owned_by("batch/v1", "Job", job))
}

fn exit(minutes_ago: i64, reason: &str, message: &str) -> Value {
    let time = ago(minutes_ago);
    json!({"terminated": {"exitCode": 1, "reason": reason, "message": message, "startedAt": time, "finishedAt": time}})
}

fn failed_pod(job: &str, created: i64, reason: &str, message: &str) -> Objects {
    pod(job, created, "Failed", json!({"state": exit(created, reason, message)}))
}

fn crashing_pod(job: &str, created: i64) -> Objects {
    let last = exit(0, "Error", "Error: environment variable TOKEN is not set");
    let status = json!({"restartCount": 4, "state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": last});
    with(pod(job, created, "Running", status), json!({"spec": {"restartPolicy": "OnFailure"}}))
}

fn pod_without_its_secret(job: &str, created: i64) -> Objects {
    let waiting = json!({"reason": "CreateContainerConfigError", "message": "secret \"keys\" not found"});
    pod(job, created, "Pending", json!({"state": {"waiting": waiting}}))
}

/// Fails unless every report has just one finding, and always the same. Returns it as it is in the end.
#[track_caller]
fn the_one_finding(recording: &Recording) -> Value {
    let all = Vec::from_iter(reports(recording).iter().map(findings_of));
    for (frame, findings) in all.iter().enumerate() {
        assert!(findings.len() == 1 && findings[0]["id"] == all[0][0]["id"], "frame {frame}: {findings:#?}");
    }
    all[all.len() - 1][0].clone()
}

#[track_caller]
fn assert_says(finding: &Value, phrases: &[&str]) {
    let text = format!("{} {}", finding["summary"], finding["fix"]);
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "{phrase}: {finding:#}"));
}
