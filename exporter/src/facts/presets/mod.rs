//! How to read each kind of custom resource. All that is particular to a kind is in the YAML files beside this one.

mod explanation;
mod field;
mod rules;
mod sign;

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Expectation, Kind};
pub use explanation::{Explanation, says_not_found};
pub use field::Field;
pub use rules::{KindRules, Need, Role as KindRole};
pub use sign::{Meaning, Sign};

const FILES: [(&str, &str); 5] = [
    ("argo-cd", include_str!("argo-cd.yaml")),
    ("cert-manager", include_str!("cert-manager.yaml")),
    ("external-secrets", include_str!("external-secrets.yaml")),
    ("flux", include_str!("flux.yaml")),
    ("knative", include_str!("knative.yaml")),
];

/// What holds for every kind, after its own rules.
static CONVENTIONS: LazyLock<KindRules> = LazyLock::new(|| parse(include_str!("conventions.yaml")));

/// The kinds of one operator.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    #[serde(skip)]
    pub name: &'static str,
    #[serde(rename = "customResources")]
    pub kinds: Vec<KindRules>,
}

impl Preset {
    pub fn names() -> impl Iterator<Item = &'static str> {
        FILES.into_iter().map(|(name, _)| name)
    }

    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[Preset; FILES.len()]> =
            LazyLock::new(|| FILES.map(|(name, text)| Preset { name, ..parse(text) }));
        &*ALL
    }

    pub fn rules_of(kind: &Kind) -> Option<&'static KindRules> {
        Self::all().iter().flat_map(|preset| &preset.kinds).find(|rules| rules.is_for(kind))
    }

    /// Those that are read from a cluster.
    pub fn listed_kinds(&self) -> impl Iterator<Item = &KindRules> {
        self.kinds.iter().filter(|rules| rules.role != KindRole::Ignored)
    }
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> T {
    serde_saphyr::from_str(text).expect("a test parses every preset")
}

/// The presets, and what the configuration file adds to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Catalog {
    pub own: &'static [KindRules],
    expectations: &'static [Expectation],
}

impl Catalog {
    pub fn new(own: &'static [KindRules], expectations: &'static [Expectation]) -> Self {
        Self { own, expectations }
    }

    /// The user's entry for a kind replaces a preset's.
    pub fn rules_of(self, kind: &Kind) -> &'static KindRules {
        let own = self.own.iter().find(|rules| rules.is_for(kind));
        own.or_else(|| Preset::rules_of(kind)).unwrap_or(&CONVENTIONS)
    }

    /// Whether an expectation may ask which switches of the spec are on.
    pub fn wants_switches_of(self, kind: &Kind) -> bool {
        !self.rules_of(kind).is_described() || self.expectations.iter().any(|one| one.is_for(kind))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_whole() {
        assert!(!CONVENTIONS.is_described());
        for rules in Preset::all().iter().flat_map(Preset::listed_kinds) {
            assert_eq!(rules.check(), Ok(()));
            assert!(!rules.plural.is_empty() && !rules.operator.is_empty(), "{rules:?}");
            for kind in rules.needs.iter().flat_map(|need| need.kinds.iter().map(|kind| need.kind_named(rules, kind))) {
                assert!(Preset::rules_of(&kind).is_some(), "{rules:?} needs {kind}, which no preset has");
            }
        }
    }
}
