//! What is still said with fewer ways of seeing, and when findings from logs and taps end.

use kubecause_harness::metrics::values;
use kubecause_harness::recording::{delete, put};
use serde_json::json;

use super::*;

/// The last reading of the recording's tap, with only the rows that `edit` keeps.
pub(super) fn reading(recording: &Recording, edit: impl FnMut(&mut Value) -> bool) -> Value {
    let mut reading = recording.changes().rfind(|(kind, _)| *kind == "tapped").unwrap().1.clone();
    let rows = reading["connections"].as_array_mut().unwrap();
    rows.retain_mut(edit);
    assert!(!rows.is_empty(), "the edit keeps no row");
    json!({"tapped": reading})
}

#[test]
fn without_logs_a_zero_quota_is_the_likely_reason_for_the_missing_service() {
    let with_logs = last_report(&recorded("operator-quota"));
    let [finding] = &findings_of(&last_report(&recorded("operator-quota").blinded("logs")))[..] else { panic!() };
    assert_eq!((&finding["id"], &finding["certainty"]), (&json!(with_logs.findings[0].id), &json!("likely")));
    assert_eq!(
        finding["summary"],
        "ResourceQuota knative-serving-ingress/loadbalancer-quota allows no services.loadbalancers, which is likely why Service \
         kourier is missing; KnativeServing.operator.knative.dev knative-serving/knative-serving says Ready all the same"
    );
}

#[test]
fn the_log_alone_names_the_quota_unless_several_could_be_meant() {
    let logs_only = recorded("operator-quota").blinded("customresources");
    assert_eq!(
        verdicts(&last_report(&logs_only)),
        ["warning quota_exceeded ResourceQuota knative-serving-ingress/loadbalancer-quota"]
    );

    let mut objects = logs_only.objects();
    let mut namesake = logs_only.object("resourcequotas", |_| true);
    namesake["metadata"]["namespace"] = "elsewhere".into();
    objects.push(("resourcequotas".into(), namesake));
    assert_eq!(
        verdicts(&last_report(&logs_only.restarted(objects))),
        ["warning unexplained Deployment knative-operator/operator"]
    );
}

#[test]
fn a_refusal_stops_counting_once_the_object_exists_another_way() {
    let service =
        json!({"metadata": {"namespace": "knative-serving-ingress", "name": "kourier"}, "spec": {"type": "ClusterIP"}});
    assert_eq!(verdicts(&last_report(&recorded("operator-quota").then(1, json!([put("services", service)])))), [""; 0]);
}

#[test]
fn a_resource_that_is_not_ready_lends_its_message() {
    let recording = recorded("ready-but-incomplete");
    let failing = |(source, mut resource): (String, Value)| {
        resource["status"]["conditions"] =
            json!([{"type": "Ready", "status": "False", "reason": "NotReady", "message": "Waiting on deployments"}]);
        (source == "customresources").then(|| put(&source, resource))
    };
    // Afresh, since an earlier finding on a resource stays until that has recovered or has a new verdict.
    let changes = recording.objects().into_iter().filter_map(failing).collect();
    let report = last_report(&recording.then(1, changes).at_rest());
    assert_eq!(verdicts(&report), ["critical image_not_found Deployment istio-functions/controller"]);
    assert!(
        report.findings[0]
            .evidence
            .iter()
            .any(|line| line.to_string().ends_with("is not Ready, and says: NotReady: Waiting on deployments"))
    );
}

#[test]
fn a_servers_log_alone_shows_the_request_but_not_the_client() {
    let report = last_report(&recorded("grpc-stray-client").blinded("taps"));
    let summaries: Vec<&str> = report.findings.iter().map(|finding| &*finding.summary).collect();
    assert_eq!(
        summaries,
        ["An unknown client sends HTTP/1.1 OPTIONS to gRPC port 6565 of Deployment profiles/metadata-api"]
    );
}

