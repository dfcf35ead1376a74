//! What facts can come from, and whether each source can see.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer, Serialize};
use strum::VariantArray;

use super::{Kind, Name};

/// Objects come before those that they refer to. Listed in this order, a reference to something
/// that was created between two lists cannot look broken.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    MutatingWebhookConfigurations,
    ValidatingWebhookConfigurations,
    CustomResourceDefinitions,
    ApiServices,
    Deployments,
    StatefulSets,
    DaemonSets,
    Jobs,
    ReplicaSets,
    Pods,
    Ingresses,
    ServiceMonitors,
    PodMonitors,
    Services,
    EndpointSlices,
    PersistentVolumeClaims,
    PersistentVolumes,
    StorageClasses,
    VolumeAttachments,
    LimitRanges,
    CsiDrivers,
    CsiNodes,
    ResourceQuotas,
    ClusterResourceQuotas,
    Nodes,
    Namespaces,
    Events,
    Kubelet,
    CustomResources,
    Logs,
    Taps,
}

impl Source {
    pub const CONTROLLERS: [Self; 5] =
        [Self::Deployments, Self::StatefulSets, Self::DaemonSets, Self::Jobs, Self::ReplicaSets];
    pub const WEBHOOKS: [Self; 3] =
        [Self::MutatingWebhookConfigurations, Self::ValidatingWebhookConfigurations, Self::CustomResourceDefinitions];

    /// The sources that are watched kinds of the Kubernetes API.
    pub fn api_kinds() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|source| source.is_api_kind())
    }

    pub fn is_api_kind(self) -> bool {
        !matches!(self, Self::Kubelet | Self::CustomResources | Self::Logs | Self::Taps)
    }

    /// Whether a cluster may well lack the kind.
    pub fn is_add_on(self) -> bool {
        matches!(self, Self::ClusterResourceQuotas | Self::ServiceMonitors | Self::PodMonitors)
    }

    /// Where objects of `kind` come from, if kubecause reads them.
    pub fn of(kind: &Kind) -> Option<Self> {
        Some(match kind {
            Kind::Deployment => Self::Deployments,
            Kind::StatefulSet => Self::StatefulSets,
            Kind::DaemonSet => Self::DaemonSets,
            Kind::Job => Self::Jobs,
            Kind::ReplicaSet => Self::ReplicaSets,
            Kind::Pod => Self::Pods,
            Kind::PersistentVolumeClaim => Self::PersistentVolumeClaims,
            Kind::PersistentVolume => Self::PersistentVolumes,
            Kind::StorageClass => Self::StorageClasses,
            Kind::VolumeAttachment => Self::VolumeAttachments,
            Kind::CsiDriver => Self::CsiDrivers,
            Kind::ApiService => Self::ApiServices,
            Kind::Namespace => Self::Namespaces,
            Kind::Service => Self::Services,
            Kind::Ingress => Self::Ingresses,
            Kind::ServiceMonitor => Self::ServiceMonitors,
            Kind::PodMonitor => Self::PodMonitors,
            Kind::Node => Self::Nodes,
            Kind::LimitRange => Self::LimitRanges,
            Kind::ServiceAccount
            | Kind::PriorityClass
            | Kind::RuntimeClass
            | Kind::DeviceClass
            | Kind::Scheduler
            | Kind::Cluster => {
                return None;
            }
            Kind::ResourceQuota => Self::ResourceQuotas,
            Kind::ClusterResourceQuota => Self::ClusterResourceQuotas,
            Kind::MutatingWebhookConfiguration => Self::MutatingWebhookConfigurations,
            Kind::ValidatingWebhookConfiguration => Self::ValidatingWebhookConfigurations,
            Kind::CustomResourceDefinition => Self::CustomResourceDefinitions,
            Kind::CronJob | Kind::ConfigMap | Kind::Secret | Kind::Registry => return None,
            Kind::Other(_) => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SourceSet(u64);

impl SourceSet {
    #[must_use]
    pub fn with(self, source: Source) -> Self {
        Self(self.0 | 1 << source as u32)
    }

    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Source> for SourceSet {
    fn from_iter<I: IntoIterator<Item = Source>>(sources: I) -> Self {
        sources.into_iter().fold(Self::default(), Self::with)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    /// Every object of the kind is known.
    All,
    /// Every object in these namespaces is known.
    Namespaces(BTreeSet<Name>),
    /// Every object outside these namespaces is known.
    AllBut(BTreeSet<Name>),
    /// Some of its logs or taps cannot be read. What the others show is good.
    Partly(Blindness),
    Blind(Blindness),
    /// The cluster does not serve the kind, so no such object exists.
    NotInstalled,
}

impl Sight {
    pub fn blindness(&self) -> Option<&Blindness> {
        match self {
            Self::Partly(blindness) | Self::Blind(blindness) => Some(blindness),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blindness {
    pub why: Why,
    #[serde(default, deserialize_with = "printable", skip_serializing_if = "String::is_empty")]
    pub detail: String,
}

/// A recording may be anyone's.
fn printable<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    const MOST_CHARS: usize = 1000;
    Ok(crate::text::one_line(&String::deserialize(deserializer)?, MOST_CHARS).into_owned())
}

impl Blindness {
    /// The first that is a fault, else the first.
    pub fn worst(all: impl IntoIterator<Item = Self>) -> Option<Self> {
        all.into_iter().min_by_key(|blindness| blindness.why == Why::NotGranted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Why {
    Unsynced,
    Unreachable,
    Unauthorized,
    Forbidden,
    /// Forbidden, as is to be expected with only a Role in some namespaces. It is no fault.
    NotGranted,
    UntrustedCertificate,
    ServerError,
    Undecodable,
    OverLimit,
    NotInFiles,
}

impl From<Why> for Blindness {
    fn from(why: Why) -> Self {
        Self { why, detail: String::new() }
    }
}
