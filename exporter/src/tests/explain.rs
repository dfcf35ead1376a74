//! From the labels of other people's alerts to findings.

use serde_json::json;

use super::varied::varied;
use super::*;
use crate::outputs::annotation;
use crate::outputs::explanation::Explanation;
use crate::report::explain::naming::subject_of;
use crate::report::explain::{AlertLabels, Explainer, Silence, ThisCluster};

const SCRAPED_FROM_KSM: &str = "job=kube-state-metrics pod=stack-kube-state-metrics-1 service=stack-kube-state-metrics";

pub fn unnamed_cluster() -> ThisCluster {
    ThisCluster { label: "cluster".into(), name: String::new() }
}

pub fn labels(text: &str) -> AlertLabels {
    text.split(' ').filter_map(|pair| pair.split_once('=')).map(|(name, value)| (name.into(), value.into())).collect()
}

fn causes(report: &Report, alert: &str) -> Vec<&'static str> {
    let explainer = Explainer::new(report, &unnamed_cluster());
    explainer
        .explain(&labels(alert))
        .iter()
        .flat_map(|causes| &causes.findings)
        .map(|finding| finding.cause.id)
        .collect()
}

/// The labels that name each pod of the namespace which is, or is not, ready.
fn pods(recording: &Recording, namespace: &str, is_ready: bool) -> Vec<String> {
    let is_chosen = |pod: &Value| {
        let mut conditions = pod["status"]["conditions"].as_array().into_iter().flatten();
        pod["metadata"]["namespace"] == namespace
            && conditions.any(|it| it["type"] == "Ready" && it["status"] == "True") == is_ready
    };
    let pods = recording.objects().into_iter().filter(|(source, pod)| source == "pods" && is_chosen(pod));
    let pods = pods.map(|(_, pod)| format!("namespace={namespace} pod={}", pod["metadata"]["name"].as_str().unwrap()));
    let pods = Vec::from_iter(pods);
    assert!(!pods.is_empty(), "{namespace} has none");
    pods
}

fn service(namespace: &str, name: &str, app: &str) -> Value {
    json!({"metadata": {"namespace": namespace, "name": name}, "spec": {"selector": {"app": app}, "ports": [{"port": 80}]}})
}

#[test]
fn labels_name_their_object_and_not_what_was_scraped() {
    let ksm = SCRAPED_FROM_KSM;
    for (alert, object) in [
        (format!("namespace=shop deployment=api {ksm}"), "Deployment shop/api"),
        (format!("namespace=monitoring node=a {ksm}"), "Node a"),
        (format!("namespace=monitoring {ksm}"), ""),
        (format!("namespace=shop job_name=import {ksm}"), "Job shop/import"),
        (format!("namespace=monitoring exported_namespace=shop exported_pod=api-1 {ksm}"), "Pod shop/api-1"),
        ("namespace=shop pod=api-1 node=a service=kubelet job=kubelet".into(), "Pod shop/api-1"),
        ("namespace=shop persistentvolumeclaim=data node=a service=kubelet".into(), "PersistentVolumeClaim shop/data"),
        ("namespace=kube-system node=a service=kubelet job=kubelet".into(), "Node a"),
        (
            "namespace=edge exported_namespace=shop ingress=web exported_service=api pod=nginx-1".into(),
            "Service shop/api",
        ),
        ("namespace=certs exported_namespace=shop pod=manager-1 service=manager node=a".into(), ""),
        ("namespace=shop workload=db workload_type=statefulset".into(), "StatefulSet shop/db"),
        ("namespace=shop service=api job=api".into(), "Service shop/api"),
        ("namespace=shop service=api deployment=".into(), "Service shop/api"),
        ("namespace=shop job=import".into(), ""),
        ("namespace=shop workload=db".into(), ""),
        ("service=api".into(), ""),
    ] {
        assert_eq!(subject_of(&labels(&alert)).map(|it| it.to_string()).unwrap_or_default(), object, "{alert}");
    }
}

