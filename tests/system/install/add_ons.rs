//! CRDs for the kinds that the chart writes or kubecause reads.

use kubecause_harness::lab::Lab;
use kubecause_harness::{read, repository};
use serde_json::{Value, json};

/// Those that KUBECAUSE_CRDS does not supply accept any `spec`.
pub fn define_monitoring_kinds(lab: &Lab) {
    if let Some(folder) = std::env::var_os("KUBECAUSE_CRDS") {
        lab.shell(&format!("kubectl create -f {folder:?}"));
    }
    for (api_version, kind, plural, namespaced) in [
        ("monitoring.coreos.com/v1", "Prometheus", "prometheuses", true),
        ("monitoring.coreos.com/v1", "ServiceMonitor", "servicemonitors", true),
        ("monitoring.coreos.com/v1", "PodMonitor", "podmonitors", true),
        ("monitoring.coreos.com/v1", "PrometheusRule", "prometheusrules", true),
        ("monitoring.coreos.com/v1alpha1", "AlertmanagerConfig", "alertmanagerconfigs", true),
        ("monitoring.googleapis.com/v1", "ClusterPodMonitoring", "clusterpodmonitorings", false),
        ("monitoring.googleapis.com/v1", "ClusterRules", "clusterrules", false),
        ("operator.victoriametrics.com/v1beta1", "VMServiceScrape", "vmservicescrapes", true),
        ("operator.victoriametrics.com/v1beta1", "VMRule", "vmrules", true),
    ] {
        let (group, version) = api_version.split_once('/').unwrap();
        define(
            lab,
            &json!({"group": group, "version": version, "kind": kind, "resource": plural, "namespaced": namespaced}),
        );
    }
}

pub fn define_watched_kinds(lab: &Lab) {
    let permissions: Value =
        serde_saphyr::from_str(&read(repository("deploy/chart/generated/permissions.yaml"))).unwrap();
    let kinds = permissions["kinds"].as_array().unwrap().iter();
    kinds.filter(|kind| kind["addOn"] == true && kind["version"].is_string()).for_each(|kind| define(lab, kind));
}

fn define(lab: &Lab, kind: &Value) {
    let name = format!("{}.{}", kind["resource"].as_str().unwrap(), kind["group"].as_str().unwrap());
    let schema = json!({"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}});
    let definition = json!({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        // A group under k8s.io is refused without this.
        "metadata": {"name": name, "annotations": {"api-approved.kubernetes.io": "unapproved, a test"}},
        "spec": {
            "group": kind["group"], "names": {"kind": kind["kind"], "plural": kind["resource"]},
            "scope": if kind["namespaced"] == true { "Namespaced" } else { "Cluster" },
            "versions": [{"name": kind["version"], "served": true, "storage": true, "schema": schema}],
        },
    });
    lab.shell(&format!(
        "kubectl get crd {name} || kubectl create -f - <<<'{definition}'
         kubectl wait crd/{name} --for condition=Established --timeout 60s"
    ));
}
