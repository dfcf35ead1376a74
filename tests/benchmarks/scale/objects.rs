//! The API objects of a cluster made by arithmetic.

use jiff::Timestamp;
use serde_json::{Value, json};

pub const REPLICAS: usize = 10;
pub const PODS_PER_NODE: usize = 30;
pub const APPS_PER_NAMESPACE: usize = 20;
pub const LONG_AGO: Timestamp = Timestamp::constant(1_700_000_000, 0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Namespaces,
    Nodes,
    ResourceQuotas,
    Services,
    EndpointSlices,
    Deployments,
    ReplicaSets,
    Pods,
    Events,
    Ingresses,
    NetworkPolicies,
    HorizontalPodAutoscalers,
    PodDisruptionBudgets,
    CronJobs,
    Jobs,
}

impl Kind {
    pub fn api_version_and_kind(self) -> (&'static str, &'static str) {
        match self {
            Self::Namespaces => ("v1", "Namespace"),
            Self::Nodes => ("v1", "Node"),
            Self::ResourceQuotas => ("v1", "ResourceQuota"),
            Self::Services => ("v1", "Service"),
            Self::EndpointSlices => ("discovery.k8s.io/v1", "EndpointSlice"),
            Self::Deployments => ("apps/v1", "Deployment"),
            Self::ReplicaSets => ("apps/v1", "ReplicaSet"),
            Self::Pods => ("v1", "Pod"),
            Self::Events => ("v1", "Event"),
            Self::Ingresses => ("networking.k8s.io/v1", "Ingress"),
            Self::NetworkPolicies => ("networking.k8s.io/v1", "NetworkPolicy"),
            Self::HorizontalPodAutoscalers => ("autoscaling/v2", "HorizontalPodAutoscaler"),
            Self::PodDisruptionBudgets => ("policy/v1", "PodDisruptionBudget"),
            Self::CronJobs => ("batch/v1", "CronJob"),
            Self::Jobs => ("batch/v1", "Job"),
        }
    }
}

pub struct Write {
    pub kind: Kind,
    /// `namespace/name`, or the name alone.
    pub key: String,
    /// None deletes the object.
    pub json: Option<String>,
}

impl Write {
    pub fn put(kind: Kind, mut object: Value) -> Self {
        let (api_version, singular) = kind.api_version_and_kind();
        (object["apiVersion"], object["kind"]) = (api_version.into(), singular.into());
        let name = object["metadata"]["name"].as_str().unwrap();
        let key = object["metadata"]["namespace"].as_str().map_or(name.into(), |space| format!("{space}/{name}"));
        let mut entry =
            json!({"manager": "kubelet", "operation": "Update", "apiVersion": api_version, "time": LONG_AGO});
        (entry["fieldsType"], entry["fieldsV1"]) = ("FieldsV1".into(), managed_fields(&object));
        object["metadata"]["managedFields"] = json!([entry]);
        Self { kind, key, json: Some(object.to_string()) }
    }

    pub fn deleted(self) -> Self {
        Self { json: None, ..self }
    }
}

/// The object's shape, as server-side apply notes it.
fn managed_fields(value: &Value) -> Value {
    let keyed = |item: &Value| {
        let key = ["name", "type"].into_iter().find(|key| item[key].is_string())?;
        let mut fields = managed_fields(item);
        fields["."] = json!({});
        Some((format!("k:{}", json!({key: item[key]})), fields))
    };
    match value {
        Value::Object(fields) => {
            let atomic = |name: &str, field| if name.ends_with("Statuses") { json!({}) } else { managed_fields(field) };
            fields.iter().map(|(name, field)| (format!("f:{name}"), atomic(name, field))).collect()
        }
        Value::Array(items) => items.iter().filter_map(keyed).collect(),
        _ => json!({}),
    }
}

/// Digits that look random, and are the same in every run.
pub fn digest(of: impl std::hash::Hash) -> String {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(of))
}

pub fn uid(name: &str) -> String {
    let digits = digest(name);
    format!("{}-{}-4000-8000-{}", &digits[..8], &digits[8..12], &digits[4..])
}

pub fn node_name(node: usize) -> String {
    format!("ip-10-0-{}-{}.eu-central-1.compute.internal", node / 250, node % 250)
}

pub fn condition(kind: &str, holds: bool, since: impl serde::Serialize) -> Value {
    json!({"type": kind, "status": if holds { "True" } else { "False" }, "lastTransitionTime": since})
}

pub fn namespace(index: usize) -> [Write; 2] {
    let name = format!("team-{index}");
    let metadata = |name: &str| json!({"name": name, "uid": uid(name), "creationTimestamp": LONG_AGO});
    let hard = json!({"pods": "500", "requests.cpu": "100", "requests.memory": "8Ti"});
    let used = json!({"pods": "200", "requests.cpu": "50", "requests.memory": "400Gi"});
    let mut quota =
        json!({"metadata": metadata("compute"), "spec": {"hard": hard}, "status": {"hard": hard, "used": used}});
    quota["metadata"]["namespace"] = name.as_str().into();
    let namespace = json!({"metadata": metadata(&name), "status": {"phase": "Active"}});
    [Write::put(Kind::Namespaces, namespace), Write::put(Kind::ResourceQuotas, quota)]
}

/// Its thirty pods leave too little CPU for another.
pub fn node(index: usize, silent_since: Option<Timestamp>) -> Write {
    let name = node_name(index);
    let mut labels: Value = (0..15).map(|label| (format!("node.example.com/label-{label}"), "some-value")).collect();
    labels["kubernetes.io/hostname"] = name.as_str().into();
    let amounts = json!({"cpu": "11950m", "memory": "512Gi", "pods": "110"});
    let mut conditions =
        ["MemoryPressure", "DiskPressure", "PIDPressure"].map(|c| condition(c, false, LONG_AGO)).to_vec();
    let silence = |since| json!({"type": "Ready", "status": "Unknown", "reason": "NodeStatusUnknown", "lastTransitionTime": since});
    conditions.push(silent_since.map_or(condition("Ready", true, LONG_AGO), silence));
    let taints =
        ["NoSchedule", "NoExecute"].map(|effect| json!({"key": "node.kubernetes.io/unreachable", "effect": effect}));
    let image =
        |n| json!({"names": [format!("example.com/app-{n}@sha256:{}", digest(n).repeat(4))], "sizeBytes": 1 << 27});
    let status = json!({
        "capacity": amounts, "allocatable": amounts, "conditions": conditions,
        "addresses": [{"type": "Hostname", "address": name}], "images": Value::from_iter((0..25).map(image)),
    });
    let metadata = json!({"name": name, "uid": uid(&name), "creationTimestamp": LONG_AGO, "labels": labels});
    Write::put(
        Kind::Nodes,
        json!({"metadata": metadata, "spec": {"taints": silent_since.map(|_| taints)}, "status": status}),
    )
}
