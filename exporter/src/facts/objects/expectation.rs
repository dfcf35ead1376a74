//! What a Ready custom resource must have produced.

use serde::{Deserialize, Deserializer};

use crate::facts::{Kind, Name};
use crate::kinds::Spelling;

/// One entry of the configuration file's `expectations`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Expectation {
    #[serde(deserialize_with = "lower_case")]
    pub group: String,
    /// As the user spelt it: see [`Self::is_for`].
    pub kind: String,
    #[serde(default)]
    pub produces: Vec<Product>,
    /// Most clusters have no use for a built-in one, and that is no mistake.
    #[serde(skip)]
    pub is_built_in: bool,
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
    Enabled(#[serde(deserialize_with = "switch_path")] Name),
    NamespaceExists(String),
}

impl Expectation {
    pub fn object_kind(&self) -> Kind {
        Kind::new(&format!("{}/", self.group), &self.kind)
    }

    /// The kind may be written in any case, and as its plural.
    pub fn is_for(&self, kind: &Kind) -> bool {
        let (word, spelling) = (kind.as_ref().split('.').next().unwrap_or_default(), Spelling::from(self.kind.trim()));
        *kind == Kind::new(&format!("{}/", self.group), word) && spelling.may_name(kind.as_ref())
    }
}

fn lower_case<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(String::deserialize(deserializer)?.trim().to_lowercase())
}

/// Takes `spec.a.b` as it is written for jq, for JSONPath, for a JSON patch, or from within the spec.
fn switch_path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    let text = String::deserialize(deserializer)?;
    let path = text.trim_matches(|c: char| c.is_whitespace() || "{}$.".contains(c));
    let path = path.strip_prefix('/').map_or(path.into(), |pointer| pointer.replace('/', ".").replace("~1", "/"));
    let path = path.replace(".[", "[").replace('[', ".").replace([']', '"', '\'', '\\'], "");
    let path = path.trim_start_matches('.');
    let root = path.split('.').next().unwrap_or_default().to_lowercase();
    let is_whole = ["spec", "status", "metadata"].contains(&&*root);
    Ok(if is_whole { path.into() } else { format!("spec.{path}").as_str().into() })
}

fn producible_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Kind, D::Error> {
    use Kind::*;
    let spelling = Spelling::from(String::deserialize(deserializer)?.trim());
    let mut kinds = [Service, Deployment, StatefulSet, DaemonSet, Job, Pod, PersistentVolumeClaim].into_iter();
    kinds.find(|kind| kind.row().is_some_and(|row| spelling.names(row))).ok_or(serde::de::Error::custom(
        "a product must be a Service, Deployment, StatefulSet, DaemonSet, Job, Pod or PersistentVolumeClaim",
    ))
}
