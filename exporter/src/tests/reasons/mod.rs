//! What findings say and advise for each reason that a log can give, in small clusters that are made up here.

mod calls;
mod dead_addresses;
mod files;
mod grants;
mod network;
mod programs;

use std::any::Any;
use std::sync::LazyLock;

use jiff::{SignedDuration, Timestamp};
use kubecause_harness::recording::put;
use serde_json::json;

use super::inspection::inspect;
use super::*;
use crate::facts::{Pod, Source, failing_alike};
use crate::report::Finding;
use crate::sources::wire;

/// It sees every source, and has no object.
static EMPTY: LazyLock<Recording> = LazyLock::new(|| recorded("exit-reasons").restarted(Vec::new()));
const AN_HOUR: i64 = 3600;

fn ago(seconds: i64) -> Timestamp {
    EMPTY.end() - SignedDuration::from_secs(seconds)
}

fn pod(name: &str, is_ready: bool, since: i64, status: Value) -> Value {
    let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": format!("{name}-1"), "controller": true});
    let condition = |kind, holds: bool, since| json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": ago(since)});
    json!({
        "metadata": {
            "namespace": "shop", "name": format!("{name}-1-a"), "uid": name, "creationTimestamp": ago(AN_HOUR),
            "ownerReferences": [owner], "labels": {"app": name, "pod-template-hash": "1"},
        },
        "spec": {"dnsPolicy": "ClusterFirst", "containers": [{"name": "app", "image": "app:1"}]},
        "status": {
            "phase": "Running", "containerStatuses": [status],
            "conditions": [condition("Initialized", true, AN_HOUR), condition("Ready", is_ready, since)],
        },
    })
}

fn backing_off(restarts: u32, finished: i64) -> Value {
    let run = json!({"exitCode": 1, "startedAt": ago(finished + 1), "finishedAt": ago(finished)});
    let state = json!({"waiting": {"reason": "CrashLoopBackOff"}});
    json!({"name": "app", "restartCount": restarts, "state": state, "lastState": {"terminated": run}})
}

fn crashing(name: &str) -> Value {
    pod(name, false, AN_HOUR, backing_off(15, 100))
}

fn running(name: &str, is_ready: bool, since: i64) -> Value {
    let status = json!({"name": "app", "ready": is_ready, "state": {"running": {"startedAt": ago(AN_HOUR)}}});
    let probe = json!({"readinessProbe": {"exec": {"command": ["true"]}}});
    with_container(pod(name, is_ready, since, status), probe)
}

fn with_fields(mut object: Value, pointer: &str, fields: Value) -> Value {
    let part = object.pointer_mut(pointer).unwrap().as_object_mut().unwrap();
    part.extend(fields.as_object().unwrap().clone());
    object
}

fn with_spec(object: Value, fields: Value) -> Value {
    with_fields(object, "/spec", fields)
}

fn with_container(pod: Value, fields: Value) -> Value {
    with_fields(pod, "/spec/containers/0", fields)
}

fn with_exit_code(pod: Value, code: i32) -> Value {
    with_fields(pod, "/status/containerStatuses/0/lastState/terminated", json!({"exitCode": code}))
}

