//! Real faults, and rules shaped like kubernetes-mixin's that fire for them. The lab has no kube-state-metrics, so the
//! test serves its series, and can turn each alert on and off.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use kubecause_harness::lab::Lab;
use serde_json::{Value, json};

pub struct Shape {
    pub alert: &'static str,
    expression: &'static str,
    description: &'static str,
    /// `NAMESPACE` and `POD` stand for the fault's.
    series: &'static str,
    /// What the pod's spec has wrong.
    fault: fn(&mut Value),
    /// Words of the right cause.
    pub cause: &'static str,
}

pub const SHAPES: [Shape; 5] = [
    Shape {
        alert: "KubePodCrashLooping",
        expression: r#"kube_pod_container_status_waiting_reason{reason="CrashLoopBackOff", job="kube-state-metrics"} >= 1"#,
        description: "Pod {{ $labels.namespace }}/{{ $labels.pod }} ({{ $labels.container }}) is in CrashLoopBackOff.",
        series: r#"kube_pod_container_status_waiting_reason{namespace="NAMESPACE",pod="POD",container="api",reason="CrashLoopBackOff"} 1"#,
        fault: |pod| {
            pod["containers"][0]["command"] = json!(["sh", "-c", "echo 'fatal: DATABASE_URL is not set'; exit 1"])
        },
        cause: "environment variable DATABASE_URL is not set",
    },
    Shape {
        alert: "KubePodNotReady",
        expression: r#"sum by (namespace, pod, cluster) (kube_pod_status_phase{phase=~"Pending|Unknown"}) > 0"#,
        description: "Pod {{ $labels.namespace }}/{{ $labels.pod }} is not ready.",
        series: r#"kube_pod_status_phase{namespace="NAMESPACE",pod="POD",phase="Pending"} 1"#,
        fault: |pod| {
            pod["volumes"] = json!([{"name": "data", "ephemeral": {"volumeClaimTemplate": {"spec": {
            "storageClassName": "gp3", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}}}])
        },
        cause: "StorageClass gp3 does not exist",
    },
    Shape {
        alert: "KubeDeploymentReplicasMismatch",
        expression: "kube_deployment_spec_replicas > kube_deployment_status_replicas_available",
        description: "Deployment {{ $labels.namespace }}/{{ $labels.deployment }} lacks replicas.",
        series: "kube_deployment_spec_replicas{namespace=\"NAMESPACE\",deployment=\"api\"} 1\n\
                 kube_deployment_status_replicas_available{namespace=\"NAMESPACE\",deployment=\"api\"} 0",
        fault: |pod| pod["serviceAccountName"] = "reader".into(),
        cause: "ServiceAccount NAMESPACE/reader",
    },
    Shape {
        alert: "TargetDown",
        expression: r#"100 * count by (cluster, job, namespace, service) (up{job="api"} == 0) / count by (cluster, job, namespace, service) (up) > 10"#,
        description: "The targets of {{ $labels.job }}/{{ $labels.service }} in {{ $labels.namespace }} are down.",
        series: r#"up{namespace="NAMESPACE",job="api",service="front",pod="POD"} 0"#,
        fault: |pod| pod["containers"][0]["image"] = "lab.invalid/Api:1".into(),
        cause: "lab.invalid/Api:1",
    },
    Shape {
        alert: "CheckoutErrorRateHigh",
        expression: "max by (namespace, service) (checkout_error_ratio) > 0.05",
        description: "Too many checkouts fail.",
        series: r#"checkout_error_ratio{namespace="NAMESPACE",service="front"} 1"#,
        fault: |pod| pod["serviceAccountName"] = "payer".into(),
        cause: "ServiceAccount NAMESPACE/payer",
    },
];

/// With `more` among each rule's annotations.
pub fn rules(more: &Value) -> Value {
    Value::from_iter(SHAPES.iter().map(|Shape { alert, expression, description, .. }| {
        let mut annotations = more.clone();
        annotations["description"] = (*description).into();
        json!({"alert": alert, "expr": expression, "labels": {"severity": "warning"}, "annotations": annotations})
    }))
}

impl Shape {
    pub fn objects(&self, namespace: &str) -> [Value; 3] {
        let container = json!({"name": "api", "image": "lab.invalid/busybox:1", "command": ["sleep", "1d"]});
        let mut pod = json!({"containers": [container], "terminationGracePeriodSeconds": 1});
        (self.fault)(&mut pod);
        let labels = json!({"app": "api"});
        let spec =
            json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}});
        [
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
            json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"namespace": namespace, "name": "api"}, "spec": spec}),
            json!({"apiVersion": "v1", "kind": "Service", "metadata": {"namespace": namespace, "name": "front"},
                   "spec": {"selector": labels, "ports": [{"port": 80}]}}),
        ]
    }

    pub fn series(&self, lab: &Lab, namespace: &str) -> String {
        let pod = || lab.shell(&format!("kubectl -n {namespace} get pods -o jsonpath={{.items[0].metadata.name}}"));
        let pod = if self.series.contains("POD") { pod() } else { String::new() };
        self.series.replace("NAMESPACE", namespace).replace("POD", &pod) + "\n"
    }
}

/// Serves the series of each namespace whose alert is to fire.
pub struct StateMetrics {
    pub address: String,
    series: Arc<Mutex<BTreeMap<String, String>>>,
}

impl StateMetrics {
    pub fn start() -> Self {
        let server = tiny_http::Server::http("127.0.0.1:0").unwrap();
        let this = Self { address: server.server_addr().to_string(), series: Arc::default() };
        let series = this.series.clone();
        std::thread::spawn(move || {
            for request in server.incoming_requests() {
                let text = String::from_iter(series.lock().unwrap().values().map(String::as_str));
                let _ = request.respond(tiny_http::Response::from_string(text));
            }
        });
        this
    }

    /// As the Prometheus operator attaches them.
    pub fn target_labels() -> Value {
        json!({"namespace": "monitoring", "pod": "stack-kube-state-metrics-1", "service": "stack-kube-state-metrics",
               "container": "kube-state-metrics"})
    }

    pub fn serve(&self, namespace: &str, series: &str) {
        self.series.lock().unwrap().insert(namespace.into(), series.into());
    }
}