#[test]
fn every_link_of_a_chain_leads_to_the_root() {
    let recording = recorded("three-links");
    let report = last_report(&recording);
    let named = [
        "namespace=shop deployment=checkout",
        "namespace=policy persistentvolumeclaim=rules",
        "namespace=policy service=gate",
    ];
    for alert in pods(&recording, "policy", false).iter().map(String::as_str).chain(named) {
        assert_eq!(causes(&report, alert), ["storage_class_missing"], "{alert}");
    }
    for alert in ["namespace=shop", "namespace=policy deployment=checkout", "namespace=shop statefulset=checkout"] {
        assert_eq!(causes(&report, alert), [""; 0], "{alert}");
    }
}

#[test]
fn a_stuck_rollout_explains_its_new_pod_and_its_scrape_but_not_the_pods_that_serve() {
    let cluster = varied("image-rollout").with("services", service("release", "front", "api"));
    let report = cluster.with("services", service("release", "other", "web")).report();
    let recording = recorded("image-rollout");
    for (alert, expected) in [
        (&*pods(&recording, "release", false)[0], &["image_not_found"][..]),
        ("namespace=release deployment=api", &["image_not_found"]),
        ("namespace=release service=front job=front", &["image_not_found"]),
        ("namespace=release service=front", &[]),
        ("namespace=release service=other job=other", &[]),
        (&pods(&recording, "release", true)[0], &[]),
    ] {
        assert_eq!(causes(&report, alert), expected, "{alert}");
    }
}

#[test]
fn a_service_is_explained_by_what_its_ready_pods_cannot_call() {
    let report = varied("miswired-services").with("services", service("miswired", "shop", "shop")).report();
    assert!(causes(&report, "namespace=miswired service=shop").contains(&"service_selects_nothing"));
    assert_eq!(causes(&report, "namespace=miswired service=ledger"), ["service_wrong_protocol"]);
}

#[test]
fn a_cause_is_only_likely_for_an_object_that_is_not_stuck_itself() {
    let report = varied("image-rollout").with("services", service("release", "front", "api")).report();
    let explainer = Explainer::new(&report, &unnamed_cluster());
    let text = |alert| annotation::text(&explainer.explain(&labels(alert)).unwrap(), "");
    assert!(text("namespace=release deployment=api").starts_with("Cause: "));
    assert!(text("namespace=release service=front job=front").starts_with("Likely cause: "));
}

#[test]
fn a_container_gets_its_own_fault_and_its_pod_all_of_them() {
    let recording = recorded("three-faults");
    let (report, pod) = (last_report(&recording), pods(&recording, "several", false).remove(0));
    assert_eq!(causes(&report, &format!("{pod} container=web")), ["image_not_found"]);
    assert_eq!(causes(&report, &format!("{pod} container=metrics")), ["container_crashing"]);
    assert_eq!(causes(&report, &pod).len(), 3);
    assert_eq!(causes(&report, &format!("{pod} container=kube-state-metrics")), causes(&report, &pod));
}

#[test]
fn a_run_of_a_cronjob_is_known_by_its_own_name() {
    let recording = recorded("jobs");
    let report = last_report(&recording);
    let jobs = recording.objects().into_iter().filter(|(source, _)| source == "jobs");
    let names = jobs.map(|(_, job)| job["metadata"]["name"].as_str().unwrap().to_owned());
    let runs = names.filter(|name| name.starts_with("backup-"));
    let explained = Vec::from_iter(runs.flat_map(|run| causes(&report, &format!("namespace=batch job_name={run}"))));
    assert_eq!(explained, ["cronjob_failing"]);
    assert_eq!(causes(&report, "namespace=batch job_name=import"), ["job_failed"]);
    assert_eq!(causes(&report, "namespace=batch job_name=seed"), [""; 0]);
}

#[test]
fn a_node_that_is_down_explains_itself_and_its_pods_but_a_cordoned_one_is_well() {
    let recording = recorded("node-down");
    let report = last_report(&recording);
    for alert in pods(&recording, "edge", false).into_iter().chain([format!("node=edge-1 {SCRAPED_FROM_KSM}")]) {
        assert_eq!(causes(&report, &alert), ["node_down"], "{alert}");
    }
    let cordoned = last_report(&recorded("cordoned"));
    assert_eq!(&*cordoned.findings[0].object.key.name, "drained-2");
    assert_eq!(causes(&cordoned, "node=drained-2"), [""; 0]);
}

