//! What holds up what: the `chain` of a finding, and the order of its consequences.

use kubecause_harness::ensure;
use kubecause_harness::recording::sight;
use serde_json::json;

use super::*;

/// Each entry as "object", or "object relation object", with "?" after a guess.
fn links(finding: &Value) -> Vec<String> {
    let link = |entry: &Value| match entry["relation"].as_str() {
        None => object_name(&entry["object"]),
        Some(relation) => {
            let doubt = if entry["certainty"] == "confirmed" { "" } else { "?" };
            format!("{} {relation}{doubt} {}", object_name(&entry["object"]), object_name(&entry["waits_on"]))
        }
    };
    finding["chain"].as_array().unwrap().iter().map(link).collect()
}

fn consequences(finding: &Value) -> Vec<&str> {
    let evidence = finding["evidence"].as_array().unwrap().iter();
    evidence.filter_map(|line| line.as_str()?.strip_prefix("As a result: ")).collect()
}

fn finding_of(report: &Report, cause: &str) -> Value {
    findings_of(report).into_iter().find(|finding| finding["cause"] == cause).unwrap()
}

#[test]
fn a_chain_leads_from_the_root_to_the_last_object_that_it_holds_up() {
    let finding = finding_of(&last_report(&recorded("three-links")), "storage_class_missing");
    assert_eq!(
        links(&finding),
        [
            "PersistentVolumeClaim policy/rules",
            "Deployment policy/gate uses_claim PersistentVolumeClaim policy/rules",
            "Service policy/gate needs_pods Deployment policy/gate",
            "ValidatingWebhookConfiguration gate.policy.example calls_webhook Service policy/gate",
            "Deployment shop/checkout calls_webhook Service policy/gate",
        ]
    );
    assert_eq!(finding["chain"][4]["statement"], "Deployment shop/checkout cannot create pods");
    assert_eq!(finding["chain"][3].get("statement"), None);
}

#[test]
fn consequences_follow_one_branch_to_its_end_before_the_next() {
    let recording = recorded("three-links");
    let mut second_user = recording.object("pods", |pod| pod["metadata"]["namespace"] == "policy");
    second_user["metadata"] = json!({"namespace": "policy", "name": "loader", "creationTimestamp": second_user["metadata"]["creationTimestamp"]});
    let objects = [recording.objects(), vec![("pods".into(), second_user)]].concat();
    let finding = finding_of(&last_report(&recording.restarted(objects)), "storage_class_missing");
    assert_eq!(
        consequences(&finding),
        [
            "Deployment policy/gate has a pod that waits for a volume",
            "Service policy/gate serves webhooks and has no ready endpoint",
            "Deployment shop/checkout cannot create pods",
            "Pod policy/loader waits for a volume",
        ]
    );
    assert_eq!(links(&finding)[5], "Pod policy/loader uses_claim PersistentVolumeClaim policy/rules");
}

#[test]
fn a_guessed_link_says_so() {
    let finding = finding_of(&last_report(&recorded("unready-callers")), "startup_probe_failing");
    assert_eq!(
        links(&finding),
        [
            "StatefulSet workflow/broker",
            "Service workflow/broker needs_pods StatefulSet workflow/broker",
            "Deployment workflow/gateway calls_service? Service workflow/broker",
            "Deployment workflow-ui/operate calls_service? Service workflow/broker",
        ]
    );
}

#[test]
fn a_chain_keeps_the_links_that_blindness_hides() {
    let recording = recorded("three-links");
    let whole = links(&finding_of(&last_report(&recording), "storage_class_missing"));
    let blind = recording.then(5, json!([sight("endpointslices", json!({"blind": {"why": "unreachable"}}))]));
    assert_eq!(links(&finding_of(&last_report(&blind), "storage_class_missing")), whole);
}

#[test]
fn every_chain_is_a_tree_that_holds_all_that_is_affected() {
    for_each_scenario(|_, recording| {
        findings_of(&last_report(&recording)).iter().try_for_each(|finding| {
            let mut earlier = Vec::new();
            for entry in finding["chain"].as_array().unwrap() {
                let follows_its_cause = entry.get("waits_on").is_none_or(|awaited| earlier.contains(&awaited));
                ensure(follows_its_cause && !earlier.contains(&&entry["object"]), || format!("{finding:#}"))?;
                earlier.push(&entry["object"]);
            }
            // A custom resource may be affected only as the owner of a workload.
            let is_placed =
                |object: &Value| earlier.contains(&object) || object["kind"].as_str().unwrap().contains('.');
            let has_all = !earlier.is_empty() && finding["affects"].as_array().unwrap().iter().all(is_placed);
            ensure(has_all, || format!("{finding:#}"))
        })
    });
}
