//! Affinity, tolerations and spread, as pods, templates and volumes write them.

use super::meta::{Expression, LabelSelector, selector_of};
use crate::facts::{self, Name};

wire_types! {
    pub struct Affinity {
        node_affinity: NodeAffinity,
        pod_affinity: PodAffinity,
        pod_anti_affinity: PodAffinity,
    }

    struct NodeAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        required: NodeSelector,
    }

    pub struct NodeSelector {
        node_selector_terms: Vec<NodeTerm>,
    }

    struct NodeTerm {
        match_expressions: Vec<Expression>,
        match_fields: Vec<Expression>,
    }

    struct PodAffinity {
        #[serde(rename = "requiredDuringSchedulingIgnoredDuringExecution")]
        required: Vec<PodTerm>,
        #[serde(rename = "preferredDuringSchedulingIgnoredDuringExecution")]
        preferred: Vec<Preference>,
    }

    struct Preference {
        pod_affinity_term: PodTerm,
    }

    struct PodTerm {
        label_selector: Option<LabelSelector>,
        namespaces: Vec<Name>,
        namespace_selector: Option<LabelSelector>,
        topology_key: Name,
        match_label_keys: Vec<Name>,
    }

    pub struct Toleration {
        key: Name,
        operator: String,
        value: Name,
        effect: Name,
    }

    pub struct Spread {
        label_selector: Option<LabelSelector>,
        match_label_keys: Vec<Name>,
        topology_key: Name,
        max_skew: u32,
        min_domains: u32,
        when_unsatisfiable: String,
        node_affinity_policy: String,
        node_taints_policy: String,
    }
}

impl Affinity {
    pub fn nodes(&self) -> facts::NodeSelector {
        self.node_affinity.required.shrink()
    }

    pub fn pod_affinity(&self) -> Box<[facts::PodTerm]> {
        self.pod_affinity.required.iter().map(PodTerm::shrink).collect()
    }

    pub fn anti_affinity(&self) -> Box<[facts::PodTerm]> {
        self.pod_anti_affinity.required.iter().map(PodTerm::shrink).collect()
    }

    /// Here a preference counts too.
    pub fn crosses_namespaces(&self) -> bool {
        let mut terms = [&self.pod_affinity, &self.pod_anti_affinity].into_iter().flat_map(|affinity| {
            affinity.required.iter().chain(affinity.preferred.iter().map(|preferred| &preferred.pod_affinity_term))
        });
        terms.any(|term| !term.namespaces.is_empty() || term.namespace_selector.is_some())
    }
}

impl NodeSelector {
    pub fn shrink(&self) -> facts::NodeSelector {
        let term = |term: &NodeTerm| facts::NodeTerm {
            labels: selector_of(&term.match_expressions),
            fields: selector_of(&term.match_fields),
        };
        facts::NodeSelector(self.node_selector_terms.iter().map(term).collect())
    }
}

impl PodTerm {
    /// The API server has merged a pod's `matchLabelKeys` into its selector.
    fn shrink(&self) -> facts::PodTerm {
        facts::PodTerm {
            pods: self.label_selector.as_ref().map(LabelSelector::shrink),
            namespaces: self.namespaces.as_slice().into(),
            namespace_labels: self.namespace_selector.as_ref().map(LabelSelector::shrink),
            topology: self.topology_key.clone(),
            is_per_revision: self.match_label_keys.iter().any(|key| *key == "pod-template-hash"),
        }
    }
}

impl Toleration {
    /// A numeric comparison is taken to hold, so that a taint is never blamed in error.
    pub fn shrink(&self) -> facts::Toleration {
        let value = matches!(self.operator.as_str(), "" | "Equal").then(|| self.value.clone());
        facts::Toleration { key: self.key.clone(), value, effect: self.effect.clone() }
    }
}

impl Spread {
    /// None for a mere preference.
    pub fn shrink(&self) -> Option<facts::Spread> {
        (self.when_unsatisfiable != "ScheduleAnyway").then(|| facts::Spread {
            pods: self.label_selector.as_ref().map(LabelSelector::shrink),
            same_labels: self.match_label_keys.as_slice().into(),
            topology: self.topology_key.clone(),
            max_skew: self.max_skew,
            min_domains: self.min_domains,
            counts_unselected_nodes: self.node_affinity_policy == "Ignore",
            counts_tainted_nodes: self.node_taints_policy != "Honor",
        })
    }
}
