//! Today's program with the first release's RBAC.

use kubecause::kinds::WATCHED;
use kubecause_harness::lab::Lab;
use kubecause_harness::metrics::values;
use kubecause_harness::{ensure, eventually, repository};
use serde_json::{Value, json};

use crate::{API_SERVER, Exporter, diagnose, kubecause};

/// Each blind source, with the reason.
fn blind(report: &Value) -> Value {
    report["blind"].as_array().unwrap().iter().map(|blind| json!([blind["source"], blind["why"]])).collect()
}

#[test]
fn a_kind_that_older_rbac_forbids_raises_no_alert_and_is_read_once_granted() {
    let lab = Lab::api_only("upgrade");
    let apply = |file| lab.shell(&format!("kubectl apply -f '{}'", repository(file).display()));
    lab.shell("kubectl create namespace kubecause");
    apply("tests/system/upgrade/first-release-rbac.yaml");
    apply("deploy/manifests/exporter/exporter.yaml");
    // No controller runs here.
    let status = json!({"status": {"observedGeneration": 1, "replicas": 2, "updatedReplicas": 2, "readyReplicas": 2,
                                   "availableReplicas": 2}});
    lab.shell(&format!(
        "kubectl -n kubecause patch deployment kubecause --subresource status --type merge -p '{status}'
         kubectl -n kubecause create cronjob nightly --image lab.invalid/busybox:1 --schedule @daily"
    ));
    let later = WATCHED.iter().filter(|row| row.is_added_since_first_release() && !row.is_add_on);
    let later: Vec<&str> = later.map(|row| row.plural).collect();
    let not_granted: Value = later.iter().map(|source| json!([source, "not_granted"])).collect();
    let kubeconfig = lab.kubeconfig_of("kubecause", "kubecause", API_SERVER);
    let as_exporter =
        |arguments: &[&str]| diagnose(&[&["--kubeconfig", kubeconfig.to_str().unwrap()], arguments].concat());

    let exporters = [(9797, &[][..]), (9798, &["--namespaces=kubecause"])]
        .map(|(port, options)| Exporter::start(&lab, &kubeconfig, port, options));
    for exporter in &exporters {
        eventually(60, || {
            let blind = blind(&exporter.report());
            ensure(blind == not_granted, || blind.to_string())
        });
        exporter.get("/readyz").unwrap();
        // The alerts on blindness fire on a 0.
        let up = values(&exporter.metrics(), "source_up");
        assert!(up.len() > 20 && up.iter().all(|up| *up == 1.0), "{up:?}");
    }
    for arguments in [&[][..], &["-n", "kubecause"], &["cronjob/nightly"], &["deploy/kubecause", "--wait=1m"]] {
        let (code, report) = as_exporter(arguments);
        assert_eq!(code, 0, "{arguments:?}: {report}");
        assert_eq!(blind(&report), not_granted, "{arguments:?}");
    }
    let check = kubecause(&["check"]).env("KUBECONFIG", lab.folder.join("kubeconfig")).output().unwrap();
    let said = String::from_utf8(check.stdout).unwrap();
    assert!(check.status.success() && later.iter().all(|source| said.contains(source)), "{said}");

    apply("deploy/manifests/exporter/rbac.yaml");
    for exporter in &exporters {
        eventually(300, || {
            let metrics = exporter.metrics();
            let is_up = |source| values(&metrics, &format!("source_up{{source=\"{source}\"}}")) == [1.0];
            ensure(later.iter().all(is_up), || blind(&exporter.report()).to_string())
        });
    }
    assert_eq!(as_exporter(&["cj/nightly"]).0, 0);
    assert_eq!(as_exporter(&["cronjob/typo"]), (2, "kubecause: there is no cronjob/typo\n".into()));
}
