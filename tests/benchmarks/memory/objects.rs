//! A cluster by arithmetic: ten pods to a Deployment with its Service and three ReplicaSets, thirty
//! to a node, and one Deployment in a hundred that cannot pull its image.

use serde_json::{Value, json};

const THEN: &str = "2020-01-01T00:00:00Z";
const REPLICAS: usize = 10;
const REVISIONS: usize = 3;
const PODS_PER_NODE: usize = 30;
const DEPLOYMENTS_PER_NAMESPACE: usize = 20;
const ONE_BROKEN_IN: usize = 100;

pub fn count(resource: &str, pods: usize) -> usize {
    match resource {
        "pods" => pods,
        "deployments" | "services" | "endpointslices" => pods / REPLICAS,
        "replicasets" => pods / REPLICAS * REVISIONS,
        "namespaces" | "resourcequotas" => pods / REPLICAS / DEPLOYMENTS_PER_NAMESPACE,
        "nodes" => pods / PODS_PER_NODE,
        "events" => pods / ONE_BROKEN_IN,
        _ => 0,
    }
}

pub fn generate(resource: &str, index: usize) -> Value {
    match resource {
        "pods" => pod(index),
        "deployments" => controller(index, metadata(index, &app(index)), REPLICAS),
        "replicasets" => {
            let (deployment, revision) = (index / REVISIONS, index % REVISIONS);
            let mut metadata = metadata(deployment, &replica_set(deployment, revision));
            metadata["ownerReferences"] = owner("Deployment", &app(deployment));
            controller(deployment, metadata, if revision == 0 { REPLICAS } else { 0 })
        }
        "services" => json!({"metadata": metadata(index, &app(index)), "spec": {"selector": {"app": app(index)}}}),
        "endpointslices" => {
            let mut metadata = metadata(index, &format!("{}-x7k2p", app(index)));
            metadata["labels"]["kubernetes.io/service-name"] = app(index).into();
            json!({"metadata": metadata, "endpoints": vec![json!({"conditions": {"ready": true}}); REPLICAS]})
        }
        "namespaces" => json!({"metadata": {"name": format!("team-{index}")}}),
        "resourcequotas" => {
            let amounts = json!({"pods": "500", "requests.cpu": "100", "requests.memory": "400Gi"});
            json!({"metadata": metadata(index * DEPLOYMENTS_PER_NAMESPACE, "compute"), "status": {"hard": amounts, "used": amounts}})
        }
        "nodes" => {
            let mut labels: Value =
                (0..20).map(|label| (format!("node.example.com/label-{label}"), "some-value")).collect();
            labels["kubernetes.io/hostname"] = node(index).into();
            json!({"metadata": {"name": node(index), "labels": labels}, "status": {"allocatable": {"cpu": "16", "memory": "64Gi", "pods": "110"}}})
        }
        _ => {
            let pod = index / REPLICAS * REPLICAS * ONE_BROKEN_IN + index % REPLICAS;
            let about = metadata(pod / REPLICAS, &pod_name(pod));
            json!({
                "metadata": metadata(pod / REPLICAS, &format!("{}.17a2b", pod_name(pod))),
                "involvedObject": {"kind": "Pod", "namespace": about["namespace"], "name": about["name"], "uid": about["uid"]},
                "type": "Warning", "reason": "Failed", "message": "Failed to pull image: not found", "lastTimestamp": THEN,
            })
        }
    }
}

fn app(deployment: usize) -> String {
    format!("payments-service-{deployment}")
}

fn replica_set(deployment: usize, revision: usize) -> String {
    format!("{}-7557745c4{revision}", app(deployment))
}

fn pod_name(pod: usize) -> String {
    format!("{}-dcq8{}", replica_set(pod / REPLICAS, 0), pod % REPLICAS)
}

fn node(node: usize) -> String {
    format!("ip-10-0-{}-{}.eu-central-1.compute.internal", node / 250, node % 250)
}

fn is_broken(deployment: usize) -> bool {
    deployment.is_multiple_of(ONE_BROKEN_IN)
}

fn owner(kind: &str, name: &str) -> Value {
    json!([{"apiVersion": "apps/v1", "kind": kind, "name": name, "controller": true}])
}

fn labels(deployment: usize) -> Value {
    json!({
        "app": app(deployment), "app.kubernetes.io/name": app(deployment), "app.kubernetes.io/managed-by": "Helm",
        "app.kubernetes.io/version": format!("1.{deployment}.0"), "pod-template-hash": "7557745c40", "team": "payments",
    })
}

fn metadata(deployment: usize, name: &str) -> Value {
    json!({
        "namespace": format!("team-{}", deployment / DEPLOYMENTS_PER_NAMESPACE), "name": name, "uid": format!("uid-of-{name}"),
        "resourceVersion": "1", "creationTimestamp": THEN, "labels": labels(deployment),
    })
}

fn controller(deployment: usize, metadata: Value, replicas: usize) -> Value {
    let ready = if is_broken(deployment) { 0 } else { replicas };
    json!({
        "metadata": metadata,
        "spec": {"replicas": replicas, "template": {"metadata": {"labels": labels(deployment)}, "spec": {"containers": containers(deployment)}}},
        "status": {"replicas": replicas, "updatedReplicas": replicas, "readyReplicas": ready},
    })
}

/// No two Deployments have the same spec, so none is shared beyond its own replicas.
fn containers(deployment: usize) -> Value {
    let probe = json!({"httpGet": {"port": 8080, "path": "/healthz"}, "periodSeconds": 10});
    let env: Vec<Value> = (0..15)
        .map(|n| json!({"name": format!("SETTING_NUMBER_{n}"), "value": "https://some-service.example.com:8443"}))
        .collect();
    let resources =
        json!({"requests": {"cpu": "100m", "memory": format!("{}Mi", 100 + deployment)}, "limits": {"memory": "32Gi"}});
    let container = |name: String| json!({"name": name, "image": "example.com/app:1", "env": env, "resources": resources, "livenessProbe": probe, "readinessProbe": probe});
    json!([container(app(deployment)), container("proxy".into())])
}

fn pod(index: usize) -> Value {
    let deployment = index / REPLICAS;
    let mut metadata = metadata(deployment, &pod_name(index));
    metadata["ownerReferences"] = owner("ReplicaSet", &replica_set(deployment, 0));
    let fields: Value =
        (0..100).map(|n| (format!("f:a-managed-field-number-{n}"), json!({".": {}, "f:value": {}}))).collect();
    metadata["managedFields"] = json!([{"manager": "kube-controller-manager", "fieldsV1": fields}]);
    let (phase, ready, state) = match is_broken(deployment) {
        true => {
            ("Pending", false, json!({"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image"}}))
        }
        false => ("Running", true, json!({"running": {"startedAt": THEN}})),
    };
    let status = |name: String| json!({"name": name, "ready": ready, "restartCount": 0, "state": state});
    let condition = |kind: &str, holds: bool| json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": THEN});
    json!({
        "metadata": metadata,
        "spec": {"nodeName": node(index / PODS_PER_NODE), "containers": containers(deployment)},
        "status": {
            "phase": phase,
            "conditions": [condition("PodScheduled", true), condition("Initialized", true), condition("Ready", ready)],
            "containerStatuses": [status(app(deployment)), status("proxy".into())],
        },
    })
}