#[derive(Clone, Default)]
struct Cluster(Vec<(&'static str, Value)>);

impl Cluster {
    fn with(mut self, source: &'static str, object: Value) -> Self {
        self.0.push((source, object));
        self
    }

    /// With a pod whose first container has this as its last word.
    fn failing(self, pod: Value, reason: Value) -> Self {
        self.logging(pod, json!({"reason": reason, "isLastWord": true}))
    }

    fn logging(self, pod: Value, ending: Value) -> Self {
        let fact = wire::decode(Source::Pods, &pod.to_string(), Keep::Fact, ago(0)).unwrap().entry.fact.unwrap();
        let fact: Box<Pod> = (fact as Box<dyn Any>).downcast().unwrap();
        let (container, status) = fact.containers().next().unwrap();
        let exit_code = status.last_run.as_ref().map(|run| run.exit_code);
        let log = json!({
            "metadata": failing_alike(&fact, container, exit_code), "pod": fact.key.name, "runStarted": ago(101),
            "hasEnded": exit_code.is_some(), "ending": ending,
        });
        self.with("pods", pod).with("crashlogs", log)
    }

    fn recording(&self) -> Recording {
        EMPTY.restarted(self.0.iter().map(|(source, object)| (source.to_string(), object.clone())).collect())
    }

    /// Whatever a test is about, every output must be sound, and no step destructive.
    fn report(&self) -> Report {
        let report = last_report(&self.recording());
        inspect(&report).unwrap();
        assert!(!text(&report).contains(r#""destructive":true"#), "{}", text(&report));
        report
    }

    #[track_caller]
    fn finding(&self) -> Arc<Finding> {
        let report = self.report();
        assert_eq!(report.findings.len(), 1, "{}", text(&report));
        report.findings[0].clone()
    }
}

#[track_caller]
fn finding_for(pod: Value, reason: Value) -> Arc<Finding> {
    Cluster::default().failing(pod, reason).finding()
}

impl Finding {
    fn advice(&self) -> String {
        Vec::from_iter(self.fix.iter().flat_map(|step| [&step.text].into_iter().chain(&step.command)).cloned())
            .join("\n")
    }

    #[track_caller]
    fn exits_because(&self, clause: &str) -> &Self {
        assert_eq!(self.summary, format!("Container app of Deployment shop/api exits because {clause}"));
        self
    }

    #[track_caller]
    fn advises(&self, words: &str) -> &Self {
        assert!(self.advice().contains(words), "{words:?} is not in:\n{}", self.advice());
        self
    }

    #[track_caller]
    fn does_not_advise(&self, words: &str) -> &Self {
        assert!(!self.advice().contains(words), "{words:?} is in:\n{}", self.advice());
        self
    }

    #[track_caller]
    fn shows(&self, words: &str) -> &Self {
        let evidence = json!(self.evidence).to_string();
        assert!(evidence.contains(words), "{words:?} is not in {evidence}");
        self
    }
}

fn unset() -> Value {
    json!({"kind": "missing_variable", "name": "DATABASE_URL"})
}

#[test]
fn a_reason_changes_the_words_and_not_the_identity() {
    for pod in [crashing("api"), running("api", false, AN_HOUR)] {
        let (without, with) = (Cluster::default().with("pods", pod.clone()).finding(), finding_for(pod, unset()));
        assert_eq!((&without.id, without.certainty), (&with.id, with.certainty));
        assert_eq!((json!(without).get("reason"), &json!(with)["reason"]), (None, &unset()));
        assert!(with.summary.contains("DATABASE_URL") && !without.summary.contains("DATABASE_URL"));
    }
}

#[test]
fn only_the_error_that_it_gave_up_with_is_called_the_cause() {
    const TOLD: &str = "; by its log, environment variable DATABASE_URL is not set";
    let retrying = Cluster::default().logging(crashing("api"), json!({"reason": unset()})).finding();
    for finding in [retrying, finding_for(with_exit_code(crashing("api"), 0), unset())] {
        assert_eq!(finding.summary, format!("Container app of Deployment shop/api keeps exiting{TOLD}"));
    }
    let unready = finding_for(running("api", false, AN_HOUR), unset());
    assert_eq!(unready.summary, format!("Container app of Deployment shop/api fails its readiness probe{TOLD}"));
    assert!(unready.fix[0].edits.is_empty() && unready.fix[1].text.starts_with("For the error in its log"));
}

#[test]
fn a_lasting_reason_counts_once_it_has_repeated() {
    let counts = |restarts, reason| {
        let young = pod("api", false, 60, backing_off(restarts, 5));
        let young = young.to_string().replace(&ago(AN_HOUR).to_string(), &ago(60).to_string());
        let report = Cluster::default().failing(young.parse().unwrap(), reason).report();
        assert_eq!(report.findings.len() + report.suspected.len(), 1);
        report.has_trouble()
    };
    let may_pass = json!({"kind": "authentication_refused"});
    assert_eq!([counts(1, unset()), counts(3, unset()), counts(3, may_pass)], [false, true, false]);
}

#[test]
fn a_stateful_sets_pod_is_not_deleted_on_a_logs_word() {
    let owner = json!({"kind": "StatefulSet", "name": "api"});
    let finding = finding_for(with_fields(crashing("api"), "/metadata/ownerReferences/0", owner), unset());
    finding.advises("set env statefulset/api").advises("until you replace it").does_not_advise("delete");
}

#[test]
fn no_hostile_log_gets_past_the_fields_of_a_reason() {
    use super::inspection::{FLAG_ATTACK, MARKUP_ATTACK, SHELL_ATTACK};
    let lines = [
        "sh: line 1: NAME: unbound variable",
        "mkdir: can't create directory '/tmp/NAME': Read-only file system",
        "open /data/NAME: permission denied",
        "dial tcp: lookup NAME on 10.96.0.10:53: no such host",
        "flag provided but not defined: -NAME",
        r#"pods is forbidden: User "system:serviceaccount:shop:default" cannot list resource "NAME" in API group "" in the namespace "shop""#,
    ];
    let outputs_for = |line: &str, name: &str| {
        let pod = with_container(crashing("api"), json!({"securityContext": {"readOnlyRootFilesystem": true}}));
        let message = json!({"reason": "Error", "message": line.replace("NAME", name)});
        let pod = with_fields(pod, "/status/containerStatuses/0/lastState/terminated", message);
        Cluster::default().with("pods", pod).finding()
    };
    for line in lines {
        let plain = if line.starts_with("sh:") { "PLAIN" } else { "plain" };
        assert!(json!(outputs_for(line, plain).reason).to_string().contains(plain), "{line}");
        for attack in [SHELL_ATTACK, FLAG_ATTACK, MARKUP_ATTACK, "*"] {
            let finding = outputs_for(line, attack);
            assert!(!(finding.advice() + &finding.summary).contains(attack), "{}", json!(finding));
        }
    }
}
