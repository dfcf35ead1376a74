//! A link counts only where the other object's symptom breaks what it stands for.

use serde_json::json;

use super::varied::{long_ago, varied};
use super::*;

const LONG_AGO: &str = "2020-01-01T00:00:00Z";

#[test]
fn a_terminating_namespace_does_not_wait_for_a_claim_to_bind() {
    let claim = json!({
        "metadata": {"namespace": "retired", "name": "unbound", "creationTimestamp": LONG_AGO},
        "spec": {"storageClassName": "no-such-class"},
        "status": {"phase": "Pending"},
    });
    let verdicts = verdicts(&varied("finalizers").with("persistentvolumeclaims", claim).report());
    for own in ["warning finalizer_stuck Namespace retired", "info storage_class_missing StorageClass no-such-class"] {
        assert!(verdicts.contains(&own.into()), "{verdicts:?}");
    }
}

#[test]
fn a_service_does_not_wait_for_what_its_operator_is_refused() {
    let metadata = json!({"namespace": "knative-operator", "name": "hook", "creationTimestamp": LONG_AGO});
    let service = json!({"metadata": metadata, "spec": {"selector": {"app": "operator"}, "ports": [{"port": 443}]}});
    let configuration = json!({
        "metadata": {"name": "hook", "creationTimestamp": LONG_AGO},
        "webhooks": [{
            "name": "hook.example",
            "clientConfig": {"service": metadata},
            "rules": [{"apiGroups": [""], "operations": ["CREATE"], "resources": ["configmaps"]}],
        }],
    });
    let report = varied("operator-quota")
        .with("services", service)
        .with("validatingwebhookconfigurations", configuration)
        .edit("pods", long_ago)
        .edit("deployments", long_ago)
        .report();
    let mut causes =
        Vec::from_iter(report.findings.iter().map(|finding| (finding.cause.id, &*finding.object.key.name)));
    causes.sort();
    assert_eq!(causes, [("quota_exceeded", "loadbalancer-quota"), ("unexplained", "hook")]);
}

#[test]
fn a_webhook_that_refuses_its_own_new_pods_is_the_root_though_its_old_one_fails() {
    let workload = recorded("webhook-self-block").object("replicasets", |set| set["spec"]["replicas"] == 1);
    let (metadata, labels) = (&workload["metadata"], &workload["spec"]["template"]["metadata"]["labels"]);
    let old_pod = json!({
        "metadata": {
            "namespace": metadata["namespace"], "name": "old", "labels": labels, "creationTimestamp": LONG_AGO,
            "ownerReferences": metadata["ownerReferences"],
        },
        "spec": {"containers": [{"name": "app"}]},
        "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "False", "lastTransitionTime": LONG_AGO}]},
    });
    let report = varied("webhook-self-block")
        .with("pods", old_pod)
        .edit("deployments", |deployment| deployment["status"]["replicas"] = 1.into())
        .report();
    let causes = Vec::from_iter(report.findings.iter().map(|finding| finding.cause.id));
    assert_eq!(causes, ["webhook_orphaned", "unexplained"], "{:?}", verdicts(&report));
}

#[test]
fn a_pod_that_has_only_just_started_is_not_hurt_by_a_service_that_has_long_been_dead() {
    let recording = recorded("unready-callers");
    let affected_after = |seconds: i64| {
        let started = recording.end() - jiff::SignedDuration::from_secs(seconds);
        let report = varied("unready-callers")
            .edit_named("pods", "broker", long_ago)
            .edit_named("pods", "gateway", |pod| {
                long_ago(pod);
                *pod = pod.to_string().replace(LONG_AGO, &started.to_string()).parse().unwrap();
            })
            .report();
        let finding = report.findings.iter().find(|finding| finding.object.key.name == "broker").unwrap();
        finding.affects.iter().any(|object| object.key.name == "gateway")
    };
    assert_eq!([affected_after(20), affected_after(600)], [false, true]);
}
