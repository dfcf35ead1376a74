//! What kubecause says when it is kept from seeing.

use std::process::Command;

use kubecause_harness::lab::Lab;
use kubecause_harness::metrics::values;
use kubecause_harness::process::Daemon;
use kubecause_harness::scenario::{Scenario, findings};
use kubecause_harness::{ensure, eventually, http, repository};
use serde_json::Value;

use crate::{API_SERVER, Exporter, diagnose};

fn blind_because<'a>(report: &'a Value, source: &str) -> Option<&'a str> {
    report["blind"].as_array().unwrap().iter().find(|blind| blind["source"] == source)?["why"].as_str()
}

#[test]
fn a_self_signed_kubelet_is_read_only_by_those_who_opt_out() {
    let lab = Lab::up("self-signed", &[("KUBELET_CERT", "self-signed")]);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let verifying = Exporter::start(&lab, &kubeconfig, 9797, &[]);
    let trusting = Exporter::start(&lab, &kubeconfig, 9798, &["--kubelet.insecure-tls"]);
    let without = Exporter::start(&lab, &kubeconfig, 9799, &["--kubelet.disable"]);
    eventually(60, || verifying.get("/readyz"));
    assert_eq!(blind_because(&verifying.report(), "kubelet"), None, "no kubelet is wanted while all is well");

    lab.stage(&[&Scenario::named("flaky-probe")]);
    for (exporter, method, source_up) in
        [(&trusting, "kubelet", vec![1.0]), (&verifying, "events", vec![0.0]), (&without, "events", vec![])]
    {
        eventually(180, || {
            let scrape = exporter.metrics();
            let ratio = values(&scrape, &format!("probe_failure_ratio{{workload=\"cache\",method=\"{method}\"}}"));
            let is_a_third = matches!(ratio[..], [ratio] if (ratio - 0.33).abs() <= 0.05);
            ensure(is_a_third && values(&scrape, "source_up{source=\"kubelet\"}") == source_up, || scrape)
        });
    }
    assert_eq!(blind_because(&verifying.report(), "kubelet"), Some("untrusted_certificate"));
}

#[test]
fn blindness_neither_invents_nor_resolves_a_finding() {
    let lab = Lab::up("blindness", &[]);
    let scenario = Scenario::named("three-links");
    lab.stage(&[&scenario]);
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", "https://127.0.0.1:6444");
    let mut exporter = Exporter::start(&lab, &kubeconfig, 9797, &["--log.format", "json"]);
    let wait_for = |holds: &dyn Fn(&Value) -> bool| {
        eventually(120, || {
            let report = exporter.report();
            ensure(holds(&report), || format!("{report:#}")).map(|()| report)
        })
    };
    let open_the_way = || {
        let mut relay = Command::new("socat");
        relay.args(["TCP-LISTEN:6444,bind=127.0.0.1,fork,reuseaddr", "TCP:127.0.0.1:6443"]);
        Daemon::start(&mut relay, &lab.folder.join("logs/relay.log"))
    };

    // Unreachable from the start: alive, unready, and still trying.
    wait_for(&|report| blind_because(report, "pods") == Some("unreachable"));
    assert!(exporter.get("/readyz").unwrap_err().contains("503"));
    let _relay = open_the_way();
    let seen = wait_for(&|report| report["blind"] == serde_json::json!([]) && scenario.check_live(report).is_ok());
    exporter.get("/readyz").unwrap();

    // A permission is taken away, and meanwhile the fault stays.
    lab.shell(
        r#"kubectl get clusterrole kubecause -o json >"$LAB/role.json"
           sed 's/"storageclasses",//; s/"events",//; /resourceVersion/d' "$LAB/role.json" | kubectl replace -f -"#,
    );
    let stale = wait_for(&|report| {
        blind_because(report, "storageclasses") == Some("forbidden") && blind_because(report, "events").is_some()
    });
    let ([before], [after]) = (findings(&seen), findings(&stale)) else { panic!("not one finding: {stale:#}") };
    assert_eq!((&after["id"], &after["since"], &after["stale"]), (&before["id"], &before["since"], &true.into()));
    assert_eq!(values(&exporter.metrics(), "source_up{source=\"storageclasses\"}"), [0.0]);

    lab.shell(r#"sed /resourceVersion/d "$LAB/role.json" | kubectl replace -f -"#);
    wait_for(&|report| {
        report["blind"] == serde_json::json!([])
            && findings(report).iter().map(|finding| &finding["stale"]).eq([false].iter())
    });

    check_a_tenant(&lab);
    check_from_inside(&lab, &scenario);
    assert!(exporter.daemon.terminate().success());
    let log: Vec<Value> = exporter.daemon.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(log.last().unwrap()["message"], "stopped");
}

/// Someone who may read one namespace is told to name it, and then gets what can be known there.
fn check_a_tenant(lab: &Lab) {
    lab.shell(
        "kubectl -n policy create serviceaccount tenant
         kubectl -n policy create rolebinding tenant --clusterrole kubecause --serviceaccount policy:tenant",
    );
    let kubeconfig = lab.kubeconfig_of("policy", "tenant", API_SERVER);
    let kubeconfig = kubeconfig.to_str().unwrap();
    let (code, error) = diagnose(&["--kubeconfig", kubeconfig]);
    assert!(code == 2 && error.as_str().unwrap().contains("name one of yours with -n"), "{error}");
    let (code, report) = diagnose(&["--kubeconfig", kubeconfig, "-n", "policy"]);
    let [finding] = findings(&report) else { panic!("not one finding: {report:#}") };
    assert_eq!(
        (code, finding["cause"].as_str(), finding["certainty"].as_str()),
        (1, Some("storage_class_missing"), Some("likely"))
    );
    assert_eq!(blind_because(&report, "storageclasses"), Some("forbidden"));
}

/// In a pod it needs no option: it finds its service account, and listens on the pod's address.
fn check_from_inside(lab: &Lab, scenario: &Scenario) {
    lab.install_programs(env!("CARGO_BIN_EXE_kubecause"));
    lab.shell(&format!("kubectl apply -f '{}'", repository("tests/lab/exporter-pod.yaml").display()));
    lab.shell("kubectl -n kubecause wait pod/kubecause --for condition=Ready --timeout 120s");
    let address = lab.shell("kubectl -n kubecause get pod kubecause -o jsonpath={.status.podIP}");
    eventually(60, || scenario.check_live(&http::get_json(&format!("http://{address}:9797/api/v1/findings"))?));
}
