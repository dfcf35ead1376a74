//! Custom resources, and what a Ready one must have produced.

use jiff::Timestamp;
use serde::{Deserialize, Deserializer};

use crate::facts::{Fact, Key, Kind, Name, ObjectRef, Observation, Source};

/// A custom resource that has a Ready condition.
#[derive(Debug, PartialEq)]
pub struct CustomResource {
    pub object: ObjectRef,
    pub ready_changed: Timestamp,
    /// What it says while it is not Ready.
    pub complaint: Option<Box<Observation>>,
    /// The paths in its spec that are `true`.
    pub enabled: Box<[Name]>,
}

impl CustomResource {
    /// All custom kinds share one table, so the kind is part of the key.
    pub fn key_of(object: &ObjectRef) -> Key {
        object.key.sibling(&format!("{}/{}", object.kind, object.key.name).as_str().into())
    }

    /// `pattern` with `{namespace}` and `{name}` filled in.
    pub fn fill(&self, pattern: &str) -> Name {
        pattern
            .replace("{namespace}", &self.object.key.namespace)
            .replace("{name}", &self.object.key.name)
            .as_str()
            .into()
    }
}

impl Fact for CustomResource {}

/// One entry of the configuration file's `expectations`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Expectation {
    pub group: String,
    pub kind: String,
    #[serde(default)]
    pub produces: Vec<Product>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Product {
    #[serde(deserialize_with = "producible_kind")]
    pub kind: Kind,
    pub name: String,
    /// It may be in any of these. Empty means the resource's own.
    #[serde(default)]
    pub namespaces: Vec<String>,
    /// It is expected if any of these holds, or always if there is none.
    #[serde(default)]
    pub when: Vec<Precondition>,
    /// It is not expected if any of these holds.
    #[serde(default)]
    pub unless: Vec<Precondition>,
    /// Quota resources of which it takes one.
    #[serde(default)]
    pub quota: Vec<Name>,
    /// A way around such a quota.
    #[serde(default)]
    pub workaround: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Precondition {
    /// This path in the resource is `true`.
    Enabled(Name),
    NamespaceExists(String),
}

impl Expectation {
    pub fn object_kind(&self) -> Kind {
        Kind::new(&format!("{}/", self.group), &self.kind)
    }
}

fn producible_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
    let kind = Kind::new("", &String::deserialize(deserializer)?);
    match Source::of(&kind) {
        Some(
            Source::Services
            | Source::PersistentVolumeClaims
            | Source::Pods
            | Source::Deployments
            | Source::StatefulSets
            | Source::DaemonSets
            | Source::Jobs,
        ) => Ok(kind),
        _ => Err(serde::de::Error::custom(
            "a product must be a Service, Deployment, StatefulSet, DaemonSet, Job, Pod or PersistentVolumeClaim",
        )),
    }
}
