//! What a preset, or the configuration file, says of one kind.

use std::collections::BTreeMap;
use std::fmt;

use jiff::SignedDuration;
use serde::{Deserialize, Deserializer};

use super::explanation::Pattern;
use super::{CONVENTIONS, Field, Sign};
use crate::facts::{Kind, Name, Selector};

/// `docs/operators.md` explains each field.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct KindRules {
    pub group: String,
    pub kind: String,
    pub plural: String,
    pub cluster_scoped: bool,
    pub role: Role,
    /// Its operator's pods match one of these.
    #[serde(deserialize_with = "selectors")]
    pub operator: Vec<Selector>,
    pub helpers: Vec<Helper>,
    signs: Vec<Sign>,
    pub needs: Vec<Need>,
    /// The first of these that is set names the Secret that it makes.
    pub makes_secret: Vec<Field>,
    pub parts: Parts,
    pub(super) messages: Vec<Pattern>,
    pub steps: Vec<Step>,
    may_fail_for: Option<SignedDuration>,
    may_progress_for: Option<SignedDuration>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    #[default]
    Main,
    /// It does nothing by itself, so it hurts only if another resource needs it.
    Provider,
    /// Its owner makes it. It counts only while that is in trouble, and the finding names the owner.
    Part,
    /// The same, and only the owner's newest counts.
    Attempt,
    Ignored,
}

/// Another workload of the operator, which only some complaints are about.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Helper {
    #[serde(deserialize_with = "selectors")]
    pub pods: Vec<Selector>,
    pub only_if: Vec<String>,
}

/// A field that names other custom resources.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Need {
    /// A name, `namespace/name`, a map with `name`, `kind` and the like, or a list of those.
    pub at: Field,
    /// In the entries of a list, the key that has the name, if that is not `name`.
    pub name_key: Option<String>,
    /// The first is meant if no kind is named.
    pub kinds: Vec<String>,
    /// If it is not the resource's own.
    group: Option<String>,
    /// What it names has no namespace, whatever its kind.
    #[serde(default)]
    pub cluster_scoped: bool,
    #[serde(default)]
    pub crosses_namespaces: bool,
    /// The other is to blame only if the complaint has one of these phrases, or always if there is none.
    #[serde(default)]
    pub only_if: Vec<String>,
    /// For each kind, the annotation that asks for it on the object from which the resource is made.
    #[serde(default)]
    pub owner_annotations: BTreeMap<String, String>,
}

/// What the resource deploys, besides what names it as its owner.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Parts {
    /// Workloads have the resource's name in this label.
    pub label: Option<Name>,
    /// Where they are, if not beside it.
    pub namespace: Option<Field>,
    /// As for a [`Need`].
    pub only_if: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub text: String,
    /// The words `{kubectl}`, `{target}`, `{namespace}` and `{name}` are filled in.
    pub command: String,
}

impl KindRules {
    /// False for a kind that is read by the conventions alone.
    pub fn is_described(&self) -> bool {
        !self.kind.is_empty()
    }

    pub fn object_kind(&self) -> Kind {
        Kind::new(&format!("{}/", self.group), &self.kind)
    }

    pub fn is_for(&self, kind: &Kind) -> bool {
        let is_it = |(kind, group): (&str, &str)| kind.eq_ignore_ascii_case(&self.kind) && group == self.group;
        kind.as_ref().split_once('.').is_some_and(is_it)
    }

    /// Its own, then the conventional ones.
    pub fn signs(&self) -> impl Iterator<Item = &Sign> {
        self.signs.iter().filter(|_| self.is_described()).chain(&CONVENTIONS.signs)
    }

    /// Of a kind that nobody has described, it is not known how long an install takes.
    pub fn may_fail_for(&self) -> SignedDuration {
        self.may_fail_for.unwrap_or(SignedDuration::from_mins(if self.is_described() { 5 } else { 10 }))
    }

    pub fn may_progress_for(&self) -> SignedDuration {
        self.may_progress_for.unwrap_or(SignedDuration::from_mins(if self.is_described() { 15 } else { 30 }))
    }

    /// The mistakes that its types allow.
    pub fn check(&self) -> Result<(), String> {
        let mut signs = self.signs.iter().flat_map(Sign::with_others);
        let mistake = if !self.is_described() {
            "an entry of customResources has no kind"
        } else if signs.any(|sign| sign.condition.is_some() == sign.field.is_some()) {
            "each sign needs either a condition or a field"
        } else if self.needs.iter().any(|need| need.kinds.is_empty()) {
            "each entry of needs must list a kind"
        } else if self.helpers.iter().any(|helper| helper.pods.is_empty()) {
            "each entry of helpers must have a selector"
        } else if self.messages.iter().any(Pattern::matches_anything) {
            "each entry of messages must have a phrase"
        } else {
            return Ok(());
        };
        Err(format!("for {self:?}, {mistake}"))
    }
}

impl Need {
    /// `kind` in the group that is meant if none is named.
    pub fn kind_named(&self, of: &KindRules, kind: &str) -> Kind {
        Kind::new(&format!("{}/", self.group.as_ref().unwrap_or(&of.group)), kind)
    }
}

/// There is one copy of each.
impl PartialEq for KindRules {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl fmt::Debug for KindRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.kind, self.group)
    }
}

fn selectors<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Selector>, D::Error> {
    let parse = |text: &String| match text.trim() {
        "" => Err(serde::de::Error::custom("an empty selector would take every workload for the operator")),
        text => text.parse().map_err(serde::de::Error::custom),
    };
    Vec::<String>::deserialize(deserializer)?.iter().map(parse).collect()
}
