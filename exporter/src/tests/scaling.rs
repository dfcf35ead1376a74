//! Autoscalers and disruption budgets: what they fold under, and what only looks like trouble.

use jiff::SignedDuration;
use serde_json::json;

use super::varied::{Varied, is_named, long_ago, varied};
use super::*;
use crate::facts::{Kind, ObjectRef, Source, Workload};
use crate::report::ReleaseStatus;

const AUTOSCALERS: &str = "horizontalpodautoscalers";
const BUDGETS: &str = "poddisruptionbudgets";
const NOTHING: [&str; 0] = [];

fn later(varied: &Varied) -> Report {
    last_report(&varied.recording().clone().then(900, json!([])).at_rest())
}

/// Each finding as "severity cause", once every wait is over.
fn found(varied: &Varied) -> Vec<String> {
    later(varied).findings.iter().map(|finding| format!("{} {}", finding.severity, finding.cause.id)).collect()
}

fn autoscaler(name: &str) -> Varied {
    varied("autoscalers").without_those(|source, object| source == AUTOSCALERS && !is_named(object, name))
}

fn inactive(reason: &'static str, message: &'static str) -> impl Fn(&mut Value) {
    move |autoscaler| {
        let condition = json!({"type": "ScalingActive", "status": "False", "reason": reason, "message": message});
        autoscaler["status"]["conditions"] = json!([condition]);
    }
}

fn unready(pod: &mut Value) {
    pod["status"]["conditions"] = json!([{"type": "Ready", "status": "False"}]);
    pod["status"]["containerStatuses"][0]["ready"] = false.into();
}

#[test]
fn being_at_the_maximum_is_no_fault_by_itself() {
    let edited = |edit: fn(&mut Value)| found(&autoscaler("busy").edit(AUTOSCALERS, edit));
    assert_eq!(found(&autoscaler("busy")), ["warning autoscaler_at_maximum"]);
    assert_eq!(edited(|it| it["spec"]["minReplicas"] = 2.into()), NOTHING);
    assert_eq!(
        edited(|it| it["status"]["currentMetrics"][0]["resource"]["current"]["averageUtilization"] = 21.into()),
        NOTHING
    );
}

#[test]
fn an_autoscaler_that_is_switched_off_or_has_new_pods_is_normal() {
    assert_eq!(found(&autoscaler("unread").edit(AUTOSCALERS, inactive("ScalingDisabled", ""))), NOTHING);
    let failing_for_long = autoscaler("unread").edit(AUTOSCALERS, long_ago);
    assert_eq!(found(&failing_for_long), ["warning autoscaler_metric_unavailable"]);
    let now = failing_for_long.recording().end();
    let just_rolled = |deployment: &mut Value| deployment["status"]["conditions"][0]["lastUpdateTime"] = json!(now);
    assert_eq!(verdicts(&failing_for_long.edit_named("deployments", "unread", just_rolled).report()), NOTHING);
}

#[test]
fn an_autoscaler_without_readings_folds_under_its_pods_or_its_api() {
    let pods_down = later(&autoscaler("unread").edit_named("pods", "unread", unready));
    let api_down = autoscaler("unread")
        .edit(AUTOSCALERS, inactive("FailedGetResourceMetric", "the server is currently unable to handle the request"))
        .edit("apiservices", |api| api["status"]["conditions"][0]["status"] = "False".into());
    for (report, root) in
        [(pods_down, "Deployment scaled/unread"), (later(&api_down), "APIService v1beta1.metrics.k8s.io")]
    {
        let [finding] = &report.findings[..] else { panic!("{:?}", verdicts(&report)) };
        assert!(
            finding.object.to_string() == root && finding.family != crate::diagnosis::Family::Scaling,
            "{finding:?}"
        );
        assert!(finding.affects.iter().any(|object| object.to_string() == "HorizontalPodAutoscaler scaled/unread"));
    }
}

#[test]
fn a_missing_request_is_found_behind_a_missing_api() {
    let not_served = inactive("FailedGetResourceMetric", "the server could not find the requested resource");
    let mut both = found(&autoscaler("unsized").edit(AUTOSCALERS, not_served).without("apiservices"));
    both.sort();
    assert_eq!(both, ["warning autoscaler_request_missing", "warning metrics_api_missing"]);
}

#[test]
fn an_injected_container_is_not_patched_into_the_template() {
    let injected = autoscaler("unsized").edit_named("deployments", "unsized", |deployment| {
        deployment["spec"]["template"]["spec"]["containers"].as_array_mut().unwrap().pop();
    });
    let said = text(&injected.report());
    assert!(said.contains("ContainerResource") && !said.contains("patch deployment"), "{said}");
    assert!(text(&autoscaler("unsized").report()).contains("patch deployment"));
}

