//! What `diagnose` says before there is a finding, and of a named object that has none.

use kubecause_harness::recording::put;
use serde_json::json;

use super::*;
use crate::commands::target;
use crate::outputs::terminal::Terminal;

/// What `diagnose TARGET` prints, or its error.
fn said_of(target: &str, recording: &Recording) -> Result<String, String> {
    let mut engine = replayed(recording);
    let mut report = engine.final_report(recording.end());
    target::narrow(&mut report, &engine.view(recording.end()), Some(&target.parse().unwrap()), None)
        .map_err(|error| error.to_string())?;
    Ok(printed(&report))
}

fn printed(report: &Report) -> String {
    anstream::adapter::strip_str(&Terminal(report).to_string()).to_string()
}

fn with(scenario: &str, source: &str, object: Value) -> Recording {
    recorded(scenario).then(1, json!([put(source, object)]))
}

#[test]
fn a_step_that_loses_something_is_marked() {
    let text = printed(&last_report(&recorded("volume-lost")));
    assert!(text.contains(". Destructive. ") && text.contains("delete pvc/"), "{text}");
    assert!(!printed(&last_report(&recorded("three-links"))).contains("Destructive"));
}

#[test]
fn a_cause_that_may_still_pass_is_suspected_and_counts_when_it_said_that_it_would() {
    let reports = reports(&recorded("never-ready"));
    let has_it = |report: &&Report| report.suspected.iter().any(|it| it.finding.cause.id == "readiness_probe_failing");
    let early = reports.iter().rfind(has_it).unwrap();
    let json = serde_json::to_value(early).unwrap();
    let suspected = &json["suspected"][0];
    assert_eq!((&json["findings"], &suspected["cause"]), (&json!([]), &json!("readiness_probe_failing")));
    assert!(!early.has_trouble());

    let counts_at: jiff::Timestamp = suspected["counts_at"].as_str().unwrap().parse().unwrap();
    let first_reported = reports.iter().find(|report| !report.findings.is_empty()).unwrap();
    assert!(early.time < counts_at && counts_at <= first_reported.time, "{counts_at}");
    assert_eq!(first_reported.findings[0].id, suspected["id"]);

    let text = printed(early);
    for phrase in ["Nothing is stuck yet", "Suspected", "fails its readiness probe", "; counts within "] {
        assert!(text.contains(phrase), "{phrase}: {text}");
    }
    assert!(!text.contains("confirmed"), "{text}");
}

#[test]
fn a_kind_that_is_not_judged_is_not_called_well_or_hidden() {
    for target in ["vpa/web", "configmap/settings", "certificates.cert-manager.io/web"] {
        let error = said_of(target, &recorded("healthy")).unwrap_err();
        assert!(error.starts_with("kubecause does not judge") && error.contains(target), "{error}");
    }
}

#[test]
fn a_named_object_in_a_bad_state_that_makes_no_finding_is_not_called_well() {
    let metadata = json!({"namespace": "healthy", "name": "odd"});
    let failed = json!({"failed": 1, "conditions": [{"type": "Failed", "status": "True", "lastTransitionTime": "2020-01-01T00:00:00Z"}]});
    let not_ready = json!({"conditions": [{"type": "Ready", "status": "False"}]});
    for (source, object, words) in [
        ("jobs", json!({"metadata": metadata, "status": failed}), "Job healthy/odd has failed"),
        ("pods", json!({"metadata": metadata, "status": {"phase": "Failed"}}), "Pod healthy/odd has ended"),
        ("nodes", json!({"metadata": {"name": "odd"}, "status": not_ready}), "Node odd is not ready"),
        ("services", json!({"metadata": metadata, "spec": {"selector": {"a": "b"}}}), "has no ready endpoint"),
    ] {
        let error = said_of(&format!("{source}/odd"), &with("healthy", source, object)).unwrap_err();
        assert!(error.contains(words) && error.contains("does not judge"), "{error}");
    }
}

#[test]
fn a_service_has_the_findings_of_the_workload_behind_it() {
    let pod = recorded("crash-loop").object("pods", |pod| pod["metadata"]["namespace"] == "billing");
    let metadata = json!({"namespace": "billing", "name": "front"});
    let service = json!({"metadata": metadata, "spec": {"selector": pod["metadata"]["labels"]}});
    let said = said_of("svc/front", &with("crash-loop", "services", service)).unwrap();
    assert!(said.contains("Deployment billing/worker"), "{said}");
}

#[test]
fn only_what_was_judged_whole_is_called_not_stuck() {
    let healthy = recorded("webhook-healthy");
    assert!(said_of("deploy/hook", &healthy).unwrap().starts_with("Nothing is stuck"));
    let said = said_of("svc/hook", &healthy).unwrap();
    assert!(said.starts_with("No finding is about it.") && said.contains("No request was sent"), "{said}");
}
