//! Three times as many faults as may alert, with the real exporter, Prometheus and Alertmanager.

use std::collections::BTreeSet;
use std::ops::Range;

use kubecause_harness::http::Receiver;
use kubecause_harness::lab::Lab;
use kubecause_harness::{ensure, eventually, repository};
use serde_json::{Value, json};

use crate::servers::{Server, free_address};
use crate::{API_SERVER, Exporter};

/// Each Ingress names a missing Service of its own.
fn routes(lab: &Lab, verb: &str, namespace: &str, numbers: Range<u32>) {
    let ingress = |number| {
        let name = format!("{namespace}-{number}");
        json!({"apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "metadata": {"namespace": namespace, "name": name},
               "spec": {"defaultBackend": {"service": {"name": name, "port": {"number": 80}}}}})
    };
    let list = json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(numbers.map(ingress))});
    lab.shell(&format!("kubectl {verb} -f '{}'", lab.write("routes.json", &list.to_string()).display()));
}

#[test]
#[ignore = "it takes minutes of CPU, and rules::storms has its cases"]
fn with_3000_faults_only_the_alerts_of_fixed_ones_resolve() {
    let lab = Lab::api_only("storm");
    lab.shell(&format!(
        "for name in kubecause dev prod; do kubectl create namespace $name; done; kubectl apply -f '{}'",
        repository("deploy/manifests/exporter/rbac.yaml").display()
    ));
    routes(&lab, "create", "dev", 0..900);
    routes(&lab, "create", "prod", 0..100);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let start =
        |port| Exporter::start(&lab, &kubeconfig, port, &["--paging.namespaces", "kubernetes.io/metadata.name=prod"]);
    let mut replicas = [9797, 9798].map(start);

    let address = free_address();
    let receiver = Receiver::listen(&address);
    let config = json!({
        "route": {"receiver": "test", "group_by": ["alertname", "namespace"], "group_wait": "1s", "group_interval": "30s"},
        "receivers": [{"name": "test", "webhook_configs": [{"url": format!("http://{address}/")}]}],
    });
    let alertmanager = Server::alertmanager(&lab.folder, &config);
    let targets = json!([{"targets": ["127.0.0.1:9797", "127.0.0.1:9798", "127.0.0.1:9799"]}]);
    let prometheus = Server::prometheus(&lab.folder, targets, Some((&alertmanager, &["--wait", "10s"])));
    let told = |status: &str, namespace: &str| {
        let alerts = receiver.alerts(status).into_iter().filter(|alert| alert["labels"]["namespace"] == namespace);
        BTreeSet::from_iter(alerts.map(|alert| alert["labels"]["name"].as_str().unwrap().to_owned()))
    };
    let wait_for = |status: &str, counts: [usize; 2]| {
        eventually(300, || {
            let now = ["dev", "prod"].map(|namespace| told(status, namespace).len());
            // While faults arrive, the worst 1,000 change, so some more get an alert.
            ensure(now[0] >= counts[0] && now[1] >= counts[1], || format!("{now:?} are {status}"))
        })
    };
    wait_for("firing", [900, 100]);

    // These are critical, so they push every warning out.
    routes(&lab, "create", "prod", 100..2100);
    wait_for("firing", [900, 1000]);
    assert!(prometheus.query(r#"kubecause_finding_since_timestamp_seconds{namespace="dev"}"#).is_empty());
    routes(&lab, "delete --wait=false", "dev", 0..20);
    wait_for("resolved", [20, 0]);

    replicas.iter_mut().for_each(|replica| assert!(replica.daemon.terminate().success()));
    eventually(60, || ensure(prometheus.query("kubecause_ready_seconds").is_empty(), || "still scraped".into()));
    routes(&lab, "delete --wait=false", "dev", 20..40);
    let _successor = start(9799);
    wait_for("resolved", [40, 0]);
    // By then the rules believe the new exporter alone, and have had time to act on its word.
    eventually(120, || ensure(!prometheus.query("kubecause_ready_seconds > 200").is_empty(), || "too early".into()));

    let fixed = BTreeSet::from_iter((0..40).map(|number| format!("dev-{number}")));
    let resolved = receiver.alerts("resolved");
    assert_eq!(BTreeSet::from_iter(resolved.iter().map(|alert| alert["fingerprint"].to_string())).len(), fixed.len());
    assert_eq!(told("resolved", "dev"), fixed);
    let firing = receiver.alerts("firing");
    let distinct = |key: fn(&Value) -> String| BTreeSet::from_iter(firing.iter().map(key)).len();
    let starts = distinct(|alert| format!("{} {}", alert["fingerprint"], alert["startsAt"]));
    assert_eq!(starts, distinct(|alert| alert["fingerprint"].to_string()), "one fired twice");
    let of_the_rest = firing.iter().filter(|alert| alert["labels"]["alertname"] == "KubecauseFindingsLeftOut");
    assert_eq!(Vec::from_iter(of_the_rest.map(|alert| &alert["labels"]["severity"])), ["critical"]);

    let held = kubecause_harness::http::get_json(&alertmanager.url("/api/v2/alerts?filter=namespace%3Ddev")).unwrap();
    assert_eq!(held.as_array().unwrap().len(), 860);
    for alert in held.as_array().unwrap() {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        assert!(text(&alert["annotations"]["summary"]).contains("Ingress"), "{alert:#}");
        assert!(text(&alert["annotations"]["command"]).starts_with("kubectl "), "{alert:#}");
    }
}
