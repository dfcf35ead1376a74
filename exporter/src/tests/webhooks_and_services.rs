//! Faults of webhooks, APIs and Services that differ from a recorded one in one thing.

use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::varied::{long_ago, varied};
use super::*;

/// Gives every refusal of a pod, in events and conditions, these words.
fn refuse_with(object: &mut Value, words: &str) {
    match object {
        Value::String(message) if message.contains("failed calling webhook") => *message = words.into(),
        Value::Array(items) => items.iter_mut().for_each(|item| refuse_with(item, words)),
        Value::Object(fields) => fields.values_mut().for_each(|field| refuse_with(field, words)),
        _ => {}
    }
}

fn call_failing_with(error: &str) -> Report {
    let words = format!(
        r#"failed calling webhook "slow.walled.example": Post "https://hook.walled.svc:443/?timeout=2s": {error}"#
    );
    varied("webhook-unreachable").edit_all(|object| refuse_with(object, &words)).report()
}

fn affected(report: &Report) -> Vec<String> {
    report.findings.iter().flat_map(|finding| &finding.affects).map(ToString::to_string).collect()
}

#[test]
fn each_way_in_which_a_call_fails_has_its_own_advice() {
    let cases = [
        ("Address is not allowed", "webhook_unreachable", "hostNetwork: true"),
        ("dial tcp 10.2.0.3:8443: i/o timeout", "webhook_unreachable", "Open pod port 8443"),
        ("http: server gave HTTP response to HTTPS client", "webhook_unreachable", "plain HTTP"),
        ("x509: certificate has expired or is not yet valid", "webhook_certificate_invalid", "has expired"),
        ("x509: certificate is valid for a, not b", "webhook_certificate_invalid", "for hook.walled.svc"),
    ];
    for (error, cause, advice) in cases {
        let report = call_failing_with(error);
        assert_eq!(verdicts(&report), [format!("critical {cause} Service walled/hook")]);
        assert!(text(&report).contains(advice), "{}", text(&report));
    }
}

#[test]
fn a_timeout_that_names_nobody_points_at_the_webhook_that_matches() {
    let words =
        "Error creating: Timeout: request did not complete within requested timeout - context deadline exceeded";
    let report = varied("webhook-unreachable").edit_all(|object| refuse_with(object, words)).report();
    assert_eq!(verdicts(&report), ["critical webhook_unreachable Service walled/hook"]);
    assert_eq!(findings_of(&report)[0]["certainty"], "likely");
}

#[test]
fn a_webhook_at_a_url_is_named_by_its_configuration() {
    let words =
        r#"failed calling webhook "slow.walled.example": Post "https://example.com/": context deadline exceeded"#;
    let report = varied("webhook-unreachable")
        .edit_all(|object| refuse_with(object, words))
        .edit("validatingwebhookconfigurations", |configuration| {
            configuration["webhooks"][0]["clientConfig"] = json!({})
        })
        .report();
    assert_eq!(verdicts(&report), ["critical webhook_unreachable ValidatingWebhookConfiguration slow.walled.example"]);
    assert_eq!(affected(&report), ["Deployment walled-apps/web"]);
}

#[test]
fn a_restart_that_the_webhook_would_refuse_is_not_the_first_step() {
    let report = varied("webhook-old-certificate")
        .edit("validatingwebhookconfigurations", |configuration| {
            configuration["webhooks"][0]["namespaceSelector"] = json!({});
        })
        .report();
    let commands: Vec<_> = report.findings[0].fix.iter().filter_map(|step| step.command.as_deref()).collect();
    assert!(
        commands[0].contains(r#""failurePolicy":"Ignore""#) && commands[1].contains("rollout restart"),
        "{commands:?}"
    );
}

#[test]
fn a_webhook_that_refuses_the_network_plugin_blocks_its_own_recovery() {
    // The gate's pod waits for a node, and what it refuses is a DaemonSet.
    let recording = recorded("three-links");
    let mut objects = recording.objects();
    objects.retain(|(source, object)| {
        !matches!(&**source, "persistentvolumeclaims" | "events") && object["metadata"]["namespace"] != "shop"
    });
    for (source, object) in &mut objects {
        match &**source {
            "nodes" => {
                object["status"]["conditions"] =
                    json!([{"type": "Ready", "status": "False", "reason": "KubeletNotReady"}])
            }
            "pods" => {
                (object["spec"]["volumes"], object["spec"]["nodeName"], object["status"]) =
                    (json!([]), "node-a".into(), json!({}))
            }
            _ => {}
        }
    }
    let metadata = json!({"namespace": "shop", "name": "cni", "creationTimestamp": recording.end()});
    objects.push(("daemonsets".into(), json!({"metadata": metadata, "status": {"desiredNumberScheduled": 1}})));
    objects.iter_mut().for_each(|(_, object)| long_ago(object));
    let report = last_report(&recording.restarted(objects));
    assert_eq!(verdicts(&report), ["critical webhook_orphaned Service policy/gate"]);
    assert!(text(&report).contains("DaemonSet shop/cni cannot create pods") && text(&report).contains("kube-system"));
}

#[test]
fn a_dead_conversion_webhook_holds_up_a_namespace() {
    let recording = recorded("conversion-webhook");
    let message = "Failed to delete all resource types, 1 remaining: conversion webhook for tenants.example/v1, Kind=Tenant failed: x";
    let namespace = json!({
        "metadata": {"name": "old", "deletionTimestamp": recording.end()},
        "status": {"conditions": [{"type": "NamespaceDeletionContentFailure", "status": "True", "reason": "ContentDeletionFailed", "message": message}]},
    });
    let report = last_report(&recording.then(1, json!([put("namespaces", namespace)])).then(600, json!([])));
    assert_eq!(verdicts(&report), ["critical webhook_orphaned Service tenants/converter"]);
    assert!(
        affected(&report).contains(&"Namespace old".into())
            && text(&report).contains("restart kube-controller-manager")
    );
}

#[test]
fn an_api_whose_check_fails_is_not_to_be_deleted() {
    let url = "https://10.254.0.226:443/apis/prices.example/v1";
    let report = varied("api-services")
        .edit_named("apiservices", "v1.prices.example", |api| {
            api["spec"]["service"]["port"] = 443.into();
            let condition = &mut api["status"]["conditions"][0];
            condition["reason"] = "FailedDiscoveryCheck".into();
            condition["message"] = format!("failing or missing response from {url}: Get {url}: Forbidden").into();
        })
        .report();
    let finding = report.findings.iter().find(|finding| finding.cause.id == "api_service_unreachable").unwrap();
    assert!(
        finding.summary.contains("pod port 8443") && finding.fix.iter().all(|step| !step.destructive),
        "{finding:#?}"
    );
}

#[test]
fn a_deleted_api_service_leaves_no_series_behind() {
    let recording = recorded("api-services");
    assert!(scrape(&last_report(&recording)).contains("uploads.example"));
    let apis = recording
        .objects()
        .into_iter()
        .filter(|(source, api)| source == "apiservices" && api["spec"]["service"]["name"] == "gone");
    let deletions = apis.map(|(source, api)| delete(&source, &api)).collect();
    assert!(!scrape(&last_report(&recording.then(1, deletions))).contains("uploads.example"));
}

/// The causes of the findings that are about the gateway, after `edit` has changed its pod.
fn gateways_own(edit: impl Fn(&mut Value)) -> Vec<&'static str> {
    let report = varied("unready-callers").edit_named("pods", "gateway", edit).report();
    report
        .findings
        .iter()
        .filter(|finding| finding.object.key.name == "gateway")
        .map(|finding| finding.cause.id)
        .collect()
}