#[test]
fn an_autoscaler_that_has_long_had_no_target_is_a_leftover_unless_one_is_in_sight() {
    let old = || autoscaler("search").edit(AUTOSCALERS, long_ago);
    assert_eq!(found(&old()), ["warning autoscaler_target_missing"]);
    let alone = old().without_those(|_, object| is_named(object, "search-api"));
    assert_eq!(found(&alone), ["info autoscaler_target_missing"]);
}

/// The drain, with only the pod and the budget named `single` left to hold it up.
fn drain() -> Varied {
    varied("drains").without_those(|_, object| is_named(object, "doubled") || is_named(object, "rigid"))
}

#[test]
fn a_cordon_is_no_drain_while_other_pods_stay_or_once_it_is_old() {
    assert_eq!(found(&drain()), ["warning budget_blocks_drain"]);
    let with_a_free_pod = || drain().edit_named("pods", "free", |pod| pod["spec"]["nodeName"] = "draining-1".into());
    assert_eq!(found(&with_a_free_pod()), ["info budget_allows_no_eviction"]);
    let old = drain().edit_named("nodes", "draining-1", long_ago).edit_named("pods", "single", long_ago);
    assert_eq!(found(&old), ["info budget_allows_no_eviction"]);

    let disrupted = json!({"taints": [{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]});
    let being_removed = with_a_free_pod().edit_named("nodes", "draining-1", |node| node["spec"] = disrupted.clone());
    assert_eq!(found(&being_removed), ["warning budget_blocks_drain"]);
}

#[test]
fn a_drain_that_has_moved_nothing_is_only_likely() {
    let report = later(&drain().without_those(|_, object| is_named(object, "pair")));
    assert!(report.findings[0].certainty.to_string() == "likely" && text(&report).contains("only cordoned"));
}

#[test]
fn a_drain_that_waits_for_a_stuck_replica_folds_under_that() {
    let waiting = drain()
        .edit_named(BUDGETS, "single", |budget| budget["status"]["expectedPods"] = 2.into())
        .edit_named("deployments", "single", |deployment| deployment["spec"]["replicas"] = 2.into());
    let mut second = waiting.recording().object("pods", |pod| is_named(pod, "single"));
    (second["metadata"]["name"], second["spec"]["nodeName"]) = ("single-2".into(), "draining-2".into());
    unready(&mut second);
    let report = later(&waiting.with("pods", second));
    let [finding] = &report.findings[..] else { panic!("{:?}", verdicts(&report)) };
    assert_eq!(finding.object.to_string(), "Deployment draining/single");
    assert!(text(&report).contains("keeps node draining-1 from being drained"));
}

#[test]
fn an_operators_budget_is_meant_until_it_blocks_a_drain() {
    let owner = json!([{"apiVersion": "db.example/v1", "kind": "Database", "name": "a", "controller": true}]);
    let operated =
        || drain().edit_named(BUDGETS, "single", |budget| budget["metadata"]["ownerReferences"] = owner.clone());
    assert_eq!(found(&operated()), ["warning budget_blocks_drain"]);
    assert_eq!(found(&operated().edit_named("nodes", "draining-1", |node| node["spec"] = json!({}))), NOTHING);
}

#[test]
fn pods_that_have_just_become_ready_have_no_readings_however_old_their_workload() {
    let old = || autoscaler("unread").edit_all(long_ago);
    assert_eq!(verdicts(&old().report()).len(), 1);
    let now = old().recording().end();
    let ready = json!([{"type": "Ready", "status": "True", "lastTransitionTime": now}]);
    let woken = old().edit_named("pods", "unread", |pod| pod["status"]["conditions"] = ready.clone());
    assert_eq!(verdicts(&woken.report()), NOTHING);
}

/// Of all Deployments, autoscalers and budgets, once every wait is over.
fn release_status(varied: &Varied, soak: SignedDuration) -> ReleaseStatus {
    let recording = varied.recording().clone().then(1800, json!([])).at_rest();
    let engine = replayed(&recording);
    let view = engine.view(recording.end());
    let workloads = Vec::from_iter(view.source(Source::Deployments).visible::<Workload>());
    let is_a_part = |it: &ObjectRef| matches!(it.kind, Kind::HorizontalPodAutoscaler | Kind::PodDisruptionBudget);
    ReleaseStatus::at(&view, &workloads, is_a_part, soak)
}

#[test]
fn neither_load_nor_a_drain_fails_a_release_and_a_broken_part_only_once_the_pods_have_settled() {
    for cluster in [autoscaler("busy"), drain()] {
        assert!(release_status(&cluster, SignedDuration::ZERO).is_up());
    }
    let [settled, soaking] =
        [0, 1].map(|hours| release_status(&autoscaler("search"), SignedDuration::from_hours(hours)));
    assert_eq!(settled.dead_end().unwrap().cause.id, "autoscaler_target_missing");
    assert!(soaking.dead_end().is_none() && !soaking.is_up());
}
