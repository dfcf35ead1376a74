//! Muting the stock alerts, from the exporter's series through Prometheus to the shipped inhibit rules.

use std::collections::BTreeSet;

use kubecause_harness::scenario::findings;
use kubecause_harness::{ensure, eventually, http};
use serde_json::{Value, json};

use crate::alert_routing::Shipped;
use crate::servers::Server;

/// A stock alert of each severity for the Deployment, and for one of its pods.
fn stock_alerts(prometheus: &Server, namespace: &str, deployment: &str) -> Vec<Value> {
    let pods =
        format!(r#"kubecause_explained_object_info{{kind="Pod", namespace="{namespace}", name=~"{deployment}-.+"}}"#);
    let pod = eventually(90, || prometheus.query(&pods).pop().ok_or(format!("no {pods}")))["metric"]["name"].take();
    let of_severity = |severity| {
        [
            json!({"alertname": "KubePodNotReady", "namespace": namespace, "pod": pod, "severity": severity}),
            json!({"alertname": "KubeDeploymentReplicasMismatch", "namespace": namespace, "deployment": deployment,
                   "pod": "kube-state-metrics-0", "severity": severity}),
        ]
    };
    ["critical", "warning"].into_iter().flat_map(of_severity).collect()
}

/// The demo's missing StorageClass holds up policy/gate.
#[test]
fn a_stock_alert_is_muted_only_by_something_as_urgent() {
    let cases: [(&[&str], &[&str], &[&str]); 5] = [
        (&[], &[], &["critical", "warning"]),
        (&[], &["--compact"], &["critical", "warning"]),
        (&[], &["--severity=storage_class_missing=warning"], &["warning"]),
        (&[], &["--disable=storage_class_missing"], &[]),
        // Its alert goes to the digest.
        (&["--paging.namespaces=kubernetes.io/metadata.name=render"], &[], &[]),
    ];
    std::thread::scope(|scope| {
        for (policy, options, muted_severities) in cases {
            scope.spawn(move || check(policy, options, muted_severities));
        }
    });
}

fn check(policy: &[&str], options: &[&str], muted_severities: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let (demo, shipped) = (Server::demo(folder.path(), policy), Shipped::start(folder.path()));
    let options = [options, &["--enable=mutes_stock_alerts"]].concat();
    let prometheus = Server::prometheus(
        folder.path(),
        json!([{"targets": [demo.address]}]),
        Some((&shipped.alertmanager, &options)),
    );
    let mut stock = stock_alerts(&prometheus, "policy", "gate");
    stock.push(
        json!({"alertname": "KubePodNotReady", "namespace": "policy", "pod": "gate-other", "severity": "warning"}),
    );

    // Another finding's alert mutes in every case, and so shows that the rule has had its turn.
    let report = http::get_json(&demo.url("/api/v1/findings")).unwrap();
    let id_of = |name: &str| findings(&report).iter().find(|it| it["object"]["name"] == name).unwrap()["id"].clone();
    let alerts = || http::get_json(&shipped.alertmanager.url("/api/v2/alerts")).unwrap().as_array().unwrap().clone();
    let muting = || {
        let sources = alerts().into_iter().filter(|it| it["labels"]["alertname"] == "KubecauseMutesStockAlerts");
        Vec::from_iter(sources.map(|mut it| it["labels"].take()))
    };
    let evaluations =
        || prometheus.query(r#"count_over_time(ALERTS{alertname="KubecauseMutesStockAlerts"}[10m]) >= 2"#);
    eventually(180, || {
        ensure(!evaluations().is_empty() && !muting().is_empty(), || format!("{options:?}: nothing mutes"))
    });
    assert_eq!(muting().iter().any(|it| it["finding"] == id_of("gp3")), !muted_severities.is_empty(), "{options:?}");

    let posted = Value::from_iter(stock.iter().map(|labels| json!({"labels": labels})));
    assert_eq!(http::post(&shipped.alertmanager.url("/api/v2/alerts"), &[], &posted.to_string()), Ok(200));
    let is_to_be_muted =
        |it: &&Value| it["pod"] != "gate-other" && muted_severities.iter().any(|muted| it["severity"] == *muted);
    let expected = BTreeSet::from_iter(stock.iter().filter(is_to_be_muted).map(Value::to_string));
    let known = Vec::from_iter(alerts().into_iter().filter(|it| stock.contains(&it["labels"])));
    let muted = known.iter().filter(|it| it["status"]["state"] == "suppressed").map(|it| it["labels"].to_string());
    assert_eq!((known.len(), BTreeSet::from_iter(muted)), (stock.len(), expected), "{policy:?} {options:?}");

    let told = [&shipped.pager, &shipped.chat, &shipped.digest].map(|receiver| receiver.alerts("firing")).concat();
    assert!(!told.is_empty() && told.iter().all(|it| it["labels"]["alertname"] != "KubecauseMutesStockAlerts"));
}
