//! Every panel's query, against a real Prometheus that scrapes two replicas of the demo.

use std::collections::{BTreeMap, BTreeSet};

use kubecause_harness::scenario::{Scenario, SharedLab, findings};
use kubecause_harness::{ensure, eventually, http, read, repository};
use serde_json::{Value, json};

use crate::servers::Server;
use crate::{diagnose, kubecause};

/// Queries by "topic: title".
fn panels() -> BTreeMap<String, String> {
    let mut panels = BTreeMap::new();
    for file in std::fs::read_dir(repository("grafana")).unwrap() {
        let dashboard: Value = serde_json::from_str(&read(file.unwrap().path())).unwrap();
        let topic = dashboard["uid"].as_str().unwrap().trim_start_matches("kubecause-");
        for panel in dashboard["panels"].as_array().unwrap() {
            let query = panel["targets"][0]["expr"].as_str().unwrap();
            panels.insert(format!("{topic}: {}", panel["title"].as_str().unwrap()), query.into());
        }
    }
    panels
}

fn value(row: &Value) -> &str {
    row["value"][1].as_str().unwrap()
}

fn is_beyond_the_demo(panel: &str) -> bool {
    panel.starts_with("traffic: ") || panel.starts_with("controllers: ")
}

/// A scrape target with the metrics at the end of a scenario's recording, as a cluster of its own.
fn target_of(scenario: &Scenario) -> Value {
    let mut diagnose = kubecause(&["diagnose", "-o", "metrics", "-f"]);
    let metrics = String::from_utf8(diagnose.arg(scenario.recording_path()).output().unwrap().stdout).unwrap();
    json!({"targets": [http::serve_text(metrics)], "labels": {"cluster": scenario.name}})
}

#[test]
fn each_finding_of_traffic_and_controllers_is_on_its_dashboard() {
    let mut scenarios = Scenario::all();
    scenarios.retain(|scenario| matches!(scenario.expected.lab, SharedLab::Traffic | SharedLab::Work));
    let folder = tempfile::tempdir().unwrap();
    let prometheus = Server::prometheus(folder.path(), Value::from_iter(scenarios.iter().map(target_of)), None);
    eventually(60, || ensure(prometheus.query("up == 1").len() == scenarios.len(), || "not scraped yet".into()));
    let mut shown = BTreeSet::new();
    for (panel, query) in panels().iter().filter(|(panel, _)| is_beyond_the_demo(panel)) {
        let rows = prometheus.query(&query.replace("$cluster", ".*").replace("$namespace", ".*"));
        assert!(!rows.is_empty(), "{panel} is empty");
        if panel.ends_with("Findings of this kind") {
            shown.extend(rows.iter().map(|row| row["metric"]["finding"].to_string()));
        }
    }
    let report_of = |scenario: &Scenario| diagnose(&["-f", scenario.recording_path().to_str().unwrap()]).1;
    let mut all = Vec::from_iter(scenarios.iter().flat_map(|scenario| findings(&report_of(scenario)).to_vec()));
    all.retain(|finding| ["traffic", "jobs", "scaling", "operators"].contains(&finding["family"].as_str().unwrap()));
    assert!(all.len() >= 10, "{all:#?}");
    all.iter().for_each(|finding| assert!(shown.contains(&finding["id"].to_string()), "{finding:#}"));
}

#[test]
fn each_panel_shows_the_incidents_once_and_the_state_admits_when_kubecause_is_gone() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let demos = folders.each_ref().map(|folder| Server::demo(folder.path(), &[]));
    let report = http::get_json(&demos[0].url("/api/v1/findings")).unwrap();
    let prometheus =
        Server::prometheus(folders[0].path(), json!([{"targets": [demos[0].address, demos[1].address]}]), None);
    eventually(60, || {
        let scraped_twice = prometheus.query("count_over_time(kubecause_build_info[1m]) >= 2");
        ensure(scraped_twice.len() == 2, || "not scraped yet".into())
    });
    let panels = panels();
    let rows_in = |namespace: &str, panel: &str| {
        prometheus.query(
            &panels[panel].replace("$cluster", ".*").replace("$namespace", namespace).replace("$__rate_interval", "1m"),
        )
    };
    let rows = |panel: &str| rows_in(".*", panel);
    for panel in panels.keys().filter(|panel| !is_beyond_the_demo(panel)) {
        // No wait ends while the demo runs.
        let may_be_empty = panel.starts_with("scheduling: Finished waits");
        assert!(!rows(panel).is_empty() || may_be_empty, "{panel} is empty");
    }

    for (panel, labels) in [
        (
            "overview: What is stuck",
            json!({"cause": "storage_class_missing", "severity": "1", "holds_up": "Deployment shop/checkout, Deployment policy/gate"}),
        ),
        ("overview: Who suffers", json!({"workload": "checkout", "cause": "storage_class_missing"})),
        ("probes: Findings of this kind", json!({"cause": "liveness_probe_failing"})),
        ("probes: Probes that fail", json!({"workload": "cache", "probe": "readiness"})),
        ("scheduling: Workloads with Pending pods", json!({"workload": "auth", "stage": "new_node"})),
        ("webhooks: Webhooks with nothing behind them", json!({"webhook": "gate.policy.example", "service": "gate"})),
        ("storage: Claims with no usable volume", json!({"persistentvolumeclaim": "rules", "storageclass": "gp3"})),
        ("quota: The 100 tightest limits", json!({"namespace": "render", "resource": "requests.memory"})),
        ("exporter: Sources", json!({"source": "pods"})),
    ] {
        let has_labels =
            |row: &&Value| labels.as_object().unwrap().iter().all(|(name, value)| row["metric"][name] == *value);
        assert_eq!(rows(panel).iter().filter(has_labels).count(), 1, "{panel}: {:#?}", rows(panel));
    }
    assert_eq!(rows("overview: What is stuck").len(), findings(&report).len());
    assert_eq!(rows("exporter: Replicas").len(), 2);
    for (panel, severity) in [("overview: Critical", "critical"), ("overview: Warning", "warning")] {
        let count = findings(&report).iter().filter(|finding| finding["severity"] == severity).count();
        assert_eq!(value(&rows(panel)[0]), count.to_string());
    }
    let [root] = &rows_in("shop", "overview: What is stuck")[..] else { panic!("shop is held up by one finding") };
    assert_eq!(root["metric"]["cause"], "storage_class_missing");

    let overview: Value = serde_json::from_str(&read(repository("grafana/kubecause-overview.json"))).unwrap();
    let state = |namespace| {
        let [row] = &rows_in(namespace, "overview: State")[..] else { panic!("not one state") };
        overview["panels"][0]["fieldConfig"]["defaults"]["mappings"][0]["options"][value(row)]["text"].clone()
    };
    assert_eq!(
        ["shop", "render", "ingress"].map(state),
        ["Something is down", "Something is stuck", "Nothing is stuck"]
    );
    drop(demos);
    eventually(30, || ensure(state("ingress") == "kubecause is not being scraped", || state("ingress").to_string()));
    eventually(30, || ensure(rows("overview: Critical").is_empty(), || "a count of 0 would be a lie".into()));
}
