//! The annotation `kubecause/mute`, over time.

use kubecause_harness::recording::{put, sight};
use serde_json::json;

use super::*;
use crate::outputs::terminal::Terminal;

fn annotated(recording: Recording, source: &str, name: &str, causes: Option<&str>) -> Recording {
    let mut object = recording.object(source, |object| object["metadata"]["name"] == name);
    object["metadata"]["annotations"]["kubecause/mute"] = json!(causes);
    recording.then(5, json!([put(source, object)]))
}

#[test]
fn a_page_ends_with_the_annotation_and_returns_without_it() {
    let muted = annotated(recorded("too-big"), "deployments", "trainer", Some("pod_too_big"));
    let report = last_report(&muted);
    assert_eq!(verdicts(&report), ["info pod_too_big Deployment analytics/trainer"]);
    assert!(Terminal(&report).to_string().contains("muted by the annotation on Deployment analytics/trainer"));
    let unmuted = annotated(muted, "deployments", "trainer", None).then(60, json!([]));
    assert_eq!(verdicts(&last_report(&unmuted)), ["critical pod_too_big Deployment analytics/trainer"]);
}

#[test]
fn a_namespace_stays_muted_while_namespaces_cannot_be_seen() {
    let blind = json!([sight("namespaces", json!({"blind": {"why": "unreachable"}}))]);
    let recording =
        annotated(recorded("too-big"), "namespaces", "analytics", Some("all")).then(5, blind).then(60, json!([]));
    assert_eq!(verdicts(&last_report(&recording)), ["info pod_too_big Deployment analytics/trainer"]);
}

#[test]
fn a_shared_root_is_muted_once_all_that_it_affects_are() {
    let severity = |recording: &Recording| last_report(recording).findings[0].severity.to_string();
    let one = annotated(recorded("missing-account"), "deployments", "api", Some("service_account_missing"));
    assert_eq!(severity(&one), "critical");
    assert_eq!(severity(&annotated(one, "deployments", "worker", Some("service_account_missing"))), "info");
}