#[test]
fn a_caller_with_a_fault_of_its_own_stays_its_own_finding() {
    let end = recorded("unready-callers").end();
    let ending_with = |reason: &'static str, code: i32| {
        gateways_own(move |pod| {
            let status = &mut pod["status"]["containerStatuses"][0];
            (status["restartCount"], status["state"]) = (5.into(), json!({"waiting": {"reason": "CrashLoopBackOff"}}));
            status["lastState"] =
                json!({"terminated": {"reason": reason, "exitCode": code, "startedAt": end, "finishedAt": end}});
        })
    };
    assert_eq!(ending_with("Error", 1), [""; 0]);
    assert_eq!(ending_with("OOMKilled", 137), ["container_out_of_memory"]);
    assert_eq!(ending_with("Error", 127).len(), 1);
    let unknown_port =
        |pod: &mut Value| pod["spec"]["containers"][0]["readinessProbe"] = json!({"httpGet": {"port": "htpp"}});
    assert_eq!(gateways_own(unknown_port), ["probe_misconfigured"]);
}

#[test]
fn a_caller_that_was_failing_long_before_the_service_is_not_blamed_on_it() {
    assert_eq!(gateways_own(long_ago), ["readiness_probe_failing"]);
}

#[test]
fn a_failing_new_version_is_not_blamed_on_a_service_that_the_old_one_does_without() {
    let recording = recorded("selects-nothing");
    let mut old = recording.object("pods", |pod| pod["metadata"]["labels"]["app"] == "web");
    old["metadata"]["name"] = "web-old".into();
    old["status"] = json!({"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]});
    let report = varied("selects-nothing").with("pods", old).report();
    let about_web = report.findings.iter().filter(|finding| finding.concerns().any(|object| object.key.name == "web"));
    assert_eq!(Vec::from_iter(about_web.map(|finding| finding.cause.id)), ["readiness_probe_failing"]);
}

#[test]
fn callers_get_a_moment_to_notice_that_their_service_is_back() {
    let recording = recorded("unready-callers").then(600, json!([]));
    let mut slice = recording.object("endpointslices", |slice| slice["metadata"]["namespace"] == "workflow");
    slice["endpoints"][0]["conditions"]["ready"] = true.into();
    let broker = ["pods", "statefulsets"].map(|source| {
        delete(
            source,
            &recording.object(source, |object| object["metadata"]["name"].as_str().unwrap().starts_with("broker")),
        )
    });
    let back = recording.then(1, broker.into_iter().chain([put("endpointslices", slice)]).collect());
    let after = |seconds: i64| {
        verdicts(&last_report(&(0..seconds / 10).fold(back.clone(), |so_far, _| so_far.then(10, json!([])))))
    };
    assert_eq!(after(50), [""; 0]);
    assert_eq!(after(120).len(), 2, "they are still unready, so it is their own fault now");
}

#[test]
fn an_old_service_that_becomes_a_load_balancer_gets_its_time() {
    let recording = recorded("load-balancer");
    let balancer = recording.object("services", |service| service["metadata"]["name"] == "public");
    let mut plain = balancer.clone();
    plain["spec"]["type"] = "ClusterIP".into();
    let changed = recording.then(1, json!([put("services", plain)])).then(3600, json!([put("services", balancer)]));
    let waiting = changed.then(60, json!([])).then(60, json!([]));
    assert_eq!(verdicts(&last_report(&waiting)), [""; 0]);
    assert_eq!(verdicts(&last_report(&waiting.then(3600, json!([])).then(60, json!([])))).len(), 1);
}
