//! Kinds, and references to objects.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize, Serializer};

use crate::facts::Name;

/// A digest of an object's UID: enough to tell two objects of one name apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uid(u64);

impl From<&str> for Uid {
    fn from(uid: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        uid.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, strum::EnumString, strum::AsRefStr)]
pub enum Kind {
    Deployment,
    StatefulSet,
    DaemonSet,
    CronJob,
    Job,
    ReplicaSet,
    Pod,
    PersistentVolumeClaim,
    PersistentVolume,
    StorageClass,
    VolumeAttachment,
    #[strum(serialize = "CSIDriver")]
    CsiDriver,
    #[strum(serialize = "APIService")]
    ApiService,
    Namespace,
    Service,
    Ingress,
    #[strum(serialize = "ServiceMonitor.monitoring.coreos.com")]
    ServiceMonitor,
    #[strum(serialize = "PodMonitor.monitoring.coreos.com")]
    PodMonitor,
    Node,
    ServiceAccount,
    PriorityClass,
    RuntimeClass,
    DeviceClass,
    /// No object of the API: the name that pods give as their `schedulerName`.
    Scheduler,
    /// No object of the API: something that all nodes share, such as `pod-network`.
    Cluster,
    LimitRange,
    ConfigMap,
    Secret,
    /// Not an API object: the host that images are pulled from.
    Registry,
    ResourceQuota,
    #[strum(serialize = "ClusterResourceQuota.quota.openshift.io")]
    ClusterResourceQuota,
    MutatingWebhookConfiguration,
    ValidatingWebhookConfiguration,
    CustomResourceDefinition,
    /// Any other kind. A custom one carries its group: `Service.serving.knative.dev`.
    #[strum(default, transparent)]
    Other(KindName),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct KindName(Name);

impl From<&str> for KindName {
    fn from(kind: &str) -> Self {
        Self(kind.into())
    }
}

impl AsRef<str> for KindName {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl Kind {
    pub fn new(api_version: &str, kind: &str) -> Self {
        const BUILT_IN: [&str; 7] = [
            "apps",
            "batch",
            "networking.k8s.io",
            "storage.k8s.io",
            "admissionregistration.k8s.io",
            "apiextensions.k8s.io",
            "apiregistration.k8s.io",
        ];
        let parse = |name: &str| name.parse().unwrap_or_else(|_| Self::Other(name.into()));
        match api_version.split_once('/') {
            Some((group, _)) if !BUILT_IN.contains(&group) => parse(&format!("{kind}.{group}")),
            _ => parse(kind),
        }
    }

    /// Whether the kind stands for pods. Custom kinds only ever appear as their owners, or their operators' input.
    pub fn is_workload(&self) -> bool {
        use Kind::*;
        matches!(self, Deployment | StatefulSet | DaemonSet | CronJob | Job | ReplicaSet | Pod | Other(_))
    }

    pub fn at(self, key: &Key) -> ObjectRef {
        ObjectRef { kind: self, key: key.clone() }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_ref())
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_ref())
    }
}

/// Which object of a kind. The namespace is empty for a cluster-scoped one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub namespace: Name,
    pub name: Name,
}

impl Key {
    pub fn new(namespace: &Name, name: &Name) -> Self {
        Self { namespace: namespace.clone(), name: name.clone() }
    }

    pub fn global(name: &Name) -> Self {
        Self::new(&Name::default(), name)
    }

    /// Another object in the same namespace.
    pub fn sibling(&self, name: &Name) -> Self {
        Self::new(&self.namespace, name)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.namespace {
            "" => f.write_str(&self.name),
            namespace => write!(f, "{namespace}/{}", self.name),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct ObjectRef {
    pub kind: Kind,
    #[serde(flatten)]
    pub key: Key,
}

impl ObjectRef {
    pub fn node(name: &Name) -> Self {
        Kind::Node.at(&Key::global(name))
    }
}

impl fmt::Display for ObjectRef {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn custom_kinds_carry_their_group() {
        assert_eq!(Kind::new("apps/v1", "Deployment"), Kind::Deployment);
        assert_eq!(Kind::new("v1", "Service"), Kind::Service);
        assert_eq!(Kind::new("serving.knative.dev/v1", "Service").to_string(), "Service.serving.knative.dev");
        assert_eq!(Kind::new("apps.kruise.io/v1", "StatefulSet").to_string(), "StatefulSet.apps.kruise.io");
    }
}