#[test]
fn what_is_harmless_muted_unexplained_or_stale_explains_nothing() {
    let blind = json!([kubecause_harness::recording::sight("pods", json!({"blind": {"why": "unreachable"}}))]);
    for (recording, namespace, name) in [
        (recorded("rwo-predicted"), "wiki", "wiki"),
        (recorded("muted"), "parked", "spare"),
        (recorded("image-oddity"), "oddity", "odd"),
        (recorded("missing-image").then(1, blind), "storefront", "web"),
    ] {
        let report = last_report(&recording);
        assert!(report.findings.iter().any(|it| it.object.key.namespace == namespace && it.object.key.name == name));
        assert_eq!(causes(&report, &format!("namespace={namespace} deployment={name}")), [""; 0], "{name}");
    }
    assert_eq!(causes(&last_report(&recorded("missing-image")), "namespace=storefront deployment=web").len(), 1);
}

#[test]
fn what_is_stuck_for_an_untold_reason_is_not_put_down_to_what_it_calls() {
    let miswired = last_report(&recorded("miswired-services"));
    for (scenario, namespace, name) in [("image-oddity", "oddity", "odd"), ("muted", "parked", "spare")] {
        let mut report = last_report(&recorded(scenario));
        let is_own = |it: &&crate::facts::ObjectRef| it.key.namespace == namespace && it.key.name == name;
        let mut called = (*miswired.findings[0]).clone();
        called.affects.extend(report.findings.iter().map(|it| &it.object).find(is_own).cloned());
        let alert = format!("namespace={namespace} deployment={name}");
        let without_its_own = Report { findings: vec![called.clone().into()], ..report.clone() };
        assert_eq!(causes(&without_its_own, &alert), [called.cause.id]);
        report.findings.push(called.into());
        assert_eq!(causes(&report, &alert), [""; 0], "{scenario}");
    }
}

#[test]
fn an_alert_must_be_of_this_cluster() {
    let report = last_report(&recorded("missing-image"));
    for (ours, theirs) in [("", ""), ("", "east"), ("east", ""), ("east", "west"), ("east", "east")] {
        let explainer = Explainer::new(&report, &ThisCluster { label: "site".into(), name: ours.into() });
        let silence = explainer.explain(&labels(&format!("namespace=storefront deployment=web site={theirs}"))).err();
        assert_eq!(silence, (ours != theirs).then(|| Silence::OtherCluster(theirs.into())));
    }
}

#[test]
fn many_alerts_come_down_to_few_faults() {
    let report = last_report(&recorded("three-links"));
    let alerts = [
        "alertname=Mismatch namespace=shop deployment=checkout".into(),
        "alertname=Mismatch namespace=policy deployment=gate".into(),
        format!("alertname=KubecauseStorageClassMissing finding={}", report.findings[0].id),
        "alertname=Watchdog".into(),
        "alertname=KubecauseMutesStockAlerts namespace=shop deployment=checkout".into(),
    ];
    let text = |alerts: &[String]| {
        Explanation::new(&report, &unnamed_cluster(), alerts.iter().map(|it| labels(it)).collect(), "").to_string()
    };
    assert!(text(&alerts[..3]).contains("These 3 alerts are 1 fault."));
    let all = text(&alerts);
    for words in [
        "3 alerts: KubecauseStorageClassMissing and Mismatch (2)",
        "Of these 4 alerts, 3 can be put down to 1 fault.",
        "Watchdog: its labels name no object.",
    ] {
        assert!(all.contains(words), "{all}");
    }
}

#[test]
fn a_healthy_cluster_has_no_series_for_the_annotation() {
    let has_series = |scenario| scrape(&last_report(&recorded(scenario))).contains("kubecause_explained_object_info{");
    assert_eq!([has_series("running-well"), has_series("missing-image")], [false, true]);
}
