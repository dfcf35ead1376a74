//! Every panel's query, against a real Prometheus that scrapes recorded faults, or two replicas of the demo.

use std::collections::{BTreeMap, BTreeSet};

use kubecause_harness::scenario::{Scenario, SharedLab, findings};
use kubecause_harness::{ensure, eventually, http, read, repository};
use serde_json::{Value, json};

use crate::kubecause;
use crate::servers::Server;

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
        panels
            .insert(format!("{topic}: markers"), dashboard["annotations"]["list"][0]["expr"].as_str().unwrap().into());
    }
    panels
}

fn value(row: &Value) -> &str {
    row["value"][1].as_str().unwrap()
}

fn label<'a>(row: &'a Value, name: &str) -> &'a str {
    row["metric"][name].as_str().unwrap_or_default()
}

/// What the overview's banner says for its query's row.
fn banner_of(row: &Value) -> Value {
    let overview: Value = serde_json::from_str(&read(repository("grafana/kubecause-overview.json"))).unwrap();
    overview["panels"][0]["fieldConfig"]["defaults"]["mappings"][0]["options"][value(row)]["text"].clone()
}

/// The query as Grafana sends it. A variable that is not `chosen` is at "All".
fn with_variables(query: &str, chosen: &[(&str, &str)]) -> String {
    let defaults = [("$cluster", ".*"), ("$namespace", ".*"), ("$team", ".*"), ("$__rate_interval", "1m")];
    chosen.iter().chain(&defaults).fold(query.into(), |query, (name, value)| query.replace(name, value))
}

fn is_beyond_the_demo(panel: &str) -> bool {
    panel.starts_with("outages: ") || panel.starts_with("controllers: ") || panel == "quota: CPU left"
}

/// A scrape target with the metrics at the end of a scenario's recording, as a cluster of its own. Each namespace is a team.
fn target_of(scenario: &Scenario) -> Value {
    let mut diagnose =
        kubecause(&["diagnose", "-o", "metrics", "--copy-label", "team=kubernetes.io/metadata.name", "-f"]);
    let metrics = String::from_utf8(diagnose.arg(scenario.recording_path()).output().unwrap().stdout).unwrap();
    // Whoever edits an object names its manager.
    let metrics = metrics.replace("(by kubectl-set)", "(by <b>me</b>)");
    json!({"targets": [http::serve_text(metrics)], "labels": {"cluster": scenario.name}})
}