#[test]
fn a_client_has_stopped_only_if_the_tap_is_read_and_says_so() {
    let recording = recorded("grpc-stray-client");
    let findings = |seconds, changes| last_report(&recording.clone().then(seconds, changes)).findings.len();
    let unchanged = || json!([reading(&recording, |_| true)]);
    assert_eq!([findings(30, unchanged()), findings(120, unchanged()), findings(120, json!([]))], [1, 0, 1]);
}

#[test]
fn the_counter_adds_only_what_is_new_and_survives_a_restart_of_the_tap() {
    let recording = recorded("grpc-stray-client");
    let total = |recording: &Recording| {
        values(&scrape(&last_report(recording)), "grpc_port_connections_total{protocol=\"http1\"}")[0]
    };
    let read_again = recording.clone().then(15, json!([reading(&recording, |_| true)]));
    assert_eq!(total(&read_again), total(&recording));

    let now = json!(recording.end());
    let afresh = reading(&recording, |row| {
        (row["first"], row["last"], row["count"]) = (now.clone(), now.clone(), 2.into());
        row["protocol"] == "http1" && row["outcome"] == "rejected"
    });
    assert_eq!(total(&read_again.then(15, json!([afresh]))), total(&recording) + 2.0);
}

#[test]
fn a_stranger_from_outside_pages_nobody() {
    let recording = recorded("grpc-stray-client").blinded("logs").filtered(|kind, fields| {
        let rows = fields.get_mut("connections").filter(|_| kind == "tapped").and_then(Value::as_array_mut);
        rows.into_iter().flatten().for_each(|row| row["client"] = "192.0.2.7".into());
        true
    });
    assert_eq!(verdicts(&last_report(&recording)), ["info grpc_wrong_client Deployment profiles/metadata-api"]);
}

#[test]
fn a_port_that_serves_the_protocol_meanwhile_was_only_overloaded() {
    let recording = recorded("grpc-stray-client").blinded("logs");
    let served = reading(&recording, |row| {
        row["outcome"] = "served".into();
        row["protocol"] == "http1"
    });
    assert_eq!(verdicts(&last_report(&recording.then(1, json!([served])))), [""; 0]);
}

#[test]
fn a_namesake_quota_with_another_limit_is_not_the_one() {
    let logs_only = recorded("operator-quota").blinded("customresources");
    let mut own = logs_only.object("resourcequotas", |_| true);
    let mut namesake = own.clone();
    namesake["metadata"]["namespace"] = "elsewhere".into();
    namesake["status"] = json!({"hard": {"services.loadbalancers": "2"}, "used": {"services.loadbalancers": "2"}});
    let both_full = logs_only.clone().then(1, json!([put("resourcequotas", namesake)]));
    assert_eq!(verdicts(&last_report(&both_full)), verdicts(&last_report(&logs_only)));
    own["status"]["hard"]["services.loadbalancers"] = "1".into();
    assert_eq!(verdicts(&last_report(&both_full.then(1, json!([put("resourcequotas", own)])))), [""; 0]);
}

#[test]
fn knative_on_istio_needs_no_kourier() {
    let recording = recorded("operator-quota").blinded("logs");
    let mut resource = recording.object("customresources", |_| true);
    resource["spec"] = json!({"ingress": {"istio": {"enabled": true}}});
    assert_eq!(verdicts(&last_report(&recording.then(1, json!([put("customresources", resource)])))), [""; 0]);
}

#[test]
fn the_traffic_that_lingers_after_a_fix_is_not_a_new_fault() {
    let recording = recorded("grpc-node-tap");
    let fixed = recording.clone().then(1, json!([delete("ingresses", &recording.object("ingresses", |_| true))]));
    let later = (0..10).fold(fixed.clone(), |later, _| later.then(15, json!([reading(&recording, |_| true)])));
    let verdicts: Vec<String> = reports(&later).iter().flat_map(verdicts).collect();
    assert!(!verdicts.iter().any(|verdict| verdict.contains("payments/nginx")), "{verdicts:?}");
    // The traffic does linger: only probation keeps it from paging.
    let at_once = super::verdicts(&replayed(&fixed).final_report(fixed.end()));
    assert!(at_once.iter().any(|verdict| verdict.contains("payments/nginx")), "{at_once:?}");
}
