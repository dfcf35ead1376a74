//! What stays, and what still ends, while a source or a part of one cannot be seen.

use kubecause_harness::recording::{delete, put, sight};
use serde_json::json;

use super::queries::{demo, series_of};
use super::*;

fn forbidden() -> Value {
    json!({"blind": {"why": "forbidden"}})
}

/// `source` is read one namespace at a time, and only `blind` fails.
fn losing(source: &str, blind: &str) -> Value {
    let part =
        |namespace, sees| json!({"part_sight": {"source": source, "part": {"namespace": namespace}, "sees": sees}});
    json!([part("another", "all".into()), part(blind, forbidden())])
}

fn staleness(recording: &Recording, cause: &str) -> Option<bool> {
    findings_of(&last_report(recording)).iter().find(|finding| finding["cause"] == cause)?["stale"].as_bool()
}

#[test]
fn no_series_that_an_alert_rests_on_vanishes_in_an_outage() {
    let about_the_cluster = |recording: &Recording| {
        let mut series = series_of(&last_report(recording));
        // A stale finding is given to nobody else's alert as its cause.
        series.retain(|series| !series.starts_with("kubecause_source_") && !series.starts_with("kubecause_explained_"));
        series.sort();
        series
    };
    let seen = demo().at_rest();
    let sources = last_report(&seen).seeing.into_iter();
    let outage = sources.map(|source| sight(&source.to_string(), json!({"blind": {"why": "unreachable"}}))).collect();
    let (before, after) = (about_the_cluster(&seen), about_the_cluster(&seen.then(1, outage).then(3600, json!([]))));
    for metric in
        ["pod_pending_seconds", "pvc_unbound_seconds", "orphaned_webhook_info", "quota_headroom", "probe_failure"]
    {
        assert!(before.iter().any(|series| series.contains(metric)), "the demo has no {metric}");
    }
    assert_eq!(before, after);
}

#[test]
fn a_series_that_was_kept_ends_when_sight_returns_to_a_healed_cluster() {
    let source = "persistentvolumeclaims";
    let blind = recorded("three-links").then(1, json!([sight(source, forbidden())]));
    assert!(scrape(&last_report(&blind)).contains("pvc_unbound_seconds{"));
    let healed = blind.then(1, json!([{"list": {"source": source}}, sight(source, "all".into())]));
    assert!(!scrape(&last_report(&healed)).contains("pvc_unbound_seconds{"));
}

#[test]
fn a_blind_namespace_holds_only_the_findings_that_concern_it() {
    let broken = recorded("quota-exceeded");
    let deployment = broken.object("deployments", |object| object["metadata"]["namespace"] == "render");
    let replicas = broken.object("replicasets", |object| object["metadata"]["namespace"] == "render");
    let removal = json!([delete("deployments", &deployment), delete("replicasets", &replicas)]);
    for (namespace, stale) in [("render", Some(true)), ("elsewhere", None)] {
        let recording = broken.clone().then(1, losing("resourcequotas", namespace)).then(1, removal.clone());
        assert_eq!(staleness(&recording, "quota_exceeded"), stale, "{namespace}");
    }

    // What was found without the namespace's quotas does not wait for them.
    let mut never_seen = broken.at_rest();
    let changes = never_seen.frames[0]["changes"].as_array_mut().unwrap();
    changes.extend(losing("resourcequotas", "render").as_array().unwrap().iter().cloned());
    assert_eq!(staleness(&never_seen, "quota_exceeded"), Some(false));
    assert_eq!(staleness(&never_seen.then(1, removal), "quota_exceeded"), None);
}

#[test]
fn a_product_that_may_be_in_a_blind_namespace_holds_its_resources_finding() {
    let another_place = json!([put("namespaces", json!({"metadata": {"name": "kourier-system"}}))]);
    let recording =
        recorded("ready-but-incomplete").then(1, another_place).then(1, losing("services", "kourier-system"));
    assert_eq!(staleness(&recording, "ready_but_incomplete"), Some(true));
}

#[test]
fn an_undecodable_endpoint_slice_does_not_orphan_its_webhook() {
    let webhook = json!({"metadata": {"name": "w"}, "webhooks": [{"name": "w", "clientConfig": {"service": {"namespace": "n", "name": "s"}}}]});
    let with_slice = |ready: Value| {
        let metadata = json!({"namespace": "n", "name": "s", "labels": {"kubernetes.io/service-name": "s"}});
        let changes = json!([
            put("validatingwebhookconfigurations", webhook.clone()),
            put("services", json!({"metadata": metadata})),
            put("endpointslices", json!({"metadata": metadata, "endpoints": [{"conditions": {"ready": ready}}]})),
        ]);
        scrape(&last_report(&recorded("healthy").then(1, changes))).contains("orphaned_webhook_info{")
    };
    assert!(with_slice(false.into()) && !with_slice("no".into()));
}

#[test]
fn a_node_whose_clock_is_behind_does_not_make_a_new_pod_overdue() {
    let healthy = recorded("healthy");
    let (now, by_the_node) = (healthy.end(), healthy.end() - jiff::SignedDuration::from_hours(1));
    let pod = json!({
        "metadata": {"namespace": "default", "name": "new", "creationTimestamp": now},
        "spec": {"nodeName": "node-a", "containers": [{"name": "c"}]},
        "status": {
            "phase": "Running", "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": by_the_node}],
            "containerStatuses": [{"name": "c", "state": {"running": {"startedAt": by_the_node}}}],
        },
    });
    let starting = healthy.then(1, json!([put("pods", pod)])).then(150, json!([]));
    assert_eq!(staleness(&starting, "unexplained"), None);
    assert_eq!(staleness(&starting.then(60, json!([])).then(130, json!([])), "unexplained"), Some(false));
}