#[test]
fn each_finding_is_on_a_topics_dashboard_with_its_fix_its_changes_and_its_teams() {
    let mut scenarios = Scenario::all();
    scenarios.retain(|scenario| {
        matches!(scenario.expected.lab, SharedLab::Traffic | SharedLab::Work)
            || ["node-outages", "bad-revisions", "pod-security", "quota-surge", "three-links", "volume-lost"]
                .contains(&&*scenario.name)
    });
    let folder = tempfile::tempdir().unwrap();
    let storm = http::serve_text("kubecause_ready_seconds 9\nkubecause_findings_left_out 7\n".into());
    let targets = scenarios.iter().map(target_of).chain([json!({"targets": [storm], "labels": {"cluster": "storm"}})]);
    let prometheus = Server::prometheus(folder.path(), Value::from_iter(targets), None);
    eventually(60, || ensure(prometheus.query("up == 1").len() > scenarios.len(), || "not scraped yet".into()));
    let panels = panels();
    let rows = |panel: &str, chosen: &[(&str, &str)]| prometheus.query(&with_variables(&panels[panel], chosen));
    let in_order = |panel: &str, chosen: &[(&str, &str)]| {
        let mut rows = rows(panel, chosen);
        rows.sort_by_key(|row| ["order", "name", "team"].map(|name| label(row, name).to_owned()));
        rows
    };
    let column = |panel: &str, chosen: &[(&str, &str)], name: &str| {
        Vec::from_iter(in_order(panel, chosen).iter().map(|row| label(row, name).to_owned()))
    };
    for panel in panels.keys().filter(|panel| is_beyond_the_demo(panel)) {
        assert!(!rows(panel, &[]).is_empty(), "{panel} is empty");
    }

    let all = prometheus.query("kubecause_finding_since_timestamp_seconds");
    let of_topics = panels.keys().filter(|panel| panel.ends_with("Findings of this kind"));
    let shown = BTreeSet::from_iter(of_topics.flat_map(|panel| column(panel, &[], "finding")));
    assert!(all.len() >= 20, "{all:#?}");
    assert_eq!(shown, all.iter().map(|finding| label(finding, "finding").to_owned()).collect());
    let tiles = rows("overview: Findings by dashboard", &[]);
    assert_eq!(tiles.iter().map(|tile| value(tile).parse::<usize>().unwrap()).sum::<usize>(), all.len());
    for tile in &tiles {
        assert!(panels.contains_key(&format!("{}: Findings of this kind", label(tile, "topic"))), "{tile}");
    }

    // The worst come first, then the newest, and a finding's rows stay together.
    let ids = column("overview: What is stuck", &[], "finding");
    let ranks = Vec::from_iter(ids.iter().map(|id| {
        let finding = all.iter().find(|finding| label(finding, "finding") == id).unwrap();
        let severity = ["critical", "warning", "info"].iter().position(|name| *name == label(finding, "severity"));
        (severity.unwrap(), -value(finding).parse::<i64>().unwrap())
    }));
    assert!(ranks.len() == all.len() && ranks.is_sorted(), "{ranks:?}");
    let mut in_detail = column("overview: What to do", &[], "finding");
    in_detail.dedup();
    assert_eq!(in_detail, ids);

    let [release] = &prometheus.query(r#"kubecause_finding_info{cluster="bad-revisions", changed=~".*<b>.*"}"#)[..]
    else {
        panic!("one release was made by kubectl set")
    };
    let mut lines = in_order("workloads: Findings of this kind", &[]);
    lines.retain(|row| label(row, "finding") == label(release, "finding"));
    assert_eq!(
        Vec::from_iter(lines.iter().map(|row| label(row, "text"))),
        ["summary", "changed", "rollout", "advice", "command"].map(|name| label(release, name))
    );
    assert_eq!(Vec::from_iter(lines.iter().map(|row| label(row, "line"))), ["2", "4", "6", "7", "8"]);

    // Where cells do not wrap, what a command destroys must still be seen. So long advice takes several rows.
    let details = in_order("overview: What to do", &[]);
    for finding in prometheus.query("kubecause_finding_info") {
        let is_its_advice =
            |row: &&Value| label(row, "line") == "7" && label(row, "finding") == label(&finding, "finding");
        let pieces = Vec::from_iter(details.iter().filter(is_its_advice).map(|row| label(row, "text")));
        assert_eq!(pieces.concat(), label(&finding, "advice"));
        assert!(pieces.len() == 1 || pieces.concat().len() > 120, "{pieces:?}");
    }
    let loss = details.iter().map(|row| label(row, "text")).find(|text| text.contains("Its data is lost")).unwrap();
    assert!(loss.len() <= 120, "{loss}");

    let revised = [("$namespace", "revised")];
    assert_eq!(column("overview: What changed before", &revised, "name"), ["agent", "api", "store"]);
    let markers = column("overview: markers", &revised, "text");
    assert!(markers.len() == 3 && markers.contains(&"revision 3 (by ".into()), "{markers:?}");

    // The class is no team's, and holds up two.
    let chain = [("$cluster", "three-links")];
    assert_eq!(column("overview: Teams held up", &chain, "team"), ["policy", "shop"]);
    let shop = [chain[0], ("$team", "shop")];
    assert_eq!(column("overview: What is stuck", &shop, "cause"), ["storage_class_missing"]);
    assert_eq!(column("overview: Who suffers", &shop, "workload"), ["checkout"]);

    assert_eq!(banner_of(&rows("overview: State", &chain)[0]), "Something is down");
    assert_eq!(banner_of(&rows("overview: State", &[("$cluster", "storm")])[0]), "Too much is stuck to show it all");

    let outages = ["east", "nodes", "pod-network", "spot"];
    assert_eq!(column("outages: Workloads that each outage holds up", &[], "name"), outages);
    assert_eq!(
        ["regions", "shop"].map(|team| rows("outages: Teams that an outage holds up", &[("$team", team)]).len()),
        [4, 0]
    );
    assert_eq!(
        ["regions", "shop"].map(|team| value(&rows("overview: Outages", &[("$team", team)])[0]).to_owned()),
        ["4", "0"]
    );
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
    let rows_in =
        |namespace: &str, panel: &str| prometheus.query(&with_variables(&panels[panel], &[("$namespace", namespace)]));
    let rows = |panel: &str| rows_in(".*", panel);
    for panel in panels.keys().filter(|panel| !is_beyond_the_demo(panel)) {
        // No wait ends while the demo runs.
        let may_be_empty = panel.starts_with("scheduling: Finished waits");
        assert!(!rows(panel).is_empty() || may_be_empty, "{panel} is empty");
    }

    for (panel, labels) in [
        ("overview: What is stuck", json!({"cause": "storage_class_missing", "severity": "1"})),
        ("overview: What to do", json!({"text": "Deployment shop/checkout, Deployment policy/gate"})),
        ("overview: Who suffers", json!({"workload": "checkout", "cause": "storage_class_missing"})),
        ("probes: Findings of this kind", json!({"cause": "liveness_probe_failing", "line": "1"})),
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

    let state = |namespace| {
        let [row] = &rows_in(namespace, "overview: State")[..] else { panic!("not one state") };
        banner_of(row)
    };
    assert_eq!(
        ["shop", "render", "ingress"].map(state),
        ["Something is down", "Something is stuck", "Nothing is stuck"]
    );
    drop(demos);
    eventually(30, || ensure(state("ingress") == "kubecause is not being scraped", || state("ingress").to_string()));
    eventually(30, || ensure(rows("overview: Critical").is_empty(), || "a count of 0 would be a lie".into()));
}
