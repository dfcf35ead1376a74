//! The image and the chart, installed into the lab as a user would.

mod add_ons;
mod audit;
mod platform;
mod variants;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use kubecause_harness::lab::Lab;
use kubecause_harness::process::run;
use kubecause_harness::{ensure, eventually, repository};
use serde_json::{Value, json};

use crate::Exporter;

const IMAGE: &str = concat!("lab.invalid/kubecause:", env!("CARGO_PKG_VERSION"));
/// The lab has no DNS for a node's tap to find the Service by.
const SERVICE_IP: &str = "10.99.128.20";

static IMAGE_ARCHIVE: LazyLock<PathBuf> = LazyLock::new(|| {
    let archive = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("image.tar");
    let _ = std::fs::remove_file(&archive);
    run(Command::new(repository("tests/lab/build-image")).arg(IMAGE).arg(&archive));
    archive
});

/// A cluster with the image, and an empty namespace kubecause at the `restricted` level.
fn cluster(name: &str, settings: &[(&str, &str)]) -> Lab {
    let archive = &*IMAGE_ARCHIVE;
    let lab = Lab::without_kubecause(name, settings);
    lab.load_image(archive);
    lab.shell(
        "kubectl create namespace kubecause
         kubectl label namespace kubecause pod-security.kubernetes.io/{enforce,warn}=restricted
         kubectl -n kubecause wait --for create serviceaccount/default configmap/kube-root-ca.crt --timeout 120s",
    );
    lab
}

/// Installs or upgrades the release kubecause, and waits until its pods are ready.
fn helm_install(lab: &Lab, options: &str, values: &Value) {
    let (chart, values) = (repository("deploy/chart"), lab.write("values.json", &values.to_string()));
    lab.shell(&format!(
        "helm upgrade --install kubecause {chart:?} --set image.registry=lab.invalid -f {values:?} --wait --timeout 4m {options}"
    ));
}

/// Every object that is in one of kubecause's namespaces, or has its name or its label.
fn traces(lab: &Lab) -> BTreeSet<String> {
    let all = lab.shell(
        r#"kinds=$(kubectl api-resources --verbs list -o name | grep -v '^events\|^componentstatuses' | paste -sd,)
           kubectl get "$kinds" -A --no-headers \
             -o 'custom-columns=:kind,:metadata.namespace,:metadata.name,:metadata.labels.app\.kubernetes\.io/name'"#,
    );
    let ours = all.lines().filter(|line| line.contains("kubecause"));
    ours.map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect()
}

fn wait_for_only(lab: &Lab, before: &BTreeSet<String>) {
    eventually(180, || {
        let now = traces(lab);
        ensure(now == *before, || format!("changed: {:#?}", now.symmetric_difference(before)))
    });
}

/// The name and address of each replica that is not on its way out.
fn replicas(lab: &Lab, namespace: &str) -> Vec<(String, String)> {
    let pods = lab.shell(&format!("kubectl -n {namespace} get pods -l app.kubernetes.io/component=exporter -o json"));
    let pods = pods.parse::<Value>().unwrap()["items"].take();
    let staying = pods.as_array().unwrap().iter().filter(|pod| pod["metadata"]["deletionTimestamp"] == json!(null));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    staying.map(|pod| (text(&pod["metadata"]["name"]), text(&pod["status"]["podIP"]))).collect()
}

/// The findings port of one replica, by `kubectl port-forward`.
fn forward(lab: &Lab, namespace: &str) -> Exporter {
    let address = crate::servers::free_address();
    let (_, port) = address.rsplit_once(':').unwrap();
    let mut kubectl = Command::new("kubectl");
    kubectl.arg("--kubeconfig").arg(lab.folder.join("kubeconfig")).arg("--cache-dir").arg(lab.folder.join("kubecache"));
    kubectl.args(["-n", namespace, "port-forward", &replicas(lab, namespace)[0].0, &format!("{port}:9798")]);
    let url = format!("http://{address}");
    let daemon = lab.start("port-forward", &mut kubectl, &format!("{url}/readyz"));
    Exporter { daemon, url }
}
